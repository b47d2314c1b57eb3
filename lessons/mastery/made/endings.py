"""Three-card endings between you and West. The tests solve each one by trying every line."""

import random
from collections.abc import Sequence

from engine.cards import RANKS, Card, Suit
from engine.notation import cards_text
from lessons.mastery.made.cards import Ask, cards, side_suits


def keep_the_entry(rng: random.Random) -> Ask:
    long, short, idle = side_suits(rng)
    top, *equals = _descending(long, 3, rng)
    entry, *wests = _descending(short, 3, rng)
    why = (
        f"Drive out the {top.symbol} while the {entry.symbol} can still bring you back. "
        "Cash it first, and West wins the other two."
    )
    return _ending([*equals, entry], [top, *wests], idle, equals, why)


def throw_in(rng: random.Random) -> Ask:
    key, exit_suit, idle = side_suits(rng)
    first, second, third, fourth = _descending(key, 4, rng)
    winner, loser = _descending(exit_suit, 2, rng)
    why = (
        f"West wins with the {winner.symbol}, and must lead a {key.singular} into your "
        f"{cards_text([first, third])}. Lead those yourself, and the {second.symbol} "
        "wins a trick."
    )
    return _ending([first, third, loser], [second, fourth, winner], idle, [loser], why)


def _descending(suit: Suit, size: int, rng: random.Random) -> list[Card]:
    return cards(suit, sorted(rng.sample(RANKS, size), key=RANKS.index, reverse=True))


def _ending(
    yours: Sequence[Card], wests: Sequence[Card], idle: Suit, leads: Sequence[Card], why: str
) -> Ask:
    return {
        "text": "You need two of the last three tricks, and it is your lead. The spades are gone, "
        f"and partner and East have only {idle.plural}. Pick your card.",
        "show": [{"cards": list(wests), "caption": "West holds"}, {"hand": list(yours)}],
        "pick": "one",
        "answer": list(leads),
        "right": why,
    }
