"""Two of the quick drills, written as lesson steps so that a test can ask them."""

import random
from typing import Any

from engine.rules import CLASSIC
from engine.view import SeatView
from lessons.core.files import parse_lesson
from lessons.core.schema import FORMAT, LessonSpec
from lessons.core.values import seats_at
from lessons.puzzles.quick.kinds import KINDS
from lessons.puzzles.quick.question import Question

#: The drills that one picture and one answer can carry.
DRILLS = (KINDS["trick"], KINDS["score"])
_SEATS = [seat.value for seat in seats_at(CLASSIC)]


def drill_lesson(slug: str, seed: int) -> LessonSpec:
    """A lesson whose only step is this drill's question."""
    kind = KINDS[slug]
    asked = kind.make(CLASSIC, random.Random(seed))
    assert isinstance(asked, Question)
    view = asked.scenes[-1]
    step = {
        "key": slug,
        "kind": "ask",
        "right": "\n\n".join(asked.explanation.splitlines()),
        **(_trick(asked, view) if slug == "trick" else _score(asked, view)),
    }
    lesson = {"format": FORMAT, "slug": slug, "title": kind.title, "course": "drills"}
    return parse_lesson({**lesson, "steps": [step]})


def _trick(asked: Question, view: SeatView) -> dict[str, Any]:
    trick = view.tricks[-1]
    return {
        "text": f"{asked.prompt} Pick the winning card.",
        "show": {"trick": " ".join(trick.cards), "leader": _SEATS[trick.leader]},
        "compute": "winner",
    }


def _score(asked: Question, view: SeatView) -> dict[str, Any]:
    ours = [seat for seat in view.rules.seats if view.rules.side_of(seat) == view.side]
    result = {
        "bids": {_SEATS[seat]: view.bids[seat] or "nil" for seat in ours},
        "tricks": {_SEATS[seat]: view.taken[seat] for seat in ours},
        "bags": {"us": view.bags[view.side]},
        "scores": {"us": view.scores[view.side]},
    }
    return {
        "text": f"{asked.prompt} What does your side score for this hand?",
        "show": {"score": result},
        "choices": list(asked.choices.values()),
        "answer": asked.choices[asked.answer],
    }
