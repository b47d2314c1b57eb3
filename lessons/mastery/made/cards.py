"""What the makers of questions share."""

import random
from collections.abc import Iterable
from typing import Any

from engine.cards import Card, Suit
from engine.rules import CLASSIC, Rules

#: An Ask step as in a lesson file, less its key and kind.
Ask = dict[str, Any]


def side_suits(rng: random.Random) -> list[Suit]:
    """Hearts, diamonds and clubs, in any order."""
    return rng.sample([Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS], 3)


def cards(suit: Suit, ranks: Iterable[str]) -> list[Card]:
    return [Card(rank + suit.value) for rank in ranks]


def any_hand(rng: random.Random, rules: Rules = CLASSIC) -> list[Card]:
    return rng.sample(rules.pack.cards, rules.tricks)


def split(total: int, rng: random.Random, least: int = 1) -> dict[str, int]:
    """A side's bids or tricks, shared between you and partner."""
    yours = rng.randint(least, total - least)
    return {"you": yours, "partner": total - yours}
