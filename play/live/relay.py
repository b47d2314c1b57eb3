"""Tells other processes that a table changed. The news may be lost: the database is the truth."""

import asyncio
import logging
from collections.abc import Callable

from channels.layers import get_channel_layer

from play.models import Table

logger = logging.getLogger(__name__)
GROUP = "tables"
RETRY_SECONDS = 1


class Relay:
    def __init__(self, heard: Callable[[int, int], None]) -> None:
        """`heard` gets a table's id and its new version."""
        self._heard = heard
        self._unsent: dict[int, int] = {}
        self._pending = asyncio.Event()

    def tell(self, table: Table) -> None:
        """Returns at once, so that a slow or absent Redis never holds up a move."""
        self._unsent[table.pk] = table.version
        self._pending.set()

    async def send(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        while await self._pending.wait():
            self._pending.clear()
            changes, self._unsent = list(self._unsent.items()), {}
            try:
                await layer.group_send(GROUP, {"type": "changed", "tables": changes})
            except Exception as error:
                logger.warning("Other processes could not be told of a move: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def listen(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                while message := await layer.receive(channel):
                    for table_id, version in message["tables"]:
                        self._heard(table_id, version)
            except Exception as error:
                logger.warning("Other processes can't be heard: %s", error)
                await asyncio.sleep(RETRY_SECONDS)
