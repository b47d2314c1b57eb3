"""All that is stored about a player: exporting it, and deleting it."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from django.core import serializers
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import CASCADE, F, Model, QuerySet

from engine.game import Game
from engine.record import SEATS, write_record
from play.models import Player, Table
from play.tables.history import finished_rounds
from play.tables.state import rules_of

#: Keys may be added within a format. None is dropped or changed.
EXPORT_FORMAT = 1
_ROWS_AT_ONCE = 20  # A reviewed hand is a large row.


def export_text(player: Player) -> Iterator[str]:
    """The player's data as JSON, in pieces, so that only a few rows are ever in memory."""
    user = player.user
    account = user and {"username": user.username, "email": user.email, "joined": user.date_joined}
    yield f'{{"format": {EXPORT_FORMAT},\n"account": {_json(account)},\n"games": '
    yield from _json_list(_games(player))
    separator = ',\n"rows": {\n'
    for model, rows in _owned_by(player).items():
        yield f"{separator}{_json(model._meta.label_lower)}: "
        yield from _json_list(_named_rows(rows))
        separator = ",\n"
    yield "\n}}\n"


def export(player: Player) -> Any:
    """The same data, all in memory."""
    return json.loads("".join(export_text(player)))


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder)


def _json_list(items: Iterable[object]) -> Iterator[str]:
    yield "["
    for index, item in enumerate(items):
        yield (",\n " if index else "\n ") + _json(item)
    yield "]"


def _games(player: Player) -> Iterator[dict[str, Any]]:
    """A hand still in play is left out, as its record would show everyone's cards."""
    for seat in player.seats.select_related("table").iterator():
        if rounds := finished_rounds(seat.table):
            rules = rules_of(seat.table)
            yield {
                "table": seat.table.pk,
                "table_name": str(seat.table),
                "started": seat.table.created_at,
                "seat": seat.index,
                "seat_name": SEATS[rules.players][seat.index],
                "record": write_record(Game(rules, tuple(rounds))),
            }


def _named_rows(rows: QuerySet[Model]) -> Iterator[dict[str, Any]]:
    """Each row's fields. Beside an id such as `lesson` is its `lesson_name`."""
    links = {
        field.name: field.related_model
        for field in rows.model._meta.fields
        # A player's name may be a login name, which is for nobody else to see.
        if field.many_to_one and field.related_model is not Player
    }

    @lru_cache(maxsize=1000)
    def name_of(model: type[Model], pk: object) -> str | None:
        found = model._base_manager.filter(pk=pk).first()
        return str(found) if found else None

    for row in rows.order_by("pk").iterator(_ROWS_AT_ONCE):
        fields = serializers.serialize("python", [row])[0]["fields"]
        names = {f"{link}_name": name_of(model, fields[link]) for link, model in links.items()}
        yield {"id": row.pk, **fields, **names}


def _owned_by(player: Player) -> dict[type[Model], QuerySet[Model]]:
    found: dict[type[Model], QuerySet[Model]] = {}
    for rows in _owned(Player.objects.filter(pk=player.pk)):
        # A model may belong to the player in two ways.
        found[rows.model] = found[rows.model] | rows if rows.model in found else rows
    return found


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
