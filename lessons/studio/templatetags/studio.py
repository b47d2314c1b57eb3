"""The step editor's fields and buttons."""

from collections.abc import Container, Mapping
from contextlib import suppress
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.cards import Card
from lessons.core.facts import PLACEHOLDER, Facts
from lessons.studio.authors import CONTENT
from lessons.studio.editor.fields import shown
from play.display import markup

register = template.Library()
_YES_NO = {"yes": "Yes", "no": "No"}


def _field(context: Context, path: tuple[object, ...], options: dict[str, Any]) -> dict[str, Any]:
    """`path`, joined by dots, is the field's name."""
    name = ".".join(map(str, path))
    value, error = context["refused"].get(name) or (shown(context["values"], name), "")
    id_ = name.replace(".", "-")
    attributes = {
        "id": id_,
        "name": name,
        "placeholder": options.get("hint"),
        "autofocus": bool(options.get("focus")) and not value,
        "data-words": not (options.get("number") or "choices" in options),
        "data-when-done": "typed" in path,
        "spellcheck": "false" if "typed" in path else None,
        "aria-invalid": "true" if error else None,
        "aria-describedby": f"{id_}-note" if error or options.get("help") else None,
    }
    return {"id": id_, "attributes": flatatt(attributes), "value": value, "error": error, **options}


def _button_attributes(action: tuple[object, ...], options: dict[str, Any]) -> SafeString:
    """`action` is an entry of `ACTIONS` with its arguments. Other options become attributes."""
    do = ":".join(map(str, action))
    attributes = {"id": do.replace(":", "-"), "name": "do", "value": do}
    for name, value in options.items():
        if name in ("pressed", "expanded"):
            attributes[f"aria-{name}"] = "true" if value else "false"
        else:
            attributes[name.replace("_", "-")] = value
    return flatatt(attributes)


@register.simple_tag
def action(*action: object, **options: Any) -> SafeString:
    """The attributes of a button whose content the template writes."""
    return _button_attributes(action, options)


@register.simple_tag
def button(label: str, *action: object, about: object = "", **options: Any) -> SafeString:
    """A button of the editor. `about` adds to its label for a screen reader."""
    if "pressed" in options:
        options["class"] = f"toggle {options.get('class', '')}".strip()
    extra = format_html('<span class="sr-only">: {}</span>', about) if about else ""
    return format_html("<button{}>{}{}</button>", _button_attributes(action, options), label, extra)


@register.inclusion_tag("studio/editor/pick.html", takes_context=True)
def pick(
    context: Context,
    card: Card,
    *action: object,
    tag: str = "",
    lifted: bool = False,
    **options: Any,
) -> dict[str, Any]:
    """A card as a button. `tag` says where a card of the pack has gone."""
    return {
        "face": card,
        "game_rules": context["game_rules"],
        "tag": tag,
        "label": f"{card.name}, {tag}" if tag and "pressed" not in options else card.name,
        "marks": "lifted" if lifted else "placed" if tag else "",
        "attributes": _button_attributes((*action, card), options),
    }


@register.filter
def by_audience(apps: list[dict[str, Any]]) -> dict[str, list[dict[str, Any]]]:
    """The admin's apps: the `content` that authors edit, lessons first, and the `operators`'."""
    found = {app["app_label"]: app for app in apps}
    content = [found.pop(label) for label in CONTENT if label in found]
    return {"content": content, "operators": list(found.values())}


@register.filter
def among(value: object, values: Container[object]) -> bool:
    return value in values


@register.filter
def equals(value: object, other: object) -> bool:
    return value == other


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def line(context: Context, *path: object, **options: Any) -> dict[str, Any]:
    return _field(context, path, options)


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def choice(
    context: Context, *path: object, of: Mapping[str, str] = _YES_NO, **options: Any
) -> dict[str, Any]:
    return _field(context, path, {"choices": of, **options})


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def prose(context: Context, *path: object, **options: Any) -> dict[str, Any]:
    """Markdown, previewed underneath whenever it has more than plain words."""
    facts = context["turn_facts" if path[0] == "decisions" else "facts"]
    field = _field(context, path, {"rows": 2, "optional": True, "facts": facts, **options})
    if any(mark in field["value"] for mark in "*_{[`"):
        field["preview"] = rendered(field["value"], field["facts"])
    return field


@register.inclusion_tag("studio/editor/field.html", takes_context=True)
def reply(context: Context, *path: object, **options: Any) -> dict[str, Any]:
    """The reply to one wrong answer, in that answer's row."""
    return prose(context, *path, label="Reply to", quiet=True, optional=False, rows=1, **options)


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
