"""Chooses a test's questions: spread over the course's lessons, and unseen ones first."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from lessons.core.runner import Run
from lessons.core.schema import Ask, Play, Step
from lessons.mastery.drills import DRILLS
from lessons.mastery.made import MAKERS
from lessons.mastery.topics import puzzles_for
from lessons.models import Course, CourseQuestion, Lesson, Shipment
from lessons.puzzles.models import RunStep
from lessons.puzzles.quick.kinds import SEEDS
from play.models import Player

Source = CourseQuestion.Source
#: What tells one question from another: its `ref`, and for a step its lesson.
Key = tuple[int | None, str]
MOST_QUESTIONS, FEWEST_QUESTIONS = 8, 6
IN_A_REVIEW = 3
#: With too few fresh positions for this many sittings, the lessons' own steps are asked too.
FRESH_SITTINGS = 3
#: Words by which a step leans on the one before it, so that it can't be asked alone.
_LEANS = re.compile(r"\b(same|again|this time|once more|but now|that table)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Candidate:
    lesson: Lesson
    source: str
    ref: str
    step: Step | None = None

    @property
    def key(self) -> Key:
        return _key(self.source, self.lesson.pk, self.ref)

    @property
    def opens_on_its_question(self) -> bool:
        """False for a step that first shows some tricks. This deals the step, so it is slow."""
        return not isinstance(self.step, Play) or Run.start(self.step).may_move


def _key(source: str, lesson_id: int | None, ref: str) -> Key:
    """One puzzle may test several lessons, and two lessons may give their steps the same key."""
    return lesson_id if source == Source.STEP else None, ref


def size_of(subject: Course | Lesson) -> tuple[int, int]:
    """The fewest and the most questions in a course's test, or in a lesson's review."""
    return (FEWEST_QUESTIONS, MOST_QUESTIONS) if isinstance(subject, Course) else (1, IN_A_REVIEW)


def candidates(subject: Course | Lesson, rng: random.Random) -> list[Candidate]:
    """All that this test or review could ask. It is empty if that is too little."""
    which = {"course": subject} if isinstance(subject, Course) else {"pk": subject.pk}
    lessons = list(Lesson.objects.published().filter(**which))
    # Puzzles and drills know a lesson by the slug that it was shipped with.
    as_shipped = dict(Shipment.objects.filter(lesson__in=lessons).values_list("lesson", "slug"))
    found = [
        candidate
        for lesson in lessons
        for candidate in _fresh(lesson, as_shipped.get(lesson.pk, lesson.slug), rng)
    ]
    fewest, most = size_of(subject)
    if len(found) < FRESH_SITTINGS * most:
        found += [candidate for lesson in lessons for candidate in _steps(lesson)]
    return found if len(found) >= fewest else []


def _fresh(lesson: Lesson, slug: str, rng: random.Random) -> Iterator[Candidate]:
    if slug in MAKERS:
        seeds = rng.sample(range(SEEDS), FRESH_SITTINGS * IN_A_REVIEW)
        yield from (Candidate(lesson, Source.MADE, f"{slug}-{seed}") for seed in seeds)
        return
    puzzles = puzzles_for(slug)
    # The harder ones ask for more than the lesson teaches, and most of all a beginner's lesson.
    easier = puzzles[: max(MOST_QUESTIONS, len(puzzles) // (4 if lesson.game_night else 2))]
    yield from (Candidate(lesson, Source.PUZZLE, puzzle.id) for puzzle in easier)
    for drill in DRILLS:
        if drill.lesson == slug:  # It comes up as often as that lesson's puzzles do.
            seeds = rng.sample(range(SEEDS), max(MOST_QUESTIONS, len(easier)))
            yield from (Candidate(lesson, Source.DRILL, f"{drill.slug}-{seed}") for seed in seeds)


def _steps(lesson: Lesson) -> Iterator[Candidate]:
    assert lesson.live is not None
    spec = lesson.live.spec
    for step in map(spec.step, range(len(spec.steps))):
        one_move = isinstance(step, Play) and len(step.decisions) == 1 and not step.goal
        if (one_move or isinstance(step, Ask)) and not _LEANS.search(step.text):
            yield Candidate(lesson, Source.STEP, step.key, step)


def seen_by(player: Player) -> set[Key]:
    """Each question that the player has met in a test, as a puzzle or in a run."""
    tested = CourseQuestion.objects.filter(test__player=player)
    seen = {_key(*row) for row in tested.values_list("source", "lesson", "ref")}
    for tried in (player.puzzle_attempts, RunStep.objects.answered_by(player)):
        seen |= {(None, puzzle) for puzzle in tried.values_list("puzzle", flat=True)}
    return seen


def draw(
    pool: list[Candidate], seen: set[Key], rng: random.Random, size: int = MOST_QUESTIONS
) -> list[Candidate]:
    """Every lesson is asked about once before any is asked about twice. It makes no query."""

    def staleness(each: Candidate) -> tuple[bool, bool]:
        return each.key in seen, each.source == Source.STEP

    ranked, counts = [], defaultdict[int, int](int)
    for each in sorted(rng.sample(pool, len(pool)), key=staleness):
        ranked.append((counts[each.lesson.pk], each))
        counts[each.lesson.pk] += 1
    chosen: dict[Key, Candidate] = {}
    for _, each in sorted(ranked, key=lambda pair: pair[0]):
        if len(chosen) < size and each.opens_on_its_question:
            chosen.setdefault(each.key, each)
    return rng.sample(list(chosen.values()), len(chosen))
