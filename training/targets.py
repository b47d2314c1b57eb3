"""What a decision or a hand teaches each network.

A small search plays each likely move out with the small policy, in the real deal and in a few that
the large network proposes. The small policy copies the large one, so the search improves with it.
"""

import math

from engine.ai import kernels
from engine.ai.kernels.bits import copy, lowest, random_below, random_fraction, size, without_lowest
from engine.ai.kernels.clues import clue_number
from engine.ai.kernels.critic import FORECAST, NEW_BAGS, TRICKS, forecast
from engine.ai.kernels.features import live_nils
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.large import holder_output, place_cards
from engine.ai.kernels.layout import HABITUAL_SEATS, Net, Rows, Table, Work
from engine.ai.kernels.network import MOVE_GROUP, OUTPUT
from engine.ai.kernels.policy import favourite, rate_cards
from engine.ai.kernels.sampling import propose_deal
from engine.ai.kernels.table import is_bidding, left_of, needed, nil_alive
from engine.ai.weights import POINTS_A_LOGIT
from training.desk import MOST_DEALS, MOVER, PLAYING, PLAYOUTS, SEARCHING, SMALL, Desk, Study
from training.examples import (
    BIDS,
    CARDS,
    CRITIC,
    LARGE,
    MOST_TRIED,
    NOTHING,
    Example,
    Shelves,
    note_group,
    note_position,
)

play_out = kernels.load().play_out

#: The critic learns by TD(lambda).
LAMBDA = 0.7
#: A move this many logits behind is tried about one time in three. Any has the least chance.
REACH, LEAST_CARD_CHANCE, LEAST_BID_CHANCE = 7.0, 0.05, 0.01
#: The cards played out for one move, over all its deals.
CARDS_A_MOVE = 75
SWAPS_A_CARD = 3  #: enough for a proposed deal to owe little to the last
#: While `EARLY` tricks remain and the stakes are familiar, the critic takes over after `HORIZON`.
EARLY, HORIZON = 8, 3
#: Where a few points decide the game, one deal's gap can be thousands.
WIDEST_GAP = 250.0
#: What an example counts for where its target is noisier.
NIL_WEIGHT, UNFAMILIAR_WEIGHT = 0.6, 0.4


@kernel
def _pick_moves(study: Study, work: Work, table: Table, count: int, also: int) -> int:
    """Choose the moves to try: the favourite, the one at `also`, and others by their rating."""
    best, picked = favourite(work, count), 1
    least = LEAST_BID_CHANCE if is_bidding(table) else LEAST_CARD_CHANCE
    study.tried[0] = best
    if also != best:
        study.tried[1], picked = also, 2
    start = random_below(table, count)
    for step in range(count):
        index = (start + step) % count
        chance = max(math.exp((work.logits[index] - work.logits[best]) / REACH), least)
        if index != best and index != also and picked < MOST_TRIED:  # noqa: SIM102
            if random_fraction(table) < chance:
                study.tried[picked], picked = index, picked + 1
    for slot in range(picked):
        study.moves[slot] = work.moves[study.tried[slot]]
    return picked


@kernel
def _search(net: Net, desk: Desk, example: Example, picked: int) -> None:
    """Give the example each picked move's worth, from the real deal and, for cards, a few more."""
    study, works, tables, results, lines = desk
    table, root = tables[PLAYING], tables[SEARCHING]
    stop = table.left - HORIZON if study.familiar and table.left >= EARLY else 0
    length = (table.left - stop) * table.players - table.place
    deals = 1
    if study.proposing and not is_bidding(table):
        deals = min(max(CARDS_A_MOVE // (length + 4), 2), MOST_DEALS)
    unseen = size(table.live & ~table.hands[table.turn])
    copy(root, table)
    for row in range(deals):
        if row:
            propose_deal(works[MOVER], root, SWAPS_A_CARD * unseen)
        for seat in range(4):
            study.deals[row, seat] = root.hands[seat]
        study.deals[row, HABITUAL_SEATS] = table.habitual
    table.random = root.random
    moves, work = study.moves[:picked], works[PLAYOUTS]
    play_out(net, work, tables[SEARCHING:], study.deals[:deals], moves, stop, results, lines)
    weight = 1.0 if study.familiar else UNFAMILIAR_WEIGHT
    weight *= NIL_WEIGHT if live_nils(table, table.players) else 1.0
    for slot in range(picked):
        example.moves[slot], example.weights[slot] = moves[slot], weight
        for row in range(deals):
            gap = results[row, slot].worth - results[row, 0].worth
            example.targets[slot] += min(max(gap, -WIDEST_GAP), WIDEST_GAP) / deals


@kernel
def _new_example(study: Study, shelves: Shelves, network: int, work: Work) -> int:
    number: int = study.noted[network]
    study.noted[network] += 1
    note_position(shelves[network, number], work)
    return number


@kernel
def _note_holders(example: Example, work: Work, table: Table) -> None:
    unseen, index = table.live & ~table.hands[table.turn], 0
    while unseen:
        card, unseen = lowest(unseen), without_lowest(unseen)
        example.suits[index], example.outputs[index] = card >> 4, holder_output(table, card)
        for step in range(1, 4):
            seat = left_of(table, table.turn, min(step, table.players - 1))
            may = step < table.players and not table.voids[seat] >> card & 1
            clue = clue_number(work, table, seat, card)
            example.clues[index, step - 1] = clue if may else NOTHING
            if may and table.hands[seat] >> card & 1:
                example.holders[index] = step - 1
        index += 1


@kernel
def study_cards(net: Net, large: Rows, desk: Desk, shelves: Shelves, count: int) -> None:
    """The large network learns from the search, and the small one from the large."""
    study, works, tables = desk[0], desk[1], desk[2]
    table, work, small = tables[PLAYING], works[MOVER], works[SMALL]
    rate_cards(net, small, table)
    picked = _pick_moves(study, work, table, count, favourite(small, count))
    if picked == 1:
        return
    example = shelves[LARGE, _new_example(study, shelves, LARGE, work)]
    copied = shelves[CARDS, _new_example(study, shelves, CARDS, small)]
    place_cards(large, work, table)
    _note_holders(example, work, table)
    _search(net, desk, example, picked)
    for slot in range(picked):
        index = study.tried[slot]
        note_group(example, MOVE_GROUP + slot, work, MOVE_GROUP + index)
        note_group(copied, MOVE_GROUP + slot, small, MOVE_GROUP + index)
        copied.moves[slot], copied.targets[slot] = study.moves[slot], work.logits[index]
        copied.targets[slot] *= POINTS_A_LOGIT
        # The small network doesn't see the score, so it learns the usual play.
        copied.weights[slot] = study.familiar


@kernel
def study_bids(net: Net, desk: Desk, shelves: Shelves, count: int) -> None:
    study, table, work = desk[0], desk[2][PLAYING], desk[1][MOVER]
    picked = _pick_moves(study, work, table, count, favourite(work, count))
    if picked > 1:
        _search(net, desk, shelves[BIDS, _new_example(study, shelves, BIDS, work)], picked)


@kernel
def study_critic(net: Net, desk: Desk, shelves: Shelves) -> None:
    study, work, tables = desk[0], desk[1][MOVER], desk[2]
    end = tables[PLAYING]
    # The last trick is forced, so it needs no forecast.
    forecast(net, work, end, study.forecasts[end.tricks - 1])
    forecast(net, work, end, study.returns[end.tricks - 1])
    for trick in range(end.tricks - 2, -1, -1):
        table, found = tables[end.players * trick], study.forecasts[trick]
        target = study.returns[trick]
        forecast(net, work, table, found)
        for index in range(FORECAST):
            guess = study.forecasts[trick + 1, index]
            target[index] = guess + LAMBDA * (study.returns[trick + 1, index] - guess)
        # Playouts never stop anywhere else.
        if trick < HORIZON or table.left < EARLY - HORIZON:
            continue
        example = shelves[CRITIC, _new_example(study, shelves, CRITIC, work)]
        for step in range(table.players):
            seat, is_side = left_of(table, table.turn, step), step < table.sides
            in_doubt = is_side and 0 < needed(table, seat) <= table.left
            counted = (in_doubt, nil_alive(table, seat), is_side, True)
            for run in range(4):
                output, wanted = 4 * run + step, target[4 * run + seat]
                if 4 * run in (NEW_BAGS, TRICKS):
                    # The network gives only those still to come.
                    wanted += work.layers[OUTPUT, output] - found[4 * run + seat]
                example.targets[output], example.weights[output] = wanted, counted[run]
