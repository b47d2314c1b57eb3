"""What the editor's page shows of a draft."""

from contextlib import suppress
from typing import Any

from engine.cards import Card, Suit
from engine.describe import PRESET_NAMES, rules_name
from engine.notation import bid_text
from engine.rules import Rules
from lessons.core.facts import Facts, shown_facts, view_facts
from lessons.core.schema import Ask, Illustrated, Play
from lessons.core.values import YOU
from lessons.pictures import pictures
from lessons.studio import wording
from lessons.studio.editor import answers, asking, mastering, recording, tables
from lessons.studio.editor.actions import Outcome
from lessons.studio.editor.draft import OFFER, Draft
from lessons.studio.editor.faults import faults
from lessons.studio.editor.fields import field_values
from play.rules_options import OPTIONS, in_words

Context = dict[str, Any]


def screen(outcome: Outcome) -> Context:
    draft = outcome.draft
    rules, step, values = draft.game_rules, draft.drawable(), field_values(draft)
    context: Context = {
        "draft": draft,
        "step": draft.step,
        "game_rules": rules,
        "desk": draft.desk,
        "state": draft.model_dump_json(),
        "values": values,
        "refused": outcome.refused,
        "notes": " ".join(outcome.notes),
        "refusal": outcome.refusal,
        "faults": faults(draft),
        "words": wording,
        "suits": list(Suit),
        "facts": _facts(draft),
        "seats": {seat.value: draft.name(seat) for seat in draft.seats},
        "sides": tables.sides(draft),
        "bids": {str(bid): bid_text(rules, bid) for bid in range(rules.tricks + 1)},
        "counts": {str(tricks): str(tricks) for tricks in range(rules.tricks + 1)},
        "presets": PRESET_NAMES,
        "inherited": f"As the lesson: {rules_name(Rules.from_json(draft.lesson_rules))}",
        "house_rules": _house_rules(values["rules"].get("preset")),
    }
    if draft.has_table:
        context |= tables.table(draft)
    if isinstance(step, Play):
        context |= {"aims": wording.GOALS, **answers.decisions(draft, step)}
        if step.to_master:
            context |= mastering.context(draft, step, context["faults"])
    else:
        context |= _pictures(draft, step, context["facts"])
    if isinstance(step, Ask):
        context |= _question(draft, step)
    return context


def _facts(draft: Draft) -> Facts:
    """The values of the placeholders in the step's text, as far as they are known."""
    step = draft.drawable()
    with suppress(ValueError):
        if isinstance(step, Play):
            return view_facts(recording.staged(draft).start.view(YOU))
        return shown_facts(step)
    return Facts(draft.game_rules)


def _house_rules(preset: str | None) -> list[tuple[str, object, str]]:
    """Each rule that a step with its own preset can change, and what leaving it blank means."""
    if not preset:
        return []
    usual = Rules.from_json(preset).to_json()
    return [(name, x, f"As usual: {in_words(name, usual[name])}") for name, x in OPTIONS.items()]


def _pictures(draft: Draft, step: Illustrated, facts: Facts) -> Context:
    context: Context = {"panels": [(each, wording.PICTURES[each.kind]) for each in draft.pictures]}
    number = draft.desk.picture
    if number == OFFER and isinstance(step, Ask):
        context["picker"] = tables.picker(draft, step.cards)
    elif number is not None and number < len(draft.pictures):
        picture = draft.pictures[number]
        context["picker"] = tables.picker(draft, picture.shown, everything=picture.kind == "cards")
    with suppress(ValueError):
        context["pictures"] = pictures(step, facts, not isinstance(step, Ask), ())
    return context


def _question(draft: Draft, step: Ask) -> Context:
    picks, computed = step.form in asking.PICKS, asking.computed(draft)
    computes = wording.CARD_ANSWERS if picks else wording.FACTS
    if step.form == "choice":
        computes = {"winner": wording.CARD_ANSWERS["winner"], **computes}
    if step.compute and step.compute not in computes:
        computes = {**computes, step.compute: wording.readable(f"{{{step.compute}}}")}
    options = []
    for number, option in enumerate(draft.options, 1):
        card = Card(option.value) if picks else None
        right = option.value in computed.answers if computed else option.right
        options.append((option, card, card.name if card else f"answer {number}", right))
    return {
        "computes": computes,
        "computed": computed,
        "offer": OFFER,
        "picks": picks,
        "options": options,
    }
