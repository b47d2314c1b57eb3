"""The same sampled deals played out after each of a few moves, with every card kept.

An `Evaluation` says how much better one move is. These lines show where the difference comes from.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.ai import encoding
from engine.ai.position import Position
from engine.ai.search import Search
from engine.cards import Card, Suit
from engine.legal import honest_moves
from engine.moves import Move
from engine.view import SeatView

STEPS = 12  #: the sampler's steps from one deal to the next
SUITS = tuple(Suit)


@dataclass(frozen=True)
class Lines:
    """What follows one move. Each array has a row for each deal.

    Tricks count from the one now on the table, and cards are the kernels' numbers.
    """

    view: SeatView
    move: Move
    hands: Any  #: by seat, the cards now held, as a bitboard
    bids: Any  #: by seat
    cards: Any  #: by trick and seat
    leaders: Any  #: by trick
    winners: Any  #: by trick
    taken: Any  #: by seat, the tricks of the whole hand
    made: Any  #: by side, whether it makes its contract
    nil_made: Any  #: by seat
    new_bags: Any  #: by side
    points: Any  #: by side, the hand's score
    win: Any  #: the chance of winning the game afterwards
    worth: Any  #: what the search maximises, in points

    def number(self, card: Card) -> int:
        return encoding.card_numbers(self.view.rules.pack)[card]

    def card(self, number: int) -> Card:
        return encoding.numbered_cards(self.view.rules.pack)[int(number)]

    def holds(self, seat: int, card: Card) -> Any:
        """By deal, whether the seat holds the card now."""
        return (self.hands[:, seat] >> self.number(card) & 1).astype(bool)

    def length(self, seat: int, suit: Suit) -> Any:
        """By deal, how many of a suit the seat holds now."""
        return np.bitwise_count(self.hands[:, seat] >> 16 * SUITS.index(suit) & 0xFFFF)

    def hand(self, deal: int, seat: int) -> tuple[Card, ...]:
        """The cards that a seat now holds in one deal."""
        pack = self.view.rules.pack
        board = int(self.hands[deal, seat])
        return pack.sorted(card for card in pack.cards if board >> self.number(card) & 1)

    def play(self, deal: int) -> tuple[Card, ...]:
        """One deal's cards still to be played, in order."""
        rules = self.view.rules
        cards = [
            self.card(trick[rules.left_of(int(leader), step)])
            for trick, leader in zip(self.cards[deal], self.leaders[deal], strict=True)
            for step in rules.seats
        ]
        return tuple(cards[len(self.view.trick.cards) :])


def play_lines(
    view: SeatView, moves: Sequence[Move], seed: int = 0, deals: int = 160
) -> tuple[Lines, ...]:
    """Play out each move, in the same deals, with the learned policy in every seat."""
    search = Search(Position(view, honest_moves(view), seed), moves)
    hands = search.deals(deals, STEPS)
    results, noted = search.play_lines(hands)
    return tuple(
        _lines(view, move, hands, results[:, column], noted[:, column])
        for column, move in enumerate(moves)
    )


def _lines(view: SeatView, move: Move, hands: Any, results: Any, noted: Any) -> Lines:
    rules, now = view.rules, len(view.tricks)
    seats, sides, tricks = slice(rules.players), slice(len(rules.sides)), slice(now, rules.tricks)
    numbers = encoding.card_numbers(rules.pack)
    noted["leaders"][:, now] = view.trick.leader
    for seat, card in view.trick.plays:
        noted["cards"][:, now, seat] = numbers[card]
    return Lines(
        view,
        move,
        hands[:, seats],
        bids=noted["bids"][:, seats].astype(int),
        cards=noted["cards"][:, tricks, seats].astype(int),
        leaders=noted["leaders"][:, tricks].astype(int),
        winners=noted["winners"][:, tricks].astype(int),
        taken=results["taken"][:, seats].astype(int),
        made=results["made"][:, sides].astype(bool),
        nil_made=results["nil_made"][:, seats].astype(bool),
        new_bags=results["new_bags"][:, sides].astype(int),
        points=noted["points"][:, sides].astype(int),
        win=results["win"].astype(float),
        worth=results["worth"],
    )
