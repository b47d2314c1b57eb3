"""Every move's prospects, for the coach. The figures come from playouts alone."""

from typing import Any

import numpy as np

from engine.ai.estimates import Estimate, Evaluation
from engine.ai.search import Position, Search
from engine.moves import Move
from engine.view import SeatView

WORK = 220_000  #: cards played out, at an effort of 1
#: The shares of the work after each of which hopeless moves are dropped.
STAGES = (0.25, 0.25, 0.5)
#: A move is hopeless this many errors behind, and then some points more.
HOPELESS_ERRORS, HOPELESS_POINTS = 4.0, 4.0
#: The search ends early once every error is this small, and it has enough deals for the chances.
SETTLED, ENOUGH_DEALS = 0.25, 400
_TIE = 1e-6


def evaluate(view: SeatView, moves: tuple[Move, ...], seed: int, effort: float) -> Evaluation:
    position = Position(view, moves, seed)
    opinions = position.opinions()
    # The policy's order settles exact ties.
    search = Search(position, sorted(opinions, key=lambda move: -opinions[move]))
    for share in STAGES:
        search.spend(share * effort * WORK, least_runs=2)
        best = search.leader()
        points, errors = search.gaps(best)
        search.keep(points > -HOPELESS_ERRORS * errors - HOPELESS_POINTS)
        if errors[search.live].max() < SETTLED and len(search.results) >= ENOUGH_DEALS * effort:
            break
    points = np.where(points > -_TIE, 0.0, points)
    options = []
    for column in sorted(range(len(points)), key=lambda column: -points[column]):
        found = search.results[: search.counts[column], column]
        for move in reversed(moves):
            if position.stand_in(move) == search.moves[column]:
                options.append(_estimate(view, move, found, points[column], errors[column]))
    return Evaluation(tuple(options), len(search.results))


def _estimate(view: SeatView, move: Move, found: Any, points: float, error: float) -> Estimate:
    rules, sides = view.rules, len(view.rules.sides)
    bids = [move if s == view.seat and bid is None else bid for s, bid in enumerate(view.bids)]
    nils = found["nil_made"].mean(0).tolist()
    tricks = np.bincount(found["taken"][:, view.seat], minlength=rules.tricks + 1)
    return Estimate(
        move,
        float(points),
        float(error),
        margin=float(found["margin"].mean(dtype=float)),
        win=float(found["win"].mean(dtype=float)),
        made=tuple(found["made"].mean(0).tolist()[:sides]),
        new_bags=tuple(found["new_bags"].mean(0).tolist()[:sides]),
        nil_made=tuple(nils[s] if bid == 0 and rules.nil else None for s, bid in enumerate(bids)),
        my_tricks=tuple((tricks / len(found)).tolist()),
    )
