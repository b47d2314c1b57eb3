"""The kernels that Python calls. Each releases the GIL and writes only to its arguments."""

from engine.ai.kernels import counting, habits, scoring
from engine.ai.kernels.bidding import bids_open_to, must_offer
from engine.ai.kernels.bits import copy, random_card
from engine.ai.kernels.critic import forecast, forecast_margin
from engine.ai.kernels.endings import is_certain
from engine.ai.kernels.evidence import fit_each_move, is_habitual
from engine.ai.kernels.jit import entry, kernel, merged
from engine.ai.kernels.large import place_cards, weigh_cards
from engine.ai.kernels.layout import (
    HABITUAL_SEATS,
    LOOK,
    MISDEAL,
    Deals,
    Fits,
    Floats,
    Ints,
    Lines,
    Net,
    Plies,
    Results,
    Rows,
    Solver,
    Table,
    Tables,
    Work,
)
from engine.ai.kernels.policy import favourite, make_move, rate_moves
from engine.ai.kernels.sampling import first_deal, propose_deal, shuffle, step_chain, weigh_deal
from engine.ai.kernels.solver import solve, weigh_tallies
from engine.ai.kernels.table import (
    deal_afresh,
    is_bidding,
    left_of,
    legal_cards,
    nil_alive,
    play_card,
    side_of,
)

#: Enough small changes to make one deal unlike the last.
SHUFFLES = 10


@entry
def replay(table: Table, moves: Ints, past: Tables) -> None:
    """Make the moves from the start of a hand, keeping in `past` the table before each card."""
    for side in range(table.sides):
        table.bag_shy[side] = scoring.minds_bags(table, side)
    first_card = len(moves) - len(past)
    for number in range(len(moves)):
        if number >= first_card:
            table.next_card = moves[number]
            copy(past[number - first_card], table)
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
def rate_deeply(large: Rows, work: Work, table: Table, past: Tables) -> int:
    """`rate`, for cards, by the large network. It fills `work.holders` too."""
    count = weigh_cards(large, work, table, past)
    place_cards(large, work, table)
    return count


@entry
def proves(path: Tables, card: int, goal: int, subject: int) -> bool:
    return is_certain(path, card, goal, subject)


@entry
def rate_passes(table: Table, passes: Ints, worths: Floats) -> None:
    hand, from_nil = table.hands[table.turn], table.passes % 2 == 0
    for index in range(len(passes)):
        worths[index] = counting.pass_worth(table, hand, passes[index], from_nil)


@entry
def standing_chance(table: Table, side: int) -> float:
    return scoring.win_chance(table, side)


@entry
def start_chain(work: Work, chain: Table, hidden: int, swaps: int) -> None:
    """Deal the hidden cards, and then make this many guided `swaps`."""
    first_deal(chain, hidden)
    propose_deal(work, chain, swaps)


@entry
def sample_deals(
    net: Net, work: Work, chain: Table, past: Tables, hidden: int, steps: Ints, deals: Deals
) -> None:
    """Take the `steps` between one deal and the next, going on from the deal in `chain`.

    Each step is its number of guided swaps, which need `rate_deeply` first, or 0 for a plain one.
    """
    weigh_deal(net, work, chain, past, hidden)
    for row in range(len(deals)):
        for swaps in steps:
            step_chain(net, work, chain, past, hidden, swaps)
        for seat in range(chain.players):
            deals[row, seat] = chain.hands[seat]
            if seat != chain.turn:
                deals[row, HABITUAL_SEATS] |= is_habitual(net, work, chain, past, seat) << seat


@entry
def weigh_moves(
    net: Net, work: Work, chain: Table, past: Tables, hidden: int, deals: Deals, fits: Fits
) -> None:
    """Fill `deals` from the voids alone, and `fits` with each move's chance in each of them."""
    for row in range(len(deals)):
        for _ in range(SHUFFLES):
            shuffle(chain, hidden)
        for step in range(hidden):
            seat = left_of(chain, chain.turn, step + 1)
            deals[row, seat] = chain.hands[seat]
            fit_each_move(net, work, chain, past, seat, chain.hands[seat], fits[row])


@kernel
def _note_result(table: Table, side: int, results: Results, row: int, column: int) -> None:
    result, chance = results[row, column], scoring.win_chance(table, side)
    result.win, result.worth = chance, scoring.utility(table, side, chance)
    for index in range(4):
        table.outlook[index] = table.points[index]
        result.made[index] = table.made[index]
        result.new_bags[index] = table.new_bags[index]
        result.nil_made[index] = nil_alive(table, index)
        result.taken[index] = table.taken[index]
    result.margin = scoring.lead_over_rest(table, side)


@kernel
def _make_and_note(table: Table, move: int, lines: Lines, row: int, column: int) -> None:
    seat, trick = table.turn, table.tricks - table.left
    noting = len(lines) > 0 and not (is_bidding(table) or table.passing)
    if noting:
        lines[row, column].cards[trick, seat] = move
        if table.place == 0:
            lines[row, column].leaders[trick] = seat
    make_move(table, move)
    if noting:
        lines[row, column].winners[trick] = table.winner


@kernel
def _note_totals(table: Table, lines: Lines, row: int, column: int) -> None:
    line = lines[row, column]
    for index in range(table.players):
        line.bids[index] = 0 if must_offer(table, index) else max(table.said[index], 0)
        line.points[index], line.gave[index] = table.points[index], table.gave[index]


@kernel
def _first_move(table: Table, move: int, lines: Lines, row: int, column: int) -> None:
    if move == LOOK:
        table.blind[table.turn] = 0
    elif is_bidding(table) and must_offer(table, table.turn) and table.blind[table.turn]:
        # Partner goes along with a blind offer.
        table.blind[table.turn ^ 2] = 1
        make_move(table, move)
        make_move(table, move)
    else:
        _make_and_note(table, move, lines, row, column)


@kernel
def _deal_out(table: Table, root: Table, deal: Ints) -> None:
    copy(table, root)
    for seat in range(4):
        table.hands[seat] = deal[seat]
    table.habitual = deal[HABITUAL_SEATS]


@merged
def _next_move(net: Net, work: Work, table: Table) -> int:
    if table.passing or table.habitual >> table.turn & 1:
        return habits.usual_move(table, False, 0.0)
    return int(work.moves[favourite(work, rate_moves(net, work, table))])


@entry
def play_out(
    net: Net,
    work: Work,
    tables: Tables,
    deals: Deals,
    moves: Ints,
    stop: int,
    results: Results,
    lines: Lines,
) -> None:
    """Make each move in each deal, from `tables[0]`, and let the policy play on in `tables[1]`.

    The seats that a deal names as habitual play by rules of thumb.
    With `stop` tricks left the critic takes over, and gives only a `worth`. Unless `lines` is
    empty, every move is noted there.
    """
    root, table = tables[0], tables[1]
    side = side_of(root, root.turn)
    a_point = scoring.utility_of_a_point(root, side)
    for row in range(len(deals)):
        for column in range(len(moves)):
            _deal_out(table, root, deals[row])
            if moves[column] != MISDEAL:
                _first_move(table, moves[column], lines, row, column)
                while table.left > stop:
                    _make_and_note(table, _next_move(net, work, table), lines, row, column)
                if stop:
                    forecast(net, work, table, work.forecast)
                    results[row, column].worth = forecast_margin(table, work.forecast, root.turn)
                    continue
                scoring.score_hand(table)
            _note_result(table, side, results, row, column)
            results[row, column].worth /= a_point
            if len(lines):
                _note_totals(table, lines, row, column)


@entry
def start_solver(solver: Solver, tables: Tables) -> None:
    weigh_tallies(solver, tables[0], tables[1])


@entry
def solve_out(
    net: Net,
    work: Work,
    solver: Solver,
    plies: Plies,
    tables: Tables,
    deals: Deals,
    cards: Ints,
    stop: int,
    results: Results,
) -> None:
    """As `play_out`, but with `stop` tricks left the solver takes over.

    A seat that goes by habit won't find the best line, so such deals are played to the end.
    """
    root, table = tables[0], tables[1]
    for row in range(len(deals)):
        for column in range(len(cards)):
            _deal_out(table, root, deals[row])
            play_card(table, cards[column])
            while table.left > (0 if table.habitual else stop):
                play_card(table, _next_move(net, work, table))
            results[row, column].worth = solve(solver, plies, root, table)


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
