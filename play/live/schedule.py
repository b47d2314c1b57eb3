"""What a table does next if nobody acts, and when."""

from dataclasses import dataclass
from enum import Enum, auto

from django.conf import settings

from engine.ai.levels import Level
from play.models import Pace, Table
from play.tables.state import TableState

#: Seconds before a bot's move, and how long a finished trick stays before a bot leads.
PAUSES: dict[str, tuple[float, float]] = {
    Pace.WAIT: (1.0, 0.0),
    Pace.SLOW: (1.6, 3.0),
    Pace.NORMAL: (0.7, 1.7),
    Pace.FAST: (0.15, 0.8),
}
SCORE_SECONDS = 15


class Duty(Enum):
    START = auto()
    BOT_MOVE = auto()
    TIME_OUT = auto()
    DEAL = auto()


@dataclass(frozen=True, slots=True)
class Step:
    duty: Duty
    due: float  #: as `time.time()`


def next_step(state: TableState, opened: float = 0) -> Step | None:
    """`opened` is when this process took the table up: no clock runs while a server is down."""
    table = state.table
    quick = table.kind == Table.Kind.QUICK
    if state.log is None:
        due = table.created_at.timestamp() + settings.MATCH_WAIT_SECONDS
        return Step(Duty.START, due) if quick and state.present else None
    since, turn = max(table.moved_at.timestamp(), opened), state.round.turn
    if turn is None:
        dealing = quick and state.awaits_deal and state.present
        return Step(Duty.DEAL, since + SCORE_SECONDS) if dealing else None
    if table.halted or table.undo_seat is not None or state.held_for_next:
        return None
    if state.bot_plays(turn):
        move, trick = PAUSES[table.pace]
        leading = state.trick_just_ended and bool(state.round.tricks)
        return Step(Duty.BOT_MOVE, since + (trick if leading else move))
    return Step(Duty.TIME_OUT, since + settings.TURN_SECONDS) if quick and state.present else None


def level_of(state: TableState, seat: int) -> Level:
    """A bot that plays with or for a person has the partner's level."""
    side = state.rules.seats_of(state.rules.side_of(seat))
    with_a_person = any(other in state.people for other in side)
    return Level(state.table.partner_level if with_a_person else state.table.opponent_level)
