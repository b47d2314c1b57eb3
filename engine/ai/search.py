"""One decision's search: candidate moves, each played out in the same sampled deals."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from engine.ai import encoding, kernels
from engine.ai.kernels import layout
from engine.ai.position import Position
from engine.ai.sampler import GUIDED_SETTLING, SETTLING, Sampler
from engine.moves import Move
from engine.public import Phase
from engine.view import SeatView

__all__ = ["Position", "Search"]

#: Deals that follow each other are alike, so errors come from the means of runs of this many.
RUN = 8
#: About how many steps it takes to forget a deal. It sets the balance of sampling and playing out.
MEMORY = 32
#: How many of the last tricks are solved, and the solver's positions that cost as much as a card.
SOLVED_TRICKS, POSITIONS_A_CARD = 5, 45
_NO_LINES = np.zeros((0, 0), layout.LINE)


class Search:
    """`results` has a row for each deal and a column for each move. A dropped move's stop early."""

    def __init__(
        self,
        position: Position,
        moves: Sequence[Move],
        horizon: int = 0,
        guided: bool = False,
        settling: int | None = None,
    ) -> None:
        """With a `horizon`, playouts go on for only that many tricks, and the critic ends them.

        For `guided` and `settling`, see `Sampler`.
        """
        view = position.view
        self.position, self.moves = position, moves
        self.numbers = encoding.move_numbers(view.rules.pack, moves)
        self.live = np.arange(len(moves))
        self.results = np.zeros((0, len(moves)), layout.RESULT)
        self.counts = np.zeros(len(moves), int)
        self._stop = view.tricks_left - horizon if horizon else 0
        self._tables = np.array([position.table] * 2, layout.TABLE)
        usual = GUIDED_SETTLING if guided else SETTLING
        self._sampler = Sampler(position, usual if settling is None else settling, guided)
        self._played = np.zeros((0, layout.DEAL_COLUMNS), np.int64)

    def deals(self, count: int, steps: int) -> Any:
        """The next deals from the sampler, as a bitboard for each seat."""
        return self._sampler.deals(count, steps)

    def spend(self, work: float, least_runs: int = 1) -> None:
        """Play the live moves out in more deals: about `work` cards' worth, in whole runs."""
        playouts, step = self._playout_work() * len(self.live), _step_work(self.position.view)
        steps = round((MEMORY * playouts / step) ** 0.5)
        cost = playouts + steps * step
        self.add_deals(RUN * max(least_runs, round(work / cost / RUN)), steps)

    def _playout_work(self) -> float:
        view = self.position.view
        return (view.tricks_left - self._stop + 1) * view.rules.players - len(view.trick.cards)

    def add_deals(self, count: int, steps: int) -> None:
        """Play the live moves out in this many more deals, `steps` of the sampler apart."""
        deals = self.deals(count, steps)
        rows = np.zeros((len(deals), len(self.moves)), layout.RESULT)
        rows[:, self.live] = self._play(deals, self.live)
        self.results = np.concatenate((self.results, rows))
        self._played = np.concatenate((self._played, deals))
        self.counts[self.live] += len(deals)

    def catch_up(self, column: int, deals: int) -> None:
        """Play a dropped move out in up to this many of the deals that it missed."""
        missed = slice(self.counts[column], self.counts[column] + deals)
        found = self._play(self._played[missed], [column])
        self.results[missed, column] = found[:, 0]
        self.counts[column] += len(found)

    def _play(self, deals: Any, columns: Any) -> Any:
        at, found = self.position, np.zeros((len(deals), len(columns)), layout.RESULT)
        moves = self.numbers[columns]
        kernels.load().play_out(
            at.net, at.work, self._tables, deals, moves, self._stop, found, _NO_LINES
        )
        return found

    def play_lines(self, deals: Any) -> tuple[Any, Any]:
        """Return the results and the lines, by deal and move, of playing these deals out."""
        at, shape = self.position, (len(deals), len(self.moves))
        results, lines = np.zeros(shape, layout.RESULT), np.zeros(shape, layout.LINE)
        kernels.load().play_out(
            at.net, at.work, self._tables, deals, self.numbers, 0, results, lines
        )
        return results, lines

    def leader(self) -> int:
        """The column of the live move with the best mean."""
        return int(self.live[self.results["worth"][:, self.live].sum(0).argmax()])

    def gaps(self, column: int) -> tuple[Any, Any]:
        """Each move's mean worth less a live move's, and its standard error, on shared deals."""
        worth = self.results["worth"]
        runs = (worth - worth[:, [column]]).reshape(-1, RUN, len(self.moves)).mean(1)
        count = self.counts // RUN
        played = np.arange(len(runs))[:, None] < count
        means = (runs * played).sum(0) / count
        runs = (runs - means) * played
        # What likeness is left between neighbouring runs adds to the error.
        spread = (runs**2).sum(0) + 2 * np.maximum((runs[1:] * runs[:-1]).sum(0), 0)
        return means, np.sqrt(spread / count / np.maximum(count - 1, 1))

    def keep(self, wanted: Any) -> None:
        """Drop the live moves whose entry in `wanted` is false."""
        self.live = self.live[wanted[self.live]]


class SolvedSearch(Search):
    """A search whose playouts end with the last tricks solved. It finds only each `worth`.

    By then the seats can place most of the cards, so good players come nearer to the best line
    than the small policy does.
    """

    def __init__(
        self, position: Position, moves: Sequence[Move], settling: int = GUIDED_SETTLING
    ) -> None:
        super().__init__(position, moves, guided=True, settling=settling)
        self._stop = min(SOLVED_TRICKS, position.view.tricks_left)
        self._solver = layout.blank(layout.SOLVER)
        self._plies = np.zeros(4 * SOLVED_TRICKS + 1, layout.PLY)
        kernels.load().start_solver(self._solver, self._tables)

    def _playout_work(self) -> float:
        """Endings differ a hundredfold in size, so this one's is measured as the search goes."""
        view, solved = self.position.view, int(self.counts.sum())
        played = (view.tricks_left - self._stop) * view.rules.players - len(view.trick.cards)
        positions = self._solver["positions"] / solved if solved else 4.0**self._stop
        return float(max(played, 1) + positions / POSITIONS_A_CARD)

    def _play(self, deals: Any, columns: Any) -> Any:
        at, found = self.position, np.zeros((len(deals), len(columns)), layout.RESULT)
        memory = (at.work, self._solver, self._plies, self._tables)
        kernels.load().solve_out(at.net, *memory, deals, self.numbers[columns], self._stop, found)
        return found


def can_be_solved(view: SeatView) -> bool:
    """Whether a `SolvedSearch` can take this decision. With more than two sides no line is best."""
    late = view.phase is Phase.PLAYING and view.tricks_left <= layout.MOST_TALLIED
    return late and view.rules.partnerships


def _step_work(view: SeatView) -> float:
    """What a step of the sampler costs, in cards played out. Late on, most fits are known."""
    fresh = min(1.0, len(view.unseen) / 16) ** 3
    return 0.8 + fresh * (2.5 + 0.2 * len(view.plays))
