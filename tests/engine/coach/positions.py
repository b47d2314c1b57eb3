"""Positions for the coach's tests."""

import random

from engine.ai import Estimate, Evaluation
from engine.cards import cards
from engine.legal import honest_moves
from engine.moves import MISDEAL, Offer
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC
from tests.games import deal


def position(*hands, bids=(3, 3, 3, 3), plays="", rules=CLASSIC, leader=0, **more):
    """Seat 0's view. `hands` and `bids` go by seat, and `leader` bids and leads first."""
    state = deal(*hands, rules=rules, dealer=(leader - 1) % rules.players, **more)
    made = [bids[seat] for seat in state.bidding_order if bids[seat] is not None]
    return state.play(*made, *cards(plays)).view(0)


def is_modest(move):
    tricks = move.tricks if isinstance(move, Offer) else move
    return tricks < 6 if isinstance(tricks, int) else move != MISDEAL


def loose_states(rules, seed, moves=honest_moves):
    """Every state of a round with small random bids and random cards, at a random score."""
    rng = random.Random(seed)
    scores = [rng.randrange(-100, rules.target) for _ in rules.sides]
    bags = [rng.randrange(rules.bag_limit or 1) for _ in rules.sides]
    state = Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats), scores, bags)
    while state.turn is not None:
        yield state
        allowed = moves(state.view(state.turn))
        modest = [move for move in allowed if is_modest(move)]
        state = state.play(rng.choice(modest or allowed))
    yield state


def estimate(move, points=0.0, error=0.1, **figures):
    usual = {
        "margin": points,
        "win": 0.5,
        "made": (0.8, 0.8),
        "new_bags": (1.0, 1.0),
        "nil_made": (None,) * 4,
        "my_tricks": (0.0, 0.0, 0.0, 1.0),
    }
    return Estimate(move, points, error, **{**usual, **figures})


def figures(*options):
    """A made-up search result, for testing what the coach does with one."""
    return Evaluation(options, 100)
