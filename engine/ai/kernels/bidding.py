"""The rules of bidding and passing, a second time. Tests hold them to the readable ones."""

from engine.ai.kernels.bits import size
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import (
    MIRROR,
    NO_BID,
    PAIRED_NIL,
    POSSIBLE,
    SPADES,
    SUICIDE,
    TEAM,
    WHIZ,
    Table,
)
from engine.ai.kernels.table import has_partners, is_bidding, is_nil, left_of

#: The tricks to expect from a partner who offered without looking.
BLIND_SHARE = 3


@kernel
def legal_bids(table: Table, seat: int, hand: int, partner_bid: int) -> int:
    """The bids allowed after looking, as bits."""
    if table.style in (WHIZ, MIRROR):
        return int((1 << size(hand & SPADES)) | (table.style == WHIZ))
    second = partner_bid != NO_BID
    # An offer binds nobody, so a team's bid must reach the board by itself.
    partner_bid = 0 if table.style == TEAM else max(partner_bid, 0)
    bids: int = (2 << (table.tricks - partner_bid)) - 1
    reaching: int = bids & (-1 << max(table.board - partner_bid, 0))
    if table.style == SUICIDE:
        if not second:
            return reaching | 1
        return 1 if partner_bid else reaching & ~1
    if table.style == PAIRED_NIL:
        if not second:
            return bids >> 1
        return reaching & ~1 if partner_bid else 1
    return reaching if second else bids


@kernel
def _speaks(table: Table, seat: int) -> int:
    """The seat's place in the bidding, from 0. A team offers and bids before the next does."""
    place = left_of(table, seat, table.players - table.first)
    return 3 - place if table.style == TEAM and 0 < place < 3 else place


@kernel
def must_offer(table: Table, seat: int) -> bool:
    return bool(table.style == TEAM and _speaks(table, seat) % 2 == 0)


@kernel
def earlier_bid(table: Table, bidder: int, steps: int) -> int:
    """The bid `steps` to the bidder's left, if it had been made when the bidder spoke."""
    other = left_of(table, bidder, steps)
    spoken = steps < table.players and _speaks(table, other) < _speaks(table, bidder)
    return int(table.bids[other]) if spoken else NO_BID


@kernel
def partners_bid(table: Table, bidder: int) -> int:
    return earlier_bid(table, bidder, 2) if has_partners(table) else NO_BID


@kernel
def bids_open_to(table: Table, seat: int, hand: int) -> int:
    return legal_bids(table, seat, hand, partners_bid(table, seat))


@kernel
def pass_size(table: Table, seat: int) -> int:
    """How many cards a Nil by this seat exchanges, unless its partner bids Nil too."""
    return int(table.blind_nil_pass if table.blind[seat] else table.nil_pass)


@kernel
def _next_passer(table: Table) -> None:
    """Give the turn to the seat that must pass next, or else to the first leader."""
    earlier = 0
    for step in range(table.players):
        seat = left_of(table, table.first, step)
        if pass_size(table, seat) and is_nil(table, seat) and table.bids[seat ^ 2]:
            if table.passes < earlier + 2:
                table.turn = seat if table.passes == earlier else seat ^ 2
                table.passing = pass_size(table, seat)
                return
            earlier += 2
    table.turn, table.passing = table.first, 0


@kernel
def place_bid(table: Table, move: int) -> None:
    """Bid or offer. A team's bid is shared between its seats, which is what the policy knows."""
    seat, steps = table.turn, 1
    table.said[seat], table.bids[seat] = move, move % POSSIBLE
    if must_offer(table, seat):
        table.bids[seat], steps = BLIND_SHARE if table.blind[seat] else table.bids[seat], 2
    elif table.style == TEAM:
        table.bids[seat ^ 2] = min(table.bids[seat ^ 2], move)
        table.bids[seat], steps = move - table.bids[seat ^ 2], 3
    table.turn = left_of(table, seat, steps)
    if not is_bidding(table):
        _next_passer(table)


@kernel
def pass_cards(table: Table, cards: int) -> None:
    """Hand these to partner. `cards` is 0 for a pass that wasn't seen."""
    seat = table.turn
    table.hands[seat] &= ~cards
    table.hands[seat ^ 2] |= cards
    table.passed[seat], table.gave[seat] = table.passing, cards
    table.passes += 1
    _next_passer(table)


@kernel
def cards_held(table: Table, seat: int) -> int:
    gained = table.passed[seat ^ 2] - table.passed[seat]
    return int(table.tricks - size(table.played[seat]) + gained)


@kernel
def dealt_hand(table: Table, seat: int, hand: int) -> int:
    """What a seat that now holds `hand` was dealt, as far as its exchange is known."""
    return int((hand | table.played[seat]) ^ table.gave[seat] ^ table.gave[seat ^ 2])


@kernel
def passed_unseen(table: Table, seat: int) -> bool:
    """Whether the seat has exchanged cards, and which ones isn't known."""
    exchanged = table.passed[seat] + table.passed[seat ^ 2] > 0
    return bool(exchanged and table.gave[seat] | table.gave[seat ^ 2] == 0)
