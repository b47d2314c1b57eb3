"""The small policy. Rating fills `work.moves` and `work.logits`, and returns their number."""

import math

from engine.ai.kernels.bid_features import bid_features
from engine.ai.kernels.bidding import bids_open_to, partners_bid, pass_cards, place_bid
from engine.ai.kernels.bits import lowest
from engine.ai.kernels.counting import counted_tricks, hand_for_nil, promised_halves, sure_tricks
from engine.ai.kernels.features import card_features
from engine.ai.kernels.jit import kernel, merged
from engine.ai.kernels.layout import BID_FEATURES, CARD_FEATURES, TEAM, WHIZ, Net, Table, Work
from engine.ai.kernels.network import OUTPUT, outputs, rate_each_card, trunk
from engine.ai.kernels.table import is_bidding, legal_cards, play_card, without_equals

#: Bids differ by far more points than cards do.
BID_SCALE = 4.0
#: Self-play tries a Nil that can't be made too seldom to learn how bad it is.
DOOMED_NIL = 80.0
#: It meets too few huge hands to learn them. Each sure trick that isn't bid costs at least this.
UNDERBID = 10.0
#: What a Nil loses by having no partner to cover it, in Solo, and for each trick that it passes.
UNCOVERED_NIL, PASSED_TRICK = 55.0, 12.0


@kernel
def distinct_cards(table: Table) -> int:
    """The legal cards, keeping only the lowest of each run of equals."""
    in_play = table.live | (1 << table.best if table.place else 0)
    return without_equals(legal_cards(table), in_play)


@kernel
def list_moves(work: Work, moves: int) -> int:
    count = 0
    while moves:
        work.moves[count], work.logits[count] = lowest(moves), 0.0
        moves &= moves - 1
        count += 1
    return count


@kernel
def rate_cards(net: Net, work: Work, table: Table) -> int:
    count = list_moves(work, distinct_cards(table))
    if count > 1:
        card_features(work, table, count)
        # This network runs at every card of a playout, so it saves the two mixing layers.
        trunk((net.cards, CARD_FEATURES, 1), work, False, 0)
        rate_each_card((net.cards, CARD_FEATURES, 1), work, count)
    return count


@kernel
def _count_sure_tricks(work: Work, table: Table, count: int, sure: int) -> None:
    """Correct the ratings of bids below the tricks that the hand must take."""
    first = int(work.moves[0] == 0 and table.nil != 0)
    # Where one partner or both must bid Nil, a doomed one can still be the lesser evil.
    if first and sure and table.style <= WHIZ:
        work.logits[0] -= DOOMED_NIL
    for index in range(first + 1, count):
        if work.moves[index] <= sure:
            work.logits[index] = max(work.logits[index], work.logits[index - 1] + UNDERBID)


@kernel
def _own_rating(work: Work, tricks: int, least: int) -> float:
    """The network's rating of bidding this many. It has none for bids that it may not make."""
    rating: float = BID_SCALE * work.layers[OUTPUT, max(tricks, least)]
    return rating - UNDERBID * max(least - tricks, 0)


@kernel
def _rate_hand(net: Net, work: Work, table: Table, seat: int, hand: int, count: int) -> None:
    bid_features(work, table, seat, hand)
    outputs(net.bids, BID_FEATURES, work)
    first, halves = int(work.moves[0] == 0 and table.nil != 0), promised_halves(table, seat)
    least = work.moves[first]
    if table.style == TEAM:
        least = max(least - max(partners_bid(table, seat), 0), 0)
    if first:
        work.logits[0] = _own_rating(work, 0, 0) - UNCOVERED_NIL * (table.sides == 4)
    for index in range(first, count):
        low, high = work.moves[index] - (halves + 1) // 2, work.moves[index] - halves // 2
        work.logits[index] = (_own_rating(work, low, least) + _own_rating(work, high, least)) / 2
    _count_sure_tricks(work, table, count, sure_tricks(table, hand))


@kernel
def _best_number(work: Work, count: int) -> float:
    best: float = work.logits[1]
    for index in range(2, count):
        best = max(best, work.logits[index])
    return best


@kernel
def rate_bids(net: Net, work: Work, table: Table, seat: int, hand: int) -> int:
    """The network knows no pass, so it rates a Nil on the hand that the pass would leave."""
    count = list_moves(work, bids_open_to(table, seat, hand))
    if count == 1:
        return count
    played = hand_for_nil(table, seat, hand) if table.nil_pass and work.moves[0] == 0 else hand
    nil_ahead = 0.0
    if played != hand:
        _rate_hand(net, work, table, seat, played, count)
        passed = counted_tricks(table, hand) - counted_tricks(table, played)
        nil_ahead = work.logits[0] - _best_number(work, count) - PASSED_TRICK * max(passed, 0.0)
    _rate_hand(net, work, table, seat, hand, count)
    if played != hand:
        work.logits[0] = max(work.logits[0], _best_number(work, count) + nil_ahead)
    return count


@merged
def rate_moves(net: Net, work: Work, table: Table) -> int:
    if is_bidding(table):
        return rate_bids(net, work, table, table.turn, table.hands[table.turn])
    return rate_cards(net, work, table)


@kernel
def favourite(work: Work, count: int) -> int:
    """The index of the highest logit."""
    best = 0
    for index in range(1, count):
        best = index if work.logits[index] > work.logits[best] else best
    return best


@kernel
def softmax(work: Work, count: int, temperature: float) -> None:
    top, total = work.logits[favourite(work, count)], 0.0
    for index in range(count):
        gap = (work.logits[index] - top) / temperature
        work.chances[index] = math.exp(gap) if gap > -12 else 0.0
        total += work.chances[index]
    for index in range(count):
        work.chances[index] /= total


@kernel
def make_move(table: Table, move: int) -> None:
    if is_bidding(table):
        place_bid(table, move)
    elif table.passing:
        pass_cards(table, move)
    else:
        play_card(table, move)
