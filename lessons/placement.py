"""The placement quiz: a lesson whose steps each stand for a course."""

from collections import Counter
from functools import cache
from pathlib import Path

from lessons.core.files import read_path
from lessons.core.schema import LessonSpec
from lessons.core.sitting import Sitting
from lessons.models import Course, Lesson

QUIZ = Path(__file__).parent / "placement.yaml"
#: Where somebody who misses nothing starts.
TOP_COURSE = "strong-play"


@cache
def quiz() -> LessonSpec:
    return read_path(QUIZ)


def course_for(sitting: Sitting) -> Course | None:
    """The first course with half of its questions missed.

    A step's key is its course's slug and a number.
    """
    asked = Counter(step.key.rpartition("-")[0] for step in sitting.lesson.steps)
    missed = Counter(key.rpartition("-")[0] for key in sitting.slipped)
    slug = next((name for name in asked if 2 * missed[name] >= asked[name]), TOP_COURSE)
    published = Lesson.objects.published()
    lesson = published.filter(course__slug=slug).first() or published.first()
    return lesson.course if lesson else None
