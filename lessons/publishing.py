"""Drafts and revisions. Every change to what learners see goes through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Max

from lessons.core.errors import LessonError
from lessons.core.files import parse_lesson
from lessons.core.schema import FORMAT, RESERVED_SLUGS, LessonSpec, content_digest
from lessons.core.validator import validate
from lessons.core.values import LONGEST_LINE, LONGEST_SLUG
from lessons.models import Course, Lesson, Revision, Step


class EditConflictError(Exception):
    """Somebody else changed the draft after this author opened it."""

    def __init__(self) -> None:
        super().__init__("Someone else changed this lesson after you opened it.")


@contextmanager
def editing(lesson: Lesson, edition: int | None = None) -> Iterator[None]:
    """A transaction for changing a draft, which moves `lesson.edition` on.

    Given the edition that the author saw, it raises `EditConflictError` if that is out of date.
    """
    with transaction.atomic():
        row = Lesson.objects.filter(pk=lesson.pk)
        current = row if edition is None else row.filter(edition=edition)
        if not current.update(edition=F("edition") + 1):
            raise EditConflictError
        # So that saving this object doesn't undo a publication made since it was read.
        lesson.edition, lesson.live_id = row.values_list("edition", "live").get()
        yield


def draft_data(lesson: Lesson) -> dict[str, Any]:
    """The draft as a lesson file's data. It may be unfinished."""
    return {
        "format": FORMAT,
        "slug": lesson.slug,
        "title": lesson.title,
        "course": lesson.course.slug,
        "summary": lesson.summary,
        **({"recap": lesson.recap} if lesson.recap else {}),  # So older digests still match.
        "minutes": lesson.minutes,
        "rules": lesson.rules,
        "steps": [{**step.data, "key": step.key} for step in lesson.steps.all()],
    }


def draft_spec(lesson: Lesson) -> LessonSpec:
    """Raises `LessonError` if the draft is unfinished."""
    return parse_lesson(draft_data(lesson))


def draft_digest(lesson: Lesson) -> str | None:
    try:
        return draft_spec(lesson).digest
    except LessonError:
        return None


def has_unpublished_changes(lesson: Lesson) -> bool:
    return lesson.live is None or draft_digest(lesson) != lesson.live.digest


def live_spec(lesson: Lesson) -> LessonSpec:
    """The published content, under the lesson's present slug and course."""
    assert lesson.live is not None
    return lesson.live.spec.model_copy(update={"slug": lesson.slug, "course": lesson.course.slug})


def require_playable(spec: LessonSpec, file: str = "") -> None:
    if problems := validate(spec):
        raise LessonError(problems, file)


def set_draft(lesson: Lesson, spec: LessonSpec, edition: int | None = None) -> None:
    """Replace the draft. A step whose key stays keeps its row."""
    with editing(lesson, edition):
        _write_draft(lesson, spec.to_json())


def restore_draft(revision: Revision, edition: int | None = None) -> None:
    """Make a revision the draft, even an unfinished one. The present draft joins the history."""
    with editing(revision.lesson, edition):
        _keep_draft(revision.lesson, revision.digest)
        _write_draft(revision.lesson, revision.content)


def _write_draft(lesson: Lesson, content: dict[str, Any]) -> None:
    details = _details(content, "title", "summary", "recap", "minutes", "rules")
    vars(lesson).update(details)
    lesson.save(update_fields=details)
    rows = []
    for position, data in enumerate(map(dict, content["steps"]), 1):
        rows.append(Step(lesson=lesson, key=data.pop("key"), position=position, data=data))
    lesson.steps.exclude(key__in=[row.key for row in rows]).delete()
    Step.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["lesson", "key"],
        update_fields=["position", "data"],
    )


def publish(
    lesson: Lesson, author: User | None = None, note: str = "", edition: int | None = None
) -> Revision:
    """Freeze the draft for learners. Raises `LessonError`, with each step and cause."""
    lesson.refresh_from_db()
    spec = draft_spec(lesson)
    if lesson.live and lesson.live.digest == spec.digest:  # Publish was pressed twice.
        return lesson.live
    # Playing it through takes a moment, so it is done before the database is locked.
    require_playable(spec)
    with editing(lesson, lesson.edition if edition is None else edition):
        return _freeze(lesson, spec, author, note)


def install(
    lesson: Lesson,
    spec: LessonSpec,
    author: User | None = None,
    note: str = "",
    edition: int | None = None,
) -> Revision:
    """Make content that is known to be playable both the draft and the published lesson.

    Unpublished work that this would replace is first kept in the history.
    """
    with editing(lesson, edition):
        _keep_draft(lesson, spec.digest)
        set_draft(lesson, spec)
        return _freeze(lesson, spec, author, note)


def roll_back(
    revision: Revision, author: User | None = None, edition: int | None = None
) -> Revision:
    """Publish an earlier revision again, as the newest one."""
    require_playable(revision.spec)
    note = f"Rolled back to revision {revision.number}"
    return install(revision.lesson, revision.spec, author, note, edition)


def archive(lesson: Lesson, archived: bool = True) -> None:
    with editing(lesson):
        lesson.archived = archived
        lesson.save(update_fields=["archived"])


def course_for(slug: str) -> Course:
    """The course with this slug, added at the end of the path if there is none."""
    last = Course.objects.aggregate(last=Max("position"))["last"] or 0
    defaults = {"title": slug.replace("-", " ").capitalize(), "position": last + 1}
    return Course.objects.get_or_create(slug=slug, defaults=defaults)[0]


def new_lesson(slug: str, title: str, course: Course) -> Lesson:
    """An empty draft, last in its course."""
    return Lesson.objects.create(slug=slug, title=title, course=course, position=last_position())


def last_position() -> int:
    """The position that puts a lesson last in its course."""
    return int(Lesson.objects.aggregate(last=Max("position"))["last"] or 0) + 1


def free_slug(stem: str) -> str:
    """`stem`, with a number after it if a lesson or a page already has that address."""
    stem = stem or "lesson"
    similar = Lesson.objects.filter(slug__startswith=stem).values_list("slug", flat=True)
    taken = {*similar, *RESERVED_SLUGS}
    names = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


@transaction.atomic
def duplicate(lesson: Lesson) -> Lesson:
    """An unpublished copy of the draft."""
    stem = f"{lesson.slug[: LONGEST_SLUG - 10].rstrip('-_')}-copy"
    title = f"{lesson.title[: LONGEST_LINE - 7]} (copy)"
    copy = new_lesson(free_slug(stem), title, lesson.course)
    copy.summary, copy.minutes, copy.rules = lesson.summary, lesson.minutes, lesson.rules
    copy.recap = lesson.recap
    copy.save()
    Step.objects.bulk_create(
        Step(lesson=copy, key=step.key, position=step.position, data=step.data)
        for step in lesson.steps.all()
    )
    return copy


def _keep_draft(lesson: Lesson, coming: str) -> None:
    """Add the draft to the history, finished or not, unless its digest is there or is `coming`."""
    stored = Lesson.objects.get(pk=lesson.pk)
    data = draft_data(stored)
    digest = draft_digest(stored) or content_digest(data)
    if data["steps"] and digest != coming and not lesson.revisions.filter(digest=digest).exists():
        _add_revision(lesson, data, digest, None, "An unpublished draft, kept when it was replaced")


def _freeze(lesson: Lesson, spec: LessonSpec, author: User | None, note: str) -> Revision:
    if lesson.live is None or lesson.live.digest != spec.digest:
        lesson.live = _add_revision(lesson, spec.to_json(), spec.digest, author, note)
        lesson.save(update_fields=["live"])
    return lesson.live


def _add_revision(
    lesson: Lesson, content: dict[str, Any], digest: str, author: User | None, note: str
) -> Revision:
    return lesson.revisions.create(
        number=(lesson.revisions.aggregate(last=Max("number"))["last"] or 0) + 1,
        content=content,
        digest=digest,
        author=author,
        note=note[:LONGEST_LINE],
        **_details(content, "title", "summary", "recap", "minutes"),
        step_count=len(content["steps"]),
        interactive_steps=sum(step["kind"] != "explain" for step in content["steps"]),
    )


def _details(content: dict[str, Any], *names: str) -> dict[str, Any]:
    """These fields of a lesson file's data, with the defaults that it leaves out."""
    return {name: content.get(name, LessonSpec.model_fields[name].default) for name in names}
