"""Quick duplicate matches between weights, with no search."""

import numpy as np

from engine.ai import encoding
from engine.ai.kernels import layout
from engine.ai.kernels.bits import copy, random_bits, without_lowest
from engine.ai.kernels.critic import forecast, forecast_margin
from engine.ai.kernels.habits import usual_move
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.large import weigh_cards
from engine.ai.kernels.layout import NO_BID, Net, Rows, Tables, Work
from engine.ai.kernels.policy import distinct_cards, favourite, make_move, rate_moves
from engine.ai.kernels.table import deal_afresh, is_bidding, side_of
from engine.ai.matches import Interval
from engine.ai.weights import Weights
from engine.rules import Rules
from training.desk import PLAYING, TABLES

#: Training's deals come from seeds below this.
FIRST_SEED = 2**62


@kernel
def play_hand(
    net: Net,
    large: Rows,
    rival: Net,
    rival_large: Rows,
    work: Work,
    tables: Tables,
    side: int,
    habits: bool,
) -> None:
    """Deal and play a hand. The other sides have the rival's weights, or go by `habits`.

    A player whose large network is empty plays its cards by the small one.
    """
    table, played = tables[PLAYING], 0
    deal_afresh(table)
    for seat in range(table.players):
        table.bids[seat] = table.said[seat] = NO_BID
    while table.left:
        ours, is_card = side_of(table, table.turn) == side, not is_bidding(table)
        rows = large if ours else rival_large
        if habits and not ours:
            move = usual_move(table, False, 0.0)
        elif is_card and len(rows) and without_lowest(distinct_cards(table)):
            move = work.moves[favourite(work, weigh_cards(rows, work, table, tables[:played]))]
        else:
            move = work.moves[favourite(work, rate_moves(net if ours else rival, work, table))]
        if is_card:
            table.next_card = move
            copy(tables[played], table)
            played += 1
        make_move(table, move)


@entry
def _duel(
    net: Net, large: Rows, rival: Net, rival_large: Rows, work: Work, tables: Tables, habits: bool
) -> float:
    """The margin in one deal, played once from each side."""
    table, margin = tables[PLAYING], 0.0
    seed = random_bits(table)
    for side in range(table.sides):
        table.random = seed
        play_hand(net, large, rival, rival_large, work, tables, side, habits)
        forecast(net, work, table, work.forecast)
        margin += forecast_margin(table, work.forecast, side) / table.sides
    return margin


def small_only(weights: Weights) -> Weights:
    return Weights(weights.small, np.zeros((0, layout.WIDTH), np.float32))


def margin(weights: Weights, rival: Weights | None, rules: Rules, deals: int) -> Interval:
    """Points a hand over other weights or, without a `rival`, over the rules of thumb."""
    tables, work = layout.blanks(layout.TABLE, TABLES), layout.blank(layout.WORK)
    tables[PLAYING] = encoding.standing(rules, (), ())
    tables["random"] = FIRST_SEED
    other = rival or weights
    players = (weights.small, weights.large, other.small, other.large)
    return Interval.of([_duel(*players, work, tables, not rival) for _ in range(deals)])
