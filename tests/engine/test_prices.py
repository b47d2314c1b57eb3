"""Worked scores for the prices and endings of tournament and family rule sheets."""

import pytest

from engine.endings import Ending
from engine.protocol import Engine
from engine.rules import Rules
from engine.scoring import score_round, score_side

SINGLE = {"blind_bid": True, "blind_loss": "single"}
TEN = {"ten_for_200": True, "ten_set": 100}


@pytest.mark.parametrize(
    ("options", "bid", "took", "blind", "points", "bags"),
    [
        ({"overtrick_points": 0}, 6, 8, False, 60, 2),
        ({"overtrick_points": -1}, 6, 8, False, 58, 2),
        (SINGLE, 7, 7, True, 140, 0),
        (SINGLE, 7, 6, True, -70, 0),
        ({"blind_bid": True}, 7, 6, True, -140, 0),
        (TEN, 10, 9, False, -100, 0),
        (TEN, 10, 11, False, 201, 1),
        (TEN, 9, 8, False, -90, 0),
        (TEN | {"ten_made": 150, "ten_set": 150}, 11, 11, False, 150, 0),
        ({"boston": 100, "boston_bid": True}, 12, 13, False, 121, 1),
        ({"boston": 100, "boston_bid": True}, 13, 13, False, 230, 0),
    ],
)
def test_a_teams_bid(options, bid, took, blind, points, bags):
    score = score_side(Rules(bidding="team", **options), (0, bid), (2, took - 2), 0, (blind, blind))
    assert (score.points, score.bags) == (points, bags)


MADE_AND_SET = {"bids": (3, 4, 3, 4), "tricks": (4, 3, 3, 3)}  # +61 and -80
BOTH_SET = {"bids": (4, 4, 4, 4), "tricks": (4, 3, 3, 3)}
BOSTON = {"bids": (5, 1, 5, 1), "tricks": (7, 0, 6, 0)}
TWO_SETS = {"sets_to_lose": 2}


@pytest.mark.parametrize(
    ("options", "hand", "before", "sets", "winner", "ending"),
    [
        (TWO_SETS, MADE_AND_SET, {}, (0, 1), None, None),
        (TWO_SETS, MADE_AND_SET, {"sets": (1, 1), "scores": (0, 600)}, (1, 2), 0, Ending.SETS),
        (TWO_SETS, BOTH_SET, {"sets": (1, 1), "scores": (0, 10)}, (2, 2), 1, Ending.SETS),
        (TWO_SETS, BOTH_SET, {"sets": (1, 1)}, (2, 2), None, None),
        (TWO_SETS | {"sets_in_a_row": True}, MADE_AND_SET, {"sets": (1, 0)}, (0, 1), None, None),
        (TWO_SETS, {"bids": (0, 3, 3, 3), "tricks": (1, 3, 6, 3)}, {}, (0, 0), None, None),
        ({"hand_limit": 3}, MADE_AND_SET, {"hand_number": 2}, (0, 1), None, None),
        ({"hand_limit": 3}, MADE_AND_SET, {"hand_number": 3}, (0, 1), 0, Ending.HAND_LIMIT),
        ({"hand_limit": 3}, BOTH_SET, {"hand_number": 3}, (1, 1), None, None),
        ({"hand_limit": 3}, MADE_AND_SET, {"hand_number": 4}, (0, 1), 0, Ending.HAND_LIMIT),
        ({"hand_limit": 3, "target": 60}, MADE_AND_SET, {}, (0, 1), 0, Ending.TARGET),
        ({"boston_wins": True}, BOSTON, {"scores": (0, 490)}, (0, 1), 0, Ending.BOSTON),
        ({"boston_wins": True, "boston_bid": True}, BOSTON, {}, (0, 1), None, None),
        (
            TWO_SETS | {"partners": False},
            {"bids": (5, 3, 2, 2), "tricks": (4, 3, 3, 3)},
            {"sets": (1, 0, 0, 0), "scores": (400, 0, 0, 0)},
            (2, 0, 0, 0),
            1,
            Ending.SETS,
        ),
    ],
)
def test_how_a_game_ends(options, hand, before, sets, winner, ending):
    score = score_round(Rules(**options), **hand, **before)
    assert (score.sets, score.winner, score.ending) == (sets, winner, ending)


def test_the_protocol_carries_sets_and_the_hand_number():
    rules = {"preset": "tournament", "first_hand": "bids-itself"}
    ask = {"ask": "score", "rules": rules, "tricks": [4, 3, 3, 3], "sets": [0, 1]}
    first = Engine().answer(ask)
    assert (first["points"], first["bags"], first["sets"]) == ([70, 60], [0, 0], [0, 1])
    second = Engine().answer(ask | {"hand_number": 2, "bids": [0, 0, 6, 7]})
    assert (second["points"], second["sets"], second["winner"]) == ([61, -70], [0, 2], 0)
