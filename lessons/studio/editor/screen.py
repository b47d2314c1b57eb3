"""What the editor's page shows of a draft."""

from contextlib import suppress
from typing import Any

from engine.cards import Card
from engine.describe import PRESET_NAMES, rules_name
from engine.notation import bid_text
from engine.rules import Rules
from lessons.core.facts import Facts, shown_facts, view_facts
from lessons.core.goals import AIMS
from lessons.core.schema import Illustrated, Play
from lessons.core.values import YOU
from lessons.pictures import pictures
from lessons.studio import wording
from lessons.studio.editor import illustrating, opinion, recording, tables
from lessons.studio.editor.actions import Outcome
from lessons.studio.editor.draft import OFFER, Draft
from lessons.studio.editor.fields import field_values
from lessons.studio.editor.writing import as_step, faults
from play.rules_options import OPTIONS, in_words

Context = dict[str, Any]


def screen(outcome: Outcome) -> Context:
    draft = outcome.draft
    rules = draft.game_rules
    context: Context = {
        "draft": draft,
        "state": draft.model_dump_json(),
        "values": field_values(draft),
        "refused": outcome.refused,
        "notes": outcome.notes,
        "refusal": outcome.refusal,
        "faults": faults(draft),
        "words": wording,
        "facts": _facts(draft),
        "seats": {seat.value: seat.title() for seat in draft.seats},
        "sides": tables.sides(draft),
        "bids": {str(bid): bid_text(rules, bid) for bid in range(rules.tricks + 1)},
        "counts": {str(tricks): str(tricks) for tricks in range(rules.tricks + 1)},
        **_rules(draft),
    }
    if draft.position:
        context |= tables.table(draft)
    if draft.kind == "play":
        found = opinion.opinions(draft)
        context |= tables.decisions(draft, found)
        context["doubts"] = opinion.doubts(draft, found)
        context["closing_facts"] = Facts(rules)
        context["goals"] = [AIMS[goal.name].takes_number for goal in draft.goals]
    else:
        context |= _pictures(draft, context["facts"])
    return context | (_question(draft) if draft.kind == "ask" else {})


def _facts(draft: Draft) -> Facts:
    with suppress(ValueError):
        if draft.kind == "play":
            return view_facts(recording.staged(draft).start.view(YOU))
        return shown_facts(_illustration(draft))
    return Facts(draft.game_rules)


def _illustration(draft: Draft) -> Illustrated:
    """Only the pictures and the table, so that they can be drawn before the rest is written."""
    shown = [picture for picture in draft.pictures if picture.cards or picture.score]
    step = as_step(draft.model_copy(update={"kind": "explain", "pictures": shown}), text="…")
    assert not isinstance(step, Play)
    return step


def _rules(draft: Draft) -> Context:
    usual = Rules.from_json(field_values(draft)["rules"].get("preset", "classic")).to_json()
    house = [
        (name, option, f"As usual: {in_words(name, usual[name])}")
        for name, option in OPTIONS.items()
    ]
    return {
        "presets": PRESET_NAMES,
        "inherited": f"As the lesson: {rules_name(Rules.from_json(draft.lesson_rules))}",
        "house_rules": house if draft.rules else [],
    }


def _pictures(draft: Draft, facts: Facts) -> Context:
    context: Context = {
        "panels": [(picture, wording.PICTURES[picture.kind]) for picture in draft.pictures]
    }
    number = draft.desk.picture
    if number == OFFER:
        context["picker"] = tables.picker(draft, draft.offer)
    elif number is not None and number < len(draft.pictures):
        picture = draft.pictures[number]
        context["picker"] = tables.picker(draft, picture.cards, everything=picture.kind == "cards")
    with suppress(ValueError):
        context["pictures"] = pictures(_illustration(draft), facts, draft.kind == "explain", ())
    return context


def _question(draft: Draft) -> Context:
    computes = wording.FACTS
    if draft.form == "choice":
        computes = {"winner": wording.CARD_ANSWERS["winner"], **computes}
    elif draft.form != "number":
        computes = wording.CARD_ANSWERS
    if draft.compute and draft.compute not in computes:
        computes = {**computes, draft.compute: wording.readable(f"{{{draft.compute}}}")}
    asked = illustrating.asked(draft) if draft.compute else None
    picks = draft.form in ("card", "cards")
    options = [
        (o, Card(o.value) if picks else None, o.value in asked.answers if asked else o.right)
        for o in draft.options
    ]
    return {
        "computes": computes,
        "computed": asked,
        "offer": OFFER,
        "picks": picks,
        "options": options,
    }
