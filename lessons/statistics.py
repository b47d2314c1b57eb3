"""How learners get on with each step of a lesson."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from django.db.models import Count

from lessons.models import Lesson


@dataclass
class StepStatistics:
    learners: int = 0  #: who reached the step
    tries: int = 0  #: answers given, right or wrong
    judged: int = 0  #: learners whose first try is known
    first_try: int = 0  #: of those, how many were right first time
    left: int = 0  #: learners who stopped here and have never finished the lesson
    wrong: Counter[str] = field(default_factory=Counter)  #: learners, by wrong answer


def step_statistics(lesson: Lesson) -> dict[str, StepStatistics]:
    """By step key, over every revision. A key that nobody has reached gives zeros."""
    found: dict[str, StepStatistics] = defaultdict(StepStatistics)
    records = lesson.step_records.values_list("key", "tries", "first_try", "wrong")
    for key, tries, first_try, wrong in records.iterator():
        step = found[key]
        step.learners += 1
        step.tries += tries
        step.judged += first_try is not None
        step.first_try += bool(first_try)
        step.wrong.update(wrong)
    stopped = lesson.attempts.exclude(key="").exclude(player__completions__lesson=lesson)
    for key, learners in stopped.values_list("key").annotate(Count("pk")):
        found[key].left = learners
    return found


def most_left(found: dict[str, StepStatistics], keys: list[str]) -> str | None:
    """The one of these steps where most learners left. None if no step stands out."""
    most = max((found[key].left for key in keys), default=0)
    leaders = [key for key in keys if found[key].left == most]
    return leaders[0] if most and len(leaders) == 1 else None
