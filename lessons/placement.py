"""The placement quiz: a lesson whose steps each stand for a course."""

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
    """The course of the first question missed. A step's key is its course's slug and a number."""
    missed = (step.key for step in sitting.lesson.steps if step.key in sitting.slipped)
    slug = next((key.rpartition("-")[0] for key in missed), TOP_COURSE)
    published = Lesson.objects.published()
    lesson = published.filter(course__slug=slug).first() or published.first()
    return lesson.course if lesson else None
