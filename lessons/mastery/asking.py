"""Shows and marks one question. Puzzles and steps both end up in the lesson templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine import coach
from engine.coach.phrases import named
from engine.errors import MalformedError
from engine.exercise import Coach, Exercise
from engine.notation import move_text, parse_move
from lessons.core import judge
from lessons.core.questions import question
from lessons.core.schema import Ask, LessonSpec
from lessons.core.sitting import Sitting
from lessons.glossary.explain import Explainer
from lessons.mastery.drills import drill_lesson
from lessons.mastery.made import made_lesson
from lessons.models import CourseQuestion
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.screens import Context, screen
from play.display import markup
from play.display.presenter import present
from play.solving import Solving, Tries


class NoAnswerError(Exception):
    """What was sent doesn't use up the one try. The message says what to do instead."""


@dataclass(frozen=True)
class Mark:
    right: bool
    given: str = ""  #: a wrong answer, as it is shown


@dataclass(frozen=True)
class PuzzleQuestion:
    puzzle: Puzzle

    @cached_property
    def _judge(self) -> Coach:
        return Coach(evaluation=self.puzzle.evaluation)

    def mark(self, given: Sequence[str]) -> Mark:
        view = self.puzzle.view
        try:
            move = parse_move(" ".join(given))
        except MalformedError as error:
            raise NoAnswerError(str(error)) from None
        ruling = Exercise(view, (self._judge,)).start().move(move).ruling
        assert ruling is not None
        if not ruling.legal:
            raise NoAnswerError(ruling.text)
        return Mark(ruling.right, "" if ruling.right else move_text(view.rules, move))

    def screen(self, seq: int, explain: Explainer, solved: bool) -> tuple[str, Context]:
        view = self.puzzle.view
        hint = self._judge.hint(view) if solved else None
        texts = [Solving(view, Tries()).task]
        if view.tricks:
            texts.append("**More** has the last trick, and the cards that are still out.")
        marked = [hint.move] if hint else []
        context: Context = {
            "table": present(view, seq=seq, active=not solved, sweep=True, marked=marked),
            "texts": [] if solved else [markup.render(text) for text in texts],
            "counter": coach.counter(view) if view.tricks else None,
        }
        if hint:
            context["solution"] = named(view, hint.move)
            context["reply"] = explain(markup.render(hint.reason))
        return "lessons/at_table.html", context


@dataclass(frozen=True)
class StepQuestion:
    """An Ask step, or a Play step with one decision."""

    lesson: LessonSpec
    index: int = 0

    @cached_property
    def _start(self) -> Sitting:
        return Sitting.at(self.lesson, self.index)

    def mark(self, given: Sequence[str]) -> Mark:
        after = self._start.act("answer" if isinstance(self._start.step, Ask) else "move", given)
        if after.tried is None:
            raise NoAnswerError(after.progress.reply or "Choose an answer.")
        return Mark(after.tried.right, after.tried.answer)

    def screen(self, seq: int, explain: Explainer, solved: bool) -> tuple[str, Context]:
        sitting, solution = self._solved() if solved else (self._start, "")
        template, context = screen(sitting, seq, explain)
        context["buttons"] = [button for button in context["buttons"] if button.name == "check"]
        # A step's title often names the idea that answers it.
        return template, context | {"solution": solution, "title": "", "may_retry": False}

    def _solved(self) -> tuple[Sitting, str]:
        """The step after its model answer, and that answer in words."""
        start = self._start
        if isinstance(start.step, Ask):
            asked = question(start.step)
            answers = asked.answers if asked.form == "cards" else asked.answers[:1]
            return start.act("answer", answers), asked.solution
        model = start.run.model_answer
        return start.act("move", [str(model)]), judge.named(start.run.view, model)


Asked = PuzzleQuestion | StepQuestion


def asked_by(row: CourseQuestion) -> Asked | None:
    """None once its puzzle has been retired, or its lesson deleted."""
    if row.source == CourseQuestion.Source.PUZZLE:
        return PuzzleQuestion(shipped()[row.ref]) if row.ref in shipped() else None
    if row.source == CourseQuestion.Source.DRILL:
        slug, _, seed = row.ref.partition("-")
        return StepQuestion(drill_lesson(slug, int(seed)))
    if row.source == CourseQuestion.Source.MADE:
        return StepQuestion(made) if (made := made_lesson(row.ref)) else None
    if row.revision is None:
        return None
    spec = row.revision.spec
    return StepQuestion(spec, [step.key for step in spec.steps].index(row.ref))
