"""Help in a Play step: first a nudge, then the move and its reason."""

from functools import lru_cache

from engine import coach
from engine.legal import honest_moves
from engine.moves import Move
from engine.view import SeatView
from lessons.core.facts import view_facts
from lessons.core.judge import named
from lessons.core.runner import Run
from lessons.core.schema import MoveSet, Teaches

GIVES_THE_ANSWER = 2  #: the number of the hint that names the move


@lru_cache(maxsize=512)
def coach_hint(view: SeatView) -> coach.Hint:
    return coach.hint(view)


def _is_free(run: Run) -> bool:
    """Whether any legal move will do, so that the advice is the coach's and not the author's."""
    decision = run.decision
    open_question = decision is not None and decision.accept is MoveSet.LEGAL
    return decision is None or (open_question and run.step.teaches is Teaches.JUDGEMENT)


def advised(run: Run) -> Move:
    """The move that the last hint gives. The checker makes sure that these reach the goal."""
    scripted = run.scripted
    if not _is_free(run):
        return run.model_answer
    return coach_hint(run.view).move if scripted is None else scripted


def nudge(run: Run) -> str:
    if run.decision and run.decision.help:
        return view_facts(run.view).fill(run.decision.help)
    move = advised(run)
    by_rule = run.decision and run.step.teaches is not Teaches.JUDGEMENT
    if by_rule or move not in honest_moves(run.view):
        return coach.narrate(run.view).now
    if _is_free(run) and move == coach_hint(run.view).move:
        return coach_hint(run.view).nudge
    return coach.reason_for(run.view, move).nudge


def answer(run: Run) -> str:
    move = advised(run)
    if _is_free(run) and move == coach_hint(run.view).move:
        return coach_hint(run.view).reason
    return f"Try {named(run.view, move)}."


def counted_aloud(run: Run) -> str:
    """The coach's count of the hand, suit by suit, and then its bid."""
    hint = coach_hint(run.view)
    lines = [f"- {suit.text}" for suit in hint.bid.count] if hint.bid else []
    return "\n".join([*lines, "", hint.reason]).strip()


def remark(run: Run, move: Move) -> str:
    """What the coach of a narrated step says to a freely chosen move, which stands either way."""
    graded = coach.grade(run.view, move)
    if graded.mark.is_error and not graded.forced:
        return f"{graded.reason} Undo it, or play on and see."
    return "A sound bid." if isinstance(move, int) else ""
