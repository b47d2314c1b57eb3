"""Guesses at the hidden hands, as one seat would make them."""

from typing import Any

import numpy as np

from engine.ai import encoding, kernels
from engine.ai.position import Position

SETTLING = 300  #: the chain's first steps, whose deals are discarded


class Sampler:
    """A Markov chain of deals. Each deal is a row with a bitboard for each seat."""

    def __init__(self, position: Position, settling: int = SETTLING) -> None:
        view = position.view
        self._position, self._hidden = position, view.rules.players - view.looked
        self._chain = position.table.copy()
        self._chain["turn"] = view.seat
        self._chain["voids"] |= encoding.barred_cards(view)
        kernels.load().start_chain(self._chain, self._hidden)
        self.deals(1, settling)

    def deals(self, count: int, steps: int) -> Any:
        """The next deals, `steps` apart, each as likely as the bids and the play make it."""
        at, deals = self._position, np.empty((count, 4), np.int64)
        kernels.load().sample_deals(
            at.net, at.work, self._chain, at.past, self._hidden, steps, deals
        )
        return deals

    def plain_deals(self, count: int) -> tuple[Any, Any]:
        """Deals that fit only the voids, and in each the chance of every hidden seat's moves.

        The chances have a column for each of four seats' bids, then one for each card played.
        """
        at = self._position
        deals, fits = np.zeros((count, 4), np.int64), np.ones((count, 4 + len(at.past)))
        kernels.load().weigh_moves(at.net, at.work, self._chain, at.past, self._hidden, deals, fits)
        return deals, fits
