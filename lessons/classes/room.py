"""A class at its tables: seating it, sending it a deal, pausing it and ending."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from lessons.classes import deals
from lessons.classes.deals import EAST, NORTH, SOUTH, WEST
from lessons.classes.models import (
    ClassError,
    Classroom,
    ClassTable,
    Deal,
    Pupil,
    Sending,
    by_player,
)
from play.models import Seat, Table
from play.review.access import NotHereError
from play.tables import arranging, seating
from play.web import limits

#: Partners come first, so two pupils at a table play together.
_SEATS_IN_ORDER = (SOUTH, NORTH, WEST, EAST)
Place = tuple[int, int]  #: a table's number, and a seat


def open_tables(classroom: Classroom) -> QuerySet[ClassTable]:
    """The room as it stands. A finished table stays until the next deal is sent."""
    tables = ClassTable.objects.filter(sending__deal__classroom=classroom, table__closed=False)
    return tables.select_related("table", "deal", "sending")


def table_of(pupil: Pupil) -> Table | None:
    """The table in the room where this pupil has a hand to finish."""
    own = open_tables(pupil.classroom).filter(table__seats__player=pupil.player_id)
    found = own.exclude(table__status=Table.Status.OVER).first()
    return found.table if found else None


def latest_sending(classroom: Classroom) -> Sending | None:
    return Sending.objects.filter(deal__classroom=classroom).first()


def places(sending: Sending) -> dict[int, Place]:
    """Where each player sat, by their id."""
    numbers = dict(sending.tables.values_list("table", "number"))
    seats = Seat.objects.filter(table__in=list(numbers)).values_list("player", "table", "index")
    return {player: (numbers[table], seat) for player, table, seat in seats}


def plan(
    pupils: Sequence[Pupil], per_table: int, kept: Mapping[int, Place]
) -> dict[int, dict[int, Pupil]]:
    """Pupils by table and seat. Those in `kept` stay put, and the rest fill the gaps at random."""
    seated = {kept[player]: pupil for player, pupil in by_player(pupils).items() if player in kept}
    free: Iterator[Place] = (
        (number, seat)
        for number in count(1)
        for seat in _SEATS_IN_ORDER[:per_table]
        if (number, seat) not in seated
    )
    newcomers = [pupil for pupil in pupils if pupil.player_id not in kept]
    seated |= dict(zip(free, random.sample(newcomers, len(newcomers)), strict=False))
    tables: dict[int, dict[int, Pupil]] = {}
    for number, seat in sorted(seated):
        tables.setdefault(number, {})[seat] = seated[number, seat]
    return tables


def send(
    classroom: Classroom,
    deal: Deal | None,
    pupils: Sequence[Pupil],
    per_table: int,
    *,
    hints: bool,
    new_seats: bool,
) -> None:
    """Close the room's tables and open new ones on this deal, or on a shuffle. All or nothing."""
    limits.NEW_TABLES.spend(classroom.teacher_id)
    with transaction.atomic():
        classroom.lock()
        last = latest_sending(classroom)
        kept = places(last) if last and last.per_table == per_table and not new_seats else {}
        end(classroom)
        deal = deal or deals.shuffled(classroom)
        sending = deal.sendings.create(per_table=per_table)
        sending.absent.set(
            classroom.pupils.exclude(player=None).exclude(pk__in=[p.pk for p in pupils])
        )
        for number, seats in plan(pupils, per_table, kept).items():
            sending.tables.create(table=arrange(deal, seats, hints), deal=deal, number=number)


def arrange(deal: Deal, seats: Mapping[int, Pupil], hints: bool) -> Table:
    people = {seat: (pupil.player, pupil.name) for seat, pupil in seats.items() if pupil.player}
    way_back = reverse("classes:seat", args=[deal.classroom.key])
    return arranging.arrange(
        deal.start, people, bot_seed=deal.bot_seed, hints=hints, return_to=way_back
    )


@transaction.atomic
def pause(classroom: Classroom, paused: bool) -> None:
    classroom.lock()
    for each in open_tables(classroom).exclude(table__status=Table.Status.OVER):
        arranging.pause(each.table_id, paused)


@transaction.atomic
def end(classroom: Classroom) -> None:
    classroom.lock()
    for each in open_tables(classroom):
        arranging.close(each.table_id)


def check_may_see(deal: Deal) -> None:
    """Raises `ClassError` while the teacher has a seat at any table that is playing the deal."""
    playing = deal.tables.filter(table__status=Table.Status.PLAYING, table__closed=False)
    if playing.filter(table__seats__player=deal.classroom.teacher_id).exists():
        raise ClassError("You have a seat on this deal, so you can't see the other hands yet.")


def hold_review(table: Table, **kwargs: object) -> None:
    """A review shows every hand, so it waits for the room's other tables on that deal."""
    others = ClassTable.objects.filter(sending__tables__table=table).exclude(table=table)
    if others.filter(table__closed=False).exclude(table__status=Table.Status.OVER).exists():
        raise NotHereError(
            "Other tables are still playing this deal. "
            "Its review opens when they finish, or when your teacher closes the tables."
        )


def unseat(pupil: Pupil) -> None:
    """A bot finishes the hand for a pupil who has left the class."""
    if pupil.player_id and (table := table_of(pupil)):
        seating.leave(table.pk, pupil.player_id)


def close_forgotten_table(instance: ClassTable, **kwargs: object) -> None:
    """Once its class, deal or pupil has gone, nobody could resume a table or see its result."""
    arranging.close(instance.table_id)
