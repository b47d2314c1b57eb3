from django import template

from lessons.models import Lesson

register = template.Library()


@register.simple_tag
def shipped_lesson(slug: str) -> Lesson | None:
    """The lesson shipped under this slug, at whatever address it has now, if it is published."""
    return Lesson.objects.published().filter(shipment__slug=slug).first()
