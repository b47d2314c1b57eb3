"""Questions on what the cards so far say about the rest."""

import random

from engine.cards import RANKS, Suit
from engine.rules import CLASSIC
from engine.words import count
from lessons.mastery.made.cards import Ask, cards, side_suits

IN_A_SUIT = len(CLASSIC.pack.suits[Suit.HEARTS])


def still_out(rng: random.Random) -> Ask:
    suit, held, discards = side_suits(rng)[0], rng.randint(4, 6), rng.randrange(2)
    followed = 6 - discards
    second = "one of them showed out on the second" if discards else "all followed both times"
    return {
        "text": f"You were dealt {held} {suit.plural}, and have led two rounds to the other three: "
        f"{second}. None has been thrown away. How many are still out?",
        "answer": IN_A_SUIT - held - followed,
        "right": f"They had {IN_A_SUIT - held} between them, and have played {followed}.",
    }


def count_a_hand(rng: random.Random) -> Ask:
    suit, other, third = side_suits(rng)
    yours, partner, east = rng.randint(3, 5), rng.randint(1, 3), rng.randint(2, 3)
    west = IN_A_SUIT - yours - partner - east
    spades = rng.randint(1, 3)
    known = rng.randint(1, min(4, CLASSIC.tricks - west - spades))
    return {
        "text": f"You were dealt {yours} {suit.plural}. Partner turned out to have {partner}, and "
        f"East {east}. West was dealt {count(spades, 'spade')} and {count(known, other.singular)}. "
        f"How many **{third.plural}** was West dealt?",
        "answer": CLASSIC.tricks - west - spades - known,
        "right": f"West had the other {west} {suit.plural}. That accounts for "
        f"{west + spades + known} of West's {CLASSIC.tricks} cards.",
    }


def read_a_nil(rng: random.Random) -> Ask:
    suit = side_suits(rng)[0]
    ranks = sorted(rng.sample(RANKS, 8), key=RANKS.index)
    lower, chosen, *passed_over, winning, higher = cards(suit, ranks[2:])
    others = cards(suit, ranks[:2])
    return {
        "text": f"East bid Nil, and plays the {chosen.symbol}. Of the unseen cards, pick **every** "
        "one that East probably does **not** hold.",
        "show": [
            {"trick": [winning, *others, chosen], "leader": "you"},
            {"cards": [higher, *reversed(passed_over), lower], "caption": "Still unseen"},
        ],
        "pick": "all",
        "answer": passed_over,
        "right": "A Nil bidder plays their highest card that loses. East would have got rid of "
        f"anything between the {chosen.symbol} and the {winning.symbol}.",
    }
