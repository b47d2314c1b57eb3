"""Keeps a player's sitting in the database."""

from django.db import IntegrityError, transaction
from django.utils import timezone

from lessons.core.progress import Status
from lessons.core.sitting import Sitting
from lessons.models import Attempt, Lesson, Revision, StepRecord
from lessons.practice import Kind, practised
from lessons.progress import award
from play.models import Player

MOST_WRONG_ANSWERS = 10


def find(player: Player | None, lesson: Lesson) -> Attempt | None:
    attempts = Attempt.objects.filter(player=player, lesson=lesson).select_related("revision")
    return attempts.defer("revision__content").first() if player else None


def resume(attempt: Attempt | None, lesson: Lesson) -> tuple[Revision, Sitting] | None:
    """Where a player stands, or None if the lesson isn't open to them.

    One in mid-lesson keeps their revision. One who has finished meets new steps afresh.
    """
    if attempt and (not attempt.finished or _same_steps(attempt.revision, lesson.live)):
        stored = attempt.index, attempt.progress, attempt.slipped
        return attempt.revision, Sitting.resumed(attempt.revision.spec, *stored)
    return begin(lesson)


def _same_steps(old: Revision, live: Revision | None) -> bool:
    if live is None:
        return False
    return old == live or (old.spec.steps, old.spec.rules) == (live.spec.steps, live.spec.rules)


def begin(lesson: Lesson) -> tuple[Revision, Sitting] | None:
    if lesson.live is None or lesson.archived:
        return None
    return lesson.live, Sitting.at(lesson.live.spec)


def save(player: Player, revision: Revision, seq: int, before: Sitting, after: Sitting) -> bool:
    """Store the action that followed `seq`. Returns False if another request got there first."""
    whose = {"player": player, "lesson_id": revision.lesson_id}
    place = {
        "revision": revision,
        "seq": seq + 1,
        "index": after.index,
        "key": "" if after.finished else after.step.key,
        "progress": after.progress.to_json(),
        "slipped": sorted(after.slipped),
        "updated_at": timezone.now(),
    }
    try:
        with transaction.atomic():
            if not seq:
                Attempt.objects.create(**whose, **place)
            elif not Attempt.objects.filter(**whose, seq=seq).update(**place):
                return False
            _record(player, revision.lesson_id, before, after, begins=not seq)
            practised(player, Kind.LESSON)
    except IntegrityError:
        return False
    return True


def _record(player: Player, lesson_id: int, before: Sitting, after: Sitting, begins: bool) -> None:
    def record(sitting: Sitting) -> StepRecord:
        key = sitting.step.key
        return StepRecord.objects.get_or_create(player=player, lesson_id=lesson_id, key=key)[0]

    if begins:
        record(before)
    if after.finished:
        award(player, lesson_id, after.stars)
    elif before.finished or after.step.key != before.step.key:
        record(after)
    elif after.tried or after.progress.slips > before.progress.slips:
        row = record(after)
        if row.passed:
            return
        row.tries += after.tried is not None
        row.passed = after.progress.status is Status.DONE
        if row.first_try is None and (row.passed or after.progress.slips):
            row.first_try = not after.progress.slips
        if after.tried and not after.tried.right and after.tried.answer not in row.wrong:
            row.wrong = [*row.wrong, after.tried.answer][:MOST_WRONG_ANSWERS]
        row.save()
