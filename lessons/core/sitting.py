"""One learner going through one lesson. A `Sitting` is a value: each action gives the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.errors import SpadesError
from engine.exercise import Help
from engine.moves import Move
from engine.notation import cards_text, move_text, parse_move
from lessons.core import films, hindsight, hints
from lessons.core.progress import Progress, Status, Tone
from lessons.core.questions import Question, question
from lessons.core.runner import Run
from lessons.core.schema import Ask, Explain, LessonSpec, Play, Step

THREE_STARS, TWO_STARS = 0.8, 0.5  #: shares of the doing steps that were right first time


@dataclass(frozen=True, slots=True)
class Try:
    """An answer that was judged, or a goal that was settled."""

    right: bool
    answer: str = ""


@dataclass(frozen=True)
class Sitting:
    lesson: LessonSpec
    index: int  #: past the last step once the lesson is finished
    progress: Progress
    slipped: frozenset[str] = frozenset()  #: keys of the steps not right first time
    tried: Try | None = None  #: what the last action amounted to

    @staticmethod
    def at(lesson: LessonSpec, index: int = 0, slipped: frozenset[str] = frozenset()) -> "Sitting":
        step = lesson.step(index) if index < len(lesson.steps) else None
        progress = Progress(status=Status.DONE if isinstance(step, Explain) else Status.OPEN)
        if isinstance(step, Play):
            progress = Run.start(step).progress
        return Sitting(lesson, index, progress, slipped)

    @staticmethod
    def resumed(lesson: LessonSpec, index: int, progress: Any, slipped: Sequence[str]) -> "Sitting":
        """A stored sitting. If its moves no longer replay, its step starts again."""
        try:
            sitting = Sitting(lesson, index, Progress.model_validate(progress), frozenset(slipped))
            if not sitting.finished and isinstance(sitting.step, Play):
                films.frame(sitting.run)
        except ValueError:
            return Sitting.at(lesson, index, frozenset(slipped))
        return sitting

    @property
    def finished(self) -> bool:
        return self.index >= len(self.lesson.steps)

    @cached_property
    def step(self) -> Step:
        return self.lesson.step(self.index)

    @cached_property
    def run(self) -> Run:
        assert isinstance(self.step, Play)
        return Run(self.step, self.progress)

    @property
    def stars(self) -> int:
        doing = self.lesson.interactive_steps
        share = 1 - len(self.slipped) / doing if doing else 1
        if round(share, 6) >= THREE_STARS:
            return 3
        return 2 if share >= TWO_STARS else 1

    @property
    def may_skip(self) -> bool:
        """Nobody is stuck in a step, but they must have had a go."""
        if self.finished or (len(self.lesson.steps) == 1 and self.is_to_master):
            return False
        return self.progress.status is not Status.DONE and self.progress.slips > 0

    @property
    def is_to_master(self) -> bool:
        return isinstance(self.step, Play) and self.step.to_master is not None

    @property
    def in_mid_hand(self) -> bool:
        """Whether leaving this step, or starting it again, would discard the learner's moves."""
        if self.finished or not isinstance(self.step, Play):
            return False
        return self.progress.status is Status.OPEN and self.run.may_undo

    def act(self, action: str, given: Sequence[str] = ()) -> "Sitting":
        """The sitting after an action. One that means nothing now changes nothing."""
        if action == "restart":
            return Sitting.at(self.lesson)
        if self.finished:
            return self
        if action == "back":
            return Sitting.at(self.lesson, self.index - 1, self.slipped) if self.index else self
        if action == "skip":
            return self.skipped() if self.may_skip else self
        step = self.step
        if isinstance(step, Play):
            return self._play(action, given)
        if action == "next" and self.progress.status is Status.DONE:
            return self._onward()
        if isinstance(step, Ask) and self.progress.status is Status.OPEN:
            return self._ask(step, question(step), action, given)
        return self

    def skipped(self) -> "Sitting":
        return Sitting.at(self.lesson, self.index + 1, self.slipped | {self.step.key})

    def _onward(self) -> "Sitting":
        return Sitting.at(self.lesson, self.index + 1, self.slipped)

    def _with(self, progress: Progress, tried: Try | None = None) -> "Sitting":
        slipped = self.slipped | {self.step.key} if progress.slips else self.slipped
        return replace(self, progress=progress, slipped=slipped, tried=tried)

    def _ask(self, step: Ask, asked: Question, action: str, given: Sequence[str]) -> "Sitting":
        progress, fill = self.progress, asked.facts.fill
        if action == "hint":
            ticked = tuple(option for option in asked.options if option in given)
            progress = progress.saying(picked=ticked if asked.form == "cards" else ())
            if step.help and not progress.hints:
                return self._with(progress.but(hint=fill(step.help), hints=Help.NUDGE))
            slips = progress.slips + (progress.hints < Help.ANSWER)
            told = f"The answer is {asked.solution}."
            return self._with(progress.but(hint=told, hints=Help.ANSWER, slips=slips))
        if action != "answer":
            return self
        try:
            picked = asked.read(given)
        except ValueError as error:
            return self._with(progress.saying(str(error), picked=()))
        if asked.is_right(picked):
            reply = fill(step.right) or "Right."
            done = progress.saying(reply, Tone.RIGHT, status=Status.DONE, picked=picked, hint="")
            return self._with(done, Try(True))
        reply = fill(asked.reply(picked) or step.otherwise) or "Not quite. Have another go."
        wrong = progress.saying(reply, Tone.WRONG, picked=picked, slips=progress.slips + 1)
        shown = cards_text(map(Card, picked)) if asked.form in ("card", "cards") else picked[0]
        return self._with(wrong, Try(False, shown))

    def _play(self, action: str, given: Sequence[str]) -> "Sitting":
        run, progress = self.run, self.progress
        if progress.film:
            return self._with(films.wound_on(run, action))
        if self.is_to_master and (after := self._at_the_plan(action)):
            return after
        if action == "next" and progress.turning is not None:
            return self._with(hindsight.second_go(run, progress.turning).progress)
        if action == "next" and run.paused:
            return self._with(run.next_trick().progress)
        if action == "next" and progress.status is Status.DONE:
            return self._after_guided_hand() if run.guided and run.view.score else self._onward()
        if action == "why" and progress.status is Status.FAILED and not run.paused:
            return self._with(_turning_point(run))
        if action == "retry" or (action == "next" and progress.status is Status.FAILED):
            return self._with(run.retry().progress)
        if action == "undo":
            return self._with(run.undo().progress)
        if action == "watch":
            return self._with(films.started(run))
        if action == "hint" and run.may_move:
            if run.guided:  # Asking why is no slip.
                return self._with(progress.saying(hint=hints.answer(run), hints=Help.ANSWER))
            return self._with(run.with_hint().progress)
        if action == "move" and given:
            try:
                return self._move(parse_move(given[0]))
            except SpadesError:
                return self
        return self

    def _at_the_plan(self, action: str) -> "Sitting | None":
        """A hand to master ends on its plan, which a learner who has lost it may ask for."""
        progress = self.progress
        if progress.debriefing and progress.status is Status.FAILED:
            return self._with(self.run.retry().progress) if action in ("next", "retry") else self
        wanted = {Status.DONE: "next", Status.FAILED: "plan"}.get(progress.status)
        if action != wanted or progress.debriefing or self.run.paused:
            return None
        return self._with(progress.saying(debriefing=True, turning=None, hint=""))

    def _after_guided_hand(self) -> "Sitting":
        """The debrief, and then the next step. An error left standing counts against the stars."""
        if not self.progress.debriefing:
            return self._with(self.progress.saying(debriefing=True))
        return self.skipped() if hindsight.errors(self.run) else self._onward()

    def _move(self, move: Move) -> "Sitting":
        run = self.run
        after = run.move(move).progress
        if run.guided and after.status is Status.OPEN and after.moves != self.progress.moves:
            after = after.saying(hints.remark(run, move))
        tried = None
        if after.status is not self.progress.status:
            missed = after.status is Status.FAILED
            tried = Try(not missed, "Missed the goal" if missed else "")
        elif after.slips > self.progress.slips:
            tried = Try(False, move_text(run.state.rules, move))
        elif after.decided > self.progress.decided:
            tried = Try(True)
        return self._with(after, tried)


def _turning_point(run: Run) -> Progress:
    if (choice := hindsight.turning_point(run)) is None:
        return run.progress.but(hint="No one card lost it. Try again from the start.")
    return run.progress.saying(hindsight.why_it_lost(choice), turning=choice.place)
