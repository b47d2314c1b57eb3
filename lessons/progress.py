"""A player's way along the path: what is done, what is begun and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.db import connection

from lessons.core.sitting import Sitting
from lessons.models import (
    GRADES,
    Attempt,
    Completion,
    Course,
    Lesson,
    Placement,
    Revision,
    StepRecord,
)
from play.models import Player


@dataclass(frozen=True)
class Stop:
    """A published lesson, as one player stands with it."""

    lesson: Lesson
    live: Revision
    stars: int  #: 0 until it is finished
    attempt: Attempt | None  #: one that is under way
    tested_out: bool = False  #: its course's test has been passed

    @property
    def to_do(self) -> bool:
        return not (self.stars or self.tested_out)

    @property
    def place(self) -> str:
        """Where the attempt has got to: "Step 2 of 7"."""
        assert self.attempt is not None
        return f"Step {self.attempt.index + 1} of {self.attempt.revision.step_count}"


@dataclass(frozen=True)
class Stretch:
    """Some stops together: a course, or the short track."""

    stops: Sequence[Stop]
    course: Course | None = None

    @property
    def done(self) -> int:
        return sum(bool(stop.stars) for stop in self.stops)

    @property
    def stars(self) -> int:
        return sum(stop.stars for stop in self.stops)

    @property
    def minutes_left(self) -> int:
        return sum(stop.live.minutes for stop in self.stops if stop.to_do)

    @property
    def all_for_game_night(self) -> bool:
        return all(stop.lesson.game_night for stop in self.stops)

    @property
    def first_unfinished(self) -> Stop | None:
        return next((stop for stop in self.stops if stop.to_do), None)

    @property
    def finished(self) -> bool:
        return self.first_unfinished is None

    @property
    def tested_out(self) -> bool:
        return all(stop.tested_out for stop in self.stops)


def stops(player: Player | None) -> list[Stop]:
    """Every published lesson in order, in four queries."""
    stars: dict[int, int] = {}
    attempts: dict[int, Attempt] = {}
    passed: set[int | None] = set()
    if player:
        passed = set(player.course_tests.filter(passed=True).values_list("course", flat=True))
        stars = dict(player.completions.values_list("lesson", "stars"))
        begun = player.lesson_attempts.exclude(key="").select_related("revision")
        attempts = {attempt.lesson_id: attempt for attempt in begun.defer("revision__content")}
    return [
        Stop(
            lesson,
            lesson.live,
            stars.get(lesson.pk, 0),
            attempts.get(lesson.pk),
            lesson.course_id in passed,
        )
        for lesson in Lesson.objects.published()
        if lesson.live
    ]


def courses(path: Sequence[Stop]) -> list[Stretch]:
    by_course = groupby(path, key=lambda stop: stop.lesson.course)
    return [Stretch(list(some), course) for course, some in by_course]


def next_stop(player: Player | None, path: Sequence[Stop]) -> Stop | None:
    """The first unfinished lesson from where the player last was, or was placed."""
    start = 0
    if player:
        on_path = player.lesson_attempts.exclude(lesson__course__slug__in=GRADES)
        latest = on_path.order_by("-updated_at").first()
        placement = Placement.objects.filter(player=player).first()
        if placement and not (latest and latest.updated_at > placement.taken_at):
            here = [stop.lesson.course_id == placement.course_id for stop in path]
        else:
            here = [latest is not None and stop.lesson.pk == latest.lesson_id for stop in path]
            if True in here and path[here.index(True)].attempt:
                return path[here.index(True)]
        start = here.index(True) if True in here else 0
    # A course is finished before the next is begun, even if it was entered in the middle.
    onward = [*path[start:], *path[:start]]
    onward.sort(key=lambda stop: stop.lesson.course_id != path[start].lesson.course_id)
    return Stretch(onward).first_unfinished


# Plain SQL: every arrival at a table asks twice, and the ORM took 3 ms to build it.
_TAUGHT = """
    SELECT COALESCE(shipment.slug, lesson.slug)
    FROM lessons_lesson lesson
    JOIN lessons_course course ON course.id = lesson.course_id
    LEFT JOIN lessons_shipment shipment ON shipment.lesson_id = lesson.id
    WHERE lesson.id IN (SELECT lesson_id FROM lessons_completion WHERE player_id = %s)
    OR course.id IN (SELECT course_id FROM lessons_coursetest WHERE player_id = %s AND passed)
    OR course.position < (
        SELECT placed.position FROM lessons_course placed
        JOIN lessons_placement placement ON placement.course_id = placed.id
        WHERE placement.player_id = %s
    )
"""


def lessons_taught(player_id: int) -> frozenset[str]:
    """The slugs, as shipped, of the lessons that a player finished, tested out of or skipped."""
    with connection.cursor() as cursor:
        cursor.execute(_TAUGHT, [player_id] * 3)
        return frozenset(slug for (slug,) in cursor.fetchall())


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """Give a guest's progress to the account: the further attempts and the better stars."""
    for attempt in guest.lesson_attempts.all():
        own = Attempt.objects.filter(player=player, lesson=attempt.lesson_id).first()
        if own is None or _further(attempt, own) is attempt:
            # A page left open on the account's attempt must not match the new one.
            attempt.player, attempt.seq = player, attempt.seq + (own.seq + 1 if own else 0)
            Attempt.objects.filter(player=player, lesson=attempt.lesson_id).delete()
            attempt.save()
    for completion in guest.completions.all():
        award(player, completion.lesson_id, completion.stars)
    met = set(player.step_records.values_list("lesson", "key"))
    new = [row.pk for row in guest.step_records.all() if (row.lesson_id, row.key) not in met]
    StepRecord.objects.filter(pk__in=new).update(player=player)
    _merge_tests(guest, player)
    if Placement.objects.filter(player=guest).exists():
        Placement.objects.filter(player=player).delete()
        Placement.objects.filter(player=guest).update(player=player)


def _merge_tests(guest: Player, player: Player) -> None:
    """Every finished test is kept. Of two under way, the guest's is the one on screen."""
    for test in guest.course_tests.filter(finished_at=None):
        same = {"course": test.course_id, "skill": test.skill_id}
        player.course_tests.filter(finished_at=None, **same).delete()
    guest.course_tests.update(player=player)


def _further(one: Attempt, other: Attempt) -> Attempt:
    """The attempt that has more to lose. A finished one has its stars kept either way."""
    if one.finished != other.finished:
        begun, finished = (other, one) if one.finished else (one, other)
        sitting = Sitting.resumed(begun.revision.spec, begun.index, begun.progress, begun.slipped)
        return begun if sitting.in_mid_hand else finished

    def reach(attempt: Attempt) -> tuple[float, int, bool, datetime]:
        moves, done = attempt.progress.get("moves", ()), attempt.progress.get("status") == "done"
        return attempt.index / attempt.revision.step_count, len(moves), done, attempt.updated_at

    return max(one, other, key=reach)


def award(player: Player, lesson_id: int, stars: int) -> None:
    """Record a finished lesson. Stars never go down."""
    Completion.objects.get_or_create(player=player, lesson_id=lesson_id, defaults={"stars": stars})
    player.completions.filter(lesson=lesson_id, stars__lt=stars).update(stars=stars)
