"""Finding the best move in one position: the tries, the hint, and the answer with its reason.

Puzzles, drills from mistakes and "bid this hand" all go this way. Nothing here is stored: the page
carries the tries so far.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from engine import coach
from engine.ai import Evaluation
from engine.cards import Card
from engine.coach import Concept
from engine.coach.phrases import about_points, named, sentences
from engine.legal import honest_moves, objection
from engine.moves import Move
from engine.view import SeatView
from lessons.puzzles.models import Outcome


@dataclass(frozen=True)
class Solving:
    view: SeatView
    evaluation: Evaluation
    tried: tuple[Move, ...] = ()  #: legal moves only; a right one comes last
    hinted: bool = False
    shown: bool = False  #: the learner asked for the answer
    aside: str = ""  #: the reply to a move that wasn't a try

    def after(self, move: Move) -> "Solving":
        """An illegal move costs nothing. Once it is over, a move asks "why not this?"."""
        if self.finished or objection(self.view, move):
            reply = coach.why_not(self.view, move, evaluation=self.evaluation)
            return replace(self, aside=reply.text)
        return replace(self, tried=(*(other for other in self.tried if other != move), move))

    def with_hint(self) -> "Solving":
        return replace(self, hinted=self.hinted or not self.finished)

    def with_answer(self) -> "Solving":
        return replace(self, shown=not self.solved)

    @cached_property
    def hint(self) -> coach.Hint:
        return coach.hint(self.view, evaluation=self.evaluation)

    @cached_property
    def grades(self) -> tuple[coach.Grade, ...]:
        return tuple(coach.grade(self.view, m, evaluation=self.evaluation) for m in self.tried)

    @property
    def solved(self) -> bool:
        """Any move that the coach wouldn't mark down at the table will do."""
        return bool(self.grades) and not self.grades[-1].mark.is_error

    @property
    def finished(self) -> bool:
        return self.solved or self.shown

    @property
    def errors(self) -> tuple[coach.Grade, ...]:
        return tuple(grade for grade in self.grades if grade.mark.is_error)

    @property
    def outcome(self) -> Outcome | None:
        """Settled by the first try, or by giving up."""
        if self.errors or self.shown:
            return Outcome.MISSED
        if self.solved:
            return Outcome.HELPED if self.hinted else Outcome.SOLVED
        return None

    @property
    def answer(self) -> Move:
        return self.tried[-1] if self.solved else self.hint.move

    @property
    def caution(self) -> str:
        """What the latest error costs, without giving the answer away."""
        error = self.errors[-1]
        return sentences(f"{named(self.view, error.move)} gives up {about_points(error.loss)}")

    @property
    def explanation(self) -> str:
        if not self.solved:
            return self.hint.reason
        if self.answer not in self.hint.equally_good:
            return self.grades[-1].reason
        return coach.reason_for(self.view, self.answer, evaluation=self.evaluation).text

    @property
    def post_mortem(self) -> str:
        """Why the first try fell short, unless the explanation has just given that idea."""
        if not self.errors:
            return ""
        view, first = self.view, self.errors[0]
        tried = f"You tried {named(view, first.move)}"
        if first.move not in honest_moves(view):
            return sentences(tried, first.reason)
        why = coach.reason_for(view, self.answer, first.move, evaluation=self.evaluation)
        if why.concept is Concept.NUMBERS or why.concept is not self.hint.concept:
            return sentences(tried, why.text, why.figures)
        return sentences(tried, why.figures)

    @property
    def position(self) -> SeatView:
        """What the table shows: the answer is made once it is known."""
        view, move = self.view, self.answer
        if not self.finished or not view.looked:
            return view
        if isinstance(move, int):
            return view.with_bid(view.seat, move)
        return replace(view.with_card(Card(move)), hand=tuple(c for c in view.hand if c != move))
