"""Deals of the hidden cards that fit the voids, the bids and the play, from a Markov chain."""

from engine.ai.kernels.bidding import cards_held, dealt_hand, passed_unseen
from engine.ai.kernels.bits import (
    lowest,
    random_below,
    random_bits,
    random_card,
    random_cards,
    random_fraction,
    size,
    without_lowest,
)
from engine.ai.kernels.evidence import bid_fit, card_fit
from engine.ai.kernels.jit import kernel, merged
from engine.ai.kernels.layout import MIRROR, SPADES, WHIZ, Net, Table, Tables, Work
from engine.ai.kernels.table import left_of

REPAIRS = 20_000
LEAPS = 6  #: with `n` tricks left, this many of every `n * n` steps are leaps


@kernel
def _spades_are_known(table: Table, seat: int) -> bool:
    bid = table.said[seat]
    counted = (table.style == MIRROR and bid >= 0) or (table.style == WHIZ and bid > 0)
    return bool(counted and not passed_unseen(table, seat))


@kernel
def _faults(table: Table, seat: int, hand: int) -> int:
    """How many cards contradict what the seat has shown or, in Whiz and Mirror, bid."""
    faults = size(hand & table.voids[seat])
    if _spades_are_known(table, seat):
        faults += abs(size(dealt_hand(table, seat, hand) & SPADES) - table.bids[seat])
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
        table.hands[seat] = random_cards(table, rest, cards_held(table, seat))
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
def propose_deal(work: Work, table: Table, swaps: int) -> None:
    """Swap the other seats' cards about, toward a deal drawn from the odds in `work.holders`."""
    for _ in range(swaps):
        one, other = _two_hidden_seats(table, table.players - 1)
        ours, theirs = table.hands[one], table.hands[other]
        givable, takable = ours & ~table.voids[other], theirs & ~table.voids[one]
        if not (givable and takable):
            continue
        given, taken = random_card(table, givable), random_card(table, takable)
        counted = _spades_are_known(table, one) or _spades_are_known(table, other)
        if counted and (given < 16) != (taken < 16):
            continue
        before = work.holders[one, given] * work.holders[other, taken]
        if random_fraction(table) * before < work.holders[one, taken] * work.holders[other, given]:
            swap = 1 << given | 1 << taken
            table.hands[one], table.hands[other] = ours ^ swap, theirs ^ swap


@merged
def weigh_deal(net: Net, work: Work, table: Table, past: Tables, hidden: int) -> None:
    for step in range(hidden):
        seat = left_of(table, table.turn, step + 1)
        work.bid_fits[seat] = bid_fit(net, work, table, seat, table.hands[seat])
        work.card_fits[seat] = card_fit(net, work, table, past, seat, table.hands[seat], 0.0)


@kernel
def _redeal_two(table: Table, hidden: int) -> None:
    """Deal again some of the cards that either of two seats could hold."""
    one, other = _two_hidden_seats(table, hidden)
    ours, theirs = table.hands[one], table.hands[other]
    pool = (ours | theirs) & ~(table.voids[one] | table.voids[other])
    if _spades_are_known(table, one) or _spades_are_known(table, other):
        pool &= SPADES if random_below(table, 3) == 0 else ~SPADES
    # Big changes move the chain far, but only small ones get past a Nil or a long history.
    for _ in range(random_below(table, 3)):
        if size(pool) > 5:
            pool &= random_bits(table)
    swap = (ours & pool) ^ random_cards(table, pool, size(ours & pool))
    table.hands[one], table.hands[other] = ours ^ swap, theirs ^ swap


@kernel
def _rotate(table: Table) -> None:
    """Move one card from each of three seats to the next, if that fits what they have shown."""
    one, two = _two_hidden_seats(table, 3)
    three = 6 - table.turn - one - two
    if not (table.hands[one] and table.hands[two] and table.hands[three]):
        return
    first = 1 << random_card(table, table.hands[one])
    second = 1 << random_card(table, table.hands[two])
    third = 1 << random_card(table, table.hands[three])
    swaps = ((one, first | third), (two, second | first), (three, third | second))
    for seat, swap in swaps:
        if _faults(table, seat, table.hands[seat] ^ swap) != _faults(
            table, seat, table.hands[seat]
        ):
            return
    for seat, swap in swaps:
        table.hands[seat] ^= swap


@kernel
def shuffle(table: Table, hidden: int) -> None:
    """Change the deal a little, favouring none of the deals that fit the voids."""
    # Where every seat has a void, no two may be able to trade one suit for another.
    stiff = hidden == 3 and table.players == 4
    for step in range(1, hidden + 1):
        stiff &= table.voids[left_of(table, table.turn, step)] & table.live != 0
    if stiff and random_below(table, 2):
        _rotate(table)
    else:
        _redeal_two(table, hidden)


@kernel
def _proposal_odds(work: Work, table: Table) -> float:
    """How many times likelier `work.holders` makes the table's deal than the one before."""
    odds = 1.0
    for seat in range(table.players):
        moved = table.hands[seat] ^ work.hands_before[seat]
        while moved:
            card, moved = lowest(moved), without_lowest(moved)
            gained = table.hands[seat] >> card & 1
            odds *= work.holders[seat, card] if gained else 1 / work.holders[seat, card]
    return odds


@merged
def _accepted(net: Net, work: Work, table: Table, past: Tables, bias: float) -> bool:
    """Judge the new hands, less the `bias` toward them of the way that they were proposed.

    The bids come first, since they are far cheaper than the cards. A plain step must pass on the
    bids alone, but a proposal's bias is about both, so they are judged together.
    """
    bids_needed, cards_needed = random_fraction(table), random_fraction(table) * bias
    together = bias != 1.0
    for seat in range(table.players):
        if table.hands[seat] != work.hands_before[seat]:
            fit = work.new_bid_fits[seat] = bid_fit(net, work, table, seat, table.hands[seat])
            cards_needed *= work.card_fits[seat]
            if together:
                cards_needed *= work.bid_fits[seat] / fit
            else:
                bids_needed *= work.bid_fits[seat] / fit
    if bids_needed > 1:
        return False
    for seat in range(table.players):
        if table.hands[seat] != work.hands_before[seat]:
            fit = card_fit(net, work, table, past, seat, table.hands[seat], cards_needed)
            if not fit:
                return False
            work.new_card_fits[seat] = fit
            cards_needed /= fit
    return True


@merged
def step_chain(net: Net, work: Work, table: Table, past: Tables, hidden: int, swaps: int) -> None:
    """One Metropolis step: a small change, or this many `swaps` that the large network guides."""
    for seat in range(table.players):
        work.hands_before[seat] = table.hands[seat]
    bias = 1.0
    if swaps:
        propose_deal(work, table, swaps)
        bias = _proposal_odds(work, table)
    else:
        # With few cards left, two likely deals may have only unlikely ones between them: leap.
        leap = random_below(table, table.left * table.left) < LEAPS
        for _ in range(4 if leap else 1):
            shuffle(table, hidden)
    accepted = _accepted(net, work, table, past, bias)
    for seat in range(table.players):
        if not accepted:
            table.hands[seat] = work.hands_before[seat]
        elif table.hands[seat] != work.hands_before[seat]:
            work.bid_fits[seat] = work.new_bid_fits[seat]
            work.card_fits[seat] = work.new_card_fits[seat]
