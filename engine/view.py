"""The only window on a round that bots, the coach and pages get: what one seat may know."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Suit
from engine.public import PublicRound


@dataclass(frozen=True)
class SeatView(PublicRound):
    """The public facts and one seat's cards. `hand` is sorted, and empty until `looked`."""

    seat: int
    hand: tuple[Card, ...]
    looked: bool = True
    gave: tuple[Card, ...] = ()  #: to partner, in the pass
    received: tuple[Card, ...] = ()

    @staticmethod
    def of(
        public: PublicRound,
        seat: int,
        hand: tuple[Card, ...],
        looked: bool = True,
        gave: tuple[Card, ...] = (),
        received: tuple[Card, ...] = (),
    ) -> "SeatView":
        in_order = public.rules.pack.sorted
        return SeatView(
            **public.public_facts(),
            seat=seat,
            hand=in_order(hand),
            looked=looked,
            gave=in_order(gave),
            received=in_order(received),
        )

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

    @property
    def partner_holds(self) -> tuple[Card, ...]:
        """The unseen cards that this seat passed, and so knows to be in partner's hand."""
        return tuple(card for card in self.gave if card in self.unseen)

    def may_hold(self, seat: int) -> frozenset[Card]:
        """The unseen cards that neither the play nor the pass rules out of a seat's hand."""
        if seat == self.seat and self.looked:
            return frozenset()
        possible = frozenset(self.unseen) - self.ruled_out(seat)
        return possible if seat == self.partner else possible.difference(self.partner_holds)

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
        if self.trick.club_trick:
            return self.trick.with_card(card).winning_card == card
        winning = self.winning_card
        return winning is None or self.rules.pack.beats(card, winning)

    def equals(self, card: Card) -> tuple[Card, ...]:
        """The held cards, this one included, that no card still in play ranks between."""
        pack = self.rules.pack
        if self.trick.club_trick and pack.suit(card) is Suit.CLUBS:
            return (card,)  # only the lowest may be played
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
