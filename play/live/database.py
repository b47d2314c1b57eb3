"""Database calls from the event loop, on threads that keep their connections."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

P = ParamSpec("P")
T = TypeVar("T")

# Channels' own helper reconnects for every call, which costs a third of a move.
# SQLite has one writer, so more threads would only wait on each other.
_THREADS = 1 if connection.vendor == "sqlite" else 4
_pool = ThreadPoolExecutor(_THREADS, "database")
_unfinished: set[object] = set()


def backlog() -> int:
    """How many calls are waiting for a thread."""
    return max(0, len(_unfinished) - _THREADS)


async def db(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()  # It may be broken; the next call opens another.
            raise

    call = asyncio.get_running_loop().run_in_executor(_pool, run)
    _unfinished.add(call)
    call.add_done_callback(_unfinished.discard)
    return await call
