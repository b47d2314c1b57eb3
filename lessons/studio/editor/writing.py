"""From a draft to a step as it is stored, and what still keeps it from being played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from lessons.core import values as v
from lessons.core.errors import LessonError
from lessons.core.files import parse_step
from lessons.core.goals import Goal
from lessons.core.schema import Step
from lessons.core.validator import step_fault
from lessons.studio.editor.draft import Draft, Picture, Turn
from lessons.studio.wording import plainly

Data = dict[str, Any]


def step_data(draft: Draft) -> Data:
    """For `Step.data`: a file's exact form if the step is finished, else all that there is."""
    data = _fields(draft)
    try:
        data = parse_step({**data, "key": "step"}).to_json()
    except LessonError:
        return data
    del data["key"]
    return data


def as_step(draft: Draft, **changes: object) -> Step:
    """The step as it would be played. Raises `LessonError` if it is unfinished."""
    rules = draft.rules or draft.lesson_rules
    return parse_step({**_fields(draft), "key": "step", "rules": rules, **changes})


def faults(draft: Draft) -> list[str]:
    """What the author must still do or mend, in the editor's words."""
    if gaps := list(_gaps(draft)):
        return gaps
    try:
        found = [step_fault(as_step(draft))]
    except LessonError as error:
        found = [problem.cause for problem in error.problems]
    return [plainly(cause) for cause in found if cause]


def _gaps(draft: Draft) -> Iterator[str]:
    if not draft.text.strip():
        yield "Write what the learner reads."
    for number, picture in enumerate(draft.pictures, 1):
        if not (picture.cards or picture.score):
            yield f"Choose the cards of picture {number}, or remove it."
    if draft.kind == "play" and not (draft.turns or draft.goals):
        yield "Play the learner's right card under Play, or set a goal."
    if draft.kind != "ask":
        return
    if draft.form == "choice" and sum(bool(o.value.strip()) for o in draft.options) < 2:
        yield "Write at least two choices."
    elif any(option.reply.strip() and not option.value.strip() for option in draft.options):
        yield "One of the replies has no answer beside it."
    elif not (draft.compute or any(o.right and o.value.strip() for o in draft.options)):
        yield "Mark a right answer."


def _fields(draft: Draft) -> Data:
    data: Data = {"kind": draft.kind, "title": draft.title, "text": draft.text}
    data["rules"] = draft.rules
    if draft.kind == "play":
        return _filled(data | _play(draft)) | draft.table.to_json()
    data["show"] = [_figure(picture) for picture in draft.pictures]
    data = _filled(data | (_ask(draft) if draft.kind == "ask" else {}))
    return data if draft.position is None else data | {"table": draft.position.to_json()}


def _filled(data: Data) -> Data:
    return {name: value for name, value in data.items() if value}


def _figure(picture: Picture) -> Data:
    shown = picture.score.to_json() if picture.score else v.spaced(picture.cards)
    rest = {"leader": picture.leader, "mark": v.spaced(picture.mark), "caption": picture.caption}
    return {picture.kind: shown, **_filled(rest)}


def _ask(draft: Draft) -> Data:
    options = [option for option in draft.options if option.value.strip() or option.reply.strip()]
    # In a set of cards, a right card's reply is for when the learner misses it.
    replies = [(o.value, o.reply) for o in options if draft.form == "cards" or not o.right]
    data: Data = {
        "answer": [option.value for option in options if option.right and option.value.strip()],
        "wrong": {value: reply for value, reply in replies if reply.strip()},
        **draft.model_dump(include={"compute", "help", "right", "otherwise"}),
    }
    if draft.form == "choice":
        data["choices"] = [option.value for option in options] or ["", ""]
    elif draft.form != "number":
        data |= {"cards": v.spaced(draft.offer), "pick": "one" if draft.form == "card" else "all"}
        data["wrong"] = _grouped(replies)
    return data


def _play(draft: Draft) -> Data:
    return {
        **draft.model_dump(mode="json", include={"teaches", "narrate", "success", "failure"}),
        "script": v.spaced(draft.script),
        "decisions": [_decision(turn) for turn in draft.turns],
        "goal": ", ".join(str(Goal(aim.name, aim.number)) for aim in draft.goals),
    }


def _decision(turn: Turn) -> Data:
    right = {str(move) for move in turn.accept}
    return _filled(
        {
            "accept": turn.rule.value if turn.rule else v.spaced(turn.accept),
            "wrong": _grouped(item for item in turn.replies.items() if item[0] not in right),
            "watch": v.spaced(turn.watch),
            **turn.model_dump(include={"prompt", "help", "right", "otherwise"}),
        }
    )


def _grouped(replies: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Moves that share a reply share an entry, as a person would write them."""
    moves = defaultdict(list)
    for move, reply in sorted(replies):
        if reply.strip():
            moves[reply].append(move)
    return {" ".join(some): reply for reply, some in moves.items()}
