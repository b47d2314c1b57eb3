"""Where search runs: off the event loop, outside transactions, and never in a growing queue."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from engine import ai
from engine.ai.levels import Level
from engine.moves import Move
from engine.view import SeatView
from play.web.limits import LimitError

T = TypeVar("T")

#: A bot's effort, by how many bots and moves are waiting. Past these it plays its bare policy.
EFFORTS = (1.0, 0.3, 0.1)


class Lane:
    """One thread with a bounded queue, so one kind of work can't starve another."""

    def __init__(self, name: str, most_waiting: int, busy: str) -> None:
        self.most_waiting, self.busy, self.waiting = most_waiting, busy, 0
        self._lock = threading.Lock()
        self._pool = ThreadPoolExecutor(1, name)

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Start the work in turn. Raises `LimitError` if too much is waiting already."""
        with self._lock:
            if self.waiting >= self.most_waiting:
                raise LimitError(self.busy, seconds=5, status=503)
            self.waiting += 1
        future = self._pool.submit(work)
        future.add_done_callback(self._done)
        return future

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.submit(work))

    def _done(self, _: object) -> None:
        with self._lock:
            self.waiting -= 1


BOTS = Lane("bots", 10_000, "The bots are busy.")
COACH = Lane("coach", 40, "The coach is helping a lot of people. Ask again in a moment.")
REVIEWS = Lane("reviews", 40, "Many hands are being reviewed. Try again in a minute.")


async def bot_move(view: SeatView, level: Level, seed: int, backlog: int = 0) -> tuple[Move, float]:
    """A bot's move, and the effort that there was time for.

    `backlog` counts the moves waiting to be stored, since a search slows those too.
    """

    def think() -> tuple[Move, float]:
        others = BOTS.waiting - 1 + backlog
        effort = EFFORTS[others] if others < len(EFFORTS) else 0.0
        return ai.choose(view, level, seed, effort), effort

    return await BOTS.run(think)
