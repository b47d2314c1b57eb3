"""The days on which a player practised, and the streak that they make."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from lessons.models import Practice
from play.models import Player
from play.tables.state import TableState

Kind = Practice.Kind


@dataclass(frozen=True)
class Streak:
    days: int  #: in a row, up to today or yesterday
    today: bool  #: whether today is one of them


def practised(player: Player, kind: str) -> None:
    """Record some practice today, in the active time zone. `kind` is a `Practice.Kind`."""
    _record(player.pk, Kind(kind))


def _record(player_id: int, kind: Kind) -> None:
    row = Practice(player_id=player_id, day=timezone.localdate(), kind=kind)
    Practice.objects.bulk_create([row], ignore_conflicts=True)


def streak(player: Player | None) -> Streak:
    """It lives until a whole day has gone by with no practice."""
    days = set(player.practice.values_list("day", flat=True).distinct() if player else ())
    today, count = timezone.localdate(), 0
    latest = today if today in days else today - timedelta(days=1)
    while latest - timedelta(days=count) in days:
        count += 1
    return Streak(count, today in days)


def note_move(state: TableState, seat: int, **kwargs: object) -> None:
    """Receives `person_moved`, which is sent for bids and for the last card."""
    if person := state.people.get(seat):
        _record(person.player_id, Kind.GAME if state.round.hand(seat) else Kind.HAND)


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """The days of both count, so two short streaks may join into a long one."""
    rows = (Practice(player=player, day=row.day, kind=row.kind) for row in guest.practice.all())
    Practice.objects.bulk_create(rows, ignore_conflicts=True)
