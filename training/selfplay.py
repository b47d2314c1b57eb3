"""The networks play hands among themselves, and some of their decisions are studied."""

from engine.ai.kernels.bits import (
    copy,
    lowest,
    random_below,
    random_bits,
    random_fraction,
    without_lowest,
)
from engine.ai.kernels.counting import counted_tricks
from engine.ai.kernels.habits import usual_move
from engine.ai.kernels.jit import entry, kernel
from engine.ai.kernels.large import weigh_cards
from engine.ai.kernels.layout import TEAM, Lines, Net, Rows, Table, Tables, Work
from engine.ai.kernels.policy import (
    distinct_cards,
    favourite,
    make_move,
    rate_cards,
    rate_moves,
    softmax,
)
from engine.ai.kernels.scoring import minds_bags
from engine.ai.kernels.table import deal_afresh, is_bidding
from training.desk import MOVER, PLAYING, Desk, Games, Results, Study, Works
from training.examples import Shelves
from training.targets import study_bids, study_cards, study_critic

#: The share of hands in which some seats play by rules of thumb, and of their cards that grab.
MIXED_HANDS, CARELESS = 0.15, 0.15
#: The share of deals with one very strong hand, which fair deals bring too seldom to learn from.
GIANT_HANDS, GIANT_TRICKS = 0.015, 7.0
#: Searches and people make moves that the policy wouldn't, and it must play on from those too.
ODD_BIDS, ODD_CARDS, ODD_TEMPERATURE = 0.04, 0.02, 12.0
#: By tricks left, the share of cards that are searched: nearly all the gain is in the last eight.
#: The small policy plays the others.
SEARCHED = (0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.8, 0.5, 0.3, 0.15)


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
def _next_bid(net: Net, desk: Desk, shelves: Shelves) -> int:
    study, table, work = desk[0], desk[2][PLAYING], desk[1][MOVER]
    count = rate_moves(net, work, table)
    # Under these rules a bid's rating isn't simply one of the network's outputs.
    if count > 1 and table.style != TEAM and not table.nil_pass:
        study_bids(net, desk, shelves, count)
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
        study_cards(net, large, desk, shelves, count)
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
        study_critic(net, desk, shelves)
