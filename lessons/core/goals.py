"""Reads a step's goals as an author writes them."""

from engine.errors import quoted
from engine.exercise import AIMS, Goal, verdict
from lessons.core.values import joined, number

__all__ = ["AIMS", "Goal", "read_goals", "verdict"]


def read_goals(value: object) -> tuple[Goal, ...]:
    """Read "make, bags 1", or a list of the same."""
    if isinstance(value, list | tuple):
        value = [str(part) if isinstance(part, Goal) else part for part in value]
    goals = []
    for part in filter(str.strip, joined(value).lower().split(",")):
        name, *rest = part.split()
        if name not in AIMS:
            raise ValueError(f"{quoted(name)} is not a goal. Goals: {', '.join(AIMS)}.")
        if len(rest) != AIMS[name].takes_number:
            needs = "one number" if AIMS[name].takes_number else "no number"
            raise ValueError(f"the goal {name} takes {needs}. Part several goals with commas.")
        goals.append(Goal(name, *map(number, rest)))
    return tuple(dict.fromkeys(goals))
