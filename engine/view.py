"""The only window on a round that bots, the coach and pages get: what one seat may know."""

from dataclasses import dataclass, fields
from functools import cached_property

from engine.cards import Card, Suit
from engine.public import PublicRound


@dataclass(frozen=True)
class SeatView(PublicRound):
    """The public facts and one seat's cards. `hand` is sorted, and empty until `looked`."""

    seat: int
    hand: tuple[Card, ...]
    looked: bool = True

    @staticmethod
    def of(
        public: PublicRound, seat: int, hand: tuple[Card, ...], looked: bool = True
    ) -> "SeatView":
        facts = {field.name: getattr(public, field.name) for field in fields(PublicRound)}
        return SeatView(**facts, seat=seat, hand=public.rules.pack.sorted(hand), looked=looked)

    @property
    def side(self) -> int:
        return self.rules.side_of(self.seat)

    @property
    def partner(self) -> int | None:
        return self.rules.partner_of(self.seat)

    @property
    def opponents(self) -> tuple[int, ...]:
        return tuple(s for s in self.rules.seats if self.rules.side_of(s) != self.side)

    @property
    def partner_nil_alive(self) -> bool:
        return self.nil_alive(self.partner)

    def holding(self, suit: Suit | None) -> tuple[Card, ...]:
        """The seat's cards in a suit, from the top down."""
        return self.rules.pack.holding(self.hand, suit)

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        """The cards neither played nor in this hand."""
        seen = {*self.hand, *self.plays}
        return tuple(card for card in self.rules.pack.cards if card not in seen)

    def outstanding(self, suit: Suit | None) -> tuple[Card, ...]:
        """The unseen cards of a suit, from the top down."""
        return self.rules.pack.holding(self.unseen, suit)

    def is_master(self, card: Card) -> bool:
        """Whether no unseen card of its suit is higher."""
        pack = self.rules.pack
        others = self.outstanding(pack.suit(card))
        return not others or pack.strength(card) > pack.strength(others[0])

    def would_overtake(self, card: Card) -> bool:
        """Whether this card would be winning the trick once played. A lead always is."""
        winning = self.winning_card
        return winning is None or self.rules.pack.beats(card, winning)

    def equals(self, card: Card) -> tuple[Card, ...]:
        """The held cards, this one included, that no card still in play ranks between."""
        pack = self.rules.pack
        live = {*self.unseen, self.winning_card}
        run: list[Card] = []
        for other in pack.suits[pack.suit(card)]:
            if other in self.hand:
                run.append(other)
            elif other in live:
                if card in run:
                    break
                run = []
        return tuple(run)
