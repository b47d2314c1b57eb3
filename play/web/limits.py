"""The stated limits, and the token bucket that keeps them. Each process counts for itself."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.words import count

LONGEST_MESSAGE = 1024
#: Past this the server drops the connection without reading on.
LONGEST_FRAME = 64 * 1024
MOST_OPEN_TABLES = 20
MOST_SOCKETS_A_SEAT = 8
_MOST_KEYS = 20_000


class LimitError(Exception):
    """A limit was reached. The message says which, and is fit to show."""

    def __init__(self, message: str, seconds: int = 60, status: int = 429) -> None:
        super().__init__(message)
        self.seconds, self.status = seconds, status

    def page(self, request: HttpRequest) -> HttpResponse:
        response = render(request, "refused.html", {"reason": str(self)}, status=self.status)
        response["Retry-After"] = self.seconds
        return response


class Rate:
    """At most `most` at once for each key, refilled evenly over `seconds`."""

    def __init__(
        self, most: int, seconds: int, words: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.most, self.seconds, self.words, self.clock = most, seconds, words, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, key: Hashable) -> None:
        """Count one use. Raises `LimitError` if there is none left."""
        with self._lock:
            now, refill = self.clock(), self.most / self.seconds
            left, then = self._buckets.pop(key, (self.most, now))
            left = min(self.most, left + (now - then) * refill)
            self._buckets[key] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _MOST_KEYS:
                self._buckets.popitem(last=False)
        if left < 1:
            wait = math.ceil((1 - left) / refill)
            raise LimitError(
                f"The limit is {self.most} {self.words}. Try again in {count(wait, 'second')}.",
                wait,
            )

    def reset(self) -> None:
        with self._lock:
            self._buckets.clear()


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


# By player:
MESSAGES = Rate(100, 5, "messages in 5 seconds")
HINTS = Rate(120, 60, "hints a minute")
REVIEWS = Rate(120, 600, "hands reviewed in 10 minutes")
NEW_TABLES = Rate(60, 600, "new tables in 10 minutes")
EXPORTS = Rate(10, 600, "downloads of your data in 10 minutes")
# By address, with room for a classroom behind one:
SIGN_UPS = Rate(120, 3600, "sign-ups an hour from one address")
WRONG_CODES = Rate(200, 600, "wrong table codes in 10 minutes from one address")
RESET_MAILS = Rate(60, 3600, "password resets an hour from one address")
RATES = (MESSAGES, HINTS, REVIEWS, NEW_TABLES, EXPORTS, SIGN_UPS, WRONG_CODES, RESET_MAILS)
