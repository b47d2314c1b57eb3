"""One table in this process: its latest state, who is watching, and the task that drives it."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, Protocol

from django.conf import settings
from django.db import Error
from django.utils import timezone
from django.utils.module_loading import import_string

from engine.moves import Move
from play.live import notices
from play.live.access import SignIn
from play.live.database import backlog, db
from play.live.schedule import Duty, Step, level_of, next_step
from play.live.scribe import Scribe
from play.live.single_file import SingleFile
from play.models import Table
from play.tables import drafts, moves, seating
from play.tables.state import RefusedError, TableState, load
from play.web.thinking import bot_move

P = ParamSpec("P")
logger = logging.getLogger(__name__)
RETRY_SECONDS = 2
#: Bots move on the beats of one clock, so that those of many tables share a commit.
BEAT_SECONDS = 0.04


class Watcher(Protocol):
    player_id: int
    sign_in: SignIn

    async def show(self) -> None: ...

    async def beat(self) -> None: ...

    async def dismiss(self) -> None: ...


class Room:
    def __init__(
        self,
        state: TableState,
        tell_others: Callable[[Table], None],
        scribe: Scribe,
        bots: SingleFile,
    ) -> None:
        self.state, self.table_id = state, state.table.pk
        self.watchers: set[Watcher] = set()
        self.opened = time.time()
        self.trouble = ""  #: why the table is standing still, until it next changes
        self._tell_others, self._scribe, self._bots = tell_others, scribe, bots
        self._delay = 0.0  #: the seconds that the latest move took to store and show
        self._changed = asyncio.Event()
        self._driver = asyncio.create_task(self._drive())

    def close(self) -> None:
        self._driver.cancel()

    async def change(
        self,
        operation: Callable[Concatenate[int, P], TableState],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run an operation from `play.tables`. Nobody hears of it until it is committed."""
        try:
            state = await db(operation, self.table_id, *args, **kwargs)
        except RefusedError:
            await self.refresh()  # Perhaps another process moved first.
            raise
        except Error:
            await self._fail(notices.CANNOT_SAVE)
            raise RefusedError(notices.CANNOT_SAVE) from None
        await self.publish(state)

    async def move(
        self, seat: int, move: Move, seq: int, effort: float | None = None, zone: str | None = None
    ) -> None:
        """As `moves.submit`. A bot gives its `effort`, and a person their time `zone`."""
        state, began = self.state, time.monotonic()
        draft = drafts.draft(state, seat, move, effort) if seq == state.table.seq else None
        if draft and await self._scribe.store(draft):
            await self.publish(draft.state, show=effort is None)
            if effort is not None and not (self._scribe.crowded and draft.between_bots):
                await self._bots.wait()
                await self._show()
        else:
            await self.change(timezone.override(zone)(moves.submit), seat, move, seq, effort)
        self._delay = time.monotonic() - began

    async def _fail(self, trouble: str) -> None:
        """Call it in an `except`: it logs the error and tells everyone, once for each trouble."""
        if trouble != self.trouble:
            logger.exception("Table %s could not go on", self.table_id)
            self.trouble = trouble
            await self._show()

    async def publish(self, state: TableState, show: bool = True) -> None:
        self._tell_others(state.table)
        await self.adopt(state, show)

    async def refresh(self) -> None:
        try:
            await self.adopt(await db(load, self.table_id))
        except Table.DoesNotExist:
            for watcher in list(self.watchers):
                await watcher.dismiss()

    async def adopt(self, state: TableState, show: bool = True) -> None:
        """Take up a committed state, unless a later one is known."""
        if state.table.version > self.state.table.version:
            self.state, self.trouble = state, ""
            self._changed.set()
            if show:
                await self._show()

    async def _show(self) -> None:
        for watcher in list(self.watchers):
            await watcher.show()

    async def _drive(self) -> None:
        while True:
            self._changed.clear()
            try:
                if step := next_step(self.state, self.opened):
                    await self._take(self.state, step)
                else:
                    await self._changed.wait()
            except RefusedError:
                # Someone else got there first, or the move couldn't be saved.
                await self._quiet_until(time.time() + RETRY_SECONDS)
            except Exception:
                await self._fail(notices.BOTS_FAILING)
                await asyncio.sleep(RETRY_SECONDS)

    async def _take(self, state: TableState, step: Step) -> None:
        """Do a step when it is due, unless the table changes first."""
        seq = state.table.seq
        if step.duty is Duty.BOT_MOVE:
            await self._bots.wait()
            seat, move, effort = await _think(state, self._delay)
            if await self._quiet_until(math.ceil(step.due / BEAT_SECONDS) * BEAT_SECONDS):
                await self.move(seat, move, seq, effort)
        elif not await self._quiet_until(step.due):
            return
        elif step.duty is Duty.TIME_OUT:
            seat, move, effort = await _think(state, self._delay)
            await self.change(moves.time_out, seat, move, seq, effort)
        elif step.duty is Duty.DEAL:
            await self.change(moves.deal_on, seq)
        else:
            await self.change(seating.start, None)

    async def _quiet_until(self, due: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(due - time.time()):
                await self._changed.wait()
        return not self._changed.is_set()


async def _think(state: TableState, delay: float) -> tuple[int, Move, float]:
    seat = state.round.turn
    assert seat is not None
    if state.table.kind == Table.Kind.COMPARED:  # Its replies may not depend on the load.
        return seat, await import_string(settings.SAME_DEAL_REPLY)(state), 1.0
    view, seed = state.round.view(seat), state.table.bot_seed + state.table.round
    return seat, *await bot_move(view, level_of(state, seat), seed, backlog(), delay)
