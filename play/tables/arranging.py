"""Tables of one given hand. At a teaching table, somebody else seats, pauses and moves on."""

from collections.abc import Mapping
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from engine.ai.levels import Level
from engine.round import Round
from play.models import LONGEST_NAME, Player, Seat, Table
from play.tables import capacity
from play.tables.seating import seat_player
from play.tables.state import changing

#: Players who were seated by somebody else get this long to come before they count as away.
TIME_TO_ARRIVE = timedelta(minutes=2)


def arrange(
    start: Round,
    people: Mapping[int, tuple[Player, str]],
    *,
    bot_seed: int,
    hints: bool,
    return_to: str,
) -> Table:
    """Seat these players under these names, with bots in the gaps, and deal `start`.

    The game is over once that hand is scored. Raises `LimitError` if the server is full.
    """
    table = Table(
        kind=Table.Kind.TEACHING,
        hints=hints,
        opponent_level=Level.STRONG.value,
        bot_seed=bot_seed,
        replayed=True,
        return_to=return_to,
    )
    return deal_at(table, start, people)


@transaction.atomic
def deal_at(table: Table, start: Round, people: Mapping[int, tuple[Player, str]]) -> Table:
    """As `arrange`, at a new table whose kind and bots the caller has chosen."""
    table.rules = start.rules.to_json()
    capacity.admit(table.key)
    table.save()
    with changing(table.pk) as state:
        for index, (player, name) in people.items():
            seat_player(state, player, index, name[:LONGEST_NAME].strip())
        state.table.seats.update(seen_at=timezone.now() + TIME_TO_ARRIVE)
        state.deal(start)
    return state.table


def pause(table_id: int, paused: bool) -> None:
    """While a table is paused, neither people nor bots can move."""
    with changing(table_id) as state:
        state.table.paused = paused
        state.clear_requests()


@transaction.atomic
def close(table_id: int) -> None:
    """Stop a table for good, and send its open pages to its `return_to`."""
    # Not `changing`, which reads the log: this is also called while a table is being deleted.
    Table.objects.filter(pk=table_id).update(closed=True, undo_seat=None, version=F("version") + 1)
    Seat.objects.filter(table=table_id).update(left=True, ready=False)
