"""Self-play: the large network plays, and a small search says what each likely move was worth.

The search plays each move out with the small policy, in the real deal and in a few that the large
network proposes. The small policy copies the large one, so the search gets better as it does.
"""

import math
from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.ai import kernels
from engine.ai.kernels.bits import (
    copy,
    lowest,
    random_below,
    random_bits,
    random_fraction,
    size,
    without_lowest,
)
from engine.ai.kernels.clues import clue_number
from engine.ai.kernels.counting import counted_tricks
from engine.ai.kernels.critic import (
    FORECAST,
    NEW_BAGS,
    TRICKS,
    forecast,
)
from engine.ai.kernels.features import live_nils
from engine.ai.kernels.habits import usual_move
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.large import holder_output, place_cards, weigh_cards
from engine.ai.kernels.layout import (
    DEAL_COLUMNS,
    HABITUAL_SEATS,
    LINE,
    RESULT,
    TABLE,
    TEAM,
    WORK,
    Lines,
    Net,
    Rows,
    Table,
    Tables,
    Work,
    blanks,
    record,
)
from engine.ai.kernels.network import MOVE_GROUP, OUTPUT
from engine.ai.kernels.policy import (
    distinct_cards,
    favourite,
    make_move,
    rate_cards,
    rate_moves,
    softmax,
)
from engine.ai.kernels.sampling import propose_deal
from engine.ai.kernels.scoring import minds_bags
from engine.ai.kernels.table import deal_afresh, is_bidding, left_of, needed, nil_alive
from engine.ai.weights import POINTS_A_LOGIT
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
#: The share of hands in which some seats play by rules of thumb, and of their cards that grab.
MIXED_HANDS, CARELESS = 0.15, 0.15
#: The share of deals with one very strong hand, which fair deals bring too seldom to learn from.
GIANT_HANDS, GIANT_TRICKS = 0.015, 7.0
#: Searches and people make moves that the policy wouldn't, and it must play on from those too.
ODD_BIDS, ODD_CARDS, ODD_TEMPERATURE = 0.04, 0.02, 12.0
#: A move this many logits behind is tried about one time in three. Any has the least chance.
REACH, LEAST_CARD_CHANCE, LEAST_BID_CHANCE = 7.0, 0.05, 0.01
#: By tricks left, the share of cards that are searched: nearly all the gain is in the last eight.
#: The small policy plays the others.
SEARCHED = (0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.8, 0.5, 0.3, 0.15)
#: The cards played out for one move, over all its deals, and the most deals.
CARDS_A_MOVE, MOST_DEALS = 75, 5
SWAPS_A_CARD = 3  #: enough for a proposed deal to owe little to the last
#: While `EARLY` tricks remain and the stakes are familiar, the critic takes over after `HORIZON`.
EARLY, HORIZON = 8, 3
#: Where a few points decide the game, one deal's gap can be thousands.
WIDEST_GAP = 250.0
#: What an example counts for where its target is noisier.
NIL_WEIGHT, UNFAMILIAR_WEIGHT = 0.6, 0.4

#: A table, and whether its stakes are those that the critic knows.
GAME = np.dtype([("table", TABLE), ("familiar", "i8")], align=True)
Games: TypeAlias = Annotated[Any, GAME, 1]

STUDY = np.dtype(
    record("f8", "temperature")
    + record("i8", "familiar proposing")  # `proposing`: whether to search more than the real deal
    + record("i8", "noted", 4)  # by network, how many examples there are
    + record("i8", "tried moves", MOST_TRIED)  # places in `work.moves`, and the moves there
    + record("i8", "deals", MOST_DEALS, DEAL_COLUMNS)
    + record("f8", "forecasts returns", 20, FORECAST),
    align=True,
)
Study: TypeAlias = Annotated[Any, STUDY, 0]
Works: TypeAlias = Annotated[Any, WORK, 1]
Results: TypeAlias = Annotated[Any, RESULT, 2]
#: `tables` has the position before each card, the hand being played, and two for the search.
PLAYING, SEARCHING, TABLES = 60, 61, 63
#: There is a `Work` for the mover, one for the small network's opinion, and one for playouts.
MOVER, SMALL, PLAYOUTS = range(3)

#: All the memory that `play` writes in, but for the examples.
Desk: TypeAlias = tuple[Study, Works, Tables, Results, Lines]


def desk() -> Desk:
    study, works, tables = blanks(STUDY, 1)[0], blanks(WORK, 3), blanks(TABLE, TABLES)
    return study, works, tables, np.zeros((MOST_DEALS, MOST_TRIED), RESULT), np.zeros((0, 0), LINE)


@kernel
def _deal(table: Table) -> None:
    deal_afresh(table)
    if random_fraction(table) < GIANT_HANDS:
        seat, wanted = random_below(table, table.players), GIANT_TRICKS * table.tricks / 13
        while counted_tricks(table, table.hands[seat]) < wanted:
            deal_afresh(table)


@kernel
def _drawn(work: Work, table: Table, count: int, temperature: float) -> int:
    softmax(work, count, temperature)
    rest = random_fraction(table)
    for index in range(count):
        rest -= work.chances[index]
        if rest < 0:
            return int(work.moves[index])
    return int(work.moves[favourite(work, count)])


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
def _study_cards(net: Net, large: Rows, desk: Desk, shelves: Shelves, count: int) -> None:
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
def _next_bid(net: Net, desk: Desk, shelves: Shelves) -> int:
    study, table, work = desk[0], desk[2][PLAYING], desk[1][MOVER]
    count = rate_moves(net, work, table)
    # Under these rules a bid's rating isn't simply one of the network's outputs.
    if count > 1 and table.style != TEAM and not table.nil_pass:
        picked = _pick_moves(study, work, table, count, favourite(work, count))
        if picked > 1:
            _search(net, desk, shelves[BIDS, _new_example(study, shelves, BIDS, work)], picked)
    odd = random_fraction(table) < ODD_BIDS
    return _drawn(work, table, count, ODD_TEMPERATURE if odd else study.temperature)


@kernel
def _next_card(net: Net, large: Rows, desk: Desk, shelves: Shelves, played: int) -> int:
    study, tables, work = desk[0], desk[2], desk[1][MOVER]
    table = tables[PLAYING]
    cards = distinct_cards(table)
    if not without_lowest(cards):
        return lowest(cards)
    if random_fraction(table) < SEARCHED[min(table.left, len(SEARCHED) - 1)]:
        count = weigh_cards(large, work, table, tables[:played])
        _study_cards(net, large, desk, shelves, count)
    else:
        count = rate_cards(net, work, table)
    odd = random_fraction(table) < ODD_CARDS
    return _drawn(work, table, count, ODD_TEMPERATURE if odd else study.temperature)


@kernel
def _play_hand(net: Net, large: Rows, desk: Desk, shelves: Shelves) -> None:
    tables, played = desk[2], 0
    table = tables[PLAYING]
    while table.left:
        is_card = not (is_bidding(table) or table.passing)
        if table.passing or table.habitual >> table.turn & 1:
            move = usual_move(table, random_fraction(table) < CARELESS, 0.0)
        elif is_card:
            move = _next_card(net, large, desk, shelves, played)
        else:
            move = _next_bid(net, desk, shelves)
        if is_card:
            table.next_card = move
            copy(tables[played], table)
            played += 1
        make_move(table, move)


@kernel
def _study_critic(net: Net, desk: Desk, shelves: Shelves) -> None:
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


@entry
def play(
    net: Net,
    large: Rows,
    study: Study,
    works: Works,
    tables: Tables,
    results: Results,
    lines: Lines,
    games: Games,
    shelves: Shelves,
) -> None:
    """Play a hand of each game, and put its examples on the shelves. `study.noted` counts them."""
    table, desk = tables[PLAYING], (study, works, tables, results, lines)
    for network in range(4):
        study.noted[network] = 0
    for number in range(len(games)):
        copy(table, games[number].table)
        study.familiar = games[number].familiar
        for side in range(table.sides):
            table.bag_shy[side] = minds_bags(table, side)
        _deal(table)
        table.habitual = random_bits(table) & 15 if random_fraction(table) < MIXED_HANDS else 0
        _play_hand(net, large, desk, shelves)
        _study_critic(net, desk, shelves)
