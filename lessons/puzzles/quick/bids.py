"""Bid this hand. The coach judges it, so any bid that it wouldn't mark down is right."""

import random

from engine import ai
from engine.rules import Rules
from engine.view import SeatView
from lessons.puzzles.quick.question import SEAT, fresh_deal


def position(rules: Rules, rng: random.Random) -> SeatView:
    """A fresh hand, after the bots ahead of it have bid."""
    state = fresh_deal(rules, rng)
    while state.turn is not None and state.turn != SEAT:
        view = state.view(state.turn)
        state = state.play(ai.choose(view, ai.Level.EXPERT, rng.getrandbits(30), effort=0))
    return state.view(SEAT)
