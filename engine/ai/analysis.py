"""Every move's prospects, for the coach. The figures come from playouts alone."""

from typing import Any

import numpy as np

from engine.ai.estimates import Estimate, Evaluation
from engine.ai.position import Position
from engine.ai.search import Search
from engine.moves import Bid, Move, Pass
from engine.view import SeatView

WORK = 115_000  #: cards played out, at an effort of 1
#: The shares of the work after each of which hopeless moves are dropped.
STAGES = (0.2, 0.2, 0.25, 0.35)
#: A move is hopeless this many errors behind, and then some points more.
HOPELESS_ERRORS, HOPELESS_POINTS = 3.5, 3.0
#: An error from fewer deals than this is itself too rough to go by.
FEWEST_DEALS = 48
#: The search ends early once every error is this small, and it has enough deals for the chances.
SETTLED, ENOUGH_DEALS = 0.25, 400
#: Gaps up to the first are never scaled down. None passes the second, unless real points do.
EXACT_GAP, WIDEST_GAP = 50.0, 100.0
#: There can be thousands of passes, so only those that look best are estimated.
PASSES = 12
_TIE = 1e-6


def evaluate(
    view: SeatView, moves: tuple[Move, ...], seed: int, effort: float, including: Move | None
) -> Evaluation:
    position = Position(view, moves, seed)
    opinions = position.opinions()
    # The policy's order settles exact ties.
    ranked = sorted(opinions, key=lambda move: -opinions[move])
    if isinstance(ranked[0], Pass):
        ranked = [move for rank, move in enumerate(ranked) if rank < PASSES or move == including]
    search = Search(position, ranked)
    for share in STAGES:
        search.spend(share * effort * WORK, least_runs=2)
        best = search.leader()
        points, errors = search.gaps(best)
        search.keep(points > -HOPELESS_ERRORS * errors - HOPELESS_POINTS)
        if errors[search.live].max() < SETTLED and len(search.results) >= ENOUGH_DEALS * effort:
            break
    points, errors = _confirmed_gaps(search, best)
    handicaps = np.array([position.favoured.handicap(move) for move in search.moves])
    advised = int((points - handicaps).argmax())
    if points[advised] < -_TIE:
        # A certain result stands above what the samples prefer, and those moves draw level.
        errors = np.where(points > points[advised], errors[advised], errors)
        points, errors[advised] = points - points[advised], 0.0
    points = np.where(points > -_TIE, 0.0, points)
    scale = _deflation(search, points)
    points, errors = points * scale, errors * scale
    options, stand_ins = [], {move: position.stand_in(move) for move in moves}
    for column in np.lexsort((handicaps, -points)):
        found, whole = search.results[: search.counts[column], column], search.results[:, best]
        for move in reversed(moves):
            if stand_ins[move] == search.moves[column]:
                options.append(_estimate(view, move, found, whole, points[column], errors[column]))
    return Evaluation(tuple(options), len(search.results))


def _confirmed_gaps(search: Search, best: int) -> tuple[Any, Any]:
    """The gaps and errors, once each dropped move is clearly behind or has played every deal.

    A move may have been dropped against another leader, and a wide error would excuse it.
    """
    while True:
        points, errors = search.gaps(best)
        hasty = (search.counts < FEWEST_DEALS) & (points > -WIDEST_GAP)
        unclear = hasty | (points > -HOPELESS_ERRORS * errors)
        unclear &= search.counts < len(search.results)
        if not unclear.any():
            return points, errors
        for column in np.flatnonzero(unclear).tolist():
            search.catch_up(column, deals=search.counts[column])


def _deflation(search: Search, points: Any) -> Any:
    """By move, a factor that keeps its gap within the points that are really at stake.

    Near the end of a game, a small swing in points can be worth hundreds in the chance of winning.
    """
    margins = search.results["margin"].sum(0, dtype=float) / search.counts
    ceiling, gaps = max(WIDEST_GAP, np.ptp(margins)), np.maximum(-points, EXACT_GAP)
    if gaps.max() <= ceiling:
        return 1.0
    return np.interp(gaps, (EXACT_GAP, gaps.max()), (EXACT_GAP, ceiling)) / gaps


def _estimate(
    view: SeatView, move: Move, found: Any, whole: Any, points: float, error: float
) -> Estimate:
    """`found` has this move's playouts, and `whole` those of a move that was never dropped."""

    def mean(name: str, low: float = 0.0, high: float = 1.0) -> Any:
        return np.clip(_paired_mean(found[name], whole[name]), low, high).tolist()

    rules, sides = view.rules, len(view.rules.sides)
    bids = view.with_bid(view.seat, move).bids if isinstance(move, Bid) else view.bids
    nils = mean("nil_made")
    tricks = np.bincount(found["taken"][:, view.seat], minlength=rules.tricks + 1)
    return Estimate(
        move,
        float(points),
        float(error),
        margin=mean("margin", -np.inf, np.inf),
        win=mean("win"),
        made=tuple(mean("made")[:sides]),
        new_bags=tuple(mean("new_bags", high=np.inf)[:sides]),
        nil_made=tuple(nils[s] if bid == 0 and rules.nil else None for s, bid in enumerate(bids)),
        my_tricks=tuple((tricks / len(found)).tolist()),
    )


def _paired_mean(some: Any, whole: Any) -> Any:
    """The mean of `some`, less the luck of its deals, which are the first of `whole`'s.

    A figure that never varied owes nothing to luck.
    """
    luck = whole[: len(some)].mean(0, dtype=float) - whole.mean(0, dtype=float)
    return some.mean(0, dtype=float) - np.where((some == some[0]).all(0), 0.0, luck)
