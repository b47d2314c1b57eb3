"""One page's socket. It checks each message, and sends its own seat's whole picture back."""

import asyncio
import json
import logging
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.urls import reverse

from engine.errors import MalformedError, SpadesError, quoted
from play.live import access, notices
from play.live.coaching import Aid, Coaching, Length
from play.live.database import db
from play.live.hub import hub
from play.live.messages import Message
from play.live.room import Room
from play.live.screen import screen
from play.models import Pace, Player, Table
from play.tables import moves, opening, seating
from play.tables.state import RefusedError, TableState, load
from play.web import limits, release
from play.web.identity import find_player
from play.web.time_zones import zone_of

logger = logging.getLogger(__name__)
#: Close codes. The page reloads on the first, and connects again later on the second.
NOT_SEATED, TRY_LATER = 4403, 4429


class TableConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "none"  # The hub listens once for the whole process.
    room: Room
    coaching: Coaching
    sign_in: access.SignIn
    zone: str | None
    player_id = 0
    notice = ""
    _shown: TableState | None = None
    _reader: asyncio.Task[None] | None = None
    _open = False

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels' version visits a thread shared by every socket, to close connections
        # that this consumer never opens.
        await getattr(self, get_handler_name(message))(message)

    async def __call__(self, *arguments: Any) -> None:
        try:
            await super().__call__(*arguments)
        finally:
            self._open = False
            if self._reader:
                self._reader.cancel()
            if hasattr(self, "room"):
                hub().leave(self.room, self)

    async def send(self, *arguments: Any, **named: Any) -> None:
        """A socket can close before this hears of it, and that must not stop the table."""
        try:
            await super().send(*arguments, **named)
        except (Disconnected, OSError):  # Daphne's error, and the one that ASGI specifies
            self._open = False

    async def connect(self) -> None:
        # Not on `db`'s thread, where moves would wait behind a crowd of arrivals.
        found = await database_sync_to_async(self._identify)()
        await self.accept()
        if found is None:
            await self.close(NOT_SEATED)
            return
        self.coaching, state = found
        self.player_id = self.coaching.player_id
        if release.socket_is_outdated(self.scope):
            await self.send(json.dumps({"go": state.table.get_absolute_url()}))
        try:
            self.room = hub().enter(state, self)
        except limits.LimitError as error:
            await self.send(json.dumps({"error": str(error)}))
            await self.close(TRY_LATER)
            return
        await self.room.adopt(state)
        if not (state.solitary and state.present):
            with suppress(RefusedError):  # On a full disk the table still shows, and says so.
                await self.room.change(seating.arrive, self.player_id)
        self._open = True
        await self.show()

    def _identify(self) -> tuple[Coaching, TableState] | None:
        scope: Any = self.scope
        user, session = scope["user"], scope["session"]
        player = find_player(user, session)
        account = (user.pk, user.password) if user.is_authenticated else None
        self.zone = zone_of(scope["cookies"])
        self.sign_in = access.SignIn(session.session_key, account)
        seat = seating.seat_at(scope["url_route"]["kwargs"]["key"], player)
        return (Coaching.of(player), load(seat.table_id)) if player and seat else None

    async def show(self, error: str = "") -> None:
        state = self.room.state
        seat = state.seat_of(self.player_id)
        if seat is None:
            await self.dismiss()
        elif self._open and state.table.closed:
            await self._go(state.table.return_to)
        elif self._open:
            shown, self._shown = self._shown, state
            self._update_notice(shown or state, state, seat, error)
            notice = self.room.trouble or self.notice
            html = screen(state, seat, self.coaching, notice, self.room.opened, shown)
            frame = {"seq": state.table.seq, "html": html} | ({"error": error} if error else {})
            await self.send(json.dumps(frame, ensure_ascii=False).encode(errors="replace").decode())
            if self._reader is None and self.coaching.should_read(state):
                self._reader = asyncio.create_task(self._read_hands(state, seat))

    async def _read_hands(self, state: TableState, seat: int) -> None:
        """In the background, so that no move waits for it. Its frame starts the next, if due."""
        try:
            await self.coaching.read_hands(state, seat)
        finally:
            self._reader = None
        await self.show()

    def _update_notice(self, before: TableState, state: TableState, seat: int, error: str) -> None:
        """A notice stays until another replaces it, or a move is made."""
        fresh = error or notices.news(before, state, seat)
        if fresh or before.table.seq != state.table.seq or self.notice == notices.CANNOT_SAVE:
            self.notice = fresh

    async def beat(self) -> None:
        """Lets the page tell a quiet table from a dead connection."""
        if self._open:
            await self.send("{}")

    async def dismiss(self) -> None:
        if self._open:
            self._open = False
            await self.close(NOT_SEATED)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        seat = self.room.state.seat_of(self.player_id) if self._open else None
        if seat is None:
            return
        try:
            limits.MESSAGES.spend(self.player_id)
        except limits.LimitError as error:
            self._open = False
            await self.send(json.dumps({"error": str(error)}))
            await self.close(TRY_LATER)
            return
        self.notice = ""
        try:
            if await db(access.ended, [self.sign_in]):
                await self.dismiss()
                return
            message = Message.read(text_data)
            handler = getattr(self, f"on_{message.action}", None)
            if handler is None:
                raise MalformedError(f"Unknown action {quoted(message.action)}.")
            await handler(seat, message)
        except (SpadesError, RefusedError, limits.LimitError) as error:
            await self.show(str(error))
        except Table.DoesNotExist:
            await self.dismiss()
        except Error:
            logger.exception("The database failed at table %s", self.room.table_id)
            await self.show(notices.CANNOT_SAVE)

    async def _seen(self, message: Message) -> TableState:
        """The table as the page saw it. Raises `StaleError` if it has moved on since."""
        if message.number("seq") > self.room.state.table.seq:
            await self.room.refresh()
        self.room.state.expect(message.number("seq"))
        return self.room.state

    async def on_move(self, seat: int, message: Message) -> None:
        move, state = message.move, await self._seen(message)
        view = state.round.view(seat)
        await self.coaching.note_help(state, seat, asked=False)
        if await self.coaching.warns_of(state, view, move):
            await self.show()
            return
        if state.people[seat].away:
            await self.room.change(seating.arrive, self.player_id)
        self.coaching.grade, self.coaching.undo_warned = None, False
        await self.room.move(seat, move, state.table.seq, zone=self.zone)
        if self.coaching.uses(Aid.GRADE, state.table):
            await self.coaching.mark(view, move)
            await self.show()

    async def on_rethink(self, seat: int, message: Message) -> None:
        self.coaching.advice(self.room.state).warning = None
        self.coaching.undo_warned = False
        await self.show()

    async def on_hint(self, seat: int, message: Message) -> None:
        state = await self._seen(message)
        await self.coaching.next_hint(state, seat)
        await self.coaching.note_help(state, seat, asked=True)
        await self.show()

    async def on_why(self, seat: int, message: Message) -> None:
        state = await self._seen(message)
        await self.coaching.why_not(state, seat, message.move)
        await self.coaching.note_help(state, seat, asked=True)
        await self.show()

    async def on_show(self, seat: int, message: Message) -> None:
        state = await self._seen(message)
        await self.coaching.show(state, seat, message.move)
        await self.coaching.note_help(state, seat, asked=True)
        await self.show()

    async def on_undo(self, seat: int, message: Message) -> None:
        seq = message.number("seq")
        if self.coaching.warns_of_undo(self.room.state, seat):
            await self.show()
        else:
            await self.room.change(moves.ask_undo, seat, seq)

    async def on_agree(self, seat: int, message: Message) -> None:
        await self.room.change(moves.answer_undo, seat, True, message.number("seq"))

    async def on_decline(self, seat: int, message: Message) -> None:
        await self.room.change(moves.answer_undo, seat, False, message.number("seq"))

    async def on_next(self, seat: int, message: Message) -> None:
        await self.room.change(moves.go_on, seat, message.number("seq"))

    async def on_back(self, seat: int, message: Message) -> None:
        await self.room.change(seating.arrive, self.player_id)

    async def on_sit(self, seat: int, message: Message) -> None:
        await self.room.change(seating.sit, self.player_id, message.number("seat"))

    async def on_start(self, seat: int, message: Message) -> None:
        await self.room.change(seating.start, seat)

    async def on_leave(self, seat: int, message: Message) -> None:
        state = await db(seating.leave, self.room.table_id, self.player_id)
        await self._go(reverse("play:home"))
        await self.room.publish(state)

    async def on_rematch(self, seat: int, message: Message) -> None:
        table = await db(opening.rematch, self.room.table_id, self.player_id)
        await self._go(table.get_absolute_url())
        await self.room.publish(await db(load, self.room.table_id))

    async def on_options(self, seat: int, message: Message) -> None:
        table, aids = self.room.state.table, message.choices("aids", Aid.values)
        pace, length = message.choice("pace", Pace.values), message.choice("length", Length.values)
        player = Player.objects.filter(pk=self.player_id)
        if pace is not None and pace != table.pace:
            await self.room.change(moves.set_pace, Pace(pace))
            await db(player.update, pace=pace)
        if aids is not None:
            self.coaching.aids = frozenset(aids)
            await db(player.update, aids=sorted(self.coaching.aids))
        if length is not None:
            self.coaching.brief = length == Length.BRIEF
            await db(player.update, brief=self.coaching.brief)
        await self.show()

    async def _go(self, url: str) -> None:
        self._open = False
        await self.send(json.dumps({"go": url}))
