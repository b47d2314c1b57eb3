"""Passwords are hashed in turn, so that a class signing up at once leaves the other cores free."""

from functools import partial
from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

from play.web.thinking import Lane

LANE = Lane("passwords", 100, "A lot of people are logging in right now. Try again in a minute.")


class QueuedHasher(PBKDF2PasswordHasher):
    """Django's usual hasher, with the same stored format. Checking a password encodes it too."""

    def encode(self, *arguments: Any, **named: Any) -> str:
        if not connection.in_atomic_block:
            connection.close()  # Or those waiting could hold all of PostgreSQL's pool.
        return LANE.submit(partial(super().encode, *arguments, **named)).result()
