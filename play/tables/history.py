"""A table's finished hands. They never change: an undo can't reach back past a score."""

from engine.round import Round
from play.models import Move, Table
from play.tables.log import replay
from play.tables.state import rules_of


def finished_rounds(table: Table) -> list[Round]:
    """Every scored hand, in order. All their cards have been played, so none is hidden."""
    logs = replay(rules_of(table), Move.objects.filter(table=table))
    return [log.state for log in logs if log.state.score]


def moved_by_bot(table: Table, number: int, seat: int) -> set[object]:
    """The bids and cards that a bot made for this seat in a hand, while its player was away."""
    rows = Move.objects.filter(table=table, round=number, seat=seat, kind=Move.Kind.MOVE)
    latest = {row.data["move"]: row.bot_effort for row in rows}
    return {move for move, effort in latest.items() if effort is not None}
