"""Chooses the day's reviews and its level, once."""

from collections.abc import Sequence

from django.utils import timezone

from lessons.models import Lesson
from lessons.progress import Stop, next_stop
from lessons.puzzles.skills import skills
from lessons.today.models import Agenda
from play.models import Player
from play.review.habits import recent_hands

MOST_DRILLS = 3
#: A skill whose lesson was never taken is reviewed once it has come up this often.
FEWEST_RESULTS = 3


def agenda_for(player: Player, path: Sequence[Stop]) -> Agenda:
    """Today's, which is made at the first asking. It replaces an earlier day's."""
    today = timezone.localdate()
    # A later day is kept too: two devices may be in different time zones.
    if agenda := Agenda.objects.filter(player=player, day__gte=today).first():
        return agenda
    due = player.drills.due().order_by("due", "pk").values_list("key", flat=True)
    chosen = {
        "day": today,
        "beginner": _in_first_course(player, path),
        "skill": _to_review(player, path),
        "drills": list(due[:MOST_DRILLS]),
    }
    return Agenda.objects.update_or_create(player=player, defaults=chosen)[0]


def _in_first_course(player: Player, path: Sequence[Stop]) -> bool:
    """False for someone who has opened no lesson, and came for the games or the puzzles."""
    upcoming = next_stop(player, path)
    begun = any(stop.attempt or stop.stars for stop in path)
    return begun and upcoming is not None and upcoming.lesson.course == path[0].lesson.course


def _to_review(player: Player, path: Sequence[Stop]) -> Lesson | None:
    """The weakest skill that is due, and hasn't been used today."""
    for skill in skills(player, path, recent_hands(player)):
        met = not skill.stop.to_do or len(skill.results) >= FEWEST_RESULTS
        if met and skill.due and skill.days_idle:
            return skill.stop.lesson
    return None
