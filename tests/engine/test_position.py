import json

import pytest
from hypothesis import given, settings

from engine.errors import SpadesError
from engine.legal import legal_moves
from engine.position import position_from_json, position_to_json
from tests.games import every_rules, random_states, seeds

HAND = ["AS", "9S", "4S", "4H", "KD", "9D", "7D", "3D", "QC", "JC", "8C", "5C", "3C"]
UNBID = [None] * 4
POSITION = {"seat": 0, "dealer": 3, "hand": HAND, "bids": [3, 3, 3, 3], "plays": []}


def after(plays, **changes):
    """Seat 0's position once these cards have gone."""
    played = plays.split()
    return {"plays": played, "hand": [card for card in HAND if card not in played], **changes}


@settings(max_examples=40)
@given(every_rules, seeds)
def test_every_real_position_is_accepted_and_reads_back(rules, seed):
    for state in list(random_states(rules, seed, legal_moves))[:-1]:
        view = state.view(state.turn)
        assert position_from_json(json.loads(json.dumps(position_to_json(view)))) == view


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": ["AS", *HAND[:-1]]}, r"A♠ \(AS\) appears twice"),
        ({"plays": ["AS"], "dealer": 2}, "appears twice"),
        ({"hand": HAND[1:]}, "has 12 cards"),
        ({"hand": []}, "has 0 cards"),
        ({"hand": ["BJ", *HAND[1:]]}, "not in this game's pack"),
        ({"hand": ["2H", *HAND[1:]], "rules": "jjd"}, "not in this game's pack"),
        ({"hand": ["1S", *HAND[1:]]}, "hand: '1S' is not a card"),
        ({"hand": "AS"}, "hand: expected a list"),
        ({"seat": 1}, "seat 0's turn, not seat 1's"),
        ({"seat": 4}, "seat must be from 0 to 3"),
        ({"seat": True}, "seat: true is not a whole number"),
        ({"dealer": -1}, "dealer must be from 0 to 3"),
        ({"rules": "cutthroat", "dealer": 2}, "each of 3 seats"),
        ({"bids": [None, 3, None, None]}, "can't have bid before seat 0"),
        ({"bids": [8, 3, 8, 3]}, "only 13 tricks"),
        ({"bids": [3, 3, 3, 14]}, "not 14"),
        ({"bids": UNBID, "plays": ["2H"]}, "before everyone has bid"),
        ({"rules": {"board": 7}}, "the board"),
        ({"rules": "suicide", "bids": [4, 4, 4, 0]}, "exactly one partner"),
        ({"rules": "mirror"}, "add up to 12"),
        ({"rules": "mirror", "bids": [4, 3, 3, 3]}, "You hold 3 spades"),
        ({"rules": "whiz", "dealer": 2, "bids": [None, None, None, 11]}, "can't hold"),
        ({"blind": [True, False, False, False]}, "can't be bid blind"),
        (
            {"rules": {"blind_bid": True, "blind_deficit": 100}, "blind": [True] + [False] * 3},
            "not 100 behind",
        ),
        ({"bags": [10, 0]}, "10 bags"),
        ({"scores": [0]}, "each of 2 sides"),
        ({"target": 0}, "target must be"),
        ({"target": 500.0}, "target: 500.0 is not a whole number"),
        (after("AS 2S 3S 5S"), "led a spade before spades were broken"),
        (after("2H 9S 3H 5H", dealer=2), "did not follow hearts, but holds 4H"),
        (after("KD 2H 2D 4D 9D 5D 6D 8D"), "did not follow diamonds in trick 1"),
        (after("KD 2H 3H 5H"), "can't hold the remaining diamonds"),
    ],
)
def test_an_impossible_position_names_its_cause(changes, cause):
    with pytest.raises(SpadesError, match=cause):
        position_from_json(POSITION | changes)


@pytest.mark.parametrize("key", ["seat", "dealer", "hand", "bids"])
def test_a_missing_key_is_named(key):
    with pytest.raises(SpadesError, match=f'"{key}" is missing'):
        position_from_json({name: value for name, value in POSITION.items() if name != key})


def test_an_empty_hand_is_one_not_yet_looked_at():
    view = position_from_json(POSITION | {"rules": {"blind_nil": True}, "hand": [], "bids": UNBID})
    assert legal_moves(view) == (0, "look")


def test_a_renege_is_a_possible_position_where_the_table_allows_it():
    reneged = after("KD 2H 2D 4D 9D 5D 6D 8D", rules={"renege": "forfeit"})
    assert [renege.seat for renege in position_from_json(POSITION | reneged).reneges] == [1]
