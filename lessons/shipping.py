"""The lessons that come with the package, and upgrading them without losing an edit."""

import hashlib
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, QuerySet

from lessons import publishing
from lessons.core.files import parse_lesson, read_lesson, read_yaml
from lessons.core.schema import LessonSpec
from lessons.models import Course, Lesson, Shipment

CONTENT = Path(__file__).parent / "content"
CATALOGUE = Path(__file__).parent / "catalogue.yaml"
HANDS = Path(__file__).parent / "hands"


def load(folder: Path = CONTENT, listed: Path | None = None) -> dict[str, str]:
    """Add new shipped lessons and refresh unedited ones. Returns what was done, by slug.

    CI has checked them, so none is played here, and an unchanged file is only hashed.
    """
    known = dict(Shipment.objects.values_list("slug", "file_hash"))
    changed = []
    for path in sorted(folder.glob("*.yaml")):
        content = path.read_bytes()
        file_hash = hashlib.sha256(content).hexdigest()
        if known.get(path.stem) != file_hash:
            changed.append((read_lesson(content, str(path)), file_hash))
    if not changed:
        return {}
    catalogue = read_yaml((listed or CATALOGUE).read_bytes())
    with transaction.atomic():
        return {spec.slug: _ship(spec, file_hash, catalogue) for spec, file_hash in changed}


def load_hands() -> dict[str, str]:
    """As `load`, for the hands to master."""
    return load(HANDS / "content", HANDS / "catalogue.yaml")


def _ship(spec: LessonSpec, file_hash: str, catalogue: dict[str, Any]) -> str:
    shipment, is_new = Shipment.objects.get_or_create(slug=spec.slug)
    if is_new:
        # A teacher's own lesson may have the slug already. It is then treated as an edited one.
        shipment.lesson = Lesson.objects.filter(slug=spec.slug, shipment=None).first()
    lesson, outcome = shipment.lesson, "unchanged"
    shipment.file_hash, shipment.offer = file_hash, None
    if is_new and lesson is None:
        shipment.lesson = _add(spec, catalogue)
        shipment.digest, outcome = spec.digest, "added"
    elif lesson is None or spec.digest == shipment.digest:
        pass
    elif _stands_at(lesson, spec.digest):
        shipment.digest = spec.digest
    elif _stands_at(lesson, shipment.digest):
        publishing.install(lesson, spec, note="Upgraded with the release")
        shipment.digest, outcome = spec.digest, "upgraded"
    else:
        shipment.offer, outcome = spec.to_json(), "edited here, so the new version is on offer"
    shipment.save()
    return outcome


def _stands_at(lesson: Lesson, digest: str) -> bool:
    published = lesson.live is not None and lesson.live.digest == digest
    return published and publishing.draft_digest(lesson) == digest


def _add(spec: LessonSpec, catalogue: dict[str, Any]) -> Lesson:
    lesson = publishing.new_lesson(spec.slug, spec.title, _course(spec.course, catalogue))
    order = [slug for course in catalogue["courses"] for slug in course["lessons"]]
    if spec.slug in order:
        later = order[order.index(spec.slug) + 1 :]
        _put_before(lesson, lesson.course.lessons.filter(shipment__slug__in=later))
    lesson.game_night = spec.slug in catalogue["game_night"]
    lesson.save()
    publishing.install(lesson, spec, note="Came with the release")
    return lesson


def _course(slug: str, catalogue: dict[str, Any]) -> Course:
    """The course with this slug, added from the catalogue if the site has none."""
    order = [course["slug"] for course in catalogue["courses"]]
    is_new = slug in order and not Course.objects.filter(slug=slug).exists()
    course = publishing.course_for(slug)
    if is_new:
        listed = catalogue["courses"][order.index(slug)]
        course.title, course.summary = listed["title"], listed["summary"]
        _put_before(course, Course.objects.filter(slug__in=order[order.index(slug) + 1 :]))
        course.save()
    return course


def _put_before(new: Course | Lesson, later: QuerySet[Course] | QuerySet[Lesson]) -> None:
    """Give a new row the place of the first of `later`. The site's own order is otherwise kept."""
    if follower := later.order_by("position").first():
        new.position = follower.position
        type(new).objects.filter(position__gte=new.position).update(position=F("position") + 1)


def offer_for(lesson: Lesson) -> LessonSpec | None:
    """The newer shipped version of an edited lesson, if there is one."""
    shipment = Shipment.objects.filter(lesson=lesson).first()
    return parse_lesson(shipment.offer) if shipment and shipment.offer else None


@transaction.atomic
def settle_offer(
    lesson: Lesson, take: bool, author: User | None = None, edition: int | None = None
) -> None:
    """Publish the offered version, or decline it. The edited one stays in the history."""
    if (offer := offer_for(lesson)) is None:
        return
    if take:
        publishing.install(lesson, offer, author, "Took the release's version", edition)
    Shipment.objects.filter(lesson=lesson).update(offer=None, digest=offer.digest)
