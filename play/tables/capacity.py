"""How many tables this process will run at once. Past that it refuses, and those in play go on."""

import math
import threading
import time

from django.conf import settings

from play.web.limits import LimitError

#: A place is kept this long for a page that is loading or reloading.
HELD_SECONDS = 15
_places: dict[str, float] = {}  # table key: until when
_lock = threading.Lock()


def admit(key: str, *, live: bool = False) -> None:
    """Find this table a place: until `release` if it is `live`, or else for a moment."""
    with _lock:
        now = time.monotonic()
        if key not in _places:
            _make_room(now)
        _places[key] = math.inf if live else max(_places.get(key, 0), now + HELD_SECONDS)


def check_room() -> None:
    """Refuse before any work is done, if a new table would be refused."""
    with _lock:
        _make_room(time.monotonic())


def release(key: str) -> None:
    with _lock:
        _places[key] = time.monotonic() + HELD_SECONDS


def reset() -> None:
    with _lock:
        _places.clear()


def _make_room(now: float) -> None:
    for key in [key for key, until in _places.items() if until < now]:
        del _places[key]
    if len(_places) >= settings.MAX_LIVE_TABLES:
        raise LimitError(
            f"All {settings.MAX_LIVE_TABLES} tables on this server are in use. "
            "Your games are safe. Please try again in a minute.",
            status=503,
        )
