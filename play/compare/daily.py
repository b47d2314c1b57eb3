"""The daily deal. Each calendar day has one, and a player gets that of their own time zone."""

from datetime import date

from django.db.models import QuerySet
from django.utils import timezone

from play.compare import deals
from play.compare.models import Deal, Try
from play.models import Player


def todays_deal() -> Deal:
    """It is shuffled when the first player asks for it, so until then there is nothing to learn."""
    return Deal.objects.get_or_create(day=timezone.localdate(), defaults=deals.shuffled())[0]


def try_of(player: Player | None, day: date | None = None) -> Try | None:
    """A player's one try at a day's deal, today's by default, or None if they haven't begun."""
    tries = Try.objects.filter(player=player, first=True, deal__day=day or timezone.localdate())
    return tries.select_related("deal", "table").first()


def results(day: date) -> QuerySet[Try]:
    """The tries that count for a day's standings, best first."""
    fair = Try.objects.filter(deal__day=day, first=True, finished_at__isnull=False, caveats=[])
    return fair.order_by("-points", "finished_at")
