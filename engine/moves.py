"""A move is a bid (a number), a card, or looking at your cards where blind bids are played."""

from typing import Final, Literal, TypeAlias

from engine.cards import Card
from engine.errors import MalformedError, quoted

NIL: Final = 0
LOOK: Final = "look"

Move: TypeAlias = int | Card | Literal["look"]


def move_from_json(value: object) -> Move:
    """Read a move exactly as JSON carries it. A `Move` is its own JSON."""
    if type(value) is int and abs(value) < 1000:
        return value
    if value == LOOK:
        return LOOK
    if isinstance(value, str):
        return Card(value)
    raise MalformedError(f"A move is a bid such as 3 or a card such as QS, not {quoted(value)}.")
