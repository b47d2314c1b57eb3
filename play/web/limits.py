"""The stated limits, and the token bucket that keeps them."""

import math
import time
from collections.abc import Callable, Hashable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.words import count
from play.web.memos import Memos

LONGEST_MESSAGE = 1024
#: Past this the server drops the connection without reading on.
LONGEST_FRAME = 64 * 1024
MOST_OPEN_TABLES = 20
MOST_SOCKETS_A_SEAT = 8
_MOST_KEYS = 20_000


class LimitError(Exception):
    """A limit was reached. The message says which, and is fit to show.

    A view need not catch it: `refusals.RefusalMiddleware` answers with its page.
    """

    def __init__(self, message: str, seconds: int = 60, status: int = 429) -> None:
        super().__init__(message)
        self.seconds, self.status = seconds, status

    def page(self, request: HttpRequest) -> HttpResponse:
        response = render(request, "refused.html", {"reason": str(self)}, status=self.status)
        response["Retry-After"] = self.seconds
        return response


class Rate:
    """At most `most` at once for each key, refilled evenly over `seconds`.

    All processes count together, so `spend` may use the database: don't call it on the event
    loop. With `shared=False` each process counts for itself, and it can be called anywhere.
    """

    def __init__(
        self,
        most: int,
        seconds: int,
        words: str,
        clock: Callable[[], float] = time.time,
        shared: bool = True,
    ) -> None:
        self.most, self.seconds, self.words, self.clock = most, seconds, words, clock
        self._buckets = Memos(words, seconds, _MOST_KEYS, shared)

    def spend(self, key: Hashable) -> None:
        """Count one use. Raises `LimitError` if there is none left."""
        refill = self.most / self.seconds
        with self._buckets.open(str(key)) as bucket:
            now = self.clock()
            elapsed = max(0, now - bucket.get("at", now))  # Clocks get set back.
            left = min(self.most, bucket.get("left", self.most) + elapsed * refill)
            bucket.update(left=left - 1 if left >= 1 else left, at=now)
        if left < 1:
            wait = math.ceil((1 - left) / refill)
            raise LimitError(
                f"The limit is {self.most} {self.words}. Try again in {count(wait, 'second')}.",
                wait,
            )

    def refund(self, key: Hashable) -> None:
        """Give back one use that turned out not to count."""
        with self._buckets.open(str(key)) as bucket:
            bucket["left"] = min(self.most, bucket.get("left", self.most) + 1)

    def reset(self) -> None:
        self._buckets.reset()


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


# By player:
MESSAGES = Rate(100, 5, "messages in 5 seconds", shared=False)  # Too many to store.
HINTS = Rate(120, 60, "hints a minute")
REVIEWS = Rate(120, 600, "hands reviewed in 10 minutes")
NEW_TABLES = Rate(60, 600, "new tables in 10 minutes")
EXPORTS = Rate(10, 600, "downloads of your data in 10 minutes")
RUNS = Rate(60, 600, "puzzle runs in 10 minutes")
# By address, with room for a classroom behind one:
SIGN_UPS = Rate(120, 3600, "sign-ups an hour from one address")
WRONG_CODES = Rate(200, 600, "wrong table codes in 10 minutes from one address")
RESET_MAILS = Rate(60, 3600, "password resets an hour from one address")
CLASS_CODES = Rate(600, 3600, "wrong class codes an hour from one address")
# By browser. Forty that each use it all leave the address some to spare.
CLASS_CODES_A_BROWSER = Rate(10, 1200, "wrong class codes in 20 minutes")
RATES = (
    *(MESSAGES, HINTS, REVIEWS, NEW_TABLES, EXPORTS, RUNS),
    *(SIGN_UPS, WRONG_CODES, RESET_MAILS, CLASS_CODES, CLASS_CODES_A_BROWSER),
)
