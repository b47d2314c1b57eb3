"""Every move's prospects, for the coach."""

import numpy as np

from engine.ai import encoding, kernels
from engine.ai.estimates import Estimate, Evaluation
from engine.ai.kernels.layout import RESULT
from engine.cards import Card
from engine.moves import Move
from engine.view import SeatView


def evaluate(view: SeatView, moves: tuple[Move, ...], seed: int, effort: float) -> Evaluation:
    rules, compiled, table = view.rules, kernels.load(), encoding.table_of(view, seed)
    stand_in = {m: view.equals(m)[-1] if isinstance(m, Card) else m for m in moves}
    distinct = list(dict.fromkeys(stand_in.values()))
    deals = np.zeros((max(16, int(600 * effort)), 4), np.int64)
    compiled.sample_deals(table.copy(), rules.players - view.looked, 20, deals)
    results = np.zeros((len(deals), len(distinct)), RESULT)
    numbers = encoding.move_numbers(rules.pack, distinct)
    compiled.play_out(table, table.copy(), deals, numbers, results)
    worth = results["worth"].astype(float)
    gaps = worth - worth[:, [worth.mean(0).argmax()]]
    options = []
    for move in reversed(moves):
        column = distinct.index(stand_in[move])
        found = results[:, column]
        bids = [
            move if seat == view.seat and bid is None else bid for seat, bid in enumerate(view.bids)
        ]
        nils = found["nil_made"].mean(0).tolist()
        tricks = np.bincount(found["taken"][:, view.seat], minlength=rules.tricks + 1)
        options.append(
            Estimate(
                move,
                min(0.0, float(gaps[:, column].mean())),
                float(gaps[:, column].std() / len(deals) ** 0.5),
                float(found["margin"].mean()),
                float(found["win"].mean()),
                tuple(found["made"].mean(0).tolist()[: len(rules.sides)]),
                tuple(found["new_bags"].mean(0).tolist()[: len(rules.sides)]),
                tuple(nils[s] if bid == 0 and rules.nil else None for s, bid in enumerate(bids)),
                tuple((tricks / len(deals)).tolist()),
            )
        )
    return Evaluation(tuple(sorted(options, key=lambda option: -option.points)), len(deals))
