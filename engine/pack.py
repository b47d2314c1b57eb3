"""Which cards are in play, what suit each one plays as, and what beats what."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache

from engine.cards import RANKS, Card, Suit, cards


class Deck(StrEnum):
    CLASSIC = "classic"
    JJA = "jja"
    JJD = "jjd"
    JJDD = "jjdd"


class TopDeuce(StrEnum):
    DIAMOND = "diamond"
    SPADE = "spade"


_ABOVE_THE_ACE = {
    Deck.CLASSIC: "",
    Deck.JJA: "BJ LJ",
    Deck.JJD: "BJ LJ 2S",
    Deck.JJDD: "BJ LJ 2D 2S",
}
_LEFT_OUT = {
    (Deck.CLASSIC, 3): "2C",
    (Deck.JJA, 4): "2H 2D",
    (Deck.JJD, 4): "2H 2D",
    (Deck.JJDD, 4): "2H 2C",
}


class Pack:
    """The cards of one deck for one number of players. Get one from `Rules.pack`."""

    def __init__(
        self,
        deck: Deck,
        players: int,
        top_deuce: TopDeuce = TopDeuce.DIAMOND,
        club_deuce_out: bool = False,
    ) -> None:
        self.deck = deck
        self.players = players
        self.top_deuce = top_deuce
        self.club_deuce_out = club_deuce_out
        self.left_out = cards("2H 2C" if club_deuce_out else _LEFT_OUT.get((deck, players), ""))
        promoted = cards(_ABOVE_THE_ACE[deck])
        if deck is Deck.JJDD and top_deuce is TopDeuce.SPADE:
            promoted = cards("BJ LJ 2S 2D")
        #: Each suit's cards, from the top down.
        self.suits: dict[Suit, tuple[Card, ...]] = {}
        for suit in Suit:
            printed = (Card(rank + suit) for rank in reversed(RANKS))
            plain = tuple(card for card in printed if card not in promoted + self.left_out)
            self.suits[suit] = promoted + plain if suit is Suit.SPADES else plain
        self.cards = tuple(card for suit in Suit for card in self.suits[suit])
        self._suit = {card: suit for suit, run in self.suits.items() for card in run}
        self._strength = {
            card: strength for run in self.suits.values() for strength, card in enumerate(run[::-1])
        }
        self._order = {card: index for index, card in enumerate(self.cards)}
        self._spoken = {card: self._name_of(card) for card in self.cards}

    def __repr__(self) -> str:
        deuce = ", TopDeuce.SPADE" if self.top_deuce is TopDeuce.SPADE else ""
        club = ", club_deuce_out=True" if self.club_deuce_out else ""
        return f"pack_for(Deck.{self.deck.name}, {self.players}{deuce}{club})"

    def __contains__(self, card: object) -> bool:
        return card in self._suit

    def suit(self, card: Card) -> Suit:
        """The suit that a card plays as: jokers and a promoted 2♦ are spades."""
        return self._suit[card]

    def strength(self, card: Card) -> int:
        """A card's height in its suit; the lowest is 0."""
        return self._strength[card]

    def is_trump(self, card: Card) -> bool:
        return self._suit[card] is Suit.SPADES

    def holding(self, held: Iterable[Card], suit: Suit | None) -> tuple[Card, ...]:
        """Those of `held` that play as `suit`, in the order given."""
        return tuple([card for card in held if self._suit[card] is suit])

    def beats(self, card: Card, winner: Card) -> bool:
        """Whether `card` takes over a trick that `winner` is winning."""
        if self._suit[card] is self._suit[winner]:
            return self._strength[card] > self._strength[winner]
        return self.is_trump(card)

    def winning_index(self, trick: Sequence[Card]) -> int:
        """The place of the winning card among a trick's cards, the lead being 0."""
        best = 0
        for index in range(1, len(trick)):
            if self.beats(trick[index], trick[best]):
                best = index
        return best

    def sorted(self, held: Iterable[Card]) -> tuple[Card, ...]:
        """Spades, hearts, clubs, diamonds, each from the top down."""
        return tuple(sorted(held, key=self._order.__getitem__))

    def spoken(self, card: Card) -> str:
        """A card's name, saying so when it plays as a spade without looking like one."""
        return self._spoken[card]

    def _name_of(self, card: Card) -> str:
        disguised = self.is_trump(card) and card.printed_suit is not Suit.SPADES
        return f"{card.name}, a spade" if disguised else card.name


_shared_pack = cache(Pack)


def pack_for(
    deck: Deck, players: int, top_deuce: TopDeuce = TopDeuce.DIAMOND, club_deuce_out: bool = False
) -> Pack:
    """The one `Pack` that every game with these cards shares."""
    return _shared_pack(deck, players, top_deuce, club_deuce_out)
