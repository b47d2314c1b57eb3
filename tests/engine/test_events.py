import copy
import json
import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings

from engine import events
from engine.cards import Card, Suit
from engine.legal import legal_moves
from engine.moves import LOOK, Bid, Look, Misdeal, Offer, Pass, Play, named
from tests.games import deal, every_rules, random_states, seeds


@pytest.mark.parametrize(
    ("plain", "kind"),
    [
        (3, Bid),
        ("QS", Play),
        ("look", Look),
        ("misdeal", Misdeal),
        ("offer 3+", Offer),
        ("pass AS KH", Pass),
    ],
)
def test_a_named_move_is_still_its_json(plain, kind):
    move = named(plain)
    assert type(move) is kind
    assert (move, hash(move), str(move)) == (plain, hash(plain), str(plain))
    assert json.dumps(move) == json.dumps(plain)
    for twin in (copy.deepcopy(move), pickle.loads(pickle.dumps(move))):
        assert (twin, type(twin)) == (move, kind)


def test_moves_can_be_matched_by_kind():
    def told(move):
        match move:
            case Bid(tricks):
                return f"bid {tricks}"
            case Play(card):
                return card.name
            case Look():
                return "look"

    moves = (legal_moves(deal().view(0))[3], Card("QS"), LOOK)
    assert [told(move) for move in moves] == ["bid 3", "queen of spades", "look"]


def test_a_ruff_that_breaks_a_nil():
    all_spades = " ".join(rank + "S" for rank in "23456789TJQKA")
    state = deal("AH", "2H", "3H", all_spades).play(1, 1, 12, 0, "AH", "2H", "3H")
    after, happened = state.apply(3, "2S")
    assert happened == (
        events.CardPlayed(3, Card("2S"), led=False),
        events.VoidShown(3, Suit.HEARTS),
        events.SpadesBroken(3, Card("2S")),
        events.TrickWon(3, after.tricks[0], 1),
        events.NilBroken(3),
        events.ContractMade(1),
        events.ContractSet(0),
    )


@settings(max_examples=30)
@given(every_rules, seeds)
def test_events_add_up_to_the_score(rules, seed):
    states = list(random_states(rules, seed))
    last = states[-1]
    told = events.events_of(last.view(0))
    steps = [events.events_between(a, b) for a, b in pairwise(states)]
    assert told == tuple(event for step in steps for event in step)
    recent = events.events_of(last, from_trick=rules.tricks)
    assert recent == tuple(event for step in steps[-rules.players :] for event in step)
    for side, score in enumerate(last.score.sides):
        assert told.count(events.BagTaken(side)) == score.new_bags
        assert told.count(events.ContractSet(side)) == (not score.made)
        assert told.count(events.ContractMade(side)) == bool(score.made and score.contract)
    for seat in rules.seats:
        nils = told.count(events.NilMade(seat)) + told.count(events.NilBroken(seat))
        assert nils == rules.is_nil(last.bids[seat])
