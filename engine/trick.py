"""One trick, finished or not."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Suit
from engine.rules import Rules


@dataclass(frozen=True)
class Trick:
    """Every later state of a round shares its finished tricks, so what they show is cached."""

    rules: Rules
    leader: int
    cards: tuple[Card, ...] = ()
    #: The first trick under `lowest-club`: whatever is played first, the highest club wins.
    club_trick: bool = False

    @property
    def complete(self) -> bool:
        return len(self.cards) == self.rules.players

    @property
    def led_suit(self) -> Suit | None:
        if not self.cards:
            return None
        return Suit.CLUBS if self.club_trick else self.rules.pack.suit(self.cards[0])

    @property
    def winning_card(self) -> Card | None:
        return self.cards[self._winning_index()] if self.cards else None

    @cached_property
    def winner(self) -> int:
        """The seat that won, or is winning so far; the leader before any card."""
        return self.rules.left_of(self.leader, self._winning_index())

    @cached_property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """Each seat with its card, in the order played."""
        return tuple((self.rules.left_of(self.leader, i), c) for i, c in enumerate(self.cards))

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats still to play, in order."""
        later = range(len(self.cards), self.rules.players)
        return tuple(self.rules.left_of(self.leader, step) for step in later)

    def card_of(self, seat: int) -> Card | None:
        index = (seat - self.leader) % self.rules.players
        return self.cards[index] if index < len(self.cards) else None

    def with_card(self, card: Card) -> "Trick":
        return Trick(self.rules, self.leader, (*self.cards, card), self.club_trick)

    def _winning_index(self) -> int:
        pack = self.rules.pack
        if self.club_trick and (clubs := pack.holding(self.cards, Suit.CLUBS)):
            return self.cards.index(max(clubs, key=pack.strength))
        return pack.winning_index(self.cards)
