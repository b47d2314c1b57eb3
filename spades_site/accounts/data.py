"""All that is stored about a player: exporting it, and deleting it."""

from collections.abc import Iterator
from typing import Any

from django.core import serializers
from django.db import transaction
from django.db.models import CASCADE, F, Model, QuerySet

from engine.game import Game
from engine.record import write_record
from play.models import Player, Table
from play.tables.history import finished_rounds
from play.tables.state import rules_of

EXPORT_FORMAT = 1


def export(player: Player) -> dict[str, Any]:
    """A hand still in play is left out, as its record would show everyone's cards."""
    user = player.user
    rows = {
        owned.model._meta.label_lower: [
            {"id": row["pk"], **row["fields"]} for row in serializers.serialize("python", owned)
        ]
        for owned in _owned(Player.objects.filter(pk=player.pk))
    }
    games = [
        {
            "table": seat.table.pk,
            "seat": seat.index,
            "record": write_record(Game(rules_of(seat.table), tuple(rounds))),
        }
        for seat in player.seats.select_related("table")
        if (rounds := finished_rounds(seat.table))
    ]
    account = user and {"username": user.username, "email": user.email, "joined": user.date_joined}
    return {"format": EXPORT_FORMAT, "account": account, "games": games, "rows": rows}


def _owned(rows: QuerySet[Model], seen: tuple[type[Model], ...] = ()) -> Iterator[QuerySet[Model]]:
    """These rows and all that would be deleted with them, so no new model can be missed."""
    yield rows
    for relation in rows.model._meta.related_objects:
        model: Any = relation.related_model
        if relation.on_delete is CASCADE and model not in seen:
            children = model._default_manager.filter(**{f"{relation.field.name}__in": rows})
            yield from _owned(children, (*seen, rows.model))


@transaction.atomic
def forget(players: QuerySet[Player]) -> None:
    """Delete players. A game stays only if someone else sat at it; a bot takes the seat."""
    table_ids = list(Table.objects.filter(seats__player__in=players).values_list("pk", flat=True))
    tables = Table.objects.filter(pk__in=table_ids)
    tables.update(version=F("version") + 1)
    players.delete()
    tables.filter(seats=None).delete()
