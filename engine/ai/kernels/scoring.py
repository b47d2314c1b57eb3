"""A finished hand's score, and what it is worth to a side that wants to win the game."""

import math

from engine.ai.kernels.bidding import must_offer
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import BAGS, HELPS, TEAM, Table
from engine.ai.kernels.table import is_nil, side_of

#: The share of an unfinished game's utility that follows the lead alone, so that a lopsided game
#: is still played well; and the lead that earns half of what there is to gain that way.
PRIDE, PROUD_LEAD = 0.05, 200.0
#: The least utility that a point is taken to be worth.
LEAST_RATE = 0.00002
#: The margin of a typical hand, over which the exchange rate of points and win chance is taken.
SWING = 90


@kernel
def _moved_by_reneges(table: Table, side: int) -> int:
    excess = table.reneges[0] - table.reneges[1]
    if table.forfeit or not excess:
        return 0
    payer = 0 if excess > 0 else 1
    moved: int = min(table.taken[payer] + table.taken[payer + 2], 3 * abs(excess))
    return -moved if side == payer else moved


@kernel
def _contract_points(table: Table, contract: int, blind: int, made: bool) -> int:
    """`blind` is how many of the contract's tricks were bid blind."""
    ten_bid = table.ten_for_200 and contract >= 10
    if made:
        return int((table.ten_made if ten_bid else 10 * contract) + 10 * blind)
    loss = (table.ten_set if ten_bid else 10 * contract) + 10 * blind * (
        1 - table.single_blind_loss
    )
    return int(-loss) if table.set_penalty else 0


@kernel
def _add_bags(table: Table, side: int, bags: int) -> int:
    """Carry these new bags on, and return their points less any penalty."""
    points: int = bags * table.overtrick_points
    table.new_bags[side] = bags
    bags += table.bags[side]
    if table.bag_limit and bags >= table.bag_limit:
        points -= table.bag_penalty * (bags // table.bag_limit)
        bags = bags % table.bag_limit if table.bag_carry else 0
    table.bags[side] = bags
    return points


@kernel
def _score_side(table: Table, side: int) -> None:
    contract = counted = taken = blind = points = 0
    for seat in range(side, table.players, table.sides):
        contract += 0 if table.unbid else table.bids[seat]
        taken += table.taken[seat]
        if table.blind[seat] and not must_offer(table, seat):
            blind += table.said[seat] if table.style == TEAM else table.bids[seat]
        if is_nil(table, seat):
            worth = table.nil_points * (1 + table.blind[seat])
            points += -worth if table.taken[seat] else worth
        if table.failed_nil == HELPS or not is_nil(table, seat):
            counted += table.taken[seat]
    bags = taken - counted if table.failed_nil == BAGS else 0
    moved = _moved_by_reneges(table, side)
    counted = max(counted + moved, 0)
    made, reneged = counted >= contract, moved < 0
    if table.forfeit and table.reneges[0] + table.reneges[1] + table.reneges[2] + table.reneges[3]:
        reneged = table.reneges[side] > 0
        made = not reneged
    if table.unbid:
        points, made = 10 * counted if made else 0, True
    else:
        points += _contract_points(table, contract, blind, made)
        bags += max(counted - contract, 0) if made else 0
    points += _add_bags(table, side, bags)
    if taken == table.tricks and not reneged and (contract >= taken or not table.boston_bid):
        points += table.boston
        table.swept = table.boston_wins
    if contract and not made:
        table.sets[side] += 1
    elif contract and table.sets_in_a_row:
        table.sets[side] = 0
    table.made[side], table.points[side] = made, points
    table.scores[side] += points


@kernel
def score_hand(table: Table) -> None:
    """Fill in the hand's points, and move the game on: its scores, bags, sets and hand number."""
    for side in range(table.sides):
        _score_side(table, side)
    table.hand_number += 1


@kernel
def lead_over_rest(table: Table, side: int) -> float:
    """A side's `outlook` less the mean of the others'."""
    total = 0.0
    for other in range(table.sides):
        total += table.outlook[other]
    return float((table.sides * table.outlook[side] - total) / (table.sides - 1))


@kernel
def _is_out(table: Table, side: int) -> bool:
    return bool(0 < table.sets_to_lose <= table.sets[side])


@kernel
def winner(table: Table) -> int:
    """The side that has won the game, or -1."""
    if table.swept:
        return side_of(table, table.winner)
    out, ended = 0, 0 < table.hand_limit < table.hand_number
    for side in range(table.sides):
        out += _is_out(table, side)
        ended |= table.scores[side] >= table.target or table.scores[side] <= table.floor
    best, tied = -1, False
    for side in range(table.sides):
        if out < table.sides and _is_out(table, side):
            continue
        if best < 0 or table.scores[side] > table.scores[best]:
            best, tied = side, False
        elif table.scores[side] == table.scores[best]:
            tied = True
    return best if (ended or out > 0) and not tied else -1


@kernel
def hands_to_go(table: Table) -> float:
    high = low = table.scores[0]
    for other in range(1, table.sides):
        high, low = max(high, table.scores[other]), min(low, table.scores[other])
    distance = max(min(table.target - high, 4.0 * (low - table.floor)), 0.0)
    hands = float(0.8 + distance / table.gain)
    if table.hand_limit:
        hands = min(hands, max(table.hand_limit - table.hand_number + 1.0, 1.0))
    return hands


@kernel
def _penalties_due(table: Table, bags: int, more: float) -> float:
    """How many bag penalties to expect, with about `more` bags still to come."""
    if not table.bag_limit:
        return 0.0
    total, spread = bags + more + 0.5, 0.75 * math.sqrt(more)
    if spread > 0.4 * table.bag_limit:
        return float(total / table.bag_limit - 0.5)
    sure = max(int(total / table.bag_limit) - 2, 0)
    due = float(sure)
    for penalty in range(sure + 1, sure + 6):
        due += 1 / (1 + math.exp((penalty * table.bag_limit - total) / spread))
    return due


@kernel
def _risk_of_going_out(table: Table, side: int, hands: float) -> float:
    """The chance that a side reaches the losing number of sets within this many hands."""
    to_go = max(table.sets_to_lose - table.sets[side], 1)
    if table.sets_in_a_row:
        afresh = table.set_rate ** float(table.sets_to_lose) * max(hands - to_go, 0.0)
        return float(min(table.set_rate ** float(to_go) + afresh, 0.99))
    term, fewer = math.exp(-table.set_rate * hands), 0.0
    for sets in range(to_go):
        fewer += term
        term *= table.set_rate * hands / (sets + 1)
    return min(max(1 - fewer, 1e-9), 0.99)


@kernel
def win_chance(table: Table, side: int) -> float:
    """A lead, less the bag penalties to come, against the luck and sets of the hands to come."""
    won = winner(table)
    if won >= 0:
        return 1.0 if won == side else 0.0
    hands = hands_to_go(table)
    for other in range(table.sides):
        due = _penalties_due(table, table.bags[other], table.usual_bags * hands)
        table.outlook[other] = table.scores[other] - table.bag_penalty * due
    odds = 0.0
    for other in range(table.sides):
        lead = (table.outlook[other] - table.outlook[side]) / (table.spread * math.sqrt(hands))
        table.odds[other] = math.exp(min(lead, 30.0))
        odds += table.odds[other]
    if not table.sets_to_lose:
        return 1 / odds
    # Either nobody goes out and the points decide, or one side does and they decide among the rest.
    nobody, risks, gain = 1.0, 1e-300, 0.0
    for other in range(table.sides):
        risk = _risk_of_going_out(table, other, hands)
        nobody, risks = nobody * (1 - risk), risks + risk
        if other != side:
            gain += risk / max(odds - table.odds[other], 1.0)
    return nobody / odds + (1 - nobody) * gain / risks


@kernel
def bag_cost(table: Table) -> float:
    """A bag's share of the penalty."""
    return float(table.bag_penalty / table.bag_limit) if table.bag_limit else 0.0


@kernel
def utility(table: Table, side: int, chance: float) -> float:
    """What the search maximises: 1 for a won game, 0 for a lost one, and otherwise in between."""
    if winner(table) >= 0:
        return chance
    for other in range(table.sides):
        table.outlook[other] = table.scores[other] - bag_cost(table) * table.bags[other]
    lead = lead_over_rest(table, side)
    return (1 - PRIDE) * chance + PRIDE * (1 + lead / (abs(lead) + PROUD_LEAD)) / 2


@kernel
def minds_bags(table: Table, side: int) -> bool:
    """Whether a few extra bags would cost the side clearly more than the points they bring."""
    if table.unbid:
        return False
    usual, extra = table.usual_bags * hands_to_go(table), 3
    risk = _penalties_due(table, table.bags[side] + extra, usual)
    risk -= _penalties_due(table, table.bags[side], usual)
    gain = table.overtrick_points * extra
    return bool(gain < 0 or risk * table.bag_penalty > extra + gain)


@kernel
def utility_of_a_point(table: Table, side: int) -> float:
    """The exchange rate that turns utility into points at this standing."""
    gain, slope = int(table.gain), 0.0
    table.hand_number += 1
    for step in range(-3, 4, 2):
        swing = step * SWING // 4
        for other in range(table.sides):
            table.scores[other] += gain + (swing if other == side else -swing)
        slope += utility(table, side, win_chance(table, side)) * step
        for other in range(table.sides):
            table.scores[other] -= gain + (swing if other == side else -swing)
    table.hand_number -= 1
    return max(slope / (10 * SWING), LEAST_RATE)
