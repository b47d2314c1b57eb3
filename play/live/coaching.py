"""The coach at one person's elbow: what it has told them, and the aids that they have on."""

from dataclasses import dataclass, field
from enum import IntEnum

from django.db import models

from engine import coach
from engine.legal import objection
from engine.moves import LOOK, Move
from engine.notation import move_text
from engine.view import SeatView
from play.live.database import db
from play.models import Table
from play.tables.state import RefusedError, TableState
from play.web import limits
from play.web.thinking import COACH


class Aid(models.TextChoices):
    WARN = "warn", "Warn me before a blunder"
    GRADE = "grade", "Grade each of my moves"
    COUNTER = "counter", "Count the cards for me"
    PLAN = "plan", "Show the plan for this hand"


class HintStep(IntEnum):
    NUDGE = 1
    MOVE = 2
    COMPARISON = 3


@dataclass
class Advice:
    """What was said about one position. It is dropped when the table moves on."""

    seq: int = 0
    hint: coach.Hint | None = None
    step: int = 0
    why_not: coach.WhyNot | None = None
    warning: coach.Grade | None = None

    @property
    def next_step(self) -> str:
        """The words on the hint's button."""
        return ("Hint", "Tell me", "Compare", "Compare")[self.step]


@dataclass
class Coaching:
    player_id: int
    aids: frozenset[str] = frozenset()
    grade: coach.Grade | None = None  #: of this person's latest move
    graded: str = ""
    undo_warned: bool = False  #: of losing their blind bid, and they haven't answered yet
    _advice: Advice = field(default_factory=Advice)

    def advice(self, state: TableState) -> Advice:
        if self._advice.seq != state.table.seq:
            self._advice = Advice(state.table.seq)
            if state.log and (state.log.undone_by is not None or not state.log.moves):
                self.grade = None
        return self._advice

    def uses(self, aid: Aid, table: Table) -> bool:
        return table.hints and aid in self.aids

    async def next_hint(self, state: TableState, seat: int) -> None:
        view, advice = self._position(state, seat), self.advice(state)
        if advice.hint is None:
            await db(limits.HINTS.spend, self.player_id)
            advice.hint = await COACH.run(lambda: coach.hint(view))
        advice.step = min(advice.step + 1, HintStep.COMPARISON)
        advice.why_not = advice.warning = None

    async def why_not(self, state: TableState, seat: int, move: Move) -> None:
        view, advice = self._position(state, seat), self.advice(state)
        await db(limits.HINTS.spend, self.player_id)
        advice.why_not = await COACH.run(lambda: coach.why_not(view, move))

    async def warns_of(self, state: TableState, view: SeatView, move: Move) -> bool:
        """Whether this is a blunder that the player hasn't yet been warned of."""
        advice = self.advice(state)
        warned = advice.warning is not None and advice.warning.move == move
        if warned or not self.uses(Aid.WARN, state.table):
            return False
        grade = await self._grade(view, move)
        advice.warning = grade if grade and grade.mark is coach.Mark.BLUNDER else None
        return advice.warning is not None

    def warns_of_undo(self, state: TableState, seat: int) -> bool:
        """Whether an undo would erase this player's blind bid, and they haven't been warned."""
        costly = state.log is not None and seat in state.log.blind_bids_lost(seat)
        self.undo_warned = costly and not self.undo_warned
        return self.undo_warned

    async def mark(self, view: SeatView, move: Move) -> None:
        grade = await self._grade(view, move)
        self.grade = grade if grade and not grade.forced else None
        self.graded = move_text(view.rules, move)

    async def _grade(self, view: SeatView, move: Move) -> coach.Grade | None:
        if move == LOOK or objection(view, move):
            return None
        try:
            await db(limits.HINTS.spend, self.player_id)
            return await COACH.run(lambda: coach.grade(view, move))
        except limits.LimitError:
            return None  # An aid must never stop a move.

    def _position(self, state: TableState, seat: int) -> SeatView:
        if not state.table.hints:
            raise RefusedError("Hints are off at this table.")
        if state.round.turn != seat:
            raise RefusedError("The coach can advise you when it's your turn.")
        return state.round.view(seat)
