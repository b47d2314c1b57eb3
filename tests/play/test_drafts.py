"""Moves stored together must leave just what `moves.submit` would have."""

import asyncio
import random
from dataclasses import replace

import pytest
from django.db import connection
from django.forms import model_to_dict

from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, Bidding
from play.live.database import db
from play.live.scribe import Scribe
from play.models import Move, Pace
from play.tables import drafts, moves, opening, seating
from play.tables.state import load
from play.web.identity import merge
from tests.games import deal
from tests.tables import guest

pytestmark = pytest.mark.django_db(transaction=True)


def in_play():
    """A table where seat 0, a person, is to lead."""
    return load(opening.practice_from(guest(), deal().play(3, 3, 3, 3), 0).pk)


def lead(state):
    return drafts.draft(state, 0, honest_moves(state.round.view(0))[0], None)


def stored(table):
    fields = model_to_dict(load(table.pk).table, exclude=["id", "key", "bot_seed"])
    rows = table.moves.values("seq", "round", "kind", "seat", "bot_effort", "data")
    return {name: value for name, value in fields.items() if not name.endswith("_at")}, list(rows)


@pytest.mark.parametrize(
    "rules", [CLASSIC, replace(CLASSIC, nil_pass=2), replace(CLASSIC, bidding=Bidding.TEAM)]
)
def test_a_hand_of_drafts_is_stored_as_a_hand_of_submitted_moves(rules):
    rng, drafted = random.Random(1), 0
    start = Round.start(rules, shuffled_hands(rules, rng), 3)
    start = start.play(3, 0) if rules.nil_pass else start
    quick, plain = (opening.practice_from(guest(), start, 0) for _ in range(2))
    state = load(quick.pk)
    while (seat := state.round.turn) is not None:
        move, seq = rng.choice(honest_moves(state.round.view(seat))[-3:]), state.table.seq
        effort = 0.3 if seat else None
        moves.submit(plain.pk, seat, move, seq, effort)
        if draft := drafts.draft(state, seat, move, effort):
            assert drafts.store([draft])
            assert state.table.seq == seq
            state, drafted = draft.state, drafted + 1
            assert model_to_dict(state.table) == model_to_dict(load(quick.pk).table)
        else:
            state = moves.submit(quick.pk, seat, move, seq, effort)
    assert drafted > 50
    assert stored(quick) == stored(plain)


CHANGES = {
    "a move": lambda state: drafts.store([lead(state)]),
    "a new pace": lambda state: moves.set_pace(state.table.pk, Pace.SLOW),
    "leaving": lambda state: seating.leave(state.table.pk, state.people[0].player_id),
    "a deleted player": lambda state: state.people[0].player.delete(),
    "a guest who logs in": lambda state: merge(state.people[0].player, guest()),
    "a deleted table": lambda state: load(state.table.pk).table.delete(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_nothing_is_stored_if_any_of_the_tables_has_changed(change):
    calm, changed = in_play(), in_play()
    batch = [lead(calm), lead(changed)]
    CHANGES[change](changed)
    before = stored(calm.table), Move.objects.count()
    assert not drafts.store(batch)
    assert (stored(calm.table), Move.objects.count()) == before


def test_two_tabs_cannot_both_move_in_one_batch():
    state = in_play()
    assert not drafts.store([lead(state), lead(state)])
    assert load(state.table.pk).table.seq == state.table.seq


async def test_moves_that_wait_together_share_a_commit_that_none_can_cancel(monkeypatch):
    states, scribe, sizes, store = [await db(in_play) for _ in range(3)], Scribe(), [], drafts.store
    monkeypatch.setattr(drafts, "store", lambda batch: sizes.append(len(batch)) or store(batch))
    first, *others = [asyncio.create_task(scribe.store(lead(state))) for state in states]
    await asyncio.sleep(0)
    first.cancel()
    assert (await asyncio.gather(*others), sizes) == ([True, True], [3])
    assert (await db(load, states[2].table.pk)).table.seq == states[2].table.seq + 1
    await db(lambda: connection.close())
