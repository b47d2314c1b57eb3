"""The quick way to store ordinary moves: worked out from states in hand, and written together.

Nothing is read or locked beforehand. The write succeeds only where a table's `version` is still the
one that its draft began from. Every other case is left to `moves.submit`.
"""

import json
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import chain

from django.db import connection, transaction
from django.utils import timezone

from engine.moves import Move
from engine.public import Phase
from play import models
from play.tables.state import TableState, keep

# Two statements however many moves there are, since each waits its turn for the interpreter.
_ADVANCE = (
    "UPDATE play_table SET seq = seq + 1, version = version + 1, moved_at = %s "
    "WHERE id IN ({ids}) AND version = CASE id {versions} END"
)
_APPEND = "INSERT INTO play_move (table_id, seq, round, kind, seat, bot_effort, data) VALUES {rows}"


@dataclass(frozen=True, slots=True)
class Draft:
    state: TableState  #: with the move made. Show it to nobody until it is stored
    seat: int
    move: Move
    bot_effort: float | None

    @property
    def between_bots(self) -> bool:
        """Whether it is a bot's move that another bot answers, with no trick or hand to clear."""
        state, turn = self.state, self.state.round.turn
        answered = turn is not None and state.bot_plays(turn) and not state.trick_just_ended
        return self.bot_effort is not None and answered


def draft(state: TableState, seat: int, move: Move, bot_effort: float | None) -> Draft | None:
    """This move, or None if it might do more than add a row to the log. `state` is left as it is.

    Raises `ObjectionError` if the rules forbid the move.
    """
    table, people = state.table, state.people
    calm = not any(person.away or person.ready for person in people.values())
    if state.log is None or table.halted or table.undo_seat is not None or not calm:
        return None
    by_bot = bot_effort is not None
    mid_hand = state.round.phase is Phase.PLAYING and state.round.tricks_left > 1
    if by_bot != state.bot_plays(seat) or not (by_bot or mid_hand):  # See `signals.person_moved`.
        return None
    log = state.log.after(seat, move)
    if log.state.turn is None:
        return None
    table = copy(table)
    table.seq, table.version = table.seq + 1, table.version + 1
    return Draft(replace(state, table=table, log=log), seat, move, bot_effort)


def store(drafts: Sequence[Draft]) -> bool:
    """Commit all of these; or none, and return False, if any of their tables has changed."""
    now, tables, count = timezone.now(), [each.state.table for each in drafts], len(drafts)
    advance = _ADVANCE.format(ids=", ".join(["%s"] * count), versions="WHEN %s THEN %s " * count)
    append = _APPEND.format(rows=", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * count))
    moved_at = connection.ops.adapt_datetimefield_value(now)
    versions = chain.from_iterable((table.pk, table.version - 1) for table in tables)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(advance, [moved_at, *(table.pk for table in tables), *versions])
        if cursor.rowcount != count:
            transaction.set_rollback(True)
            return False
        cursor.execute(append, list(chain.from_iterable(map(_row, drafts))))
    for each in drafts:
        each.state.table.moved_at = now
        keep(each.state)
    return True


def _row(made: Draft) -> tuple[int, int, int, str, int, float | None, str]:
    table, kind, data = made.state.table, models.Move.Kind.MOVE.value, {"move": made.move}
    return table.pk, table.seq, table.round, kind, made.seat, made.bot_effort, json.dumps(data)
