"""Cards as they are printed. What a card counts as in a game is the `Pack`'s business."""

from enum import StrEnum
from typing import Self

from engine.errors import MalformedError, quoted

RANKS = "23456789TJQKA"
_RANK_NAMES = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_JOKER_NAMES = {"BJ": "Big Joker", "LJ": "Little Joker"}


class Suit(StrEnum):
    """The suits, in the order that a hand is shown: colours alternate."""

    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}[self.value]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


_CODES = frozenset({rank + suit for rank in RANKS for suit in Suit} | set(_JOKER_NAMES))


class Card(str):
    """One card. It is its own code (`AS`, `TD`, `BJ`), so it goes into JSON as it is."""

    __slots__ = ()

    def __new__(cls, code: object) -> Self:
        if type(code) is cls:
            return code
        if not isinstance(code, str) or code not in _CODES:
            raise MalformedError(
                f"{quoted(code)} is not a card. Write rank then suit, such as AS, TD or 2C; "
                "the jokers are BJ and LJ."
            )
        return super().__new__(cls, code)

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    @property
    def code(self) -> str:
        return self[0] + self[1]

    @property
    def is_joker(self) -> bool:
        return self in _JOKER_NAMES

    @property
    def printed_suit(self) -> Suit | None:
        """The suit on the card's face. Use `Pack.suit` for the suit that it plays as."""
        return None if self.is_joker else Suit(self[1])

    @property
    def rank_label(self) -> str:
        """The index in the corner: "A", "10", "7"; "Big" or "Little" for a joker."""
        if self.is_joker:
            return _JOKER_NAMES[self].split()[0]
        return "10" if self[0] == "T" else self[0]

    @property
    def symbol(self) -> str:
        """As written in a sentence: "K♥", "10♦", "Big Joker"."""
        suit = self.printed_suit
        return self.rank_label + suit.symbol if suit else _JOKER_NAMES[self]

    @property
    def name(self) -> str:
        """As spoken: "king of hearts"."""
        suit = self.printed_suit
        if suit is None:
            return _JOKER_NAMES[self]
        return f"{_RANK_NAMES.get(self[0], self[0])} of {suit.plural}"


BIG_JOKER = Card("BJ")
LITTLE_JOKER = Card("LJ")


def cards(codes: str) -> tuple[Card, ...]:
    """`cards("AS TD")`: exact codes. For what people type, see `notation.parse_cards`."""
    return tuple(Card(code) for code in codes.split())
