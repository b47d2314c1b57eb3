"""Deals, random rules and random play for tests."""

import random

from hypothesis import strategies

from engine.cards import cards
from engine.errors import RulesError
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from engine.rules import CHOICES, CLASSIC, Rules

OPTION_VALUES = {
    **{name: list(choices) for name, choices in CHOICES.items()},
    "players": [3, 4, 4],
    "nil": [True, True, False],
    "nil_points": [50, 100],
    "blind_nil": [False, True],
    "blind_bid": [False, True],
    "blind_deficit": [0, 100],
    "board": [0, 0, 4, 13],
    "set_penalty": [True, False],
    "bag_limit": [0, 1, 5, 10],
    "bag_penalty": [0, 50, 100],
    "bag_carry": [True, False],
    "ten_for_200": [False, True],
    "boston": [0, 100],
    "target": [1, 250, 500],
    "floor": [None, -200],
}

seeds = strategies.integers(0, 2**32)


def random_rules(rng):
    while True:
        try:
            return Rules(**{name: rng.choice(values) for name, values in OPTION_VALUES.items()})
        except RulesError:
            continue


any_rules = seeds.map(lambda seed: random_rules(random.Random(seed)))


def deal(*hands, rules=CLASSIC, dealer=None, scores=None, bags=None, seed=0):
    """A round where each seat holds at least the cards named; the rest are shuffled in.

    Seat 0 bids and leads first unless `dealer` says otherwise.
    """
    held = [list(cards(hand)) for hand in hands] + [[] for _ in range(rules.players - len(hands))]
    rest = [card for card in rules.pack.cards if not any(card in hand for hand in held)]
    random.Random(seed).shuffle(rest)
    for hand in held:
        hand.extend(rest.pop() for _ in range(rules.tricks - len(hand)))
    dealer = rules.players - 1 if dealer is None else dealer
    return Round.start(rules, held, dealer, scores, bags)


def random_states(rules, seed, moves=honest_moves):
    """Every state of one randomly played round, from the deal to the score."""
    rng = random.Random(seed)
    state = Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats))
    yield state
    while state.turn is not None:
        state = state.play(rng.choice(moves(state.view(state.turn))))
        yield state
