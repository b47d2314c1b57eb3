"""What the coach says in a narrated step, where the learner's moves are their own."""

from engine import coach
from engine.moves import Bid, Move, named
from lessons.core.runner import Run

#: Lessons whose terms need no note in a narrated step, where the glossary explains them.
_EXPLAINED = ("trumping", "the-contract", "first-bid", "what-nil-is")


def for_beginner(text: str) -> str:
    """The coach's text without the terms of later lessons."""
    return coach.plain_words(text, _EXPLAINED)


def advised(run: Run) -> Move:
    """The move that the last hint gives. The checker makes sure that these reach the goal."""
    return run.attempt.answer


def answer(run: Run) -> str:
    """The advised move with its reason. A bid's reason follows the count, suit by suit."""
    reason = run.attempt.judge.reveal(run.view, advised(run))
    counted = coach.hint(run.view).bid
    lines = [f"- {suit.text}" for suit in counted.count] if counted else []
    return "\n".join([*lines, "", for_beginner(reason)]).strip()


def remark(run: Run, move: Move) -> str:
    """The reply to a freely chosen move, which stands either way."""
    graded = coach.grade(run.view, move)
    if graded.mark.is_error and not graded.forced:
        return f"{for_beginner(graded.reason)} Undo it, or play on and see."
    return "A sound bid." if isinstance(named(move), Bid) else ""
