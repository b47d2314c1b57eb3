"""Plays a Play step. A `Run` is a value: each action returns the next one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.legal import objection
from engine.moves import LOOK, Move
from engine.round import Round
from engine.view import SeatView
from lessons.core import goals, judge
from lessons.core.bots import bot_move
from lessons.core.facts import view_facts
from lessons.core.judge import named
from lessons.core.progress import Progress, Status, Tone
from lessons.core.schema import Decision, MoveSet, Play, Teaches
from lessons.core.staging import Stage, is_plain, stage
from lessons.core.values import YOU


@dataclass(frozen=True)
class Run:
    """Keep a run away from pages: it knows every hand. `shown` is what the learner sees."""

    step: Play
    progress: Progress

    @staticmethod
    def start(step: Play) -> "Run":
        """Raises `StepError` if the position is impossible."""
        return Run(step, Progress())._others_play()

    @cached_property
    def stage(self) -> Stage:
        return stage(self.step, self.step.game_rules)

    @cached_property
    def state(self) -> Round:
        return self.stage.start.play(*self.progress.moves)

    @property
    def view(self) -> SeatView:
        return self.state.view(YOU)

    @property
    def decision(self) -> Decision | None:
        """The decision to be answered next. After the last one the learner plays freely."""
        remaining = self.step.decisions[self.progress.decided :]
        return remaining[0] if remaining else None

    @property
    def plain(self) -> bool:
        return is_plain(self.step, self.step.game_rules)

    @property
    def guided(self) -> bool:
        """Whether the coach is talking the learner through moves of their own choosing."""
        return self.step.narrate and self.decision is None

    @property
    def paused(self) -> bool:
        """Whether a finished trick is in view, with more to come once the learner moves on."""
        unseen = len(self.state.tricks) - len(self.stage.before.tricks) - self.progress.seen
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

    def with_progress(self, **changes: Any) -> "Run":
        run = replace(self, progress=self.progress.but(**changes))
        if "moves" not in changes and "state" in vars(self):
            vars(run)["state"] = self.state  # spares a replay
        return run

    def next_trick(self) -> "Run":
        if not self.paused:
            return self
        return self.with_progress(seen=self.progress.seen + 1, reply="", tone=Tone.NOTE)

    def move(self, move: Move) -> "Run":
        """The learner tries a move. A wrong or illegal one gets a reply and changes no card."""
        if not self.may_move:
            return self
        view, decision = self.view, self.decision
        fill = view_facts(view).fill
        if found := objection(view, move):
            reply = decision.replies.get(move, "") if decision else ""
            graded = decision is not None and self.step.teaches is Teaches.RULE
            return self._refused(fill(reply) or found.message, None, graded)
        if decision is None:
            return self._made(move, "")
        answers, model = judge.listed_answers(decision, view), self.model_answer
        if not judge.accepts(decision, self.step.teaches, view, move):
            reply = judge.reply_to_wrong(decision, self.step.teaches, view, move, model)
            return self._refused(fill(reply), move, True)
        reply = fill(decision.right)
        if move not in answers:
            reply = f"That is as good as {named(view, model)}. {reply}"
        run = self._made(move, reply or "Right.")
        later = self.step.decisions[self.progress.decided + 1 :]
        # Later answers were judged for the model bid, and may be wrong for another contract.
        rebid = not isinstance(move, Card) and any(d.accept is not MoveSet.LEGAL for d in later)
        if move != model and (rebid or not run._reaches_decisions()):
            note = f"That works too. We'll go on with {named(view, model)}."
            return self._made(model, f"{note} {fill(decision.right)}")
        return run

    def retry(self) -> "Run":
        """The step from its start, without showing the opening tricks again."""
        seen = len(self.stage.start.tricks) - len(self.stage.before.tricks)
        return Run(self.step, Progress(slips=self.progress.slips, seen=seen))._others_play()

    @cached_property
    def _last_free_move(self) -> int | None:
        state, places = self.stage.start, []
        for place, move in enumerate(self.progress.moves):
            if state.turn == YOU:
                places.append((place, move))
            state = state.play(move)
        free = places[len(self.step.decisions) :]
        return free[-1][0] if free and free[-1][1] != LOOK else None

    @property
    def may_undo(self) -> bool:
        return self.progress.status is not Status.DONE and self._last_free_move is not None

    def undo(self) -> "Run":
        """Take back the learner's last freely chosen move."""
        place, old = self._last_free_move, self.progress
        if place is None or not self.may_undo:
            return self
        left = old.left_script if old.left_script is not None and old.left_script < place else None
        kept = Progress(moves=old.moves[:place], decided=old.decided, slips=old.slips)
        run = Run(self.step, kept.but(left_script=left))
        return run.with_progress(seen=len(run.state.tricks) - len(self.stage.before.tricks))

    @property
    def scripted(self) -> Move | None:
        """What the author wrote for the seat to move, while play follows the script."""
        state, stage = self.state, self.stage
        if state.turn is None:
            return None
        move: Move | None = None
        if None in state.bids:
            move = stage.bids[state.turn]
            if move is not None and not (state.looked[state.turn] or stage.blind[state.turn]):
                move = LOOK
        elif self.progress.left_script is None:
            rest = stage.script[len(state.plays) - len(stage.start.plays) :]
            move = rest[0][1] if rest and rest[0][0] == state.turn else None
        return None if move is None or objection(state.view(state.turn), move) else move

    @property
    def model_answer(self) -> Move:
        """The answer that the rest of the step was written for."""
        assert self.decision is not None
        answers = judge.listed_answers(self.decision, self.view)
        scripted = self.scripted
        return scripted if scripted is not None and scripted in answers else answers[0]

    def _refused(self, reply: str, move: Move | None, graded: bool) -> "Run":
        slips = self.progress.slips + graded
        return self.with_progress(reply=reply, tone=Tone.WRONG, mistake=move, slips=slips)

    def _made(self, move: Move, reply: str) -> "Run":
        run = self._after(move).with_progress(
            decided=self.progress.decided + (self.decision is not None),
            seen=len(self.state.tricks) - len(self.stage.before.tricks),
            reply=reply,
            tone=Tone.RIGHT if reply else Tone.NOTE,
            hint="",
            hints=0,
            mistake=None,
        )
        return run._others_play()

    def _after(self, move: Move) -> "Run":
        progress, state = self.progress, self.state
        left = progress.left_script
        if left is None and isinstance(move, Card) and not self._keeps_to_script(move):
            left = len(progress.moves)
        run = self.with_progress(moves=(*progress.moves, move), left_script=left)
        vars(run)["state"] = state.play(move)
        return run

    def _keeps_to_script(self, card: Card) -> bool:
        scripted, view = self.scripted, self.view
        if not isinstance(scripted, Card) or card == scripted:
            return card == scripted
        pack = view.rules.pack
        same_lead = bool(view.trick.cards) or pack.suit(card) is pack.suit(scripted)
        answer = self.decision is not None and same_lead
        return answer or judge.touches(view, card, (scripted,))

    def _others_play(self) -> "Run":
        run = self
        while (status := run._status()) is Status.OPEN and run.state.turn not in (YOU, None):
            scripted = run.scripted
            run = run._after(bot_move(run.state) if scripted is None else scripted)
        return run.with_progress(
            status=status, slips=run.progress.slips + (status is Status.FAILED)
        )

    def _status(self) -> Status:
        state, goal = self.state, self.step.goal
        between_tricks = not state.trick.cards and None not in state.bids
        verdict = goals.verdict(goal, state) if goal and between_tricks else None
        if verdict is False:
            return Status.FAILED
        if goal:
            finished = verdict and (self.decision is None or state.turn is None)
        else:
            finished = self.decision is None and (between_tricks or state.turn == YOU)
        return Status.DONE if finished or state.turn is None else Status.OPEN

    def _reaches_decisions(self) -> bool:
        """Whether the decisions still to come make sense after the move just made."""
        run = self
        while (decision := run.decision) and run.progress.status is Status.OPEN:
            answers = judge.listed_answers(decision, run.view)
            astray = run.progress.left_script is not None and decision.accept is not MoveSet.LEGAL
            if astray or not answers or objection(run.view, run.model_answer):
                return False
            run = run._made(run.model_answer, "")
        return run.decision is None and run.progress.status is not Status.FAILED


def up_to_trick(state: Round, tricks: int) -> Round:
    """The round as it stood when this many tricks were done."""
    kept = state.tricks[:tricks]
    return replace(state, tricks=kept, trick=replace(state.trick, leader=kept[-1].winner, cards=()))
