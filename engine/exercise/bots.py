"""The bots and valuations of exercises. Fixed seeds and effort make them repeatable."""

from functools import lru_cache

from engine.ai import Evaluation, Level, choose, evaluate, policy_move
from engine.moves import Move
from engine.round import Round
from engine.view import SeatView

BOT_EFFORT = 0.2
JUDGE_EFFORT = 2.0


@lru_cache(maxsize=2048)
def _choice(view: SeatView, effort: float) -> Move:
    # A film compares two lines, and sampling would make them differ by luck.
    return choose(view, Level.EXPERT, seed=0, effort=effort) if effort else policy_move(view)


def bot_move(state: Round, effort: float = BOT_EFFORT) -> Move:
    """The move of the seat whose turn it is, from its own cards alone."""
    assert state.turn is not None
    return _choice(state.view(state.turn), effort)


@lru_cache(maxsize=512)
def valuation(view: SeatView) -> Evaluation:
    """The figures that an author's answers are compared by, both when checked and when played."""
    return evaluate(view, seed=0, effort=JUDGE_EFFORT)
