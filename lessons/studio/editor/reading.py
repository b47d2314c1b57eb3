"""From a stored step, finished or not, to a draft."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from lessons.core import values as v
from lessons.core.facts import shown_facts
from lessons.core.files import parse_step
from lessons.core.goals import read_goals
from lessons.core.questions import CARD_SETS, question
from lessons.core.schema import Ask, MoveSet, Position
from lessons.studio.editor.draft import Aim, Draft, Form, Option, Picture, Turn

Data = Mapping[str, Any]
_SAME = ("kind", "title", "text", "rules", "compute", "help", "right", "otherwise")
_SAME_IN_PLAY = ("teaches", "script", "narrate", "success", "failure")


def read_draft(data: Data, lesson_rules: v.RulesData) -> Draft:
    """`data` is as `Step.data` and revisions hold it."""
    same = {name: data[name] for name in (*_SAME, *_SAME_IN_PLAY) if name in data}
    draft = Draft.model_validate({**same, "lesson_rules": lesson_rules})
    if draft.kind == "play":
        draft.position = Position(**{k: data[k] for k in Position.model_fields if k in data})
        draft.turns = [_turn(decision) for decision in data.get("decisions", ())]
        draft.goals = [Aim(name=g.aim, number=g.number) for g in read_goals(data.get("goal", ""))]
        return draft
    draft.pictures = [_picture(figure) for figure in data.get("show", ())]
    draft.position = Position(**data["table"]) if "table" in data else None
    if draft.kind == "ask":
        draft.form, draft.offer = _form(data), v.card_list(data.get("cards", ""))
        draft.options = _options(data, draft)
    return draft


def _picture(figure: Data) -> Picture:
    kind = next(name for name in ("score", "trick", "hand", "cards") if name in figure)
    cards = "" if kind == "score" else figure[kind]
    return Picture.model_validate({**figure, "kind": kind, "cards": cards})


def _turn(decision: Data) -> Turn:
    turn = Turn(**{k: decision.get(k, "") for k in ("prompt", "help", "right", "otherwise")})
    if decision["accept"] in list(MoveSet):
        turn.rule = MoveSet(decision["accept"])
    else:
        turn.accept = v.move_list(decision["accept"])
    wrong = decision.get("wrong", {})
    turn.replies = {str(move): wrong[key] for key in sorted(wrong) for move in v.move_list(key)}
    turn.watch = v.move_list(decision.get("watch", ""))
    return turn


def _form(data: Data) -> Form:
    if "choices" in data:
        return "choice"
    pick, compute = data.get("pick"), data.get("compute")
    if pick == "one" or (not pick and compute == "winner"):
        return "card"
    return "cards" if pick or data.get("cards") or compute in CARD_SETS else "number"


def _options(data: Data, draft: Draft) -> list[Option]:
    split = _splitter(data, draft)
    right = [value for answer in data.get("answer", ()) for value in split(answer)]
    wrong = data.get("wrong", {})
    replies = {value: wrong[key] for key in sorted(wrong) for value in split(key)}
    values = data["choices"] if draft.form == "choice" else dict.fromkeys([*right, *replies])
    return [Option(value=x, right=x in right, reply=replies.get(x, "")) for x in values]


def _splitter(data: Data, draft: Draft) -> Callable[[str], list[str]]:
    """Gives the options that one written answer stands for."""
    if draft.form == "number":
        return lambda answer: [part.strip() for part in answer.split(",")]
    if draft.form != "choice":
        return lambda answer: [card.code for card in v.card_list(answer)]

    def choice(answer: str) -> list[str]:
        # A file may name a choice loosely, in another case or by a placeholder's value.
        if answer not in data["choices"]:
            with suppress(ValueError):
                step = parse_step({**data, "key": "step", "rules": draft.game_rules.to_json()})
                assert isinstance(step, Ask)
                alone = question(step.model_copy(update={**_UNANSWERED, "answer": (answer,)}))
                fill = shown_facts(step).fill
                return [each for each in data["choices"] if fill(each) in alone.answers]
        return [answer]

    return choice


_UNANSWERED = {"compute": "", "wrong": {}}
