"""Plays a Play step as an exercise, and stops at each finished trick so that it can be seen."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.cards import Card
from engine.exercise import Attempt, Exercise, Help, Script, Status
from engine.legal import objection
from engine.moves import Move
from engine.round import Round
from engine.view import SeatView
from lessons.core import judge
from lessons.core.facts import view_facts
from lessons.core.layouts import layouts_of
from lessons.core.progress import Progress, Tone
from lessons.core.schema import Decision, MoveSet, Play
from lessons.core.staging import Stage, is_plain, stage
from lessons.core.values import YOU


def exercise_of(step: Play) -> Exercise:
    """Raises `StepError` if the position is impossible."""
    staged = stage(step, step.game_rules)
    judges = tuple(judge.author(decision, step.teaches) for decision in step.decisions)
    script = Script(staged.bids, staged.blind, staged.script)
    return Exercise(staged.start, judges, step.goal, YOU, script, layouts_of(step))


@dataclass(frozen=True)
class Run:
    """Each action returns the next run. It knows every hand, so pages get only `shown`."""

    step: Play
    progress: Progress

    @staticmethod
    def start(step: Play) -> "Run":
        """Raises `StepError` if the position is impossible."""
        return Run(step, Progress())._at(exercise_of(step).start())

    @cached_property
    def stage(self) -> Stage:
        return stage(self.step, self.step.game_rules)

    @cached_property
    def attempt(self) -> Attempt:
        at, exercise = self.progress, exercise_of(self.step)
        return Attempt(exercise, at.moves, at.decided, at.left_script, at.slips, Help(at.hints))

    @property
    def state(self) -> Round:
        return self.attempt.state

    @property
    def view(self) -> SeatView:
        return self.attempt.view

    @property
    def scripted(self) -> Move | None:
        return self.attempt.scripted

    @property
    def may_undo(self) -> bool:
        return self.attempt.may_undo

    @property
    def decision(self) -> Decision | None:
        """The decision to be answered next. After the last one the learner plays freely."""
        return None if self.attempt.free else self.step.decisions[self.progress.decided]

    @property
    def model_answer(self) -> Move:
        """The answer that the rest of the step was written for."""
        assert self.decision is not None
        answers, scripted = judge.listed_answers(self.decision, self.view), self.scripted
        return scripted if scripted is not None and scripted in answers else answers[0]

    @property
    def plain(self) -> bool:
        """Whether only tricks matter, so that no bids are shown."""
        return is_plain(self.step, self.step.game_rules)

    @property
    def guided(self) -> bool:
        """Whether the coach is talking the learner through moves of their own choosing."""
        return self.step.narrate and self.attempt.free

    @property
    def paused(self) -> bool:
        """Whether a finished trick is in view, with more to come once the learner moves on."""
        unseen = self._tricks_in(self.state) - self.progress.seen
        return unseen > (0 if self.progress.status is Status.OPEN or self.state.trick.cards else 1)

    @cached_property
    def shown(self) -> SeatView:
        """The table as the learner sees it: at the finished trick while paused."""
        if not self.paused:
            return self.view
        trick = len(self.stage.before.tricks) + self.progress.seen + 1
        return up_to_trick(self.state, trick).view(YOU)

    @property
    def may_move(self) -> bool:
        """A learner who won the trick in view may lead without moving on first."""
        return self.progress.status is Status.OPEN and self.shown == self.view

    def next_trick(self) -> "Run":
        if not self.paused:
            return self
        return self._at(self.attempt, self.progress.saying(seen=self.progress.seen + 1))

    def move(self, move: Move) -> "Run":
        """The learner tries a move. A wrong or illegal one gets a reply and changes no card."""
        if not self.may_move:
            return self
        after, fill = self.attempt.move(move), view_facts(self.view).fill
        assert after.ruling is not None
        reply = fill(after.ruling.text)
        if not after.ruling.right:
            mistake = move if after.ruling.legal else None
            return self._at(after, self.progress.saying(reply, Tone.WRONG, mistake=mistake))
        if self.decision and move != self.model_answer and not self._leads_on(move, after):
            after = self.attempt.move(self.model_answer)
            model = judge.named(self.view, self.model_answer)
            reply = f"That works too. We'll go on with {model}. {fill(self.decision.right)}"
        tone = Tone.RIGHT if reply else Tone.NOTE
        return self._at(after, Progress(reply=reply, tone=tone, seen=self._tricks_in(self.state)))

    def with_hint(self) -> "Run":
        """The next step of help: a nudge, and then the answer."""
        helped = self.attempt.with_hint()
        hint = self._hint_to_master(helped) if self.step.to_master else helped.hint
        return self._at(helped, self.progress.saying(hint=view_facts(self.view).fill(hint)))

    def _hint_to_master(self, helped: Attempt) -> str:
        """The coach plays for points, and knows neither the goal nor the layouts."""
        layouts = helped.exercise.layouts
        if helped.help is Help.NUDGE:
            return self.step.failure or "Count your winners and losers, and look for the danger."
        if layouts and layouts.winnable(helped.moves) is False:
            return "The goal has already slipped away. Undo, or play on to see where."
        return f"Try {judge.named(self.view, helped.answer)}."

    def retry(self) -> "Run":
        """The step from its start, without showing the opening tricks again."""
        return self._at(self.attempt.retry(), Progress(seen=self._tricks_in(self.stage.start)))

    def undo(self) -> "Run":
        """Take back the learner's last freely chosen move."""
        return self._caught_up(self.attempt.undo()) if self.may_undo else self

    @property
    def free_places(self) -> list[int]:
        """Where in `moves` the learner's freely chosen ones are."""
        state, places = self.attempt.origin, []
        for place, move in enumerate(self.progress.moves):
            if state.turn == YOU:
                places.append(place)
            state = state.play(move)
        return places[len(self.step.decisions) :]

    def before(self, place: int) -> "Run":
        """The run as it stood before one of the `free_places`."""
        at = self.progress
        left = at.left_script if at.left_script is not None and at.left_script < place else None
        kept = Attempt(self.attempt.exercise, at.moves[:place], at.decided, left, at.slips)
        return self._caught_up(kept)

    def _caught_up(self, attempt: Attempt) -> "Run":
        return self._at(attempt, Progress(seen=self._tricks_in(attempt.state)))

    def _tricks_in(self, state: Round) -> int:
        """How many of its finished tricks belong to the step, and weren't filled in."""
        return len(state.tricks) - len(self.stage.before.tricks)

    def _at(self, attempt: Attempt, progress: Progress | None = None) -> "Run":
        """The run at this attempt. `progress` supplies what an attempt doesn't know."""
        stored = (progress or self.progress).but(
            status=attempt.status,
            moves=attempt.moves,
            decided=attempt.decided,
            left_script=attempt.left_script,
            slips=attempt.slips,
            hints=int(attempt.help),
        )
        run = Run(self.step, stored)
        vars(run)["attempt"] = attempt  # spares a replay
        return run

    def _leads_on(self, move: Move, after: Attempt) -> bool:
        """Whether the decisions still to come make sense after a move that isn't the model one."""
        run = self._at(after)
        while (decision := run.decision) and run.progress.status is Status.OPEN:
            # Listed answers were judged for the script's cards and the model bid.
            astray = run.progress.left_script is not None or not isinstance(move, Card)
            if astray and decision.accept is not MoveSet.LEGAL:
                return False
            answers = judge.listed_answers(decision, run.view)
            if not answers or objection(run.view, run.model_answer):
                return False
            run = run._at(run.attempt.move(run.model_answer))
        return run.decision is None and run.progress.status is not Status.FAILED


def up_to_trick(state: Round, tricks: int) -> Round:
    """The round as it stood when this many tricks were done."""
    kept = state.tricks[:tricks]
    return replace(state, tricks=kept, trick=replace(state.trick, leader=kept[-1].winner, cards=()))
