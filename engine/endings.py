"""When a game ends, who has won it, and why."""

from collections.abc import Sequence
from enum import StrEnum

from engine.rules import Rules


class Ending(StrEnum):
    """The ways that a game ends. Where several apply, the first one listed decides."""

    BOSTON = "boston"
    SETS = "sets"
    TARGET = "target"
    FLOOR = "floor"
    HAND_LIMIT = "hand-limit"


def outcome(
    rules: Rules,
    scores: Sequence[int],
    sets: Sequence[int],
    hand_number: int,
    boston: int | None = None,
) -> tuple[int, Ending] | tuple[None, None]:
    """The winning side and the ending, or two Nones if the game goes on.

    `scores` and `sets` are by side, after hand `hand_number`. `boston` is a side that scored one.
    """
    if boston is not None and rules.boston_wins:
        return boston, Ending.BOSTON
    still_in = [side for side in rules.sides if not 0 < rules.sets_to_lose <= sets[side]]
    if len(still_in) < len(rules.sides):
        ending = Ending.SETS
    elif max(scores) >= rules.target:
        ending = Ending.TARGET
    elif rules.floor is not None and min(scores) <= rules.floor:
        ending = Ending.FLOOR
    elif 0 < rules.hand_limit <= hand_number:
        ending = Ending.HAND_LIMIT
    else:
        return None, None
    contenders = still_in or list(rules.sides)
    best = max(scores[side] for side in contenders)
    leaders = [side for side in contenders if scores[side] == best]
    return (leaders[0], ending) if len(leaders) == 1 else (None, None)
