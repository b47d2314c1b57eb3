import random
from collections.abc import Iterator
from datetime import date
from itertools import groupby, islice
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from lessons.classes.models import MOST_ASSIGNMENTS, Assignment, ClassError, Classroom
from lessons.mastery.drawing import candidates
from lessons.models import Course, Lesson
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import PuzzleAttempt

USUAL_PUZZLES, MOST_PUZZLES = 5, 20


class ClassForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Classroom
        fields: tuple[str, ...] = ("name", "teacher_name")


class SettingsForm(ClassForm):
    class Meta(ClassForm.Meta):
        fields = (*ClassForm.Meta.fields, "joinable")


class DueForm(forms.Form):
    due = forms.DateField(
        label="Due (optional)",
        required=False,
        input_formats=["%Y-%m-%d"],  # 01/02 could be either of two days.
        error_messages={"invalid": "Write the date as year-month-day, such as 2030-01-31."},
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    def clean_due(self) -> date | None:
        due: date | None = self.cleaned_data["due"]
        if due and due < timezone.localdate() and due != self.initial.get("due"):
            raise forms.ValidationError("That day has passed.")
        return due


def ticks(label: str, choices: Any) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple
    )


class AssignForm(DueForm):
    """Any number of lessons, course tests, puzzle themes and deals, with one date."""

    puzzles = forms.IntegerField(
        label="Puzzles of each theme",
        required=False,
        initial=USUAL_PUZZLES,
        min_value=1,
        max_value=MOST_PUZZLES,
    )

    def __init__(self, classroom: Classroom, data: Any, deal: str = "") -> None:
        super().__init__(data, initial={"deals": [deal]})
        self.classroom = classroom
        published = list(Lesson.objects.published())
        courses = {lesson.course_id: lesson.course.title for lesson in published}
        assignable = [*published, *Lesson.objects.hands()]
        by_course = groupby(assignable, key=lambda lesson: lesson.course.title)
        #: For each field of checkboxes, its choices in named groups.
        self.groups: dict[str, list[tuple[str, list[tuple[Any, str]]]]] = {
            "lessons": [
                (course, [(each.pk, each.live.title) for each in lessons if each.live])
                for course, lessons in by_course
            ],
            "tests": [("Choose courses", list(courses.items()))],
            "themes": [("Choose themes", [(theme.value, theme.label) for theme in Theme])],
            "deals": [("Choose deals", list(classroom.deals.values_list("pk", "title")))],
        }
        self.fields["lessons"] = ticks("Lessons", self.groups["lessons"])
        self.fields["tests"] = ticks("Course tests", self.groups["tests"])
        self.fields["themes"] = ticks("Puzzles", self.groups["themes"])
        self.fields["deals"] = ticks("Deals", self.groups["deals"])

    def sections(self) -> Iterator[dict[str, Any]]:
        """Each `field` with its `groups` of checkboxes, for the page to fold."""
        for name, groups in self.groups.items():
            boxes, drawn = iter(self[name]), []
            for label, choices in groups:
                own = list(islice(boxes, len(choices)))
                ticked = any(box.data["selected"] for box in own)
                if own:
                    drawn.append({"label": label, "boxes": own, "ticked": ticked})
            yield {"field": self[name], "groups": drawn}

    def clean_tests(self) -> list[str]:
        ticked: list[str] = self.cleaned_data["tests"]
        for course in Course.objects.filter(pk__in=ticked):
            if not candidates(course, random.Random()):
                raise forms.ValidationError(f"“{course}” has too few questions for a test.")
        return ticked

    def clean(self) -> None:
        if not self.errors and not self._wanted():
            raise forms.ValidationError("Tick at least one thing to assign.")

    def _wanted(self) -> list[dict[str, Any]]:
        """The fields that tell each ticked assignment from the others."""
        data, kinds = self.cleaned_data, Assignment.Kind
        latest = PuzzleAttempt.objects.aggregate(latest=Max("pk"))["latest"] or 0
        return [
            *({"kind": kinds.LESSON, "lesson_id": pk} for pk in data["lessons"]),
            *({"kind": kinds.TEST, "course_id": pk} for pk in data["tests"]),
            *({"kind": kinds.DEAL, "deal_id": pk} for pk in data["deals"]),
            *(
                {
                    "kind": kinds.PUZZLES,
                    "theme": theme,
                    "puzzles": data["puzzles"] or USUAL_PUZZLES,
                    "after_attempt": latest,
                }
                for theme in data["themes"]
            ),
        ]

    @transaction.atomic
    def save(self) -> int:
        """Returns how many are new. What was already assigned takes the date, if there is one."""
        self.classroom.lock()
        assignments, due = self.classroom.assignments, self.cleaned_data["due"]
        dated = {"due": due} if due else {}
        new = [assignments.update_or_create(**each, defaults=dated)[1] for each in self._wanted()]
        if assignments.count() > MOST_ASSIGNMENTS:
            raise ClassError(f"A class has up to {MOST_ASSIGNMENTS} assignments. Remove some.")
        return sum(new)
