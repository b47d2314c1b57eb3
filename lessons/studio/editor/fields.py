"""The editor's form fields. Each is named by its path in the draft, such as `turns.0.right`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from engine.rules import PRESETS, Rules, nearest_preset
from lessons.core import values as v
from lessons.studio.editor.draft import Draft
from lessons.studio.wording import plainly, readable
from play.rules_form import RulesForm, rules_data

Values = dict[str, Any]
_LINES = ("title", "caption", "value")
_FIXED = ("kind", "lesson_rules", "desk")


@dataclass
class Entry:
    """A draft with what was typed over it. A refused field keeps its text, to be shown again."""

    draft: Draft
    refused: dict[str, tuple[str, str]] = field(default_factory=dict)  #: the text, and why


def field_values(draft: Draft) -> Values:
    values = draft.model_dump(mode="json")
    values["rules"] = rules_data(draft.game_rules) if draft.rules else {}
    return values


def shown(values: Values, name: str) -> str:
    """What the field of this name holds."""
    found: Any = values
    for part in name.split("."):
        found = found[int(part)] if isinstance(found, list) else (found or {}).get(part)
    if isinstance(found, bool):
        return "yes" if found else "no"
    return "" if found is None else readable(str(found))


def stored_rules(rules: Rules) -> v.RulesData:
    """A preset's name, with whatever differs from it."""
    preset = nearest_preset(rules)
    changes = rules.differences(PRESETS[preset])
    return v.rules_data({"preset": preset, **changes} if changes else preset)


def enter(draft: Draft, typed: Mapping[str, str]) -> Entry:
    """Lay the changed fields over the draft. Raises `LookupError` for a name that isn't one."""
    entry, values = Entry(draft), field_values(draft)
    typed = {name: text.replace("\r\n", "\n") for name, text in typed.items()}
    changed = {name: text for name, text in typed.items() if text != shown(values, name)}
    for name, text in changed.items():
        if name.startswith(_FIXED):
            raise KeyError(name)
        if not name.startswith("rules."):
            try:
                entry.draft = _with(entry.draft, name, text)
            except ValueError as error:
                entry.refused[name] = text, _cause(error)
    if rules := {name: text for name, text in changed.items() if name.startswith("rules.")}:
        _enter_rules(entry, values["rules"], rules)
    return entry


def _with(draft: Draft, name: str, text: str) -> Draft:
    *path, last = name.split(".")
    (v.line if last in _LINES else v.text)(text)
    data = draft.model_dump(mode="json")
    holder: Any = data
    for part in path:
        holder = holder[int(part)] if isinstance(holder, list) else holder[part]
    if text.strip():
        holder[last] = text
    else:
        holder.pop(last, None)
    return Draft.model_validate(data)


def _cause(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return plainly(error.errors()[0]["msg"].removeprefix("Value error, "))
    return plainly(str(error))


def _enter_rules(entry: Entry, before: dict[str, str], changed: dict[str, str]) -> None:
    data = before | {name.removeprefix("rules."): text for name, text in changed.items()}
    if not data.get("preset"):
        entry.draft = entry.draft.model_copy(update={"rules": None})
    elif (form := RulesForm(data, allow_blind=True)).is_valid():
        entry.draft = entry.draft.model_copy(update={"rules": stored_rules(form.rules)})
    else:
        cause = " ".join(str(error) for errors in form.errors.values() for error in errors)
        entry.refused |= {name: (text, cause) for name, text in changed.items()}
