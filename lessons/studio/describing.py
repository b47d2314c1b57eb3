"""A lesson and its steps as labelled lines, for comparing versions."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from django.utils.text import Truncator

from engine.cards import Card
from engine.describe import differences_in_words, rules_name
from engine.moves import Move
from engine.notation import bid_text, move_text
from engine.rules import PRESETS, Rules
from lessons.core.facts import PLACEHOLDER
from lessons.core.schema import Ask, Play, Position, Result
from lessons.studio import wording
from lessons.studio.editor import recording
from lessons.studio.editor.asking import PICKS
from lessons.studio.editor.draft import Draft

Lines = Iterator[tuple[str, str]]


def step_name(data: Mapping[str, Any]) -> str:
    """Its title, or else its first words."""
    text = " ".join(re.sub(r"[*#>`]", "", data.get("title") or data.get("text", "")).split())
    return Truncator(PLACEHOLDER.sub("…", text)).chars(70) or "Not written yet"


def kind_name(data: Mapping[str, Any]) -> str:
    """A Play step that ends with the learner's bid is a Bid step."""
    if "to_master" in data:
        return "Hand to master"
    accepts = [decision["accept"] for decision in data.get("decisions", ())]
    only_bids = accepts and accepts[-1].replace(" ", "").isdigit() and "goal" not in data
    return "Bid" if only_bids else wording.KINDS[data["kind"]]


def lesson_lines(data: Mapping[str, Any]) -> dict[str, str]:
    return {
        "Title": data["title"],
        "Summary": data.get("summary", ""),
        "Recap": data.get("recap", ""),
        "Minutes": str(data.get("minutes", 5)),
        "Rules": rules_in_words(Rules.from_json(data.get("rules", "classic"))),
    }


def step_lines(draft: Draft, named: Collection[Card] = ()) -> dict[str, str]:
    """The hands list the cards that the step names, and wherever it deals those in `named`."""
    step = draft.step
    lines = [
        ("Kind", wording.KINDS[step.kind]),
        ("Heading", step.title),
        ("Text", step.text),
        ("Rules", rules_in_words(draft.game_rules) if step.rules else ""),
        *_pictures(draft),
        *(_position(draft, recording.settled(draft, named).table) if draft.has_table else ()),
        *(_question(draft, step) if isinstance(step, Ask) else ()),
        *(_play(draft, step) if isinstance(step, Play) else ()),
    ]
    return {label: wording.readable(text) for label, text in lines if text}


def rules_in_words(rules: Rules) -> str:
    house = [] if rules in PRESETS.values() else differences_in_words(rules)
    return ". ".join([rules_name(rules), " ".join(house)]).strip(". ")


def _moves(draft: Draft, moves: Iterable[Move]) -> str:
    return " ".join(move_text(draft.game_rules, move) for move in moves)


def _by_name(draft: Draft, values: Mapping[Any, object]) -> str:
    return ", ".join(f"{draft.name(name)} {value}" for name, value in sorted(values.items()))


def _standing(draft: Draft, part: Position | Result) -> Lines:
    rules = draft.game_rules
    bids = {seat: bid_text(rules, bid, seat in part.blind) for seat, bid in part.bids.items()}
    yield "Bids", _by_name(draft, bids)
    yield "Score", _by_name(draft, part.scores)
    yield "Bags", _by_name(draft, part.bags)


def _pictures(draft: Draft) -> Lines:
    for number, picture in enumerate(draft.pictures, 1):
        name = f"Picture {number}"
        yield name, f"{wording.PICTURES[picture.kind]} {_moves(draft, picture.shown)}"
        yield f"{name}: caption", picture.caption
        yield f"{name}: highlighted", _moves(draft, picture.mark)
        yield f"{name}: led by", draft.name(picture.leader or "")
        if score := picture.score:
            yield from ((f"{name}: {label.lower()}", x) for label, x in _standing(draft, score))
            yield f"{name}: tricks", _by_name(draft, score.tricks)
            yield f"{name}: reneged", " ".join(draft.name(seat) for seat in score.reneged)


def _position(draft: Draft, position: Position) -> Lines:
    yield "Card table", "" if isinstance(draft.step, Play) else "Shown"
    yield "Dealer", draft.name(position.dealer or "")
    yield from _standing(draft, position)
    for seat, hand in position.hands.items():
        yield f"Hand: {draft.name(seat)}", _moves(draft, hand)
    for seat, suits in position.voids.items():
        yield f"{draft.name(seat)} out of", " ".join(suit.plural for suit in suits)
    yield "Tricks already won", _by_name(draft, position.taken)
    yield "Played earlier", _moves(draft, position.gone)
    yield "Spades broken", {None: "", True: "Yes", False: "No"}[position.broken]
    yield "Lead", draft.name(position.leader or "")
    yield "Played before the learner", _moves(draft, position.played)
    yield "The other cards", f"Shuffle {position.seed}" if position.seed else ""


def _question(draft: Draft, step: Ask) -> Lines:
    def name(value: str) -> str:
        return Card(value).symbol if step.form in PICKS else value

    yield "The learner", wording.FORMS[step.form]
    yield "Choices", " / ".join(step.choices)
    yield "Cards on offer", _moves(draft, step.cards)
    yield "Right answer", " / ".join(sorted(map(name, step.answer)))
    yield "Worked out", (wording.FACTS | wording.CARD_ANSWERS).get(step.compute, step.compute)
    yield from ((f"Reply to {name(option.value)}", option.reply) for option in draft.options)
    yield "Hint", step.help
    yield "Reply when right", step.right
    yield "Reply to other answers", step.otherwise


def _play(draft: Draft, step: Play) -> Lines:
    yield "Teaches", step.teaches.title()
    yield "Recorded play", _moves(draft, step.script)
    for number, turn in enumerate(step.decisions, 1):
        name = f"Decision {number}"
        accepted = wording.MOVE_SETS[turn.rule] if turn.rule else _moves(draft, turn.marked)
        yield f"{name}: right answers", accepted
        yield f"{name}: text", turn.prompt
        yield f"{name}: hint", turn.help
        yield f"{name}: reply when right", turn.right
        for move, reply in turn.replies.items():
            yield f"{name}: reply to {_moves(draft, [move])}", reply
        yield f"{name}: reply to other moves", turn.otherwise
        yield f"{name}: mistake to watch", _moves(draft, turn.watch)
    yield "Goal", ", ".join(goal.label for goal in step.goal)
    yield "The coach narrates", "Yes" if step.narrate else ""
    yield "At the end", step.success
    yield "If the goal is missed", step.failure
    if parts := step.to_master:
        yield "Hand to master", "Yes"
        yield "Taught by", parts.skill
        for number, layout in enumerate(parts.layouts, 2):
            yield f"Layout {number}: swaps", _moves(draft, layout.swap)
        yield "The plan", _moves(draft, parts.plan)
        for number, trap in enumerate(parts.traps, 1):
            yield f"Mistake {number}", f"Trick {trap.trick}: {_moves(draft, trap.cards)}"
            yield f"Mistake {number}: why it fails", trap.why
