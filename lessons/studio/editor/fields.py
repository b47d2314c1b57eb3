"""The editor's form fields. Each is named by its path in the step, such as `decisions.0.right`."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

from engine.cards import Card
from engine.rules import PRESETS, Rules, nearest_preset
from lessons.core import values as v
from lessons.core.schema import Ask, Play, unfinished_step
from lessons.studio.editor import asking, dealing, ending, illustrating, marking, recording, seating
from lessons.studio.editor.draft import Draft
from lessons.studio.editor.typed import hand_text, read_cards
from lessons.studio.wording import readable
from play.rules_form import RulesForm, rules_data

Values = dict[str, Any]


def field_values(draft: Draft) -> Values:
    """The step's data, with the parts that the form splits into several fields."""
    step = draft.step
    values = step.model_dump(mode="json")
    values["rules"] = rules_data(draft.game_rules) if step.rules else {}
    values["idea"] = draft.desk.idea
    for fields, picture in zip(values.get("show", ()), draft.pictures, strict=True):
        in_order = _symbols(picture.shown)
        fields["typed"] = hand_text(picture.shown) if picture.kind == "hand" else in_order
    if draft.has_table:
        settled = recording.settled(draft)
        values["typed"] = {seat: hand_text(settled.hand(seat)) for seat in draft.seats}
    if isinstance(step, Ask):
        values |= {"form": step.form, "options": [o.model_dump() for o in draft.options]}
    if isinstance(step, Play):
        values |= {"table": dict(values), "goal": [asdict(goal) for goal in step.goal]}
        for fields, decision in zip(values["decisions"], step.decisions, strict=True):
            fields["rule"] = decision.rule
            fields["wrong"] = {str(move): reply for move, reply in decision.replies.items()}
    if parts := draft.to_master:
        shown_as = values["to_master"]
        shown_as["plan"] = _symbols(parts.plan)
        shown_as["layouts"] = [{"swap": _symbols(layout.swap)} for layout in parts.layouts]
        for fields, trap in zip(shown_as["traps"], parts.traps, strict=True):
            fields["cards"] = _symbols(trap.cards)
    return values


def _symbols(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in cards)


def shown(values: Values, name: str) -> str:
    """What the field of this name holds. Raises `LookupError` if the step has no such part."""
    first, *rest = name.split(".")
    found = values[first]
    for part in rest:
        found = found[int(part)] if isinstance(found, list) else (found or {}).get(part)
    if isinstance(found, bool):
        return "yes" if found else "no"
    return "" if found is None else readable(str(found))


def reshapes(name: str) -> bool:
    """Whether setting this field may add or remove others."""
    return name.startswith(("table.", "typed.", "form", "compute")) or name.endswith(
        (".rule", ".aim")
    )


def set_field(draft: Draft, name: str, text: str) -> None:
    """Raises `ValueError` for a text that the field can't hold."""
    match name.split("."):
        case ["kind" | "key", *_]:
            raise KeyError(name)
        case ["idea"]:
            draft.desk.idea = v.word(text)
        case ["typed", seat]:
            dealing.set_hand(draft, v.seat(seat), read_cards(text))
        case ["show", number, "typed"]:
            illustrating.set_cards(draft, int(number), read_cards(text))
        case ["form"]:
            asking.set_form(draft, text)
        case ["compute"]:
            asking.set_compute(draft, text)
        case ["options", number, "value"]:
            draft.options[int(number)].value = v.line(text)
        case ["options", number, "reply"]:
            draft.options[int(number)].reply = v.text(text)
        case ["decisions", number, "rule"]:
            marking.set_rule(draft, int(number), text)
        case ["decisions", number, "wrong", move]:
            marking.set_reply(draft, int(number), move, v.text(text))
        case ["goal", number, part]:
            ending.set_goal(draft, int(number), part, text)
        case ["table", *path]:
            before = draft.model_copy(deep=True)
            _set_path(draft, path if isinstance(draft.step, Play) else ["table", *path], text)
            seating.follow(draft, before)
        case path:
            _set_path(draft, path, text)


def _set_path(draft: Draft, path: list[str], text: str) -> None:
    data = draft.step.to_json()
    holder: Any = data
    for part in path[:-1]:
        holder = holder[int(part)] if isinstance(holder, list) else holder.setdefault(part, {})
    if text.strip():
        holder[path[-1]] = text
    else:
        holder.pop(path[-1], None)
    draft.step = unfinished_step(data)


def set_rules(draft: Draft, changed: Mapping[str, str]) -> None:
    """House rules are judged together. Raises `ValueError` if they conflict."""
    before, data = draft.model_copy(deep=True), field_values(draft)["rules"]
    data |= {name.removeprefix("rules."): text for name, text in changed.items()}
    if not data.get("preset"):
        draft.change(rules=None)
    elif (form := RulesForm(data, allow_blind=True)).is_valid():
        draft.change(rules=stored_rules(form.rules))
    else:
        raise ValueError(" ".join(str(e) for errors in form.errors.values() for e in errors))
    if draft.has_table:
        seating.follow(draft, before)


def stored_rules(rules: Rules) -> v.RulesData:
    """A preset's name, with whatever differs from it."""
    preset = nearest_preset(rules)
    changes = rules.differences(PRESETS[preset])
    return v.rules_data({"preset": preset, **changes} if changes else preset)
