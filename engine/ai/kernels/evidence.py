"""How well a guess at a hidden hand explains what its holder has done.

People aren't the policy, so every move keeps some chance with every hand.
"""

import math

from engine.ai.kernels.bits import above, below, size
from engine.ai.kernels.habits import counted_tricks, nil_danger
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import MEMO, WHIZ, Net, Table, Tables, Work
from engine.ai.kernels.policy import rate_bids, rate_cards, softmax
from engine.ai.kernels.table import legal_cards

BID_TEMPERATURE, CARD_TEMPERATURE = 3.0, 1.8
#: The share of bids put down to plain counting, and of cards put down to whim.
COUNTED, WHIM = 0.1, 0.08
#: How often a player picks the lowest of several equal cards.
LOWEST_OF_EQUALS = 0.7


@kernel
def _bid_chance(net: Net, work: Work, table: Table, seat: int, hand: int) -> float:
    bid, dealt = table.bids[seat], hand | table.played[seat]
    if bid < 0 or table.blind[seat]:
        return 1.0
    count = rate_bids(net, work, table, seat, dealt)
    softmax(work, count, BID_TEMPERATURE)
    learned = 0.0
    for index in range(count):
        learned += work.chances[index] * (work.moves[index] == bid)
    if bid == 0 and table.nil:
        counted = math.exp(-2.5 * nil_danger(table, dealt))
    elif table.style == WHIZ:
        counted = 1.0
    else:
        miss = counted_tricks(table, dealt) - bid
        counted = 0.5 / (1 + 0.25 * miss * miss) ** 4
    return (1 - COUNTED) * learned + COUNTED * counted


@kernel
def _card_chance(net: Net, work: Work, table: Table) -> float:
    card, legal = table.next_card, legal_cards(table)
    if not legal >> card & 1:
        return WHIM  # a renege
    count, index = rate_cards(net, work, table), 0
    while index + 1 < count and work.moves[index + 1] <= card:
        index += 1
    least = work.moves[index]
    others = legal & above(least)
    if index + 1 < count and work.moves[index + 1] >> 4 == card >> 4:
        others &= below(work.moves[index + 1])
    chance = 1.0
    if others:
        chance = LOWEST_OF_EQUALS if card == least else (1 - LOWEST_OF_EQUALS) / size(others)
    if count > 1:
        softmax(work, count, CARD_TEMPERATURE)
        chance *= (1 - WHIM) * work.chances[index] + WHIM / count
    return chance


@kernel
def _slot(work: Work, seat: int, hand: int) -> int:
    """Where this hand's fits are remembered. Late in the play the same few hands keep coming up."""
    key = ~(hand << 2 | seat)
    slot = (key * 0x2545F4914F6CDD1D >> 48) & (MEMO - 1)
    if work.memo_keys[slot] != key:
        work.memo_keys[slot], work.memo_bids[slot], work.memo_cards[slot] = key, 0.0, -1.0
    return slot


@kernel
def bid_fit(net: Net, work: Work, table: Table, seat: int, hand: int) -> float:
    """The chance of the seat's bid, if it holds this hand now."""
    slot = _slot(work, seat, hand)
    if not work.memo_bids[slot]:
        work.memo_bids[slot] = _bid_chance(net, work, table, seat, hand)
    return float(work.memo_bids[slot])


@kernel
def card_fit(net: Net, work: Work, past: Tables, seat: int, hand: int, needed: float) -> float:
    """The chance of all the seat's cards so far, or 0 if it is below `needed`.

    The product is given up as soon as it falls that low, and remembered as a ceiling.
    """
    slot = _slot(work, seat, hand)
    known: float = work.memo_cards[slot]
    if abs(known) < needed:
        return 0.0
    if known > 0:
        return known
    chance = 1.0
    for number in range(len(past) - 1, -1, -1):
        then = past[number]
        if then.turn == seat:
            hand |= 1 << then.next_card
            then.hands[seat] = hand
            chance *= _card_chance(net, work, then)
            if chance < needed:
                work.memo_cards[slot] = -chance
                return 0.0
    work.memo_cards[slot] = chance
    return chance
