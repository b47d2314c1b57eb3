"""Where search runs: off the event loop, outside transactions, and never in a growing queue."""

import asyncio
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from engine import ai
from engine.ai.levels import Level
from engine.moves import Move
from engine.view import SeatView
from play.web.limits import LimitError
from play.web.turns import step_aside

T = TypeVar("T")

#: A bot's effort while the strain is below each figure. Past these it only glances.
EFFORTS = ((0.6, 1.0), (0.9, 0.3))
#: Any of these is a strain of 1: keeping this share of the cores busy, this many searches or
#: database calls waiting, or a move that took this many seconds to store and show.
MOST_BUSY, MOST_SEARCHES, MOST_BACKLOG, LONGEST_DELAY = 0.5, 16, 4, 0.08
#: The process's CPU clock is read no more often than this, since each reading is a system call.
READING_SECONDS = 0.02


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
        step_aside()  # Its caller will wait for it.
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


class Allowance:
    """CPU time that the whole process earns at a steady rate, and spends on all that it does."""

    def __init__(self, cores: float, seconds: float) -> None:
        """It earns what `cores` can do, and saves up no more than `seconds` of that."""
        self._cores, self._most = cores, cores * seconds
        self._saved, self._at, self._spent = self._most, time.monotonic(), time.process_time()

    def left(self) -> float:
        """The share that is saved: 1 in a quiet process, and 0 in one that overspends."""
        now = time.monotonic()
        if now - self._at >= READING_SECONDS:
            spent = time.process_time()
            saved = self._saved + self._cores * (now - self._at) - (spent - self._spent)
            self._saved, self._at, self._spent = min(max(saved, 0), self._most), now, spent
        return self._saved / self._most


ALLOWANCE = Allowance(MOST_BUSY * (os.cpu_count() or 1), seconds=0.25)
_loaded = threading.Event()


def effort_now(backlog: int = 0, delay: float = 0) -> float:
    """How hard a bot may think, given the database's `backlog` and its table's latest `delay`."""
    queues = max(BOTS.waiting / MOST_SEARCHES, backlog / MOST_BACKLOG)
    strain = max(1 - ALLOWANCE.left(), queues, delay / LONGEST_DELAY)
    return next((effort for below, effort in EFFORTS if strain < below), 0.0)


async def bot_move(
    view: SeatView, level: Level, seed: int, backlog: int = 0, delay: float = 0
) -> tuple[Move, float]:
    """A bot's move, and the effort that there was time for."""
    if not _loaded.is_set():
        await BOTS.run(ai.warm_up)  # Never on the event loop: a first start compiles for a minute.
        _loaded.set()
    effort = effort_now(backlog, delay)
    think = partial(ai.choose, view, level, seed, effort)
    # A move at effort 0 usually takes less time than crossing to a thread.
    return await BOTS.run(think) if effort else think(), effort
