"""How a player stands with the hands to master. A hand's progress is that of any lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.utils.text import capfirst

from engine.words import listed
from lessons.core.schema import Play
from lessons.models import Lesson, StepRecord
from play.models import Player


@dataclass(frozen=True)
class Hand:
    lesson: Lesson
    title: str
    goal: str
    skill: str  #: the slug, as shipped, of the lesson that teaches its idea
    mastered: bool
    first_try: bool | None  #: with no slip, undo or answer shown. None until that is known
    played_at: datetime | None

    @property
    def grade(self) -> int:
        return self.lesson.grade

    @property
    def url(self) -> str:
        return self.lesson.get_absolute_url()

    @property
    def begun(self) -> bool:
        return self.played_at is not None


class Result(NamedTuple):
    skill: str
    right: bool
    at: datetime


def hands(player: Player | None) -> list[Hand]:
    """Every published hand, easiest first."""
    records: dict[tuple[int, str], StepRecord] = {}
    played: dict[int, datetime] = {}
    finished: set[int] = set()
    if player:
        theirs = {"lesson__in": Lesson.objects.hands().values("pk")}
        records = {(row.lesson_id, row.key): row for row in player.step_records.filter(**theirs)}
        played = dict(player.lesson_attempts.filter(**theirs).values_list("lesson", "updated_at"))
        finished = set(player.completions.filter(**theirs).values_list("lesson", flat=True))

    def hand(lesson: Lesson) -> Hand:
        assert lesson.live is not None
        plays = (step for step in lesson.live.spec.steps if isinstance(step, Play))
        step = next((step for step in plays if step.to_master), None)
        record = records.get((lesson.pk, step.key)) if step else None
        return Hand(
            lesson,
            lesson.live.title,
            capfirst(listed(goal.label for goal in step.goal)) if step else "",
            step.to_master.skill if step and step.to_master else "",
            # A teacher may put any lesson in a grade.
            bool(record and record.passed) if step else lesson.pk in finished,
            record.first_try if record else None,
            played.get(lesson.pk),
        )

    return [hand(lesson) for lesson in Lesson.objects.hands()]


def next_hand(player: Player | None) -> Hand | None:
    return up_next(hands(player))


def up_next(every: Sequence[Hand]) -> Hand | None:
    """The first hand not mastered from the one last played, so a strong player keeps a grade."""
    played = [(hand.played_at, place) for place, hand in enumerate(every) if hand.played_at]
    start = max(played)[1] if played else 0
    return next((hand for hand in (*every[start:], *every[:start]) if not hand.mastered), None)


def results(player: Player) -> list[Result]:
    """How the first go went at each hand that names its skill, dated by the latest move in it."""
    return [
        Result(hand.skill, hand.first_try, hand.played_at)
        for hand in hands(player)
        if hand.skill and hand.first_try is not None and hand.played_at
    ]
