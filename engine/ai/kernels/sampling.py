"""Deals of the hidden cards that fit the voids and the bids, from a Markov chain."""

import math

from engine.ai.kernels.bits import (
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
    size,
)
from engine.ai.kernels.habits import counted_tricks, nil_danger
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import MIRROR, SPADES, WHIZ, Table
from engine.ai.kernels.table import bids_open_to, left_of

REPAIRS = 20_000


@kernel
def _spades_are_known(table: Table, seat: int) -> bool:
    bid = table.bids[seat]
    return bool((table.style == MIRROR and bid >= 0) or (table.style == WHIZ and bid > 0))


@kernel
def _faults(table: Table, seat: int, hand: int) -> int:
    """How many cards contradict what the seat has shown or, in Whiz and Mirror, bid."""
    faults = size(hand & table.voids[seat])
    if _spades_are_known(table, seat):
        faults += abs(size((hand | table.played[seat]) & SPADES) - table.bids[seat])
    return faults


@kernel
def _two_hidden_seats(table: Table, hidden: int) -> tuple[int, int]:
    """The `hidden` seats are those to the mover's left; all of them includes the mover."""
    one = random_below(table, hidden)
    other = random_below(table, hidden - 1)
    other += other >= one
    return left_of(table, table.turn, one + 1), left_of(table, table.turn, other + 1)


@kernel
def first_deal(table: Table, hidden: int) -> None:
    """Deal at random, then swap faults away. After a hidden renege some may have to stay."""
    rest = table.live if hidden == table.players else table.live & ~table.hands[table.turn]
    faults = 0
    for step in range(hidden):
        seat = left_of(table, table.turn, step + 1)
        table.hands[seat] = random_cards(table, rest, table.tricks - size(table.played[seat]))
        rest ^= table.hands[seat]
        faults += _faults(table, seat, table.hands[seat])
    for _ in range(REPAIRS):
        if not faults:
            break
        one, other = _two_hidden_seats(table, hidden)
        ours, theirs = table.hands[one], table.hands[other]
        if ours and theirs:
            swap = (1 << random_card(table, ours)) | (1 << random_card(table, theirs))
            change = _faults(table, one, ours ^ swap) + _faults(table, other, theirs ^ swap)
            change -= _faults(table, one, ours) + _faults(table, other, theirs)
            if change <= 0 or random_below(table, 50) == 0:
                table.hands[one], table.hands[other] = ours ^ swap, theirs ^ swap
                faults += change


@kernel
def bid_fit(table: Table, seat: int, hand: int) -> float:
    """How likely the seat's bid is, had it this hand now."""
    bid, dealt = table.bids[seat], hand | table.played[seat]
    if bid < 0 or table.blind[seat] or size(bids_open_to(table, seat, dealt)) == 1:
        return 1.0
    if bid == 0 and table.nil:
        return 0.002 + math.exp(-4 * nil_danger(table, dealt))
    if table.style == WHIZ:
        return 1.0
    return 0.002 + math.exp(-0.9 * (counted_tricks(table, dealt) - bid) ** 2)


@kernel
def _redeal_two(table: Table, hidden: int) -> None:
    """Propose dealing again some of the cards that either of two seats could hold."""
    one, other = _two_hidden_seats(table, hidden)
    ours, theirs = table.hands[one], table.hands[other]
    pool = (ours | theirs) & ~(table.voids[one] | table.voids[other])
    if _spades_are_known(table, one) or _spades_are_known(table, other):
        pool &= SPADES if random_below(table, 3) == 0 else ~SPADES
    if random_below(table, 3):
        pool &= random_bits(table)
    swap = (ours & pool) ^ random_cards(table, pool, size(ours & pool))
    if swap:
        ours_fit, theirs_fit = (
            bid_fit(table, one, ours ^ swap),
            bid_fit(table, other, theirs ^ swap),
        )
        before = table.outlook[one] * table.outlook[other]
        if random_fraction(table) * before < ours_fit * theirs_fit:
            table.hands[one], table.hands[other] = ours ^ swap, theirs ^ swap
            table.outlook[one], table.outlook[other] = ours_fit, theirs_fit


@kernel
def next_deal(table: Table, hidden: int, steps: int) -> None:
    for seat in range(table.players):
        table.outlook[seat] = bid_fit(table, seat, table.hands[seat])
    for _ in range(steps):
        _redeal_two(table, hidden)
