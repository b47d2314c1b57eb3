"""Links from the reference to the lessons that a learner can open."""

from lessons.models import Lesson


def lesson_titles() -> dict[str, str]:
    """The title of each published lesson, by slug."""
    return dict(Lesson.objects.published().values_list("slug", "live__title"))
