"""Questions on the rules of Classic."""

import random

from engine.cards import RANKS, Suit
from engine.rules import CLASSIC
from lessons.mastery.made.cards import Ask, any_hand, cards, side_suits

_SEATS = ("You", "West", "Partner", "East")


def who_wins(rng: random.Random) -> Ask:
    led, other, _ = side_suits(rng)
    lead, follows = cards(led, rng.sample("3456789TJQ", 2))
    # A high card of the wrong suit is what catches a beginner.
    rest = [follows, *cards(other, rng.choice("KA"))]
    rest += cards(Suit.SPADES, rng.choice("23456")) if rng.random() < 0.5 else cards(led, "2")
    leader = rng.choice(_SEATS)
    return {
        "text": f"{leader} led the {lead.symbol}. Pick the card that wins.",
        "show": {"trick": [lead, *rng.sample(rest, 3)], "leader": leader},
        "compute": "winner",
        "right": f"The highest spade wins, or if there is none the highest {led.singular}.",
    }


def follow_suit(rng: random.Random) -> Ask:
    led, other, _ = side_suits(rng)
    lead, *held = cards(led, rng.sample("23456789TJQ", rng.randint(1, 4)))
    second, *more = cards(other, rng.sample("3456789TJQKA", 3))
    return {
        "text": f"Partner led the {lead.symbol}. Pick **every** card that you may play.",
        "show": [
            {"trick": [lead, second]},
            {"hand": [*held, *more, *cards(Suit.SPADES, rng.sample(RANKS, 2))]},
        ],
        "compute": "legal",
        "right": f"{led.plural.title()} were led, so you must play one."
        if held
        else f"You have no {led.plural}, so you may play any card.",
    }


def lead(rng: random.Random) -> Ask:
    spades = cards(Suit.SPADES, rng.sample(RANKS, rng.randint(2, 4)))
    others = [card for card in any_hand(rng) if not CLASSIC.pack.is_trump(card)]
    others = others[: rng.randrange(4)]
    return {
        "text": "It is your lead, and no spade has been played. "
        "Pick **every** card that you may lead.",
        "show": {"hand": [*spades, *others]},
        "compute": "legal",
        "right": "Spades aren't broken, so you must lead another suit while you have one."
        if others
        else "You hold only spades, so you may lead one.",
    }


def who_starts(rng: random.Random) -> Ask:
    dealer, what = rng.randrange(4), rng.choice(["bids first", "leads the first trick"])
    return {
        "text": f"{_SEATS[dealer]} dealt this hand. Who {what}?",
        "choices": _SEATS,
        "answer": _SEATS[CLASSIC.left_of(dealer)],
        "right": "The player on the dealer's left. Play goes round from you to West, "
        "partner and East.",
    }


def score_a_nil(rng: random.Random) -> Ask:
    bid, caught = rng.randint(2, 6), rng.random() < 0.5
    result = {
        "bids": {"you": bid, "partner": "nil"},
        "tricks": {"you": bid, "partner": int(caught)},
    }
    right = f"{{score {bid}+nil {bid}+{int(caught)}}}"
    swapped = f"{{score {bid}+nil {bid}+{int(not caught)}}}"
    return {
        "text": "Partner bid Nil. What does your side score for this hand?",
        "show": {"score": result},
        "choices": rng.sample([right, swapped, f"{{score {bid} {bid}}}"], 3),
        "compute": "points",
        "right": "One trick is enough to break a Nil, and that costs {nil_points}."
        if caught
        else "Partner took no trick, so the Nil adds {nil_points}.",
    }
