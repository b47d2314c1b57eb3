"""Deals of the hidden cards that fit the voids, the bids and the play, from a Markov chain."""

from engine.ai.kernels.bits import (
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
    size,
)
from engine.ai.kernels.evidence import bid_fit, card_fit
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import MIRROR, SPADES, WHIZ, Net, Table, Tables, Work
from engine.ai.kernels.table import left_of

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
def weigh_deal(net: Net, work: Work, table: Table, past: Tables, hidden: int) -> None:
    for step in range(hidden):
        seat = left_of(table, table.turn, step + 1)
        work.bid_fits[seat] = bid_fit(net, work, table, seat, table.hands[seat])
        work.card_fits[seat] = card_fit(net, work, past, seat, table.hands[seat], 0.0)


@kernel
def _proposal(table: Table, one: int, other: int) -> int:
    """Deal again some of the cards that either seat could hold: those that change hands."""
    ours, theirs = table.hands[one], table.hands[other]
    pool = (ours | theirs) & ~(table.voids[one] | table.voids[other])
    if _spades_are_known(table, one) or _spades_are_known(table, other):
        pool &= SPADES if random_below(table, 3) == 0 else ~SPADES
    # Big changes move the chain far, but only small ones get past a Nil or a long history.
    for _ in range(random_below(table, 3)):
        if size(pool) > 5:
            pool &= random_bits(table)
    return int((ours & pool) ^ random_cards(table, pool, size(ours & pool)))


@kernel
def redeal_two(net: Net, work: Work, table: Table, past: Tables, hidden: int) -> None:
    """One Metropolis step. The bids judge it first, since they are far cheaper than the cards."""
    one, other = _two_hidden_seats(table, hidden)
    swap = _proposal(table, one, other)
    if not swap:
        return
    ours, theirs = table.hands[one] ^ swap, table.hands[other] ^ swap
    needed = random_fraction(table) * work.bid_fits[one] * work.bid_fits[other]
    our_bid = bid_fit(net, work, table, one, ours)
    their_bid = bid_fit(net, work, table, other, theirs) if our_bid > needed else 0.0
    if our_bid * their_bid <= needed:
        return
    needed = random_fraction(table) * work.card_fits[one] * work.card_fits[other]
    our_cards = card_fit(net, work, past, one, ours, needed)
    their_cards = card_fit(net, work, past, other, theirs, needed / our_cards) if our_cards else 0.0
    if their_cards:
        table.hands[one], table.hands[other] = ours, theirs
        work.bid_fits[one], work.bid_fits[other] = our_bid, their_bid
        work.card_fits[one], work.card_fits[other] = our_cards, their_cards
