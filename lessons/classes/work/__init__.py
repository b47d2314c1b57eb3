"""What each kind of assignment means. This is all that a teacher can learn of a pupil."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from lessons.classes.models import Assignment, Classroom, Pupil
from lessons.classes.work.course_tests import CourseTests
from lessons.classes.work.deals import Deals
from lessons.classes.work.kind import NOT_STARTED, Kind, Question, Standing
from lessons.classes.work.lessons import Lessons
from lessons.classes.work.puzzles import Puzzles

KINDS: dict[str, Kind] = {
    Assignment.Kind.LESSON: Lessons(),
    Assignment.Kind.PUZZLES: Puzzles(),
    Assignment.Kind.DEAL: Deals(),
    Assignment.Kind.TEST: CourseTests(),
}


@dataclass(frozen=True)
class Cell:
    """How one pupil stands with one assignment."""

    assignment: Assignment
    pupil: Pupil
    standing: Standing

    @property
    def overdue(self) -> bool:
        return self.assignment.is_past_due and not self.standing.done


def assignments_of(classroom: Classroom) -> QuerySet[Assignment]:
    found = classroom.assignments.select_related("lesson__live", "deal", "course")
    return found.defer("lesson__live__content")


def grid(assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> list[list[Cell]]:
    """A row for each pupil. The number of queries depends only on the kinds of assignment."""
    found: dict[tuple[int, int], Standing] = {}
    for name, kind in KINDS.items():
        if some := [each for each in assignments if each.kind == name]:
            found |= {(work.pk, who.pk): now for work, who, now in kind.standings(some, pupils)}
    return [
        [Cell(each, pupil, found.get((each.pk, pupil.pk), NOT_STARTED)) for each in assignments]
        for pupil in pupils
    ]


def to_do_first(pupil: Pupil) -> list[Cell]:
    """A pupil's own list: what is due soonest comes first, and what is done comes last."""
    offered = [each for each in assignments_of(pupil.classroom) if KINDS[each.kind].offered(each)]

    def urgency(cell: Cell) -> tuple[bool, bool, str]:
        return cell.standing.done, cell.assignment.due is None, str(cell.assignment.due)

    return sorted(grid(offered, [pupil])[0], key=urgency)


def answers_of(pupil: Pupil) -> list[tuple[Cell, list[Question]]]:
    """Each assignment, with the questions in it that this pupil has answered."""

    def answered(cell: Cell) -> list[Question]:
        kind = KINDS[cell.assignment.kind]
        met = kind.questions(cell.assignment, [pupil]) if cell.standing.started else []
        return [question for question in met if question.answers]

    cells = grid(list(assignments_of(pupil.classroom)), [pupil])[0]
    return [(cell, answered(cell)) for cell in cells]
