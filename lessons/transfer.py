"""Importing and exporting lesson files."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from django.contrib.auth.models import User
from django.db import transaction

from lessons import publishing
from lessons.core.errors import LessonError, Problem
from lessons.core.files import read_lesson, write_lesson
from lessons.core.schema import LessonSpec
from lessons.core.validator import validate
from lessons.models import Lesson

MOST_FILES = 200
#: Dealing an impossible position is slow, so checking stops at this many unplayable files.
MOST_UNPLAYABLE = 3
LEFT_OUT = "The published version. The lesson's unpublished changes are not in this file."


def import_files(
    files: Iterable[tuple[str, bytes]], author: User | None = None
) -> list[tuple[Lesson, str]]:
    """Publish each (name, content), or raise `LessonError` and change nothing.

    A file replaces the lesson with its slug. Returns each lesson with "added", "updated" or
    "unchanged". Read at most `LARGEST_FILE + 1` bytes of each file.
    """
    specs: dict[str, tuple[str, LessonSpec]] = {}
    problems: list[Problem] = []
    for number, (name, content) in enumerate(files, 1):
        if number > MOST_FILES:
            raise LessonError(f"Import at most {MOST_FILES} files at once.", name)
        try:
            spec = read_lesson(content, name)
        except LessonError as error:
            problems += error.problems
            continue
        if spec.slug in specs:
            problems.append(Problem(f"{specs[spec.slug][0]} has the same slug.", file=name))
        specs[spec.slug] = name, spec
    if not problems:
        checked = ([replace(p, file=name) for p in validate(spec)] for name, spec in specs.values())
        problems = list(chain.from_iterable(islice(filter(None, checked), MOST_UNPLAYABLE)))
    if problems:
        raise LessonError(problems)
    with transaction.atomic():
        return [_import(spec, Path(name).name, author) for name, spec in specs.values()]


def _import(spec: LessonSpec, name: str, author: User | None) -> tuple[Lesson, str]:
    course = publishing.course_for(spec.course)
    lesson = Lesson.objects.filter(slug=spec.slug).first()
    outcome = "updated" if lesson else "added"
    if lesson is None:
        lesson = publishing.new_lesson(spec.slug, spec.title, course)
    elif lesson.live and lesson.live.digest == spec.digest and lesson.course == course:
        return lesson, "unchanged"
    lesson.course = course
    lesson.save(update_fields=["course"])
    publishing.install(lesson, spec, author, f"Imported from {name}")
    return lesson, outcome


def export_text(lesson: Lesson, draft: bool = False) -> str:
    """The published lesson as YAML; or the draft, if asked for or if it was never published.

    Raises `LessonError` for an unfinished draft.
    """
    if draft or not lesson.live:
        return write_lesson(publishing.draft_spec(lesson))
    text = write_lesson(publishing.live_spec(lesson))
    return f"# {LEFT_OUT}\n{text}" if publishing.has_unpublished_changes(lesson) else text


def exported() -> dict[str, Lesson]:
    """Everything published, by the name of its file. The hands to master have their own folder."""
    lessons = {f"{each.slug}.yaml": each for each in Lesson.objects.published().defer(None)}
    hands = {f"hands/{each.slug}.yaml": each for each in Lesson.objects.hands().defer(None)}
    return lessons | hands


def export_all(folder: Path) -> list[Path]:
    """Write each published lesson to its own file."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for name, lesson in exported().items():
        paths.append(folder / name)
        paths[-1].parent.mkdir(exist_ok=True)
        paths[-1].write_bytes(export_text(lesson).encode())
    return paths
