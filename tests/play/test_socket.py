"""The table's socket: who may open it, and what each message does."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.test import Client
from django.utils import timezone

from engine import ai
from engine.legal import honest_moves
from engine.rules import CLASSIC
from play.live import room, schedule, scribe
from play.live.consumer import NOT_SEATED, TRY_LATER
from play.live.database import backlog, db
from play.live.hub import hub
from play.live.routing import sockets
from play.models import Move, Pace, Player
from play.tables import arranging, opening
from play.tables.state import load
from play.web import limits
from play.web.thinking import ALLOWANCE, bot_move
from tests.games import deal
from tests.tables import guest, private_game

pytestmark = pytest.mark.django_db(transaction=True)
PATIENCE = 20


class Visitor:
    def __init__(self, **fields):
        self.client = client = Client()
        self.player = guest(client, **fields)
        if self.player.user:
            client.force_login(self.player.user)
        self.cookie = f"sessionid={client.cookies['sessionid'].value}"

    def dial(self, table, origin="http://testserver"):
        headers = {"host": "testserver", "origin": origin, "cookie": self.cookie}
        pairs = [(name.encode(), value.encode()) for name, value in headers.items() if value]
        return WebsocketCommunicator(sockets, f"/play/{table.key}/socket/", pairs)

    @asynccontextmanager
    async def at(self, table):
        line = self.dial(table)
        await line.connect(PATIENCE)
        socket = Socket(line)
        await socket.next()
        try:
            yield socket
        finally:
            await line.disconnect(timeout=PATIENCE)


class Socket:
    def __init__(self, line):
        self.line, self.seq = line, 0

    async def next(self, wanted=""):
        """The next frame that has this text in it."""
        async with asyncio.timeout(PATIENCE):
            while True:
                frame = await self.line.receive_json_from(PATIENCE)
                self.seq = frame.get("seq", self.seq)
                if frame and wanted in frame.get("html", ""):
                    return frame

    async def say(self, action, wanted="", **fields):
        await self.line.send_json_to({"action": action, "seq": self.seq, **fields})
        return await self.next(wanted)


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    ai.warm_up()


@pytest.fixture(autouse=True)
async def _bots_do_not_pause(monkeypatch):
    monkeypatch.setitem(schedule.PAUSES, Pace.NORMAL, (0, 0))
    yield
    await db(lambda: connection.close())


@pytest.fixture
def me():
    return Visitor()


@pytest.fixture
def friend():
    return Visitor()


@pytest.fixture
def table(me):
    return opening.practice(me.player, CLASSIC)


@pytest.mark.parametrize(
    "origin", ["", "http://other.test", "http://testserver:81", "null", "http://["]
)
async def test_another_sites_page_cannot_open_the_socket(me, table, origin):
    connected, _ = await me.dial(table, origin).connect(PATIENCE)
    assert not connected


async def test_someone_with_no_seat_is_sent_nothing(friend, table):
    line = friend.dial(table)
    await line.connect(PATIENCE)
    assert await line.receive_output(PATIENCE) == {"type": "websocket.close", "code": NOT_SEATED}
    await line.disconnect(timeout=PATIENCE)


async def test_the_bots_answer_a_bid_and_the_turn_comes_back(me, table):
    async with me.at(table) as socket:
        frame = await socket.say("move", "data-my-turn", move="3")
    assert 'data-phase="playing"' in frame["html"]


@pytest.mark.parametrize(("crowd", "shown"), [(10, [1, 2, 3, 4]), (0, [1, 4])])
async def test_a_crowded_server_shows_bots_cards_together_and_announces_each(
    me, monkeypatch, crowd, shown
):
    monkeypatch.setattr(scribe, "CROWD", crowd)
    start = deal().play(3, 3, 3, 3)
    table = await db(opening.practice_from, me.player, start, 0)
    async with me.at(table) as socket:
        began = socket.seq
        frames = [await socket.say("move", move=honest_moves(start.view(0))[0])]
        while socket.seq < began + 4:
            frames.append(await socket.next())
    assert [frame["seq"] - began for frame in frames] == shown
    assert sum(frame["html"].count('data-kind="card"') for frame in frames) == 4


MALFORMED = {
    "{": "isn't JSON",
    "[1]": "JSON object",
    "[" * 1000: "isn't JSON",
    "x" * 2000: "1024 characters",
    '{"action": "cheat", "seq": 1}': "Unknown action",
    '{"action": ["move"]}': "Unknown action",
    '{"move": 3}': "seq must be",
    '{"move": 3, "seq": true}': "seq must be",
    '{"move": 3, "seq": 0}': "already moved on",
    '{"move": 3, "seq": 99}': "already moved on",
    '{"move": 2.5, "seq": 1}': "A move is",
    '{"move": "\\ud800", "seq": 1}': "ud800",
    '{"move": -1, "seq": 1}': "bid",
    '{"move": "AS", "seq": 1}': "Everyone bids",
    '{"action": "next", "seq": 1}': "nothing to move on to",
    '{"action": "agree", "seq": 1}': "already moved on",
    '{"action": "sit", "seat": 2}': "private table",
    '{"action": "start"}': "host",
    '{"action": "rematch"}': "Finish this game",
    '{"action": "options", "pace": {}}': "Unknown pace",
    '{"action": "options", "aids": [["x-ray"]]}': "aids is a list",
}


async def test_a_stale_or_malformed_message_names_its_cause_and_changes_nothing(me, table):
    async with me.at(table) as socket:
        for text, cause in MALFORMED.items():
            await socket.line.send_to(text)
            frame = await socket.next()
            assert (frame["seq"], cause in frame["error"]) == (1, True), (text, frame["error"])
        await socket.line.send_to(bytes_data=b"\0")
        assert "must be text" in (await socket.next())["error"]
    assert await db(Move.objects.count) == 1


async def test_a_flood_is_told_the_limit_and_cut_off(me, table, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(1, 3600, "message"))
    async with me.at(table) as socket:
        await socket.say("rethink")
        assert "limit is 1 message" in (await socket.say("rethink"))["error"]
        assert (await socket.line.receive_output(PATIENCE))["code"] == TRY_LATER


async def test_a_hint_comes_in_three_steps(me, table):
    async with me.at(table) as socket:
        nudge, move, comparison = [(await socket.say("hint"))["html"] for _ in range(3)]
    assert ("marked" in nudge, "marked" in move) == (False, True)
    assert "trick-chart" in move
    assert ('id="comparison"' in move, 'id="comparison"' in comparison) == (False, True)


async def test_hints_past_the_limit_are_refused(me, table, monkeypatch):
    monkeypatch.setattr(limits, "HINTS", limits.Rate(1, 3600, "hint"))
    async with me.at(table) as socket:
        assert 'id="why-not"' in (await socket.say("why", move=13))["html"]
        assert "limit is 1 hint" in (await socket.say("hint"))["error"]


async def test_a_socket_that_has_just_closed_holds_nobody_up(me, table, monkeypatch, caplog):
    send = AsyncWebsocketConsumer.send
    async with me.at(table):
        (closed,) = hub().rooms[table.pk].watchers

        async def refusing(consumer, *arguments):
            if consumer is closed:
                raise Disconnected
            await send(consumer, *arguments)

        monkeypatch.setattr(AsyncWebsocketConsumer, "send", refusing)
        async with me.at(table) as other_tab:
            await other_tab.say("move", 'data-phase="playing"', move=3)
    assert not caplog.records


async def test_bots_think_less_while_moves_wait_to_be_stored(monkeypatch):
    monkeypatch.setattr(ALLOWANCE, "left", lambda: 1)
    view, release = deal("AS KH", dealer=3).view(0), threading.Event()
    calls = [asyncio.create_task(db(release.wait, PATIENCE)) for _ in range(8)]
    await asyncio.sleep(0)
    _, hurried = await bot_move(view, ai.Level.EXPERT, 0, backlog())
    release.set()
    await asyncio.gather(*calls)
    _, at_ease = await bot_move(view, ai.Level.EXPERT, 0, backlog())
    assert (hurried, at_ease) == (0, 1)


async def test_a_table_without_hints_gives_none(me):
    table = await db(private_game, me.player, hints=False)
    async with me.at(table) as socket:
        for action in ("hint", "why"):
            assert (await socket.say(action, move=3))["error"] == "Hints are off at this table."


async def test_a_blunder_is_held_back_once_then_played_and_graded(me):
    nil = deal("TH 6H 5H 2H 2C 3C 4C 2D 3D 4D 5D 2S 3S", "9H", "3H", "4H", dealer=0)
    table = await db(opening.practice_from, me.player, nil.play(3, 5, 3, 0, "9H", "3H", "4H"), 0)
    async with me.at(table) as socket:
        await socket.say("options", aids=["warn", "grade"])
        warned = await socket.say("move", move="TH")
        assert "data-warning" in warned["html"]
        assert warned["seq"] == table.seq
        assert 'data-grade="blunder"' in (await socket.say("move", "data-grade", move="TH"))["html"]
    assert (await db(Player.objects.get)).aids == ["grade", "warn"]


async def test_a_second_tab_sees_the_move_and_cannot_repeat_it(me, table):
    async with me.at(table) as one, me.at(table) as two:
        await one.say("move", "You bid 3", move=3)
        await two.line.send_to(json.dumps({"move": 4, "seq": 1}))
        assert "already moved on" in (await two.next("data-notice"))["error"]
    assert (await db(load, table.pk)).round.bids[0] == 3


async def test_a_friend_is_asked_before_an_undo(me, friend):
    position = deal().play(3)
    table = await db(opening.practice_from, me.player, position, 0)
    await db(table.seats.create, player=friend.player, index=1)
    async with me.at(table) as mine, friend.at(table) as theirs:
        await mine.say("undo", "Waiting for the others")
        await theirs.next("asks to take back")
        await theirs.say("decline")
        await mine.next("no undo this time")
        await mine.say("undo", "Waiting for the others")
        await theirs.say("agree", "taken back")
    assert (await db(load, table.pk)).round.bids == (None,) * 4


async def test_a_bot_takes_the_seat_of_a_player_who_is_deleted(me, friend):
    table = await db(opening.practice_from, me.player, deal().play(3), 0)
    await db(table.seats.create, player=friend.player, index=1)
    async with me.at(table) as socket:
        await db(friend.player.delete)
        await socket.next("a bot has taken over")
        await socket.next("data-my-turn")


async def test_a_move_is_checked_against_a_change_that_its_room_has_not_heard_of(me):
    table = await db(opening.practice_from, me.player, deal().play(3, 3, 3, 3), 0)
    async with me.at(table) as socket:
        card = honest_moves(hub().rooms[table.pk].state.round.view(0))[0]
        await db(arranging.pause, table.pk, True)
        await socket.line.send_json_to({"move": card, "seq": table.seq})
        while "error" not in (frame := await socket.next()):
            pass
    assert frame["error"] == "This table is paused."
    assert await db(Move.objects.count) == table.seq


async def test_a_turn_that_times_out_is_played_by_a_bot(me, settings):
    settings.MATCH_WAIT_SECONDS, settings.TURN_SECONDS = 0.2, 0.2
    table = await db(opening.quick_match, me.player, CLASSIC.deck)
    async with me.at(table) as socket:
        await socket.next('data-action="back"')
        settings.TURN_SECONDS = 3600
        await socket.say("back", "data-my-turn")
    state = await db(load, table.pk)
    assert None not in state.round.bids


@pytest.mark.parametrize(
    ("origin", "admitted"),
    [
        ("https://club.example.org", True),
        ("http://club.example.org", False),
        ("https://club.example.org:444", False),
        ("https://notexample.org", False),
    ],
)
async def test_a_wildcard_origin_is_read_as_django_reads_it(me, table, settings, origin, admitted):
    settings.CSRF_TRUSTED_ORIGINS = ["https://*.example.org"]
    line = me.dial(table, origin)
    assert (await line.connect(PATIENCE))[0] == admitted
    await line.disconnect(timeout=PATIENCE)


ENDINGS = {
    "sign-out": lambda visitor: visitor.client.logout(),
    "expiry": lambda visitor: Session.objects.update(expire_date=timezone.now()),
    "new password": lambda visitor: User.objects.update(password="another hash"),
    "closed account": lambda visitor: User.objects.update(is_active=False),
    "deletion": lambda visitor: User.objects.all().delete(),
}


@pytest.mark.parametrize(
    ("ending", "tries_to_move"), [*((ending, True) for ending in ENDINGS), ("sign-out", False)]
)
async def test_a_socket_ends_with_its_sign_in(ending, tries_to_move):
    member = await db(lambda: Visitor(user=User.objects.create(username="sam")))
    table = await db(opening.practice, member.player, CLASSIC)
    async with member.at(table) as socket:
        await db(ENDINGS[ending], member)
        if tries_to_move:
            await socket.line.send_json_to({"move": 3, "seq": 1})
        assert (await socket.line.receive_output(PATIENCE))["code"] == NOT_SEATED
    assert await db(Move.objects.count) == 1


async def test_your_own_blind_bid_is_undone_only_after_a_warning(me, friend):
    start = deal(rules=replace(CLASSIC, blind_nil=True))
    table = await db(opening.practice_from, me.player, start, 0)
    await db(table.seats.create, player=friend.player, index=1)
    async with me.at(table) as socket:
        await socket.say("move", move=0)
        assert "erases your Blind Nil" in (await socket.say("undo"))["html"]
        assert (await db(load, table.pk)).table.undo_seat is None
        assert "Waiting for the others" in (await socket.say("undo"))["html"]


async def test_on_a_full_disk_the_table_shows_says_so_and_then_goes_on(me, monkeypatch):
    execute = CursorWrapper.execute

    def full(cursor, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE")):
            raise OperationalError("database or disk is full")
        return execute(cursor, sql, *arguments)

    table = await db(opening.practice_from, me.player, deal().play(3), 0)
    monkeypatch.setattr(room, "RETRY_SECONDS", 0.05)
    with monkeypatch.context() as disk:
        disk.setattr(CursorWrapper, "execute", full)
        async with me.at(table) as socket:
            assert "disk may be full" in (await socket.say("rethink", "data-notice"))["html"]
            disk.undo()
            assert "disk may be full" not in (await socket.next("data-my-turn"))["html"]
