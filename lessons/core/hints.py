"""Help in a Play step: first a nudge, then the move and its reason."""

from functools import lru_cache

from engine import coach
from engine.moves import Move
from engine.view import SeatView
from lessons.core.facts import view_facts
from lessons.core.runner import Run, named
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
    if run.decision and run.step.teaches is not Teaches.JUDGEMENT:
        return coach.narrate(run.view).now
    move = advised(run)
    if _is_free(run) and move == coach_hint(run.view).move:
        return coach_hint(run.view).nudge
    return coach.reason_for(run.view, move).nudge


def answer(run: Run) -> str:
    move = advised(run)
    if _is_free(run) and move == coach_hint(run.view).move:
        return coach_hint(run.view).reason
    return f"Try {named(run.view, move)}."
