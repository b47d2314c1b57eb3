"""The kernels that Python calls. Each releases the GIL and writes only to its arguments."""

from engine.ai.kernels.bits import copy, random_bits
from engine.ai.kernels.habits import usual_bid, usual_card
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.layout import LOOK, Deals, Ints, Results, Table
from engine.ai.kernels.sampling import first_deal, next_deal
from engine.ai.kernels.scoring import (
    lead_over_rest,
    score_hand,
    utility,
    utility_of_a_point,
    win_chance,
)
from engine.ai.kernels.table import is_bidding, nil_alive, place_bid, play_card, side_of


@kernel
def _make(table: Table, move: int) -> None:
    if is_bidding(table):
        place_bid(table, move)
    else:
        play_card(table, move)


@kernel
def _usual(table: Table, careless: bool, misjudged: float) -> int:
    if is_bidding(table):
        return usual_bid(table, table.turn, table.hands[table.turn], misjudged)
    return usual_card(table, careless)


@entry
def replay(table: Table, moves: Ints) -> None:
    for move in moves:
        _make(table, move)


@entry
def usual_move(table: Table, careless: bool, misjudged: float) -> int:
    return _usual(table, careless, misjudged)


@entry
def standing_chance(table: Table, side: int) -> float:
    return win_chance(table, side)


@entry
def sample_deals(table: Table, hidden: int, steps: int, deals: Deals) -> None:
    first_deal(table, hidden)
    for row in range(-8, len(deals)):
        next_deal(table, hidden, steps)
        for seat in range(4):
            deals[max(row, 0), seat] = table.hands[seat]


@entry
def play_out(root: Table, table: Table, deals: Deals, moves: Ints, results: Results) -> None:
    """Make each move in each deal, and play the hand to its end."""
    side = side_of(root, root.turn)
    rate = utility_of_a_point(root, side)
    start = utility(root, side, win_chance(root, side))
    for row in range(len(deals)):
        random_bits(root)
        for column in range(len(moves)):
            copy(table, root)
            for seat in range(4):
                table.hands[seat] = deals[row, seat]
            if moves[column] == LOOK:
                table.blind[table.turn] = 0
            else:
                _make(table, moves[column])
            while table.left:
                _make(table, _usual(table, table.left < 0, 0.0))
            score_hand(table)
            result, chance = results[row, column], win_chance(table, side)
            result.win = chance
            result.worth = (utility(table, side, chance) - start) / rate
            for index in range(4):
                table.outlook[index] = table.points[index]
                result.made[index] = table.made[index]
                result.new_bags[index] = table.new_bags[index]
                result.nil_made[index] = nil_alive(table, index)
                result.taken[index] = table.taken[index]
            result.margin = lead_over_rest(table, side)
