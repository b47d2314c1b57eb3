from collections.abc import Sequence

from django.urls import reverse

from engine.words import count
from lessons.classes.models import Assignment, Pupil, by_player
from lessons.classes.work.kind import Answer, Question, Standing, Standings, Verdict
from lessons.classes.work.puzzles import puzzle_label
from lessons.models import CourseQuestion, CourseTest, Lesson
from lessons.puzzles.quick.kinds import KINDS as DRILLS
from lessons.studio.describing import step_name


class CourseTests:
    """A test is done once it has been passed, even if that was before it was set."""

    def offered(self, assignment: Assignment) -> bool:
        return Lesson.objects.published().filter(course=assignment.course_id).exists()

    def start(self, assignment: Assignment, pupil: Pupil) -> str:
        assert assignment.course is not None
        return assignment.course.test_url

    def standings(self, assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> Standings:
        work, who = {each.course_id: each for each in assignments}, by_player(pupils)
        for (course, player), tests in _sittings(assignments, pupils).items():
            best, finished = _best(tests), sum(test.finished_at is not None for test in tests)
            detail = f"{best} right" if best.passed else f"Not passed: {best} right"
            if finished > 1:
                detail += f", best of {count(finished, 'sitting')}"
            standing = Standing(best.passed, detail if finished else "Under way")
            yield work[course], who[player], standing

    def questions(self, assignment: Assignment, pupils: Sequence[Pupil]) -> list[Question]:
        """From each pupil's best sitting, the most missed first."""
        who, found = by_player(pupils), dict[str, Question]()
        best = [_best(tests) for tests in _sittings([assignment], pupils).values()]
        rows = CourseQuestion.objects.filter(test__in=best).exclude(right=None)
        for row in rows.select_related("test", "lesson", "revision"):
            key = _key(row)
            if key not in found:
                found[key] = Question(key, _label(row), _projector(assignment, row))
            verdict = Verdict.RIGHT if row.right else Verdict.MISSED
            wrong = [row.given] if row.given else []
            found[key].answers.append(Answer(who[row.test.player_id], verdict, wrong))
        return sorted(found.values(), key=lambda each: each.right - len(each.answers))


def _key(row: CourseQuestion) -> str:
    """The same for two pupils who were asked the same thing."""
    return f"{row.source}-{row.revision_id or 0}-{row.ref}"


def _sittings(
    assignments: Sequence[Assignment], pupils: Sequence[Pupil]
) -> dict[tuple[int | None, int], list[CourseTest]]:
    """By course and player, oldest first."""
    courses = [each.course_id for each in assignments]
    found: dict[tuple[int | None, int], list[CourseTest]] = {}
    for test in CourseTest.objects.filter(course__in=courses, player__in=list(by_player(pupils))):
        found.setdefault((test.course_id, test.player_id), []).append(test)
    return found


def _best(tests: Sequence[CourseTest]) -> CourseTest:
    return max(tests, key=lambda test: (test.finished_at is not None, test.right / test.size))


def _label(row: CourseQuestion) -> str:
    if row.source == CourseQuestion.Source.PUZZLE:
        what = puzzle_label(row.ref)
    elif row.source == CourseQuestion.Source.DRILL:
        what = DRILLS[row.ref.partition("-")[0]].title
    elif row.source == CourseQuestion.Source.MADE:
        what = f"Question {row.ref.rpartition('-')[2]}"
    elif row.revision:
        what = next(step_name(s) for s in row.revision.content["steps"] if s["key"] == row.ref)
    else:
        what = "A question from a lesson that has been deleted"
    return f"{row.lesson}: {what}" if row.lesson else what


def _projector(assignment: Assignment, row: CourseQuestion) -> str:
    if row.source == CourseQuestion.Source.PUZZLE:
        return reverse("training:puzzle", args=[row.ref])
    if row.source == CourseQuestion.Source.DRILL:
        return reverse("training:question", args=row.ref.split("-"))
    if row.source == CourseQuestion.Source.MADE:
        return reverse("mastery:made", args=[row.ref])
    query = {"revision": row.revision_id or 0, "step": row.ref}
    return reverse("classes:projector", args=[assignment.classroom.key, assignment.pk], query=query)
