"""Storing an author's changes to a draft, without overwriting another author's unseen."""

import hashlib
import json
import secrets
from collections.abc import Sequence
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Max

from lessons.core.schema import MOST_STEPS
from lessons.models import Course, Lesson, Step
from lessons.publishing import editing
from lessons.studio.editor.actions import opened
from lessons.studio.editor.draft import Draft, EditError, step_data
from lessons.studio.editor.faults import faults

Row = TypeVar("Row", Course, Lesson, Step)


class ChangedError(Exception):
    """The step is no longer as the author opened it. `step` is None if it was deleted."""

    def __init__(self, step: Step | None) -> None:
        super().__init__()
        self.step = step


def fingerprint(data: object) -> str:
    """Authors of different steps don't get in each other's way, so each part has its own."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:20]


def new_key() -> str:
    """Never one that was used before, since statistics follow a step's key."""
    return f"step-{secrets.token_hex(4)}"


def is_saved(step: Step | None, draft: Draft) -> bool:
    return step is not None and step_data(opened(step.data, draft.lesson_rules)) == step_data(draft)


def lesson_faults(lesson: Lesson) -> list[str]:
    """What keeps the saved draft from being previewed or published."""
    return [
        f"Step {place}: {fault}"
        for place, step in enumerate(lesson.steps.all(), 1)
        for fault in faults(opened(step.data, lesson.rules))
    ]


def save_step(lesson: Lesson, key: str, draft: Draft, base: str) -> Step:
    """`base` is the fingerprint of the step as the author opened it; empty for a new step."""
    with editing(lesson):
        step = lesson.steps.filter(key=key).first()
        # An untouched step stays exactly as its file had it, so that upgrades still reach it.
        if step and is_saved(step, draft):
            transaction.set_rollback(True)
            return step
        if (fingerprint(step.data) if step else "") != base:
            raise ChangedError(step)
        if step is None:
            return add_step(lesson, step_data(draft), key)
        step.data = step_data(draft)
        step.save(update_fields=["data"])
        return step


def add_step(
    lesson: Lesson, data: dict[str, Any], key: str = "", after: Step | None = None
) -> Step:
    with editing(lesson):
        if lesson.steps.count() >= MOST_STEPS:
            raise EditError(f"A lesson has at most {MOST_STEPS} steps. Split it in two.")
        last = lesson.steps.aggregate(last=Max("position"))["last"] or 0
        step = lesson.steps.create(key=key or new_key(), position=last + 1, data=data)
        if after:
            steps = list(lesson.steps.all())
            move(steps, step, steps.index(after) + 1)
        return step


def move(rows: Sequence[Row], row: Row, place: int) -> None:
    """Put one row at this place among the others. No other pair changes its order."""
    order = [each for each in rows if each != row]
    order.insert(max(0, place), row)
    for position, each in enumerate(order, 1):
        each.position = position
    type(row).objects.bulk_update(order, ["position"])
