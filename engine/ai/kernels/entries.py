"""The kernels that Python calls. Each releases the GIL and writes only to its arguments."""

from engine.ai.kernels import habits, scoring
from engine.ai.kernels.bits import copy, random_card
from engine.ai.kernels.critic import forecast, forecast_margin
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.layout import LOOK, Deals, Ints, Lines, Net, Results, Table, Tables, Work
from engine.ai.kernels.policy import favourite, make_move, rate_moves
from engine.ai.kernels.sampling import first_deal, step_chain, weigh_deal
from engine.ai.kernels.table import (
    bids_open_to,
    deal_afresh,
    is_bidding,
    legal_cards,
    nil_alive,
    play_card,
    side_of,
)


@entry
def replay(table: Table, moves: Ints, past: Tables) -> None:
    """Make the moves from the start of a hand, keeping in `past` the table before each card."""
    for side in range(table.sides):
        table.bag_shy[side] = scoring.minds_bags(table, side)
    for number in range(len(moves)):
        if number >= table.players:
            table.next_card = moves[number]
            copy(past[number - table.players], table)
        make_move(table, moves[number])


@entry
def legal_moves(table: Table) -> int:
    """As bits. A seat that is bidding has looked."""
    if is_bidding(table):
        return bids_open_to(table, table.turn, table.hands[table.turn])
    return legal_cards(table)


@entry
def usual_move(table: Table, careless: bool, misjudged: float) -> int:
    return habits.usual_move(table, careless, misjudged)


@entry
def rate(net: Net, work: Work, table: Table) -> int:
    """Fill `work.moves` and `work.logits`, and return their number."""
    return rate_moves(net, work, table)


@entry
def standing_chance(table: Table, side: int) -> float:
    return scoring.win_chance(table, side)


@entry
def start_chain(chain: Table, hidden: int) -> None:
    first_deal(chain, hidden)


@entry
def sample_deals(
    net: Net, work: Work, chain: Table, past: Tables, hidden: int, steps: int, deals: Deals
) -> None:
    """Walk `steps` between one deal and the next, going on from the deal in `chain`."""
    weigh_deal(net, work, chain, past, hidden)
    for row in range(len(deals)):
        for _ in range(steps):
            step_chain(net, work, chain, past, hidden)
        for seat in range(4):
            deals[row, seat] = chain.hands[seat]


@kernel
def _note_score(table: Table, side: int, results: Results, row: int, column: int) -> None:
    scoring.score_hand(table)
    result, chance = results[row, column], scoring.win_chance(table, side)
    result.win, result.worth = chance, scoring.utility(table, side, chance)
    for index in range(4):
        table.outlook[index] = table.points[index]
        result.made[index] = table.made[index]
        result.new_bags[index] = table.new_bags[index]
        result.nil_made[index] = nil_alive(table, index)
        result.taken[index] = table.taken[index]
    result.margin = scoring.lead_over_rest(table, side)


@entry
def play_out(
    net: Net, work: Work, tables: Tables, deals: Deals, moves: Ints, stop: int, results: Results
) -> None:
    """Make each move in each deal, from `tables[0]`, and let the policy play on in `tables[1]`.

    With `stop` tricks left the critic takes over, and gives only a `worth`.
    """
    root, table = tables[0], tables[1]
    side = side_of(root, root.turn)
    a_point = scoring.utility_of_a_point(root, side)
    for row in range(len(deals)):
        for column in range(len(moves)):
            copy(table, root)
            for seat in range(4):
                table.hands[seat] = deals[row, seat]
            if moves[column] == LOOK:
                table.blind[table.turn] = 0
            else:
                make_move(table, moves[column])
            while table.left > stop:
                make_move(table, work.moves[favourite(work, rate_moves(net, work, table))])
            if stop:
                forecast(net, work, table, work.forecast)
                results[row, column].worth = forecast_margin(table, work.forecast, root.turn)
            else:
                _note_score(table, side, results, row, column)
                results[row, column].worth /= a_point


@kernel
def _make_and_note(table: Table, move: int, lines: Lines, row: int, column: int) -> None:
    line, seat, trick = lines[row, column], table.turn, table.tricks - table.left
    if not is_bidding(table):
        line.cards[trick, seat] = move
        if table.place == 0:
            line.leaders[trick] = seat
    make_move(table, move)
    if table.tricks - table.left > trick:
        line.winners[trick] = table.winner


@entry
def play_lines(
    net: Net, work: Work, tables: Tables, deals: Deals, moves: Ints, results: Results, lines: Lines
) -> None:
    """Do what `play_out` does, to the last trick, and note every move from here on in `lines`."""
    root, table = tables[0], tables[1]
    side = side_of(root, root.turn)
    a_point = scoring.utility_of_a_point(root, side)
    for row in range(len(deals)):
        for column in range(len(moves)):
            copy(table, root)
            for seat in range(4):
                table.hands[seat] = deals[row, seat]
            if moves[column] == LOOK:
                table.blind[table.turn] = 0
            else:
                _make_and_note(table, moves[column], lines, row, column)
            while table.left:
                move = work.moves[favourite(work, rate_moves(net, work, table))]
                _make_and_note(table, move, lines, row, column)
            _note_score(table, side, results, row, column)
            results[row, column].worth /= a_point
            for index in range(4):
                lines[row, column].bids[index] = table.bids[index]
                lines[row, column].points[index] = table.points[index]


@entry
def play_at_random(table: Table, hands: int) -> int:
    """Deal, play and score random hands under the table's bids. Returns seat 0's tricks."""
    taken = 0
    for _ in range(hands):
        deal_afresh(table)
        while table.left:
            play_card(table, random_card(table, legal_cards(table)))
        scoring.score_hand(table)
        taken += table.taken[0]
    return taken
