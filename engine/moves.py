"""The kinds of move. Each is also the number or text that JSON carries: `Bid(3) == 3`.

Tell them apart with `match named(move)`: `case Bid(tricks)`, `case Play(card)`, `case Look()`.
"""

from typing import Final, Literal, Self, TypeAlias

from engine.cards import Card
from engine.errors import MalformedError, quoted


class Bid(int):
    """A bid of this many tricks; 0 is Nil. `case Bid(tricks)` binds the bid itself."""

    __slots__ = ()
    __str__ = int.__repr__

    def __repr__(self) -> str:
        return f"Bid({self})"


class Look(str):
    """Looking at your cards, which gives up the chance to bid blind."""

    __slots__ = ()

    def __new__(cls, _text: str = "look") -> Self:  # pickle and copy pass the text
        return super().__new__(cls, "look")

    def __repr__(self) -> str:
        return "Look()"


#: A card stands for the move of playing it.
Play: TypeAlias = Card

NIL: Final = Bid(0)
LOOK: Final = Look()

#: A move as the engine returns it.
NamedMove: TypeAlias = Bid | Play | Look
#: A move as the engine accepts it: a plain 3 or "look" will do.
Move: TypeAlias = NamedMove | int | Literal["look"]


def named(move: Move | str) -> NamedMove:
    """The move as its kind: 3 becomes `Bid(3)`, and "QS" the card."""
    if isinstance(move, NamedMove):
        return move
    if isinstance(move, int):
        return Bid(move)
    return LOOK if move == LOOK else Card(move)


def move_from_json(value: object) -> NamedMove:
    """Read a move exactly as JSON carries it. Raises `MalformedError` for anything else."""
    if isinstance(value, str):
        return named(value)
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1000:
        return Bid(value)
    raise MalformedError(f"A move is a bid such as 3 or a card such as QS, not {quoted(value)}.")
