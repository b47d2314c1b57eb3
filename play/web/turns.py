"""Lets only a few requests work at once. One that goes off to wait gives its turn to the next."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar

_end_turn: ContextVar[Callable[[], object]] = ContextVar("end_turn", default=lambda: None)


class Turns:
    def __init__(self, at_once: int, longest_seconds: float) -> None:
        self._free, self._longest = asyncio.Semaphore(at_once), longest_seconds

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        """Wait for a turn. It ends with the block, at `step_aside`, or when its time is up."""
        await self._free.acquire()
        loop, over = asyncio.get_running_loop(), False

        def end() -> None:
            nonlocal over
            if not over:
                over = True
                timer.cancel()
                self._free.release()

        timer = loop.call_later(self._longest, end)
        token = _end_turn.set(lambda: loop.call_soon_threadsafe(end))
        try:
            yield
        finally:
            _end_turn.reset(token)
            end()


def step_aside() -> None:
    """End this request's turn, if it has one. Call it, from any thread, before a long wait."""
    _end_turn.get()()
