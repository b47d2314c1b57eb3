"""How well a guess at a hidden hand explains what its holder has done.

A player is taken to be one of three kinds, all hand long: one who plays like the policy, one who
follows rules of thumb, or an odd one whose moves say nothing. So the less sense a seat's cards
make, the less its bid is trusted. People are none of these, so every move keeps some chance.
"""

import math

from engine.ai.kernels.bidding import dealt_hand, passed_unseen
from engine.ai.kernels.bits import above, below, highest, size
from engine.ai.kernels.counting import (
    counted_tricks,
    hand_for_nil,
    nil_danger,
    pass_worth,
    promised_halves,
    usual_bid,
    usual_pass,
)
from engine.ai.kernels.habits import usual_card
from engine.ai.kernels.jit import kernel, merged
from engine.ai.kernels.layout import MEMO, POSSIBLE, WHIZ, Floats, Net, Table, Tables, Work
from engine.ai.kernels.policy import rate_bids, rate_cards, softmax
from engine.ai.kernels.table import beating, is_nil, legal_cards, nil_alive

#: The shares of players who go by habit and who are odd, and the chance of any bid from the latter.
HABITUAL, ODD, ODD_BID = 0.35, 0.005, 0.1
#: A playout has a seat go by habit once it is this likely not to play like the policy.
PROVEN_HABIT = 0.7
BID_TEMPERATURE = 2.0
#: By tricks left. A player who searches departs from the policy most with five to seven to go.
CARD_TEMPERATURES = (2.6, 2.6, 2.6, 2.6, 3.2, 4.5, 4.5, 4.0, 2.6, 1.8)
#: Of a policy player's moves: bids made by counting, cards played by habit, and cards on a whim.
COUNTED, LAPSES, WHIM = 0.1, 0.05, 0.08
#: Of a habitual player's: bids counted another way, cards that grab the trick, and other cards.
MISCOUNTS, CARELESS, SLIPS = 0.45, 0.2, 0.18
#: How often a player picks the customary one of several equal cards.
CUSTOM = 0.8


@kernel
def _mixed(usual: float, other: float, share: float) -> float:
    """The chance of a move, from a player who departs from the usual this share of the time."""
    return (1 - share) * usual + share * other


@kernel
def _nil_chance(table: Table, hand: int) -> float:
    """About one hand in ten, as often as the bots bid Nil: few dangers, and few tricks given up."""
    tricks = counted_tricks(table, hand) * 13 / table.tricks
    return float(math.exp(-4 * nil_danger(table, hand)) / (1 + (tricks / 2.2) ** 6))


@kernel
def _counted_chance(table: Table, seat: int, dealt: int) -> float:
    """The chance of the seat's bid from someone who counts the hand roughly."""
    said = table.said[seat]
    if is_nil(table, seat):
        return _nil_chance(table, hand_for_nil(table, seat, dealt))
    if table.style == WHIZ:
        return 1.0
    tricks = counted_tricks(table, dealt) + promised_halves(table, seat) / 2
    miss = tricks - said % POSSIBLE - 0.5 * (said >= POSSIBLE)
    return float(0.5 / (1 + 0.25 * miss * miss) ** 4)


@kernel
def _pass_chance(table: Table, seat: int, dealt: int) -> float:
    """How natural the cards that a Nil bidder is known to have passed were, from this hand."""
    if not (table.gave[seat] and is_nil(table, seat)):
        return 1.0
    best = pass_worth(table, dealt, usual_pass(table, dealt, table.passed[seat], True), True)
    regret = max(best - pass_worth(table, dealt, table.gave[seat], True), 0.0)
    return _mixed(math.exp(-6 * regret), 1.0, WHIM)


@merged
def _bid_chances(net: Net, work: Work, table: Table, seat: int, hand: int) -> tuple[float, float]:
    """The chance of the seat's bid from a player like the policy, and from one of habit."""
    said, dealt = table.said[seat], dealt_hand(table, seat, hand)
    if said < 0:
        return 1.0, 1.0
    passed = _pass_chance(table, seat, dealt)
    if table.blind[seat]:
        return passed, passed
    count = rate_bids(net, work, table, seat, dealt)
    softmax(work, count, BID_TEMPERATURE)
    low, high, learned = said % POSSIBLE, said % POSSIBLE + (said >= POSSIBLE), 0.0
    for index in range(count):
        learned += work.chances[index] * (low <= work.moves[index] <= high) / (1 + high - low)
    counted = _counted_chance(table, seat, dealt)
    if passed_unseen(table, seat):
        return (learned + counted) / 2, counted
    usual = 1.0 * (usual_bid(table, seat, dealt, 0.0) == said)
    learned = _mixed(learned, counted, COUNTED)
    return passed * learned, passed * _mixed(usual, counted, MISCOUNTS)


@kernel
def _customary(table: Table, equals: int, least: int) -> int:
    """Of equal cards, the one usually played: the lowest, but for a master led or a Nil's loser."""
    top = highest(equals)
    if table.place == 0:
        return least if table.live & ~table.hands[table.turn] & above(top) else top
    return top if nil_alive(table, table.turn) and not beating(table.best) >> top & 1 else least


@kernel
def card_chances(net: Net, work: Work, table: Table) -> tuple[float, float]:
    """The chance of `next_card` from a player like the policy, and from one of habit."""
    card, legal = table.next_card, legal_cards(table)
    if not legal >> card & 1:
        return WHIM, WHIM  # a renege
    if size(legal) == 1:
        return 1.0, 1.0
    count, index = rate_cards(net, work, table), 0
    while index + 1 < count and work.moves[index + 1] <= card:
        index += 1
    least = work.moves[index]
    others = legal & above(least)
    if index + 1 < count and work.moves[index + 1] >> 4 == card >> 4:
        others &= below(work.moves[index + 1])
    learned = 1.0
    if others:
        customary = card == _customary(table, others, least)
        learned = CUSTOM if customary else (1 - CUSTOM) / size(others)
    if count > 1:
        softmax(work, count, CARD_TEMPERATURES[min(table.left, len(CARD_TEMPERATURES) - 1)])
        learned *= (1 - WHIM) * work.chances[index] + WHIM / count
    careful = 1.0 * (usual_card(table, False) == card)
    careless = 1.0 * (usual_card(table, True) == card)
    habit = _mixed(careful, careless, CARELESS)
    return _mixed(learned, careful, LAPSES), _mixed(habit, learned, SLIPS)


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
        learned, habit = _bid_chances(net, work, table, seat, hand)
        fit = work.memo_bids[slot] = _mixed(_mixed(learned, habit, HABITUAL), ODD_BID, ODD)
        work.memo_habits[slot] = (1 - ODD) * HABITUAL * habit / fit
        work.memo_odd[slot] = ODD * ODD_BID / fit
    return float(work.memo_bids[slot])


@kernel
def card_fit(
    net: Net, work: Work, table: Table, past: Tables, seat: int, hand: int, needed: float
) -> float:
    """The chance of all the seat's cards so far, given its bid, or 0 if it is below `needed`.

    The product is given up as soon as it falls that low, and remembered as a ceiling.
    """
    slot = _slot(work, seat, hand)
    known: float = work.memo_cards[slot]
    if abs(known) < needed:
        return 0.0
    if known > 0:
        return known
    bid_fit(net, work, table, seat, hand)
    by_habit, by_whim = work.memo_habits[slot], work.memo_odd[slot]
    by_policy, chance = 1 - by_habit - by_whim, 1.0
    for number in range(len(past) - 1, -1, -1):
        then = past[number]
        if then.turn == seat:
            hand |= 1 << then.next_card
            then.hands[seat] = hand
            learned, habit = card_chances(net, work, then)
            by_policy, by_habit = by_policy * learned, by_habit * habit
            by_whim /= size(legal_cards(then))
            chance = by_policy + by_habit + by_whim
            if chance < needed:
                work.memo_cards[slot] = -chance
                return 0.0
    work.memo_cards[slot], work.memo_habitual[slot] = chance, 1 - by_policy / chance
    return chance


@merged
def is_habitual(net: Net, work: Work, table: Table, past: Tables, seat: int) -> bool:
    """Whether a seat, if it holds what the table gives it, has shown itself to be no expert."""
    card_fit(net, work, table, past, seat, table.hands[seat], 0.0)
    return bool(work.memo_habitual[_slot(work, seat, table.hands[seat])] > PROVEN_HABIT)


@merged
def fit_each_move(
    net: Net, work: Work, table: Table, past: Tables, seat: int, hand: int, fits: Floats
) -> None:
    """Note the chance of each of the seat's moves, taken alone: four bids' places, then `past`."""
    fits[seat] = bid_fit(net, work, table, seat, hand)
    for number in range(len(past) - 1, -1, -1):
        then = past[number]
        if then.turn == seat:
            hand |= 1 << then.next_card
            then.hands[seat] = hand
            learned, habit = card_chances(net, work, then)
            fits[4 + number] = _mixed(learned, habit, HABITUAL)
