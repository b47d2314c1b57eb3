"""What follows one card, counted over the deals that were played out after it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from engine.ai.lines import SUITS, Lines
from engine.cards import Card, Suit

_SPADES = SUITS.index(Suit.SPADES)


class Future:
    """A method returns a share of the deals, or a mean over them. "Now" is the trick on the table.

    The arrays go by deal and trick.
    """

    def __init__(self, lines: Lines) -> None:
        self.lines, self.view = lines, lines.view
        self._mine = lines.cards[:, :, self.view.seat]
        self._led = self._card_of(lines.leaders) >> 4
        self._top = self._card_of(lines.winners)
        self._trumped = (self._top >> 4 == _SPADES) & (self._led != _SPADES)
        self._ours = np.isin(lines.winners, self.view.rules.seats_of(self.view.side))

    def _card_of(self, seats: Any) -> Any:
        return np.take_along_axis(self.lines.cards, seats[:, :, None], axis=2)[:, :, 0]

    def _won_with(self, cards: Iterable[Card]) -> Any:
        return np.isin(self._top, [self.lines.number(card) for card in cards]).sum(1)

    @cached_property
    def our_tricks(self) -> Any:
        """By deal, the tricks still to come for this seat's side."""
        return self._ours.sum(1)

    def tricks_with(self, cards: Iterable[Card]) -> float:
        return float(self._won_with(cards).mean())

    def wins(self, cards: Iterable[Card], at_least: int = 1) -> float:
        """Return how often these cards win at least this many tricks between them."""
        return float((self._won_with(cards) >= at_least).mean())

    def tricks_of(self, seat: int, suit: Suit | None = None) -> float:
        """Return a seat's tricks still to come: all, or those won with a card of one suit."""
        won = self.lines.winners == seat
        if suit:
            won = won & (self._top >> 4 == SUITS.index(suit))
        return float(won.sum(1).mean())

    def ruffs(self, seat: int, suit: Suit) -> float:
        """Return how often a seat wins a trick by trumping this suit."""
        won = (self.lines.winners == seat) & self._trumped & (self._led == SUITS.index(suit))
        return float(won.any(1).mean())

    def trumped(self, card: Card, by: int | None = None) -> float:
        """Return how often an opponent trumps one of the seat's cards, or one equal to it."""
        numbers = [self.lines.number(each) for each in self.view.equals(card)]
        follows = np.isin(self._mine, numbers) & (self._mine >> 4 == self._led)
        taker = ~self._ours if by is None else self.lines.winners == by
        return float((follows & self._trumped & taker).any(1).mean())

    def takes_now(self, seat: int) -> float:
        return float((self.lines.winners[:, 0] == seat).mean())

    def trumps_now(self, seat: int) -> float:
        return float(((self.lines.winners[:, 0] == seat) & self._trumped[:, 0]).mean())

    @property
    def ours_now(self) -> float:
        return float(self._ours[:, 0].mean())

    def next_leader(self) -> int:
        """Return the seat that most often wins this trick."""
        return int(np.bincount(self.lines.winners[:, 0]).argmax())

    def nil_lost(self, seat: int) -> float:
        return float((self.lines.winners == seat).any(1).mean())

    def _later_nil_trick(self, seat: int) -> Any:
        """Mark the trick, after this one, on which a Nil is lost."""
        won = self.lines.winners == seat
        first = won & (won.cumsum(1) == 1)
        first[:, 0] = False
        return first

    def nil_lost_in(self, seat: int, suit: Suit) -> float:
        """Return how often a Nil is lost on a later lead of this suit."""
        return float((self._later_nil_trick(seat) & (self._led == SUITS.index(suit))).any(1).mean())

    def nil_lost_with(self, seat: int, cards: Iterable[Card]) -> float:
        """Return how often a Nil is lost later, by winning with one of these cards."""
        with_one = np.isin(self._top, [self.lines.number(card) for card in cards])
        return float((self._later_nil_trick(seat) & with_one).any(1).mean())
