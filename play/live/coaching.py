"""The coach at one person's elbow: what it has told them, and the aids that they have on."""

from dataclasses import dataclass, field
from enum import IntEnum

from django.conf import settings
from django.db import models
from django.utils.module_loading import import_string

from engine import coach
from engine.cards import Card
from engine.legal import objection
from engine.moves import LOOK, Move
from engine.notation import move_text
from engine.public import Phase
from engine.view import SeatView
from play.live.database import db
from play.models import Player, Table
from play.tables import seating
from play.tables.log import RoundLog
from play.tables.state import RefusedError, TableState
from play.web import limits
from play.web.thinking import COACH


class Aid(models.TextChoices):
    WARN = "warn", "Warn me before a blunder"
    GRADE = "grade", "Grade each of my moves"
    COUNTER = "counter", "Count the cards for me"
    PLAN = "plan", "Keep the plan in view"
    HOLDINGS = "holdings", "Show who holds what"
    TERMS = "terms", "Use Spades terms before my lessons teach them"


#: These tell a player something before they move, so a hand played with one had help.
LOOKING_AHEAD = (Aid.WARN, Aid.COUNTER, Aid.PLAN, Aid.HOLDINGS)


class Length(models.TextChoices):
    BRIEF = "brief", "Brief"
    FULL = "full", "Full"


class HintStep(IntEnum):
    NUDGE = 1
    MOVE = 2
    COMPARISON = 3


@dataclass
class Advice:
    """What was said about one position. It is dropped when the table moves on."""

    seq: int = 0
    hand: int = 0
    explained: frozenset[str] = frozenset()  #: the meanings that this hand's earlier hints gave
    hint: coach.Hint | None = None
    step: int = 0
    why_not: coach.WhyNot | None = None
    warning: coach.Grade | None = None
    demonstration: coach.Demonstration | None = None
    demonstrations: int = 0  #: how many were asked for, so that each opens afresh

    @property
    def answers_a_move(self) -> bool:
        """Whether it speaks of a move that the player tried or asked about."""
        return bool(self.warning or self.why_not)

    @property
    def next_step(self) -> str:
        """The words on the hint's button."""
        return ("Hint", "Tell me", "Compare", "Compare")[self.step]

    def hint_text(self, brief: bool) -> str:
        if self.hint is None:
            return ""
        if self.step == HintStep.NUDGE:
            return self.hint.nudge
        return self.hint.brief if brief else self.hint.reason


@dataclass
class Coaching:
    player_id: int
    aids: frozenset[str] = frozenset()
    brief: bool = False
    taught: frozenset[str] | None = None  #: the slugs of the lessons behind them
    grade: coach.Grade | None = None  #: of this person's latest move
    graded: str = ""
    undo_warned: bool = False  #: of losing their blind bid, and they haven't answered yet
    standing_plan: str = ""  #: as this trick began; `plan_news` keeps it up to date
    _advice: Advice = field(default_factory=Advice)
    _helped: int = 0  #: the last hand that was recorded as helped
    _planned: SeatView | None = None  #: where the plan was last looked at
    _aim: str = ""  #: its title then
    _plan_news: tuple[int, str] = (0, "")  #: the size of the hand, and what was said then
    _reading: tuple[RoundLog, tuple[coach.Holding, ...]] | None = None

    @staticmethod
    def of(player: Player) -> "Coaching":
        """With this player's settings and lessons. It reads the database."""
        taught = import_string(settings.LESSONS_TAUGHT)(player.pk)
        return Coaching(player.pk, frozenset(player.aids), player.brief, taught)

    @property
    def options(self) -> dict[str, object]:
        """As the `options` message names them."""
        return {"aids": sorted(self.aids), "length": Length.BRIEF if self.brief else Length.FULL}

    def advice(self, state: TableState) -> Advice:
        last = self._advice
        if last.seq != state.table.seq:
            self._advice = Advice(state.table.seq, state.table.round)
            if last.hand == state.table.round:
                self._advice.explained = self.explained(last)
            if state.log and (state.log.undone_by is not None or not state.log.moves):
                self.grade = None
        return self._advice

    def explained(self, advice: Advice) -> frozenset[str]:
        """The meanings that this hand's hints have given, up to and with this advice."""
        if advice.hint is None:
            return advice.explained
        return advice.explained | coach.meanings_for(advice.hint_text(self.brief))

    def uses(self, aid: Aid, table: Table) -> bool:
        return table.hints and aid in self.aids

    def plan_news(self, view: SeatView) -> str:
        """The plan as play begins, or a change in it. Either stays until the player's next card."""
        before = self._planned
        if view.phase is not Phase.PLAYING:
            self._planned = None
            return ""
        if before is None or len(view.tricks) < len(before.tricks):
            self._plan(view)
            opening = "" if view.played_by(view.seat) else self.standing_plan
            self._plan_news = len(view.hand), opening
        elif len(view.tricks) > len(before.tricks):
            aim = self._aim
            self._plan(view)
            if aim != self._aim and (change := coach.plan_change(before, view)):
                self._plan_news = len(view.hand), _by_rank(change, view)
        held, news = self._plan_news
        return news if held == len(view.hand) else ""

    def _plan(self, view: SeatView) -> None:
        self._planned, plan = view, coach.plan(view)
        self._aim = plan.title
        self.standing_plan = _by_rank(f"{plan.title}. {plan.text}", view)

    def holdings(self, state: TableState) -> tuple[coach.Holding, ...]:
        """The latest reading of the other hands, unless an undo or a deal has come since."""
        if self._reading is None or state.log is None or state.round.turn is None:
            return ()
        log, holdings = self._reading
        return holdings if state.log.follows(log) else ()

    def should_read(self, state: TableState) -> bool:
        """Whether the player wants to know who holds what, and the last reading is out of date."""
        if not self.uses(Aid.HOLDINGS, state.table) or state.log is None:
            return False
        fresh = self._reading is not None and self._reading[0] == state.log
        return not fresh and state.round.phase is Phase.PLAYING

    async def read_hands(self, state: TableState, seat: int) -> None:
        assert state.log is not None
        view = state.round.view(seat)
        try:
            self._reading = state.log, await COACH.run(lambda: coach.who_holds_what(view))
        except limits.LimitError:
            self._reading = state.log, ()  # An aid gives way when the coach is busy.

    async def note_help(self, state: TableState, seat: int, *, asked: bool) -> None:
        """Record the hand as helped if the player `asked`, or has an aid on that looks ahead."""
        helped = asked or any(self.uses(aid, state.table) for aid in LOOKING_AHEAD)
        if helped and self._helped != state.table.round:
            await db(seating.note_help, state.people[seat], state.table.round)
            self._helped = state.table.round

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

    async def show(self, state: TableState, seat: int, move: Move) -> None:
        view, advice = self._position(state, seat), self.advice(state)
        if not isinstance(move, Card):
            raise RefusedError("The coach can play out a card, but not a bid or a pass.")
        await db(limits.HINTS.spend, self.player_id)
        advice.demonstration = await COACH.run(lambda: coach.show(view, move))
        advice.demonstrations += 1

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


def _by_rank(text: str, view: SeatView) -> str:
    """With each unseen card called by its rank alone: "the ace is still out".

    Unless a player asks the coach, no frame names an unseen card, which makes a leak easy to catch.
    """
    for card in view.unseen:
        # A joker has no other name, and its deck's rules note names it anyway.
        if card.symbol in text and not card.is_joker:
            text = text.replace(card.symbol, card.name.split()[0].lower())
    return text
