"""The same moves get the same replies."""

import random

import pytest
from django.db import connection
from django.template.loader import render_to_string

from engine import ai
from engine.history import steps
from engine.legal import honest_moves
from play.compare import replies
from play.compare.models import Deal, Reply, round_of
from play.live import schedule
from play.live.database import db
from play.models import Move, Pace
from play.tables.state import load
from play.web import thinking
from tests.compare.players import Person, oddly, play_out
from tests.games import EVERY_OPTION_VALUES, random_rules, random_states
from tests.play.test_socket import Visitor


@pytest.mark.django_db
def test_stored_replies_outlast_new_weights_and_lost_ones_come_back_the_same(monkeypatch):
    first = play_out(Person().sit("/daily/"), oddly, stored=True)
    Reply.objects.all().delete()
    assert play_out(Person().sit("/daily/"), oddly, stored=True) == first
    monkeypatch.setattr(ai, "choose", lambda view, *_, **__: honest_moves(view)[0])
    assert play_out(Person().sit("/daily/"), oddly, stored=True) == first


@pytest.mark.django_db
def test_of_two_processes_that_search_at_once_the_first_to_store_wins(monkeypatch):
    Person().sit("/daily/")
    deal = Deal.objects.get()
    now, seat = deal.start, deal.start.turn

    def outrun(*_, **__):
        deal.replies.create(position=replies.position_key(now, seat), move=7)
        return 2

    monkeypatch.setattr(ai, "choose", outrun)
    assert replies.reply(deal, now, seat) == 7


@pytest.mark.parametrize("seed", range(10))
def test_each_position_of_a_hand_has_its_own_key_under_any_rules(seed):
    *_, played = random_states(random_rules(random.Random(seed), EVERY_OPTION_VALUES), seed)
    keys = [replies.position_key(now, made.seat) for now, made in steps(played)]
    assert len(set(keys)) == len(keys)


def test_the_spelling_of_a_position_never_changes():
    now, made = list(steps(round_of(render_to_string("review/example.txt"))))[6]
    assert replies.position_key(now, made.seat) == "8b1af631d6ed74090bec14022ca5ace5"


@pytest.mark.django_db(transaction=True)
async def test_a_busy_live_table_thinks_in_full_and_refuses_every_aid(monkeypatch):
    monkeypatch.setitem(schedule.PAUSES, Pace.NORMAL, (0, 0))
    monkeypatch.setattr(thinking.BOTS, "waiting", 50)
    efforts, choose = [], ai.choose
    monkeypatch.setattr(
        ai, "choose", lambda *given, effort: efforts.append(effort) or choose(*given, effort)
    )
    me = await db(Visitor, aids=["warn", "grade", "counter", "plan", "holdings"])
    table = await db(Person.sit, me.client, "/daily/")
    async with me.at(table) as socket:
        await socket.say("options", "data-my-turn")
        frame = await socket.say("move", 'data-phase="playing"', move=1)
        if "data-my-turn" not in frame["html"]:
            frame = await socket.next("data-my-turn")
        for aid in ("hint", "undo", "grade", "counter", "plan"):
            assert f'id="{aid}"' not in frame["html"]
        card = (await db(load, table.pk)).round.hand(0)[0]
        for action in ("hint", "why", "show"):
            await socket.say(action, "Hints are off", move=card)
        await socket.say("undo", "There is no undo")
    assert set(efforts) == {1.0}
    by_bots = Move.objects.filter(table=table, bot_effort__isnull=False)
    assert await db(by_bots.count) == await db(Reply.objects.count) >= 3
    await db(lambda: connection.close())
