from typing import Any

from django import template

register = template.Library()


@register.simple_tag(takes_context=True)
def review_url(context: Any, name: str, *args: object) -> str:
    """A page of the review being read, for its owner or for a visitor with a link."""
    return str(context["access"].url(name, *args))
