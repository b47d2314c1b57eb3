"""The step editor's fields. The arguments, joined by dots, are the field's path in the draft."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from lessons.core.facts import PLACEHOLDER, Facts
from lessons.studio.editor.fields import shown
from play.display import markup

register = template.Library()
_YES_NO = {"yes": "Yes", "no": "No"}


def _field(context: Context, path: tuple[object, ...], options: dict[str, Any]) -> dict[str, Any]:
    name = ".".join(map(str, path))
    value, error = context["refused"].get(name) or (shown(context["values"], name), "")
    return {"name": name, "id": name.replace(".", "-"), "value": value, "error": error, **options}


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def line(context: Context, *path: object, **options: Any) -> dict[str, Any]:
    return _field(context, path, options)


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def choice(
    context: Context, *path: object, of: Mapping[str, str] = _YES_NO, **options: Any
) -> dict[str, Any]:
    return _field(context, path, {"choices": of, **options})


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def prose(context: Context, *path: object, rows: int = 2, **options: Any) -> dict[str, Any]:
    """Markdown. Given `facts`, it is previewed underneath whenever it has more than plain words."""
    field = _field(context, path, {"rows": rows, **options})
    if "facts" in options and any(mark in field["value"] for mark in "*_{[`"):
        field["preview"] = rendered(field["value"], options["facts"])
    return field


@register.filter
def rendered(text: str, facts: Facts) -> SafeString:
    return markup.render(filled(text, facts))


@register.filter
def filled(text: str, facts: Facts) -> str:
    """Placeholders that aren't known yet stay as they are."""
    for placeholder in {found[0] for found in PLACEHOLDER.finditer(text)}:
        with suppress(ValueError):
            text = text.replace(placeholder, facts.fill(placeholder))
    return text
