"""Bots' work goes through the event loop one piece at a time, so that people's moves slip between.

A person's move takes a dozen passes of the loop, and each pass runs all that is ready. Many
tables' bots are ready at once, and a bot can wait: it is pausing for show anyway.
"""

import asyncio


class SingleFile:
    def __init__(self) -> None:
        self._front = asyncio.Lock()

    async def wait(self) -> None:
        """Return in a pass of the loop in which no other caller returns."""
        async with self._front:
            await asyncio.sleep(0)
