"""The last tricks of one deal with every card face up, when both sides play their best.

It is an alpha-beta search for two partnerships. A ply keeps only what a card changes, since
copying a whole table would take longer than the rest of the work.
"""

from engine.ai.kernels import scoring
from engine.ai.kernels.bits import copy, highest, lowest, size, suit_cards, without_lowest
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import (
    SOLVED_POSITIONS,
    SPADES,
    TALLY_BITS,
    Ints,
    Plies,
    Ply,
    Solver,
    Table,
)
from engine.ai.kernels.table import beating, is_nil, without_equals


@kernel
def _tallied(tally: int, seat: int) -> int:
    return tally >> TALLY_BITS * seat & (1 << TALLY_BITS) - 1


@kernel
def _worth_of(root: Table, end: Table, tally: int) -> float:
    copy(end, root)
    for seat in range(4):
        end.taken[seat] += _tallied(tally, seat)
    end.winner = int(end.taken[1] + end.taken[3] > 0)  # It is read only after a Boston.
    scoring.score_hand(end)
    side = root.turn & 1
    return scoring.utility(end, side, scoring.win_chance(end, side))


@kernel
def weigh_tallies(solver: Solver, root: Table, spare: Table) -> None:
    """Note, for each tally of tricks won after `root`, the least and most that it can lead to."""
    solver.side = root.turn & 1
    a_point, usable = scoring.utility_of_a_point(root, solver.side), 0
    for seat in range(4):
        # Partners' tricks count as one, unless there is a Nil.
        apart = is_nil(root, seat) or is_nil(root, seat ^ 2)
        solver.a_trick[seat] = 1 << TALLY_BITS * (seat if apart else seat & 1)
        usable |= solver.a_trick[seat] * ((1 << TALLY_BITS) - 1)
    for tally in range(usable, -1, -1):
        played = _tallied(tally, 0) + _tallied(tally, 1) + _tallied(tally, 2) + _tallied(tally, 3)
        if tally & ~usable or played > root.left:
            continue
        if played == root.left:
            solver.least[tally] = solver.most[tally] = _worth_of(root, spare, tally) / a_point
            continue
        least, most = solver.least[tally + 1], solver.most[tally + 1]
        for seat in range(1, 4):
            least = min(least, solver.least[tally + solver.a_trick[seat]])
            most = max(most, solver.most[tally + solver.a_trick[seat]])
        solver.least[tally], solver.most[tally] = least, most


@inlined
def _open(ply: Ply, hands: Ints, low: float, high: float) -> None:
    """Get ready to try the mover's cards, for a worth between `low` and `high`."""
    hand = hands[ply.turn] & ply.live
    if ply.place:
        allowed, in_play = hand & suit_cards(ply.led), ply.live | 1 << ply.best
    else:
        allowed, in_play = hand if ply.broken else hand & ~SPADES, ply.live
    ply.untried = without_equals(allowed if allowed else hand, in_play)
    ply.low = ply.first_low = low
    ply.high = ply.first_high = high


@inlined
def _play_next(solver: Solver, ply: Ply, after: Ply) -> None:
    # Of the simple orders, this one ends a search soonest.
    card = highest(ply.untried) if ply.place else lowest(ply.untried)
    ply.untried ^= 1 << card
    wins, ends_trick = (ply.place == 0) | (beating(ply.best) >> card & 1), ply.place == 3
    after.live, after.broken = ply.live ^ 1 << card, ply.broken | (card < 16)
    after.led = ply.led if ply.place else card >> 4
    after.best = card if wins else ply.best
    after.winner = ply.turn if wins else ply.winner
    after.turn = after.winner if ends_trick else (ply.turn + 1) & 3
    after.tally = ply.tally + (solver.a_trick[after.winner] if ends_trick else 0)
    after.place, after.key = (ply.place + 1) & 3, 0


@inlined
def _last_winner(ply: Ply, hands: Ints) -> int:
    winner: int = ply.turn
    best = lowest(hands[winner] & ply.live)
    for step in range(1, 4):
        seat = (ply.turn + step) & 3
        card = lowest(hands[seat] & ply.live)
        wins = beating(best) >> card & 1
        best, winner = card if wins else best, seat if wins else winner
    return winner


@inlined
def _key(ply: Ply, hands: Ints) -> int:
    """A hash that is never 0. Only the cards' order counts, so that other deals can share it."""
    odd, far, rest = hands[1] | hands[3], hands[2] | hands[3], ply.live
    owners = 1
    while rest:
        card, rest = lowest(rest), without_lowest(rest)
        owners = 4 * owners + (odd >> card & 1) + 2 * (far >> card & 1)
    standing = (ply.tally * 4 + ply.turn) * 2 + ply.broken
    for suit in range(3):
        standing = 32 * standing + size(ply.live & suit_cards(suit))
    return int(owners * 0x2545F4914F6CDD1D ^ standing * 0x1E3779B97F4A7C15) | 1


@inlined
def _slot(key: int) -> int:
    return key >> 40 & SOLVED_POSITIONS - 1


@inlined
def _known(solver: Solver, ply: Ply, hands: Ints, low: float, high: float) -> tuple[float, float]:
    """The least and most that a position between tricks is worth, without searching it."""
    if size(ply.live) <= 4:
        last = solver.a_trick[_last_winner(ply, hands)] if ply.live else 0
        return solver.least[ply.tally + last], solver.least[ply.tally + last]
    least, most = solver.least[ply.tally], solver.most[ply.tally]
    if least < high and most > low:
        ply.key = _key(ply, hands)
        if solver.keys[_slot(ply.key)] == ply.key:
            return solver.floors[_slot(ply.key)], solver.ceilings[_slot(ply.key)]
    return least, most


@inlined
def _remember(solver: Solver, ply: Ply, worth: float) -> None:
    """A worth at an end of the range that was searched is only a bound."""
    slot = _slot(ply.key)
    if solver.keys[slot] != ply.key:
        solver.keys[slot] = ply.key
        solver.floors[slot], solver.ceilings[slot] = solver.least[ply.tally], solver.most[ply.tally]
    if worth > ply.first_low:
        solver.floors[slot] = worth
    if worth < ply.first_high:
        solver.ceilings[slot] = worth


@inlined
def _start(solver: Solver, ply: Ply, root: Table, table: Table) -> None:
    ply.live, ply.turn, ply.place, ply.led = table.live, table.turn, table.place, table.led
    ply.best, ply.winner, ply.broken = table.best, table.winner, table.broken | table.lead_anytime
    ply.tally = ply.key = 0
    for seat in range(4):
        ply.tally += (table.taken[seat] - root.taken[seat]) * solver.a_trick[seat]
    _open(ply, table.hands, solver.least[ply.tally], solver.most[ply.tally])


@kernel
def solve(solver: Solver, plies: Plies, root: Table, table: Table) -> float:
    """The worth, to the mover at `root`, of a position that follows it."""
    _start(solver, plies[0], root, table)
    hands, depth = table.hands, 0
    while True:
        ply = plies[depth]
        if ply.untried and ply.low < ply.high:
            after, low, high = plies[depth + 1], ply.low, ply.high
            _play_next(solver, ply, after)
            solver.positions += 1
            if after.place == 0:
                least, most = _known(solver, after, hands, low, high)
                low, high = max(low, least), min(high, most)
            if low < high:
                _open(after, hands, low, high)
                depth += 1
                continue
            worth = min(low, ply.high)
        else:
            worth = ply.low if ply.turn & 1 == solver.side else ply.high
            if ply.key:
                _remember(solver, ply, worth)
            if depth == 0:
                return float(worth)
            depth -= 1
            ply = plies[depth]
        if ply.turn & 1 == solver.side:
            ply.low = max(ply.low, worth)
        else:
            ply.high = min(ply.high, worth)
