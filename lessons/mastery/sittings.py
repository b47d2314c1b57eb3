"""Starts a test, and stores its answers. The first answer to a question is the one that stands."""

import random

from django.db import transaction
from django.utils import timezone

from lessons.mastery import drawing
from lessons.mastery.asking import Mark
from lessons.models import Course, CourseQuestion, CourseTest, Lesson
from lessons.playing import LANE
from lessons.practice import Kind, practised
from play.models import Player


def start(player: Player, subject: Course | Lesson, rng: random.Random) -> CourseTest | None:
    """The test or review that is under way, or else a new one. None if it has too few questions."""
    under_way = {"course" if isinstance(subject, Course) else "skill": subject, "finished_at": None}
    if test := player.course_tests.filter(**under_way).first():
        return test
    pool, seen = drawing.candidates(subject, rng), drawing.seen_by(player)
    fewest, most = drawing.size_of(subject)
    chosen = LANE.submit(lambda: drawing.draw(pool, seen, rng, most)).result()
    if len(chosen) < fewest:
        return None
    with transaction.atomic():
        test, new = player.course_tests.get_or_create(**under_way, defaults={"size": len(chosen)})
        if new:
            CourseQuestion.objects.bulk_create(
                CourseQuestion(
                    test=test,
                    number=number,
                    lesson=each.lesson,
                    source=each.source,
                    ref=each.ref,
                    revision=each.lesson.live if each.step else None,
                )
                for number, each in enumerate(chosen, 1)
            )
    return test


@transaction.atomic
def record(row: CourseQuestion, mark: Mark) -> None:
    # The lock puts two tabs' answers in order.
    test = CourseTest.objects.select_for_update().filter(pk=row.test_id).first()
    unanswered = CourseQuestion.objects.filter(test=row.test_id, right=None)
    if test and unanswered.filter(pk=row.pk).update(right=mark.right, given=mark.given):
        test.right += mark.right
        if not unanswered.exists():
            test.finished_at = timezone.now()
            test.passed = test.course_id is not None and test.right >= test.pass_mark
        test.save()
        practised(test.player, Kind.TEST)
