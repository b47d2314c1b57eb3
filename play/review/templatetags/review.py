from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.coach import Concept

register = template.Library()


@register.simple_tag(takes_context=True)
def review_url(context: Any, name: str, *args: object) -> str:
    """A page of the review being read, for its owner or for a visitor with a link."""
    return str(context["access"].url(name, *args))


@register.simple_tag
def lesson_link(concept: Concept) -> SafeString:
    url = reverse("lessons:lesson", args=[concept.lesson])
    return format_html('<a href="{}">Lesson: {}</a>', url, concept.label)
