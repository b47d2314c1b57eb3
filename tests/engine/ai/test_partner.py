"""Positions where a bot partner can annoy, and the right play is clear. The bot is in seat 0.

The positions and their answers are model-written.
"""

import pytest

from engine import ai
from engine.ai import Level
from engine.coach.search import evaluation_of
from engine.notation import parse_move
from engine.position import position_from_json

#: Ten tricks: seats 0 and 2 took four, seat 3 took six. Diamonds and the 9♥ are left.
TEN_TRICKS = (
    "AH 2H 3H 4H KH 5H 6H 7H 2C 3C AC 4C 5C KC 6C 7C QC 8C 9C TC JC 2S QH 8H "
    "3S 4S 9S AS KS 5S 6S 7S QS 8S JH TS JS 2D JD TH"
)
#: Each side has exactly made its contract, and the 8♥ is winning.
BOTH_MADE = {
    "hand": "KH JH 5H",
    "dealer": 2,
    "bids": [3, 2, 1, 4],
    "plays": "AC 3C 5C 4C KC 5S 8C 7C AD 3D 4D 8D 2D 6D 9D KD 2C TS TC 9C AS 2S 7S 3S "
    "2H AH QH 4H QD TD 6C JD 7D QC QS 5D JC TH JS 8S 3H 6H 8H",
}
NO_HEARTS = "AS QS 3S KD 9D 7D 4D 2D QC 9C 6C 5C 3C"
NEARLY_NIL = "TS 6S 3S QH 7H 4H KD 8D 5D JC 9C 5C 2C"


def position(hand, bids, plays="", dealer=0, **more):
    """With the usual dealer, seat 0 bids last and plays last to the first trick."""
    cards = {"hand": hand.split(), "plays": plays.split()}
    return position_from_json({"seat": 0, "dealer": dealer, "bids": bids, **cards, **more})


CASES = {
    "takes the trick that makes the contract while covering a Nil": (
        position(
            "AD 9D 7C",
            [3, 3, 0, 5],
            "2D 6D 4D 7D 5C 9C 8C TC AC JC QC 2C KC 5S 4C 3C 7H 3H KH 4H 6H JH AH QH "
            "8S 4S JS 9S 8H 5H 2H JD 6S 8D TS 3S AS 2S 7S 6C QD TD KD",
            dealer=1,
        ),
        "AD",
    ),
    "takes the trick that makes the contract while attacking a Nil": (
        position("AD 3D", [3, 0, 2, 6], f"{TEN_TRICKS} QD 4D TD 5D KD", dealer=3),
        "AD",
    ),
    "leads high into a Nil partner": (
        position("AS 9S 5S AH KH 4H 2H KD QD 3D 6C 3C 2C", [4, 3, 0, 4], dealer=3),
        "AH KH KD QD",
    ),
    "overtakes a Nil partner's card": (
        position("AS 9S 5S KH 3H KD QD 7D 3D AC 6C 3C 2C", [4, 3, 0, 4], "6H 9H 2H"),
        "KH",
    ),
    "ruffs to save a Nil partner": (position(NO_HEARTS, [4, 3, 0, 4], "6H 9H 2H"), "3S QS AS"),
    "leaves an opponent's Nil winning": (
        position("AS 9S 5S KH 2H KD QD 7D 3D AC 6C 3C 2C", [4, 5, 3, 0], "4H 3H 7H"),
        "2H",
    ),
    "does not ruff an opponent's Nil to safety": (
        position(NO_HEARTS, [4, 5, 3, 0], "4H 3H 7H"),
        "KD 9D 7D 4D 2D QC 9C 6C 5C 3C",
    ),
    "does not trump partner's ace": (
        position(NO_HEARTS, [4, 3, 3, 3], "4H AH 7H"),
        "9D 7D 4D 2D 9C 6C 5C 3C",
    ),
    "ruffs low in last seat": (position(NO_HEARTS, [4, 3, 3, 3], "AH 4H 7H"), "3S"),
    "overruffs to set them": (
        position(
            "KS 5C",
            [5, 2, 3, 2],
            "AD 8D 2D 4D KD 9D QD 5D 2H AH 5S 7H AC 2C JC 3C KC TC 3D 8C QC 4S 6S 9C "
            "5H 3H 9S 8H 7C 7S 7D 4H JD 2S TD 4C TH 6H QS KH 6C TS JH 9H 6D 3S 8S",
            dealer=1,
        ),
        "KS",
    ),
    "ruffs to set them, though it costs a bag": (
        position(
            "6S 5S 9D",
            [5, 4, 1, 2],
            "JD 2D 5D KD AC 2C 7C 3C 2H 4H KH 3H 3D AD 4D 5H 5C KC 6C 6H 4C 8C 7S 9C "
            "9H QH 2S 8H 8D AH QD 6D JH JS QS KS AS TS 3S 4S QC 7D TD",
        ),
        "6S 5S",
    ),
    "ducks a pointless bag": (position(**BOTH_MADE), "5H"),
    "takes the extra point when bags carry no penalty": (
        position(**BOTH_MADE, rules={"bag_limit": 0}),
        "KH JH",
    ),
    "feeds them the bag that stops them winning": (
        position(**BOTH_MADE, scores=[300, 470], bags=[0, 7]),
        "5H",
    ),
    "bids a doubtful Nil when only that can win the game": (
        position(NEARLY_NIL, [None, 3, 4, 3], scores=[410, 470]),
        "0",
    ),
    "risks no Nil when the game is in hand": (
        position("9S 6S 3S JH 7H 4H KD 8D 3D TC 9C 5C 2C", [None, 3, 3, 3], scores=[480, 330]),
        "1",
    ),
    "bids its full value opposite a Nil": (
        position("AS KS QS 8S 4S AH KH 5H AD 7D 9C 6C 3C", [None, 2, 0, 3]),
        "6 7 8",
    ),
    "bids no Nil with the ace of spades": (
        position("AS 2S 5H 3H 2H 6D 4D 3D 2D 5C 4C 3C 2C", [None, 3, 6, 2]),
        "1 2",
    ),
    "bids no Nil with the king and queen of spades": (
        position("KS QS 5H 3H 2H 6D 4D 3D 2D 5C 4C 3C 2C", [None, 3, 6, 2]),
        "1 2",
    ),
    "bids a doubtful Nil opposite a huge bid": (position(NEARLY_NIL, [None, 1, 8, 2]), "0"),
    "helps the contract once its own Nil has failed": (
        position(
            "7S 4S 2S JD 3D 9C 8C 7C 6C 3C QC",
            [0, 4, 6, 3],
            "9H 3H 4H KH 2C AC 4C 5C 8D 2D TD",
        ),
        "JD",
    ),
}
SEEDS = range(4)


@pytest.mark.parametrize("name", CASES)
def test_the_expert(name):
    view, right = CASES[name]
    answers = {parse_move(word) for word in right.split()}
    assert {ai.choose(view, Level.EXPERT, seed) for seed in SEEDS} <= answers


@pytest.mark.parametrize("name", CASES)
def test_the_coach_agrees_that_it(name):
    view, right = CASES[name]
    assert evaluation_of(view).best.move in {parse_move(word) for word in right.split()}
