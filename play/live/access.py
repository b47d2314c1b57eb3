"""A socket outlives its request, so the sign-in that opened it is checked again and again."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone


@dataclass(frozen=True, slots=True)
class SignIn:
    session_key: str
    account: tuple[int, str] | None  #: the user's id and password hash; None for a guest


def ended(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Those that a sign-out, a new password, or a closed or deleted account has ended."""
    keys = [sign_in.session_key for sign_in in sign_ins]
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    open_keys = set(sessions.values_list("pk", flat=True))
    accounts: set[tuple[int, str] | None] = {None}
    if user_ids := [sign_in.account[0] for sign_in in sign_ins if sign_in.account]:
        users = User.objects.filter(pk__in=user_ids, is_active=True)
        accounts.update(users.values_list("pk", "password"))
    return {s for s in sign_ins if s.session_key not in open_keys or s.account not in accounts}
