"""Moves that wait together share one commit, so a busy server writes to disk no more often."""

import asyncio

from django.db import Error

from play.live.database import db
from play.tables import drafts

#: More moves than this in one commit take longer to draw than the bots' beat lasts.
CROWD = 10


class Scribe:
    _commit: asyncio.Task[bool]  #: the one that will store the drafts now waiting

    def __init__(self) -> None:
        self._waiting: list[drafts.Draft] = []
        self._one_at_a_time = asyncio.Lock()
        self.crowded = False  #: whether the latest commit held a crowd

    async def store(self, draft: drafts.Draft) -> bool:
        """Whether the draft is now durable. If not, `moves.submit` will store it or say why."""
        if not self._waiting:
            self._commit = asyncio.create_task(self._store_waiting())
        self._waiting.append(draft)
        return await asyncio.shield(self._commit)  # A room that closes mustn't cancel the others.

    async def _store_waiting(self) -> bool:
        async with self._one_at_a_time:
            batch, self._waiting = self._waiting, []
            self.crowded = len(batch) > CROWD
            try:
                return await db(drafts.store, batch)
            except Error:
                return False
