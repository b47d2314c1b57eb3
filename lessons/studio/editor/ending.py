"""A Play step's goals."""

from dataclasses import replace

from engine.exercise import AIMS, Goal
from engine.exercise.layouts import LAYOUT_AIMS
from lessons.core import values as v
from lessons.core.schema import Play
from lessons.studio.editor.draft import Draft, EditError

MOST_GOALS = 6


def goals(draft: Draft) -> list[Goal]:
    return list(draft.step.goal) if isinstance(draft.step, Play) else []


def add_goal(draft: Draft) -> None:
    chosen = goals(draft)
    usual = ("finish", *AIMS) if chosen else tuple(AIMS)
    offered = LAYOUT_AIMS if draft.to_master else usual
    if len(chosen) >= (most := min(MOST_GOALS, len(offered))):
        raise EditError(f"A step has at most {most} goals.")
    unused = next(aim for aim in offered if all(goal.aim != aim for goal in chosen))
    draft.change(goal=(*chosen, Goal(unused)))


def remove_goal(draft: Draft, number: str) -> None:
    chosen = goals(draft)
    del chosen[int(number)]
    draft.change(goal=tuple(chosen))


def set_goal(draft: Draft, index: int, part: str, text: str) -> None:
    """`part` is "aim" or "number"."""
    chosen = goals(draft)
    if part == "number":
        chosen[index] = replace(chosen[index], number=v.number(text or 1))
    else:
        chosen[index] = Goal(text, (chosen[index].number or 1) if AIMS[text].takes_number else 0)
    draft.change(goal=tuple(dict.fromkeys(chosen)))
