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
_pool = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "database")


async def db(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    def run() -> T:
        try:
            return work(*args, **kwargs)
        except Error:
            connection.close()  # It may be broken; the next call opens another.
            raise

    return await asyncio.get_running_loop().run_in_executor(_pool, run)
