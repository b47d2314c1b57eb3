"""Questions on house rules and variants."""

import random

from engine.cards import Card, Suit
from engine.describe import PRESET_NAMES
from engine.notation import cards_text
from engine.rules import CLASSIC, PRESETS
from engine.scoring import POINTS_A_TRICK
from engine.words import count
from lessons.mastery.made.cards import Ask, any_hand, cards, side_suits, split


def top_trumps(rng: random.Random) -> Ask:
    preset = rng.choice(["jja", "jjd", "jjdd"])
    pack = PRESETS[preset].pack
    trumps = sorted(pack.suits[Suit.SPADES], key=pack.strength, reverse=True)
    order = trumps[: trumps.index(Card("AS")) + 1]
    # Without the Big Joker, which wins at every table.
    contenders = sorted({*trumps[1:5], Card("2S"), Card("KS"), Card("QS")})
    trick = rng.sample(contenders, 4)
    return {
        "rules": preset,
        "text": f"The game is {PRESET_NAMES[preset]}, and trumps are led. Pick the card that wins.",
        "show": {"trick": trick},
        "compute": "winner",
        "right": f"From the top, the trumps here are the {cards_text(order)}.",
    }


def reach_board(rng: random.Random) -> Ask:
    board, partner, counted = rng.choice([4, 4, 5]), rng.randint(1, 2), rng.randint(1, 3)
    short = partner + counted < board
    return {
        "text": f"Board is {board}, and there is no Nil. Partner bids {partner}, and you count "
        f"{count(counted, 'book')}. What do you bid?",
        "answer": max(counted, board - partner),
        "right": f"Your side must bid at least {board}, so you need more than you counted."
        if short
        else f"Your count and partner's {partner} reach board, so bid your count.",
    }


def score_a_renege(rng: random.Random) -> Ask:
    ours, contract = rng.randint(6, 10), rng.randint(4, 6)
    theirs = CLASSIC.tricks - ours
    bids = {**split(contract, rng), "west": 2, "east": rng.randint(2, 4)}
    tricks = {**split(ours, rng, 3), "west": theirs // 2, "east": theirs - theirs // 2}
    return {
        "rules": {"renege": "three-tricks"},
        "text": "You reneged, and at this table that moves three tricks to the other side. "
        "What does your side score?",
        "show": {"score": {"bids": bids, "tricks": tricks, "reneged": "you"}},
        "compute": "points",
        "right": f"Your {ours} tricks became {ours - 3}, on a contract of {contract}.",
    }


def ten_for_200(rng: random.Random) -> Ask:
    contract = rng.choice([9, 10, 10])
    result = {"bids": split(contract, rng, 3), "tricks": split(contract - rng.randrange(2), rng, 3)}
    return {
        "rules": {"ten_for_200": True},
        "text": "This table plays **ten for 200**. What does your side score?",
        "show": {"score": result},
        "compute": "points",
        "right": "A contract of ten wins or loses {score 10 10}. A smaller one scores as usual.",
    }


def team_bid(rng: random.Random) -> Ask:
    sure = [rng.randint(2, 4), rng.randint(1, 3)]
    possible = rng.choice([(1, 1), (2, 2), (3, 1), (1, 3)])
    theirs, yours = (f"{n} and {count(p, 'possible')}" for n, p in zip(sure, possible, strict=True))
    return {
        "text": f'Partner says "{theirs}". You have {yours}. What should the team bid?',
        "answer": sum(sure) + sum(possible) // 2,
        "right": f"{sum(sure)} sure tricks, and half of the {sum(possible)} possibles.",
    }


def pass_two(rng: random.Random) -> Ask:
    short, guarded, long = side_suits(rng)
    (spade,), (bare,) = cards(Suit.SPADES, rng.choice("AK")), cards(short, rng.choice("KQ"))
    hand = [spade, bare, *cards(Suit.SPADES, rng.sample("23456", 2))]
    hand += cards(guarded, [*rng.sample("2345", 3), rng.choice("9TJ")])
    # This suit's top card is as high as the bare one, but it has four guards.
    hand += cards(long, [*rng.sample("23456", 4), rng.choice("AK")])
    return {
        "text": "You have bid Nil. Pick the **two** cards to pass to partner.",
        "show": {"hand": hand},
        "pick": "all",
        "answer": [spade, bare],
        "right": f"High spades go first. The {bare.symbol} has no low card beside it, "
        "and every other high card has.",
    }


def bid_your_spades(rng: random.Random) -> Ask:
    preset = rng.choice(["whiz", "mirror"])
    hand = [Card("AS"), *(card for card in any_hand(rng) if card != "AS")][: CLASSIC.tricks]
    return {
        "rules": preset,
        "text": f"The game is {preset.title()}. What do you bid?",
        "show": {"hand": hand},
        "compute": "my_spades",
        "right": "You bid the number of spades that you hold."
        + (" The only other choice is Nil, and the A♠ would sink it." if preset == "whiz" else ""),
    }


def suicide_bid(rng: random.Random) -> Ask:
    partner = rng.choice(["Nil", "Nil", "Nil", "4", "5", "6"])
    choices = ["Nil", "{board} or more", "Whatever the hand is worth"]
    return {
        "rules": "suicide",
        "text": f"The game is Suicide, and partner has bid {partner}. What may you bid?",
        "show": {"hand": any_hand(rng)},
        "choices": choices,
        "answer": choices[partner == "Nil"],
        "right": "Exactly one of you bids Nil, and the other at least {board}, whatever the cards.",
    }


def stop_the_leader(rng: random.Random) -> Ask:
    target, names = PRESETS["cutthroat"].target, rng.sample(["West", "East"], 2)
    high, low = rng.randint(6, 8), rng.randint(3, 5)
    # The one with the bid that wins the game needn't be the one with the higher score.
    danger = target - POINTS_A_TRICK * (high - rng.randrange(2))
    other = target - POINTS_A_TRICK * (low + rng.randint(2, 4))
    told = [f"{names[0]} has {danger} and bid {high}.", f"{names[1]} has {other} and bid {low}."]
    return {
        "rules": "cutthroat",
        "text": f"Cutthroat, to {target}. {' '.join(sorted(told))} Whom must you try to set?",
        "choices": ["West", "East"],
        "answer": names[0],
        "right": f"Making that bid takes {names[0]} to {danger + POINTS_A_TRICK * high}. "
        f"{names[1]}'s makes only {other + POINTS_A_TRICK * low}.",
    }


def score_alone(rng: random.Random) -> Ask:
    bid, north = rng.randint(3, 5), rng.randint(2, 3)
    tricks = {"you": bid + rng.choice([-1, -1, 1]), "north": north + rng.randint(1, 2)}
    return {
        "rules": "solo",
        "text": f"The game is Solo. North, opposite you, bid {north} and won {tricks['north']}. "
        "What do **you** score?",
        "show": {"score": {"bids": {"you": bid}, "tricks": {"you": tricks["you"]}}},
        "compute": "points",
        "right": "Only your own bid and tricks count. North is no partner.",
    }
