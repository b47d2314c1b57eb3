"""A partnership trick game on integers, quick enough to try every way of playing a hand.

A card is `16 * suit + strength`, spades being suit 0, and a set of cards has one bit for each.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.pack import Pack
from engine.public import PublicRound
from engine.rules import LeadSpades

SUITS = tuple(0xFFFF << 16 * suit for suit in range(4))
SPADES = SUITS[0]
#: By card: the higher ones of its suit, and all that take a trick over from it.
ABOVE = tuple(SUITS[card >> 4] & -2 << card for card in range(64))
BEATING = tuple(ABOVE[card] | (SPADES if card >= 16 else 0) for card in range(64))
_VOIDS = tuple(sum(SUITS[suit] for suit in range(4) if bits >> suit & 1) for bits in range(16))


@cache
def numbers(pack: Pack) -> dict[Card, int]:
    suits = list(Suit)
    return {card: 16 * suits.index(pack.suit(card)) + pack.strength(card) for card in pack.cards}


def bitboard(pack: Pack, cards: Iterable[Card]) -> int:
    return sum(1 << numbers(pack)[card] for card in cards)


def bottom(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def top(cards: int) -> int:
    return cards.bit_length() - 1


class Table(NamedTuple):
    """All that the four seats can see. Seats 0 and 2 are "us"."""

    live: int  #: the cards not yet played
    turn: int
    broken: bool
    nils: int  #: a bit for each seat whose Nil is alive
    voids: int  #: four bits a seat, for the suits that it has failed to follow
    ours: int
    left: int
    place: int = 0  #: how many cards are on the table. The rest describe them
    led: int = 0  #: every card of the suit
    best: int = 0
    winner: int = 0

    @staticmethod
    def of(state: PublicRound) -> "Table":
        rules, pack = state.rules, state.rules.pack
        nils = sum(1 << seat for seat in rules.seats if rules.is_nil(state.bids[seat]))
        free, first = rules.lead_spades is LeadSpades.ANYTIME, rules.left_of(state.dealer)
        table = Table(bitboard(pack, pack.cards), first, free, nils, 0, 0, rules.tricks)
        for card in state.plays:
            table = table.after(numbers(pack)[card])
        return table

    def after(self, card: int) -> "Table":
        live, turn, broken, nils, voids, ours, left, place, led, best, winner = self
        bit = 1 << card
        live, broken = live ^ bit, broken or card < 16
        if not place:
            led, best, winner = SUITS[card >> 4], card, turn
        elif not bit & led:
            voids |= 1 << 4 * turn + (top(led) >> 4)
        if bit & BEATING[best]:
            best, winner = card, turn
        if place == 3:
            ours += winner % 2 == 0
            return Table(live, winner, broken, nils & ~(1 << winner), voids, ours, left - 1)
        turn = (turn + 1) % 4
        return Table(live, turn, broken, nils, voids, ours, left, place + 1, led, best, winner)

    def legal(self, hand: int) -> int:
        if self.place:
            return hand & self.led or hand
        return hand if self.broken else hand & ~SPADES or hand

    def shown_void(self, seat: int) -> int:
        """Every card of the suits that this seat is known to be out of."""
        return _VOIDS[self.voids >> 4 * seat & 15]

    def has_played(self, seat: int) -> bool:
        return (self.turn - seat) % 4 <= self.place

    def touching(self, hand: int, card: int) -> int:
        """The cards of a hand, this one included, that no card still in play ranks between."""
        suit = SUITS[card >> 4]
        others = (self.live & ~hand | (1 << self.best if self.place else 0)) & suit
        run, higher, lower = hand & suit, others & ABOVE[card], others & (1 << card) - 1
        if higher:
            run &= (1 << bottom(higher)) - 1
        return run & ABOVE[top(lower)] if lower else run
