"""The kinds of move. Each is also the number or text that JSON carries: `Bid(3) == 3`.

Tell them apart with `match named(move)`: `case Bid(tricks)`, `case Play(card)`, `case Pass()`.
"""

import re
from collections.abc import Iterable
from typing import Final, Literal, Self, TypeAlias

from engine.cards import RANKS, Card, Suit
from engine.errors import MalformedError, quoted


class Bid(int):
    """A bid of this many tricks; 0 is Nil. `case Bid(tricks)` binds the bid itself."""

    __slots__ = ()
    __str__ = int.__repr__

    def __repr__(self) -> str:
        return f"Bid({self})"


class _Worded(str):
    """A move that JSON carries as words. Pickling and `repr` use its constructor's arguments."""

    __slots__ = ()

    def __getnewargs__(self) -> tuple[object, ...]:  # type: ignore[override]
        return ()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.__getnewargs__()))})"


class Look(_Worded):
    """Looking at your cards, which gives up the chance to bid blind: `"look"`."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "look")


class Misdeal(_Worded):
    """Throwing in a hand that has no spade: `"misdeal"`."""

    __slots__ = ()

    def __new__(cls) -> Self:
        return super().__new__(cls, "misdeal")


class Offer(_Worded):
    """What a partner says before a team's one bid: `"offer 3"`, or with a possible `"offer 3+"`."""

    __slots__ = ()

    def __new__(cls, tricks: int, possible: bool = False) -> Self:
        return super().__new__(cls, f"offer {tricks}+" if possible else f"offer {tricks}")

    def __getnewargs__(self) -> tuple[object, ...]:  # type: ignore[override]
        return self.tricks, self.possible

    @property
    def tricks(self) -> int:
        return int(self.removeprefix("offer ").removesuffix("+"))

    @property
    def possible(self) -> bool:
        return self.endswith("+")


class Pass(_Worded):
    """Cards handed to partner around a Nil: `"pass AS KH"`. Their order doesn't matter."""

    __slots__ = ()

    def __new__(cls, cards: Iterable[str]) -> Self:
        return super().__new__(cls, " ".join(("pass", *sorted(map(Card, cards), key=_spelling))))

    def __getnewargs__(self) -> tuple[object, ...]:  # type: ignore[override]
        return (self.cards,)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(map(Card, self.split()[1:]))


def _spelling(card: Card) -> tuple[int, int]:
    """Where a card comes in the text of a pass: jokers, then each suit from the ace down."""
    if card.printed_suit is None:
        return -1, ord(card[0])
    return list(Suit).index(card.printed_suit), -RANKS.index(card[0])


#: A card stands for the move of playing it.
Play: TypeAlias = Card

NIL: Final = Bid(0)
LOOK: Final = Look()
MISDEAL: Final = Misdeal()

#: A move as the engine returns it.
NamedMove: TypeAlias = Bid | Play | Look | Offer | Pass | Misdeal
#: A move as the engine accepts it: a plain 3 or "look" will do.
Move: TypeAlias = NamedMove | int | Literal["look"]


def named(move: Move | str) -> NamedMove:
    """The move as its kind: 3 becomes `Bid(3)`, and "QS" the card."""
    if isinstance(move, NamedMove):
        return move
    if isinstance(move, int):
        return Bid(move)
    if move in (LOOK, MISDEAL):
        return LOOK if move == LOOK else MISDEAL
    if str(move).startswith("offer"):
        return offer_from_json(move)
    if str(move).startswith("pass "):
        return Pass(move.split()[1:])
    return Card(move)


def offer_from_json(value: object) -> Offer:
    """Read an offer exactly as JSON carries it."""
    if isinstance(value, str) and (found := re.fullmatch(r"offer ([0-9]{1,3})(\+?)", value)):
        return Offer(int(found[1]), possible=bool(found[2]))
    raise MalformedError(f'{quoted(value)} is not an offer such as "offer 3" or "offer 3+".')


def move_from_json(value: object) -> NamedMove:
    """Read a move exactly as JSON carries it. Raises `MalformedError` for anything else."""
    if isinstance(value, str):
        return named(value)
    if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 1000:
        return Bid(value)
    raise MalformedError(f"A move is a bid such as 3 or a card such as QS, not {quoted(value)}.")
