"""Chooses the day's reviews, once."""

from collections.abc import Sequence

from django.utils import timezone

from lessons.models import Lesson
from lessons.progress import Stop
from lessons.puzzles.skills import skills
from lessons.today.models import Agenda
from play.models import Player
from play.review.habits import recent_hands

MOST_DRILLS = 3


def agenda_for(player: Player, path: Sequence[Stop]) -> Agenda:
    """Today's, which is made at the first asking. It replaces an earlier day's."""
    today = timezone.localdate()
    # A later day is kept too: two devices may be in different time zones.
    if agenda := Agenda.objects.filter(player=player, day__gte=today).first():
        return agenda
    due = player.drills.due().order_by("due", "pk").values_list("key", flat=True)
    chosen = {"day": today, "skill": _to_review(player, path), "drills": list(due[:MOST_DRILLS])}
    return Agenda.objects.update_or_create(player=player, defaults=chosen)[0]


def _to_review(player: Player, path: Sequence[Stop]) -> Lesson | None:
    """The weakest skill that is due, of those that the player has been taught."""
    known = (each for each in skills(player, path, recent_hands(player)) if not each.stop.to_do)
    return next((each.stop.lesson for each in known if each.due and each.days_idle), None)
