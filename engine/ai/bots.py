"""How each level chooses its move."""

import random

from engine.ai import analysis, encoding, kernels
from engine.ai.levels import Level
from engine.moves import LOOK, Move
from engine.view import SeatView


def warm_up() -> None:
    kernels.load()


def choose(view: SeatView, moves: tuple[Move, ...], level: Level, seed: int, effort: float) -> Move:
    if effort and level in (Level.STRONG, Level.EXPERT):
        share = 0.3 if level is Level.EXPERT else 0.05
        return analysis.evaluate(view, moves, seed, effort * share).best.move
    if not view.looked:
        return LOOK
    table = encoding.table_of(view, seed)
    rng, beginner = random.Random(int(table["random"])), level is Level.BEGINNER
    careless, misjudged = beginner and rng.random() < 0.5, rng.gauss(0, 0.7) * beginner
    number = kernels.load().usual_move(table, careless, misjudged)
    return moves[encoding.move_numbers(view.rules.pack, moves).tolist().index(number)]
