"""A socket outlives its request, so the sign-in that opened it is checked again and again."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db import connection
from django.utils import timezone

# Plain SQL: these run before every message, and the ORM takes far longer to build than to run them.
_SESSIONS = "SELECT session_key FROM django_session WHERE session_key IN ({}) AND expire_date > %s"
_ACCOUNTS = "SELECT id, password FROM auth_user WHERE id IN ({}) AND is_active"


@dataclass(frozen=True, slots=True)
class SignIn:
    session_key: str
    account: tuple[int, str] | None  #: the user's id and password hash; None for a guest


def ended(sign_ins: Collection[SignIn]) -> set[SignIn]:
    """Those that a sign-out, a new password, or a closed or deleted account has ended."""
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    sessions = _rows(_SESSIONS, [s.session_key for s in sign_ins], now)
    open_keys = {key for (key,) in sessions}
    accounts = {None, *_rows(_ACCOUNTS, [s.account[0] for s in sign_ins if s.account])}
    return {s for s in sign_ins if s.session_key not in open_keys or s.account not in accounts}


def _rows(query: str, keys: Collection[str | int], *later: str | None) -> list[tuple[Any, ...]]:
    """The query's rows. `keys` are the parameters of its `IN ({})`, and `later` any after it."""
    if not keys:
        return []
    with connection.cursor() as cursor:
        cursor.execute(query.format(", ".join("%s" for _ in keys)), [*keys, *later])
        return list(cursor.fetchall())
