"""Who says whether a move is right, and what the hints are: nobody, the coach, or an author."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from engine import coach
from engine.ai import Estimate, Evaluation
from engine.cards import Card
from engine.coach.costs import cost_in_words
from engine.coach.phrases import named, sentences
from engine.coach.search import evaluation_of, mark_of, same_as
from engine.exercise.bots import valuation
from engine.legal import failure_to_follow, honest_moves, objection
from engine.moves import Move, Pass
from engine.view import SeatView


@dataclass(frozen=True, slots=True)
class Ruling:
    """A judge's word on a move. The text never gives away a better one."""

    right: bool
    text: str = ""
    slip: bool = False  #: it counts against the learner
    legal: bool = True


def as_good(option: Estimate, answer: Estimate) -> bool:
    """Whether the coach would let a move pass unmarked if `answer` were the best.

    Every exercise draws its line here, so none refuses a move that the table would call fine.
    """
    gap = replace(
        option,
        points=min(0.0, option.points - answer.points),
        error=max(option.error, answer.error),
    )
    return not mark_of(gap).is_error


def with_pass(view: SeatView, move: Move) -> Evaluation | None:
    """The search with this move among its options, or None where the usual one will do."""
    return evaluation_of(view, including=move) if isinstance(move, Pass) else None


@lru_cache(maxsize=512)
def _hint(view: SeatView, evaluation: Evaluation | None) -> coach.Hint:
    return coach.hint(view, evaluation=evaluation)


@dataclass(frozen=True, kw_only=True)
class Judge:
    """Lets any legal move stand, and gives the coach's hints. The others are stricter."""

    evaluation: Evaluation | None = None  #: of the position, in place of a search

    def rule(self, view: SeatView, move: Move) -> Ruling:
        found = objection(view, move)
        return Ruling(False, found.message, legal=False) if found else Ruling(True)

    def hint(self, view: SeatView) -> coach.Hint:
        return _hint(view, self.evaluation)

    def answer(self, view: SeatView, scripted: Move | None = None) -> Move:
        """The move that the hints lead to."""
        return self.hint(view).move if scripted is None else scripted

    def nudge(self, view: SeatView, answer: Move) -> str:
        """The idea behind the answer, without naming it."""
        if answer not in honest_moves(view):
            return coach.narrate(view).now
        hint = self.hint(view)
        if answer == hint.move:
            return hint.nudge
        return coach.reason_for(view, answer, evaluation=self.evaluation).nudge

    def reveal(self, view: SeatView, answer: Move) -> str:
        """The answer in words, with the coach's reason if it is the coach's choice."""
        hint = self.hint(view)
        return hint.reason if answer == hint.move else f"Try {named(view, answer)}."


@dataclass(frozen=True, kw_only=True)
class Coach(Judge):
    """Accepts any move that the coach wouldn't mark down at the table."""

    def grade(self, view: SeatView, move: Move) -> coach.Grade:
        return coach.grade(view, move, evaluation=self.evaluation or with_pass(view, move))

    def rule(self, view: SeatView, move: Move) -> Ruling:
        if not (ruling := super().rule(view, move)).legal:
            return ruling
        grade = self.grade(view, move)
        if grade.mark.is_error:
            return Ruling(False, self._caution(view, grade), slip=True)
        if move not in self.hint(view).equally_good:
            return Ruling(True, grade.reason)
        return Ruling(True, coach.reason_for(view, move, evaluation=self.evaluation).text)

    def _caution(self, view: SeatView, error: coach.Grade) -> str:
        hint = self.hint(view)
        chosen = next((option for option in hint.options if option.move == error.move), None)
        if chosen is None:  # a renege or an unlikely pass, which the search leaves out
            return error.warning
        cost = cost_in_words(view, hint.options[0], chosen)
        return sentences(f"{named(view, error.move)} would {cost}", hint.nudge)


@dataclass(frozen=True, kw_only=True)
class Author(Judge):
    """Accepts the moves that an author listed, and speaks in their words where they wrote any."""

    answers: Callable[[SeatView], Sequence[Move]]  #: the model answer first
    replies: Mapping[Move, str] = field(default_factory=dict)  #: to moves that are always wrong
    right: str = ""
    otherwise: str = ""  #: to a wrong move with no reply of its own
    help: str = ""
    lenient: bool = False  #: any other move that is as good is right too
    strict: bool = False  #: an illegal move is a slip, as the rules are what is being taught

    def rule(self, view: SeatView, move: Move) -> Ruling:
        if found := objection(view, move):
            return Ruling(False, self.replies.get(move) or found.message, self.strict, legal=False)
        answers = self.answers(view)
        if move in answers:
            return Ruling(True, self.right or "Right.")
        if self.lenient and move not in self.replies and _matches(view, move, answers):
            return Ruling(True, f"That is as good as {named(view, answers[0])}. {self.right}")
        reply = self.replies.get(move) or self._why_not(view, move, answers[0])
        return Ruling(False, reply, slip=True)

    def answer(self, view: SeatView, scripted: Move | None = None) -> Move:
        if self._is_open(view):
            return super().answer(view, scripted)
        answers = self.answers(view)
        return scripted if scripted is not None and scripted in answers else answers[0]

    def nudge(self, view: SeatView, answer: Move) -> str:
        return self.help or (
            super().nudge(view, answer) if self.lenient else coach.narrate(view).now
        )

    def reveal(self, view: SeatView, answer: Move) -> str:
        if self._is_open(view):
            return super().reveal(view, answer)
        return f"Try {named(view, answer)}."

    def _is_open(self, view: SeatView) -> bool:
        """Whether any move will do, so that the advice is the coach's and not the author's."""
        return self.lenient and set(self.answers(view)) >= set(honest_moves(view))

    def _why_not(self, view: SeatView, move: Move, model: Move) -> str:
        if isinstance(move, Card) and (renege := failure_to_follow(view, move)):
            return renege.message
        if self.otherwise:
            return self.otherwise
        why = self.help or "Have another go."
        if self.lenient and model in honest_moves(view):
            found = valuation(view)
            if found.of(model).points > found.of(move).points:
                why = coach.reason_for(view, model, move, evaluation=found).text
        return f"Not {named(view, move)}. {why}"


def _matches(view: SeatView, move: Move, answers: Sequence[Move]) -> bool:
    """Whether a move does the same job as an answer, or is as good as the best of them."""
    if move not in honest_moves(view):
        return False
    if not set(same_as(view, move)).isdisjoint(answers):
        return True
    options = {option.move: option for option in valuation(view).options}
    best = next((option for option in options.values() if option.move in answers), None)
    return best is not None and move in options and as_good(options[move], best)
