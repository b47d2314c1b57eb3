"""Refuse a second server process where the processes couldn't hear of each other's moves."""

from functools import cache
from typing import IO

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


@cache
def claim_data_folder() -> IO[bytes] | None:
    """Hold a lock until this process ends, however it ends."""
    if settings.SHARED_SERVICES:
        return None
    path = settings.DATA_DIR / "server.lock"
    try:
        file = path.open("ab")
    except OSError as error:
        raise ImproperlyConfigured(f"{path} can't be written ({error.strerror}).") from None
    if not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        file.close()
        raise ImproperlyConfigured(
            f"Another server is already using {settings.DATA_DIR}. SQLite and the in-memory "
            "channel layer serve one process only, so players on two would miss each other's "
            "moves. Stop the other one, or set both DATABASE_URL (PostgreSQL) and REDIS_URL."
        )
    return file
