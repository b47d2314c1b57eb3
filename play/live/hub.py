"""This process's open rooms, kept in step with the database and with other processes."""

import asyncio
import logging
import time
from collections.abc import Collection, Coroutine
from weakref import WeakKeyDictionary

from django.conf import settings

from play.live import access
from play.live.database import db
from play.live.relay import Relay
from play.live.room import Room, Watcher
from play.live.scribe import Scribe
from play.live.single_file import SingleFile
from play.models import Table
from play.tables import capacity, seating
from play.tables.state import TableState
from play.web.limits import MOST_SOCKETS_A_SEAT, LimitError

logger = logging.getLogger(__name__)
TICK_SECONDS = 2.0
TICKS_A_BEAT = 3


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, Room] = {}
        self._relay, self._scribe, self._bots = Relay(self._heard), Scribe(), SingleFile()
        self._tasks: set[asyncio.Task[None]] = set()
        self._spawn(self._tick())
        if settings.SHARED_SERVICES:
            self._spawn(self._relay.send())
            self._spawn(self._relay.listen())

    def enter(self, state: TableState, watcher: Watcher) -> Room:
        """Raises `LimitError` if there is no room for the table, or for another of its tabs."""
        room = self.rooms.get(state.table.pk)
        if room is None:
            capacity.admit(state.table.key, live=True)
            room = self.rooms[state.table.pk] = Room(state, self._tell, self._scribe, self._bots)
        if sum(w.player_id == watcher.player_id for w in room.watchers) >= MOST_SOCKETS_A_SEAT:
            raise LimitError(f"This game is open in {MOST_SOCKETS_A_SEAT} other tabs. Close one.")
        room.watchers.add(watcher)
        return room

    def leave(self, room: Room, watcher: Watcher) -> None:
        room.watchers.discard(watcher)
        if not room.watchers and self.rooms.get(room.table_id) is room:
            del self.rooms[room.table_id]
            room.close()
            capacity.release(room.state.table.key)

    def _tell(self, table: Table) -> None:
        if settings.SHARED_SERVICES:
            self._relay.tell(table)

    def _heard(self, table_id: int, version: int) -> None:
        room = self.rooms.get(table_id)
        if room and version > room.state.table.version:
            self._spawn(room.refresh())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)  # The loop holds its tasks only weakly.
        task.add_done_callback(self._tasks.discard)

    async def _tick(self) -> None:
        ticks = 0
        while True:
            await asyncio.sleep(TICK_SECONDS)
            ticks += 1
            rooms = list(self.rooms.values())
            if ticks % TICKS_A_BEAT == 0:
                for watcher in [watcher for room in rooms for watcher in room.watchers]:
                    await watcher.beat()
            try:
                await self._check_sign_ins(rooms)
                await self._catch_up(rooms)
                await self._call_the_roll(rooms)  # Last, as it alone fails on a full disk.
            except Exception:
                logger.exception("Open tables could not be checked against the database")

    async def _check_sign_ins(self, rooms: Collection[Room]) -> None:
        watchers = [watcher for room in rooms for watcher in room.watchers]
        ended = await db(access.ended, {w.sign_in for w in watchers}) if watchers else set()
        for watcher in watchers:
            if watcher.sign_in in ended:
                await watcher.dismiss()

    async def _catch_up(self, rooms: Collection[Room]) -> None:
        """Find the changes that the relay didn't bring."""
        tables = Table.objects.filter(pk__in=[room.table_id for room in rooms])
        versions = await db(lambda: dict(tables.values_list("pk", "version"))) if rooms else {}
        for room in rooms:
            version = versions.get(room.table_id)
            if version is None or version > room.state.table.version:
                await room.refresh()

    async def _call_the_roll(self, rooms: Collection[Room]) -> None:
        shared = [room for room in rooms if not room.state.solitary]
        if not shared:
            return
        here = [
            seat.pk
            for room in shared
            for seat in room.state.people.values()
            if any(watcher.player_id == seat.player_id for watcher in room.watchers)
        ]
        # After a restart, everyone gets the full time to reconnect.
        settled = [r.table_id for r in shared if time.time() - r.opened > settings.ABSENT_SECONDS]
        for state in await db(seating.roll_call, here, settled):
            if room := self.rooms.get(state.table.pk):
                await room.publish(state)


_hubs: WeakKeyDictionary[asyncio.AbstractEventLoop, Hub] = WeakKeyDictionary()


def hub() -> Hub:
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]
