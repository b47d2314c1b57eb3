"""How well a player knows each lesson's skill, from tests, puzzles and games together.

A day's answers move a skill's strength toward the share that were right, and it fades in between.
docs/progress.md gives the model in full.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from django.db.models.functions import Coalesce
from django.utils import timezone

from engine.coach import Concept
from lessons.hands import standing
from lessons.models import CourseQuestion, FormerAddress, Shipment
from lessons.progress import Stop
from lessons.puzzles.collection.themes import Theme, theme_of
from lessons.puzzles.models import Outcome
from lessons.puzzles.picking import is_on
from play.models import Player
from play.review.models import ReviewedHand

STRONG, DUE = 0.7, 0.4
#: The days in which a skill fades by half.
SHORTEST_HALF_LIFE, LONGEST_HALF_LIFE = 7, 112
#: A good move shows a skill only if the next best was this many points worse.
SMALLEST_STAKE = 3
#: Older puzzles and test answers would no longer move any standing much.
RECENT_ANSWERS = 1000
_CONCEPTS = {concept.value: concept for concept in Concept}
_NO_SKILL = (Concept.ONLY_CHOICE, Concept.NUMBERS)


class Source(StrEnum):
    LESSON = "Lesson"
    TEST = "Tests"
    PUZZLE = "Puzzles"
    HAND = "Hands to master"
    GAME = "Games"


class Result(NamedTuple):
    day: date
    right: bool
    source: Source


@dataclass(frozen=True)
class Memory:
    """A skill as it stood at the end of the last day on which it was used."""

    strength: float  #: from 0 to 1
    half_life: int
    day: date

    def on(self, day: date) -> float:
        """The strength that is left."""
        return float(self.strength * 0.5 ** (max(0, (day - self.day).days) / self.half_life))


def remembered(results: Iterable[Result]) -> Memory | None:
    """Each answer closes half of the gap between the strength and that day's share right."""
    memory = None
    for day, of_the_day in groupby(sorted(results), key=lambda result: result.day):
        marks = [result.right for result in of_the_day]
        share, before = sum(marks) / len(marks), memory.on(day) if memory else 0
        half_life = SHORTEST_HALF_LIFE
        if memory and share > 0.5:
            half_life = min(LONGEST_HALF_LIFE, memory.half_life * 2)
        elif memory:
            half_life = max(SHORTEST_HALF_LIFE, memory.half_life // 2)
        memory = Memory(share + (before - share) * 0.5 ** len(marks), half_life, day)
    return memory


@dataclass(frozen=True)
class Skill:
    """One lesson's skill, as it stands today."""

    stop: Stop
    results: Sequence[Result]
    memory: Memory

    @property
    def strength(self) -> float:
        return self.memory.on(timezone.localdate())

    @property
    def percent(self) -> int:
        return round(100 * self.strength)

    @property
    def due(self) -> bool:
        return self.strength < DUE

    @property
    def standing(self) -> str:
        if self.due:
            return "Faded" if self.memory.strength >= DUE else "Needs work"
        return "Strong" if self.strength >= STRONG else "Fair"

    @property
    def days_idle(self) -> int:
        return max(0, (timezone.localdate() - self.memory.day).days)

    @property
    def record(self) -> str:
        """How many were right in each source: "Tests: 2 of 3. Games: 4 of 4."."""
        sources = (source for source in Source if source is not Source.LESSON)
        marks = {s: [each.right for each in self.results if each.source is s] for s in sources}
        return " ".join(f"{s}: {sum(some)} of {len(some)}." for s, some in marks.items() if some)


def skills(player: Player, path: Sequence[Stop], hands: Sequence[ReviewedHand]) -> list[Skill]:
    """The skills on the path that the player has used, the weakest first."""
    named = stops_by_slug(path)
    results: dict[int, list[Result]] = defaultdict(list)
    for lesson_id, result in (*_in_lessons(player), *_in_tests(player)):
        results[lesson_id].append(result)
    for slug, result in (*_in_puzzles(player), *_in_hands_to_master(player), *_in_games(hands)):
        if slug in named:
            results[named[slug].lesson.pk].append(result)
    found = [
        Skill(stop, results[stop.lesson.pk], memory)
        for stop in path
        if (memory := remembered(results[stop.lesson.pk]))
    ]
    return sorted(found, key=lambda skill: (skill.strength, -len(skill.results)))


def stops_by_slug(path: Sequence[Stop]) -> dict[str, Stop]:
    """Each stop, under every slug that its lesson has had.

    The slug that it was shipped with wins a clash: the coach and the puzzles know no other.
    """
    stops = {stop.lesson.pk: stop for stop in path}
    names = (
        *FormerAddress.objects.values_list("slug", "lesson"),
        *((stop.lesson.slug, pk) for pk, stop in stops.items()),
        *Shipment.objects.values_list("slug", "lesson"),
    )
    return {slug: stops[pk] for slug, pk in names if pk in stops}


def _in_lessons(player: Player) -> Iterator[tuple[int, Result]]:
    """Finishing a lesson is one right answer: the first time, and the latest."""
    first = player.completions.values_list("lesson", "completed_at")
    latest = player.lesson_attempts.filter(key="").values_list("lesson", "updated_at")
    for lesson_id, day in {(pk, timezone.localdate(at)) for pk, at in (*first, *latest)}:
        yield lesson_id, Result(day, True, Source.LESSON)


def _in_tests(player: Player) -> Iterator[tuple[int, Result]]:
    answered = CourseQuestion.objects.filter(test__player=player).exclude(right=None)
    sat = Coalesce("test__finished_at", "test__started_at")
    rows = answered.order_by("-pk").values_list("lesson", "right", sat)[:RECENT_ANSWERS]
    for lesson_id, right, at in rows:
        yield lesson_id, Result(timezone.localdate(at), bool(right), Source.TEST)


def _in_puzzles(player: Player) -> Iterator[tuple[str, Result]]:
    """One that was solved after a hint shows nothing either way."""
    tried = player.puzzle_attempts.exclude(outcome=Outcome.HELPED).order_by("-pk")
    for attempt in tried[:RECENT_ANSWERS]:
        result = Result(attempt.day, attempt.outcome == Outcome.SOLVED, Source.PUZZLE)
        # A concept names its lesson more exactly than the theme that holds it.
        idea = _CONCEPTS.get(attempt.theme) or theme_of(attempt.theme)
        slugs = {idea.lesson} if idea else set()
        if is_on(attempt, Theme.SETTING):
            slugs.add(Theme.SETTING.lesson)
        yield from ((slug, result) for slug in slugs)


def _in_hands_to_master(player: Player) -> Iterator[tuple[str, Result]]:
    for slug, right, at in standing.results(player):
        yield slug, Result(timezone.localdate(at), right, Source.HAND)


def _in_games(hands: Sequence[ReviewedHand]) -> Iterator[tuple[str, Result]]:
    """A hand is one answer for each skill that mattered in it, and right if none was an error."""
    for hand in hands:
        sound: dict[str, bool] = {}
        for made in hand.review.decisions if hand.review else ():
            mattered = made.mark.is_error or made.stake >= SMALLEST_STAKE
            if mattered and not made.grade.forced and made.concept not in _NO_SKILL:
                slug = made.concept.lesson
                sound[slug] = sound.get(slug, True) and not made.mark.is_error
        for slug, right in sound.items():
            yield slug, Result(timezone.localdate(hand.played_at), right, Source.GAME)
