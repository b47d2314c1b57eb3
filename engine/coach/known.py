"""What a seat can prove about the cards, as answers and as claims. Nothing here is sampled."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card, Suit
from engine.coach import claims
from engine.coach.claims import Claim
from engine.rules import Renege
from engine.view import SeatView


@dataclass(frozen=True)
class Known:
    view: SeatView

    def suit(self, card: Card) -> Suit:
        return self.view.rules.pack.suit(card)

    def is_trump(self, card: Card) -> bool:
        return self.view.rules.pack.is_trump(card)

    def is_higher(self, card: Card, other: Card) -> bool:
        """Return whether a card is the higher of two in one suit."""
        return self.suit(card) is self.suit(other) and self.view.rules.pack.beats(card, other)

    def above(self, card: Card) -> tuple[Card, ...]:
        """Return the unseen cards of its suit that beat a card, from the top down."""
        strength = self.view.rules.pack.strength
        least = strength(card)
        return tuple(other for other in self._out[self.suit(card)] if strength(other) > least)

    def height(self, card: Card) -> float:
        """Return the share of its suit's unseen cards that a card beats: 1 for a master."""
        out = len(self.view.outstanding(self.suit(card)))
        return 1 - len(self.above(card)) / out if out else 1.0

    def would_trump(self, card: Card) -> bool:
        return self.is_trump(card) and self.view.led_suit not in (None, Suit.SPADES)

    def is_discard(self, card: Card) -> bool:
        return not self.is_trump(card) and self.view.led_suit not in (None, self.suit(card))

    @property
    def leading(self) -> bool:
        return not self.view.trick.cards

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that play to this trick after this one."""
        return self.view.trick.waiting[1:]

    @cached_property
    def foes(self) -> tuple[int, ...]:
        """The opponents that play to this trick after this seat."""
        return tuple(seat for seat in self.waiting if seat != self.view.partner)

    @cached_property
    def tops(self) -> tuple[Card, ...]:
        """The hand, with each run of equal cards stood for by its highest."""
        return tuple(card for card in self.view.hand if self.view.equals(card)[0] == card)

    @cached_property
    def _out(self) -> dict[Suit, tuple[Card, ...]]:
        return {suit: self.view.outstanding(suit) for suit in Suit}

    def _may_hold(self, seat: int, suit: Suit) -> bool:
        return bool(self.view.outstanding(suit)) and not isinstance(
            self.void(seat, suit), claims.Void
        )

    # Each of these returns a claim, or None where it isn't so.

    def void(self, seat: int, suit: Suit) -> Claim | None:
        if seat == self.view.seat:
            return None if self.view.holding(suit) else claims.Void(seat, suit)
        if suit not in self.view.voids[seat]:
            return None
        certain = self.view.rules.renege is Renege.BLOCKED
        return claims.Void(seat, suit) if certain else claims.ShownOut(seat, suit)

    def master(self, card: Card) -> Claim | None:
        return None if self.above(card) else claims.Master(card)

    def outranked(self, card: Card) -> Claim | None:
        return claims.Above(card, self.above(card)) if self.above(card) else None

    def between(self, low: Card, high: Card) -> Claim | None:
        cards = tuple(card for card in self.above(low) if self.is_higher(high, card))
        return claims.Between(low, high, cards) if cards else None

    def low(self, card: Card) -> Claim | None:
        """Say how low a card is, if it is among the lowest of its suit."""
        out = len(self.view.outstanding(self.suit(card)))
        lower = out - len(self.above(card))
        return claims.Below(card, lower, out) if out and 4 * lower <= out else None

    def out(self, suit: Suit) -> Claim:
        return claims.Out(suit, len(self.view.outstanding(suit)))

    def holds(self, suit: Suit) -> Claim:
        return claims.Holds(suit, len(self.view.holding(suit)))

    def sure_tricks(self, without: Card | None = None) -> claims.SureTricks | None:
        spades = self.view.holding(Suit.SPADES)
        tops = tuple(card for card in spades if card != without and not self.above(card))
        return claims.SureTricks(tops) if tops else None

    def winning(self) -> Claim | None:
        card = self.view.winning_card
        return claims.Winning(self.view.trick.winner, card) if card else None

    def unbeatable(self, card: Card) -> Claim | None:
        """Say why no opponent can beat a card that is winning this trick."""
        if not self.waiting:
            return claims.ToPlay(())
        for foe in self.foes:
            if self.above(card) and self._may_hold(foe, self.suit(card)):
                return None
            if not self.is_trump(card) and self._may_hold(foe, Suit.SPADES):
                return None
        return claims.Unbeatable(card)

    def nil(self, seat: int | None) -> Claim | None:
        return claims.NilAlive(seat) if seat is not None and self.view.nil_alive(seat) else None
