"""Finds a lesson by any address that it has had."""

from lessons.models import FormerAddress, Lesson, Shipment


def lesson_at(slug: str) -> Lesson | None:
    """The lesson that has this slug, or had it last, or was shipped with it. It may be a draft."""
    lessons = Lesson.objects.select_related("live", "course").defer("live__content")
    return (
        lessons.filter(slug=slug).first()
        or lessons.filter(former_addresses__slug=slug).first()
        or lessons.filter(shipment__slug=slug).first()
    )


def offered_at(slug: str) -> Lesson | None:
    """As `lesson_at`, but only a lesson that a learner can begin."""
    found = lesson_at(slug)
    return found if found and found.live and not found.archived else None


def was_shipped(slug: str) -> bool:
    """Whether this is a shipped lesson's address, to which the coach may link at any time."""
    return Shipment.objects.filter(slug=slug).exists()


def keep_former_address(instance: Lesson, **kwargs: object) -> None:
    """Receives `pre_save`, so that no way of changing a slug can break its links."""
    stored = Lesson.objects.filter(pk=instance.pk).values_list("slug", flat=True).first()
    if stored and stored != instance.slug:
        FormerAddress.objects.update_or_create(slug=stored, defaults={"lesson": instance})
