"""The cards that begin a certain line in the last few tricks."""

from collections.abc import Iterator, Sequence
from math import inf

import numpy as np

from engine.ai import certain, encoding, kernels
from engine.ai.certain import Favoured
from engine.ai.kernels import layout
from engine.cards import Card
from engine.view import SeatView

LAST_TRICKS = 4
#: How often a result that every sample agrees on is taken to fail all the same.
RARE = 0.02


def favoured(view: SeatView, table: layout.Table, cards: Sequence[Card]) -> Favoured:
    """The cards that make sure of the weightiest result, if some do and others don't."""
    if view.tricks_left > LAST_TRICKS or view.reneges or view.bids_itself:
        return Favoured()
    for goal, subject, allowance in sorted(_goals(view), key=lambda each: -each[2]):
        sure = certain_cards(view, table, cards, goal, subject)
        if 0 < len(sure) < len(cards):
            return Favoured(sure, allowance)
    return Favoured()


def certain_cards(
    view: SeatView, table: layout.Table, cards: Sequence[Card], goal: int, subject: int
) -> tuple[Card, ...]:
    """Those of `cards` after which the seat can reach a goal in any layout, against any play."""
    path = np.empty(view.tricks_left * view.rules.players + 1, layout.TABLE)
    path[0] = table
    numbers, proved = encoding.card_numbers(view.rules.pack), kernels.load().proves
    lowest = {card: view.equals(card)[-1] for card in cards}
    sure = {card for card in set(lowest.values()) if proved(path, numbers[card], goal, subject)}
    return tuple(card for card in cards if lowest[card] in sure)


def _goals(view: SeatView) -> Iterator[tuple[int, int, float]]:
    """Each goal in doubt, whose contract or Nil it is about, and the points worth paying for it."""
    if certain.may_end_the_game(view):
        yield layout.WIN_GAME, view.seat, inf
    if view.nil_alive(view.seat):
        yield layout.KEEP_NIL, view.seat, RARE * 2 * view.rules.nil_points
    for side in view.rules.sides:
        if 0 < view.needed(side) <= view.tricks_left:
            goal = layout.MAKE if side == view.side else layout.SET
            yield goal, side, RARE * certain.swing(view, side)
