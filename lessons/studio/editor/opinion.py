"""The coach's view of an author's answers. It sees only the learner's cards, as at a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from engine.ai import Estimate, Evaluation
from engine.coach import reason_for
from engine.coach.phrases import about_points, named, opening
from engine.legal import honest_moves, objection
from engine.moves import Move
from engine.view import SeatView
from lessons.core import checker, films, judge
from lessons.core.bots import valuation
from lessons.core.runner import Run
from lessons.core.schema import Play, Teaches
from lessons.core.validator import main_line
from lessons.studio.editor import recording
from lessons.studio.editor.draft import Draft, Turn
from lessons.studio.editor.writing import as_step, faults
from play.web.thinking import COACH


@dataclass(frozen=True)
class Opinion:
    """Of one decision."""

    view: SeatView
    answers: tuple[Move, ...]
    figures: Evaluation

    @staticmethod
    def of(turn: Turn, run: Run) -> "Opinion":
        figures = COACH.submit(lambda: valuation(run.view)).result()
        return Opinion(run.view, recording.answers(turn, run), figures)

    def estimate(self, move: Move) -> Estimate | None:
        """None for a move that is illegal, or a renege."""
        return next((option for option in self.figures.options if option.move == move), None)

    @property
    def model(self) -> Estimate | None:
        """The best of the author's answers."""
        return next((o for o in self.figures.options if o.move in self.answers), None)

    def is_best(self, move: Move) -> bool:
        estimate = self.estimate(move)
        return estimate is not None and judge.as_good(estimate, self.figures.best)

    def as_good(self, move: Move) -> bool:
        """Whether a move is about as good as the author's best answer, or better."""
        estimate, model = self.estimate(move), self.model
        return estimate is not None and model is not None and judge.as_good(estimate, model)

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

    def doubts(self, turn: Turn, teaches: Teaches) -> Iterator[str]:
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
        for key, reply in turn.replies.items():
            move = recording.move_of(key)
            called_wrong = reply.strip() and move not in self.answers
            if teaches is Teaches.JUDGEMENT and called_wrong and self.as_good(move):
                name = opening(named(self.view, move))
                yield f"{name} has a reply as a mistake, but the coach finds it no worse."


def opinions(draft: Draft) -> list[Opinion]:
    """One for each decision that the play reaches."""
    pairs = zip(draft.turns, recording.runs(draft), strict=False)
    return [Opinion.of(turn, run) for turn, run in pairs if _is_open(run, turn)]


def _is_open(run: Run, turn: Turn) -> bool:
    return not any(objection(run.view, move) for move in recording.answers(turn, run)[:1])


def doubts(draft: Draft, found: list[Opinion]) -> list[str]:
    return [
        (f"Decision {number}: " if len(draft.turns) > 1 else "") + doubt
        for number, (turn, opinion) in enumerate(zip(draft.turns, found, strict=False), 1)
        for doubt in opinion.doubts(turn, draft.teaches)
    ]


def all_doubts(draft: Draft) -> list[str]:
    """With those about goals and watched mistakes, which take longer: the hand is played out."""
    if draft.kind != "play" or faults(draft):
        return []
    step, found = as_step(draft), doubts(draft, opinions(draft))
    assert isinstance(step, Play)
    for turn, run in zip(draft.turns, main_line(step), strict=False):
        if turn.watch and COACH.submit(partial(films.film, run, turn.watch[0])).result() is None:
            name = opening(named(run.view, turn.watch[0]))
            found.append(f"{name} costs nothing when played out, so there is nothing to watch.")
    if step.goal and COACH.submit(lambda: checker.route(step)).result() is None:
        found.append("The coach tried many times, and never reached the goal.")
    return found
