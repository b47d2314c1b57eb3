"""The coach's view of an author's answers. It sees only the learner's cards, as at a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from django.utils.text import capfirst

from engine.ai import Estimate, Evaluation
from engine.coach import Concept, reason_for
from engine.coach.phrases import about_points, named
from engine.exercise import as_good
from engine.exercise.bots import valuation
from engine.legal import honest_moves, objection
from engine.moves import Move
from engine.view import SeatView
from lessons.core import checker, films, judge, proof
from lessons.core.runner import Run
from lessons.core.schema import Decision, Play, Teaches
from lessons.core.validator import main_line
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft
from lessons.studio.editor.faults import faults
from play.web.thinking import COACH


@dataclass(frozen=True)
class Opinion:
    """What the coach makes of one decision."""

    decision: Decision
    view: SeatView
    answers: tuple[Move, ...]
    figures: Evaluation

    @staticmethod
    def of(decision: Decision, run: Run) -> "Opinion":
        figures = COACH.submit(lambda: valuation(run.view)).result()
        return Opinion(decision, run.view, judge.listed_answers(decision, run.view), figures)

    def estimate(self, move: Move) -> Estimate | None:
        """None for a move that is illegal, or a renege."""
        return next((option for option in self.figures.options if option.move == move), None)

    @property
    def model(self) -> Estimate | None:
        """The best of the author's answers."""
        return next((o for o in self.figures.options if o.move in self.answers), None)

    def is_best(self, move: Move) -> bool:
        estimate = self.estimate(move)
        return estimate is not None and as_good(estimate, self.figures.best)

    def as_good(self, move: Move) -> bool:
        """Whether a move is about as good as the author's best answer, or better."""
        estimate, model = self.estimate(move), self.model
        return estimate is not None and model is not None and as_good(estimate, model)

    def shows(self, idea: Concept) -> bool:
        """Whether the author's answer is the best move, and for this reason."""
        best = self.figures.best.move
        reason = reason_for(self.view, best, evaluation=self.figures)
        return best in self.answers and reason.concept is idea

    def reply(self, move: Move) -> str:
        """Wording for a wrong move, where the coach agrees that it is wrong."""
        if not (self.model and self.estimate(move)) or self.as_good(move):
            return ""
        return reason_for(self.view, self.model.move, move, evaluation=self.figures).text

    def praise(self) -> tuple[str, str]:
        """Wording for the right answer, and for a hint."""
        if not (self.model and self.is_best(self.model.move)):
            return "", ""
        reason = reason_for(self.view, self.model.move, evaluation=self.figures)
        return reason.text, reason.nudge

    def doubts(self, teaches: Teaches) -> Iterator[str]:
        """Where the coach disagrees with the author."""
        # A rule, or a turn where anything goes, makes no claim that its answers are good play.
        if teaches is Teaches.RULE or set(self.answers) >= set(honest_moves(self.view)):
            return
        best = named(self.view, self.figures.best.move)
        for move in self.answers:
            estimate = self.estimate(move)
            if estimate is None or self.is_best(move):
                continue
            if teaches is Teaches.JUDGEMENT or -estimate.points > checker.CONVENTION_AT_MOST:
                yield (
                    f"You accept {named(self.view, move)}, but the coach finds it "
                    f"{about_points(estimate.points)} worse than {best}."
                )
        for move in self.decision.replies:
            if teaches is Teaches.JUDGEMENT and move not in self.answers and self.as_good(move):
                name = capfirst(named(self.view, move))
                yield f"{name} has a reply as a mistake, but the coach finds it no worse."


def opinions(draft: Draft) -> list[Opinion]:
    """One for each decision that the play reaches."""
    found = map(Opinion.of, draft.decisions, recording.runs(draft))
    return [each for each in found if not any(objection(each.view, m) for m in each.answers[:1])]


def doubts(step: Play, found: list[Opinion]) -> list[str]:
    return [
        f"Decision {number}: {doubt}" if len(step.decisions) > 1 else doubt
        for number, opinion in enumerate(found, 1)
        for doubt in opinion.doubts(step.teaches)
    ]


def all_doubts(draft: Draft) -> list[str]:
    """`doubts`, and those about goals and watched mistakes, for which the hand is played out."""
    step = draft.drawable()
    if not isinstance(step, Play) or faults(draft):
        return []
    if step.to_master:
        return list(proof.doubts(step))
    found = doubts(step, opinions(draft))
    for turn, run in zip(step.decisions, main_line(step), strict=False):
        if turn.watch and COACH.submit(partial(films.film, run, turn.watch[0])).result() is None:
            name = capfirst(named(run.view, turn.watch[0]))
            found.append(f"{name} costs nothing when played out, so there is nothing to watch.")
    if step.goal and COACH.submit(lambda: checker.route(step)).result() is None:
        found.append("The coach tried many times, and never reached the goal.")
    return found
