"""The bots and the search behind the coach. See docs/ai.md.

Numba and NumPy are imported on first use, so that commands which need no bot start quickly.
"""

from collections.abc import Sequence

from engine.ai.cache import is_compiled
from engine.ai.estimates import Estimate, Evaluation
from engine.ai.levels import Level
from engine.errors import IllegalMoveError
from engine.legal import honest_moves
from engine.moves import Move
from engine.rules import Rules
from engine.scoring import check_standing
from engine.view import SeatView

__all__ = [
    "MOST_EFFORT",
    "Estimate",
    "Evaluation",
    "Level",
    "choose",
    "evaluate",
    "fault",
    "is_compiled",
    "policy_move",
    "warm_up",
    "win_chance",
]

MOST_EFFORT = 100


def choose(view: SeatView, level: Level | str, seed: int = 0, effort: float = 1.0) -> Move:
    """A bot's move. `effort` scales an expert's search; at 0 it only glances at endings."""
    level, moves = Level(level), _moves(view, effort)
    if len(moves) == 1:
        return moves[0]
    from engine.ai import bots

    return bots.choose(view, moves, level, seed, effort)


def policy_move(view: SeatView) -> Move:
    """The expert's first thought. It samples no deals, so like positions get like moves."""
    moves = _moves(view, effort=0)
    if len(moves) == 1:
        return moves[0]
    from engine.ai import bots

    return bots.choose(view, moves, Level.EXPERT, seed=0, effort=0, glancing=False)


def evaluate(
    view: SeatView, *, seed: int = 0, effort: float = 1.0, including: Move | None = None
) -> Evaluation:
    """Estimate every honest move. The work is fixed by `effort`, so the result is repeatable.

    Of the many ways to pass cards it estimates a dozen likely ones, and the one `including`.
    """
    moves = _moves(view, effort)
    from engine.ai import analysis

    return analysis.evaluate(view, moves, seed, effort, including)


def win_chance(
    rules: Rules,
    scores: Sequence[int],
    bags: Sequence[int],
    side: int,
    sets: Sequence[int] | None = None,
    hand_number: int = 1,
) -> float:
    """A side's chance of winning the game, between equal players, before hand `hand_number`."""
    check_standing(rules, scores, bags, sets, hand_number)
    if side not in rules.sides:
        raise ValueError(f"side must be from 0 to {len(rules.sides) - 1}, not {side}.")
    from engine.ai import encoding, kernels

    table = encoding.standing(rules, scores, bags, sets or (), hand_number)
    return float(kernels.load().standing_chance(table, side))


def warm_up() -> None:
    """Load the kernels and weights, compiling first if need be. Safe from any thread."""
    from engine.ai import bots

    bots.warm_up()


def fault() -> str | None:
    """Why the bots can't move in this process, or None. It never waits for a compilation.

    Once they are loaded it has one bid a hand, which takes about a millisecond.
    """
    from engine.ai import bots

    return bots.fault()


def _moves(view: SeatView, effort: float) -> tuple[Move, ...]:
    if not 0 <= effort <= MOST_EFFORT:
        raise ValueError(f"effort must be from 0 to {MOST_EFFORT}, not {effort}.")
    if view.turn != view.seat:
        raise IllegalMoveError(f"It isn't seat {view.seat}'s turn, so it has no move to choose.")
    return honest_moves(view)
