"""Guesses at the hidden hands, as one seat would make them."""

import math
from typing import Any

import numpy as np

from engine.ai import encoding, kernels
from engine.ai.kernels.layout import DEAL_COLUMNS, HABITUAL_SEATS
from engine.ai.position import Position

#: The first steps of a plain chain and of a guided one, whose deals are discarded.
SETTLING, GUIDED_SETTLING = 300, 100
#: In a guided chain, one step in this many is guided, and swaps cards this often for each unseen.
GUIDED_EVERY, SWAPS_A_CARD = 2, 0.25
#: It starts from a deal that the large network proposes, with this many steps' swaps.
FIRST_STEPS = 12


class Sampler:
    """A Markov chain of deals. Each deal is a row that starts with a bitboard for each seat.

    A `guided` one takes proposals from the large network, which must have rated the position.
    It also names the seats whose play shows that they go by habit.
    """

    def __init__(self, position: Position, settling: int = SETTLING, guided: bool = False) -> None:
        view = position.view
        self._swaps = math.ceil(SWAPS_A_CARD * len(view.unseen)) if guided else 0
        self._position, self._hidden = position, view.rules.players - view.looked
        self._chain = position.table.copy()
        self._chain["turn"] = view.seat
        self._chain["voids"] |= encoding.barred_cards(view)
        first_swaps = FIRST_STEPS * self._swaps
        kernels.load().start_chain(position.work, self._chain, self._hidden, first_swaps)
        self.deals(1, settling)

    def deals(self, count: int, steps: int) -> Any:
        """The next deals, `steps` apart, each as likely as the bids and the play make it."""
        at, deals = self._position, np.zeros((count, DEAL_COLUMNS), np.int64)
        swaps = np.zeros(steps, np.int64)
        swaps[::GUIDED_EVERY] = self._swaps
        kernels.load().sample_deals(
            at.net, at.work, self._chain, at.past, self._hidden, swaps, deals
        )
        if not self._swaps:
            deals[:, HABITUAL_SEATS] = 0
        return deals

    def plain_deals(self, count: int) -> tuple[Any, Any]:
        """Deals that fit only the voids, and in each the chance of every hidden seat's moves.

        The chances have a column for each of four seats' bids, then one for each card played.
        """
        at = self._position
        deals, fits = np.zeros((count, 4), np.int64), np.ones((count, 4 + len(at.past)))
        kernels.load().weigh_moves(at.net, at.work, self._chain, at.past, self._hidden, deals, fits)
        return deals, fits
