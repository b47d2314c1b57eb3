"""The rules of bidding and play, a second time. Tests hold them to the readable ones."""

from engine.ai.kernels.bits import above, random_cards, size, suit_cards
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import (
    HELPS,
    MIRROR,
    NO_BID,
    PAIRED_NIL,
    SPADES,
    SUICIDE,
    WHIZ,
    Table,
)


@kernel
def left_of(table: Table, seat: int, steps: int) -> int:
    seat += steps
    return seat - table.players if seat >= table.players else seat


@kernel
def side_of(table: Table, seat: int) -> int:
    return seat & 1 if table.players == 4 else seat


@kernel
def is_nil(table: Table, seat: int) -> bool:
    return bool(table.bids[seat] == 0 and table.nil != 0)


@kernel
def nil_alive(table: Table, seat: int) -> bool:
    return is_nil(table, seat) and table.taken[seat] == 0


@kernel
def shortfall(table: Table, seat: int) -> int:
    """One seat's bid less those of its tricks that count toward the contract."""
    counts = table.failed_nil == HELPS or not is_nil(table, seat)
    return int(max(table.bids[seat], 0) - table.taken[seat] * counts)


@kernel
def needed(table: Table, seat: int) -> int:
    """The tricks that this seat's side still needs; negative once it has bags."""
    return shortfall(table, seat) + (shortfall(table, seat ^ 2) if table.players == 4 else 0)


@kernel
def is_bidding(table: Table) -> bool:
    return bool(table.bids[table.turn] == NO_BID)


@kernel
def legal_bids(table: Table, seat: int, hand: int, partner_bid: int) -> int:
    """The bids allowed after looking, as bits."""
    if table.style in (WHIZ, MIRROR):
        return int((1 << size(hand & SPADES)) | (table.style == WHIZ))
    second = partner_bid != NO_BID
    partner_bid = max(partner_bid, 0)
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
def earlier_bid(table: Table, bidder: int, steps: int) -> int:
    """The bid `steps` to the bidder's left, if it had been made when the bidder spoke."""
    place = left_of(table, bidder, table.players - table.first)
    spoken = steps < table.players and place + steps >= table.players
    return int(table.bids[left_of(table, bidder, steps)]) if spoken else NO_BID


@kernel
def bids_open_to(table: Table, seat: int, hand: int) -> int:
    partner_bid = earlier_bid(table, seat, 2) if table.players == 4 else NO_BID
    return legal_bids(table, seat, hand, partner_bid)


@kernel
def place_bid(table: Table, bid: int) -> None:
    table.bids[table.turn] = bid
    table.turn = left_of(table, table.turn, 1)


@kernel
def legal_cards(table: Table) -> int:
    hand: int = table.hands[table.turn]
    if table.place:
        allowed = hand & suit_cards(table.led)
    else:
        allowed = hand if table.broken or table.lead_anytime else hand & ~SPADES
    return allowed if allowed else hand


@kernel
def beating(card: int) -> int:
    """The cards that take over a trick from this one."""
    return above(card) if card < 16 else above(card) | SPADES


@kernel
def play_card(table: Table, card: int) -> None:
    seat, bit = table.turn, 1 << card
    table.hands[seat] &= ~bit
    table.played[seat] |= bit
    table.live &= ~bit
    if table.place == 0:
        table.led, table.best, table.winner = card >> 4, card, seat
        if card < 16 and not (table.broken or table.lead_anytime):
            table.voids[seat] |= ~SPADES
    else:
        table.voids[seat] |= suit_cards(table.led) * (card >> 4 != table.led)
        wins = (beating(table.best) >> card) & 1
        table.best += wins * (card - table.best)
        table.winner += wins * (seat - table.winner)
    table.broken |= card < 16
    table.place += 1
    if table.place == table.players:
        table.taken[table.winner] += 1
        table.left -= 1
        table.turn, table.place = table.winner, 0
    else:
        table.turn = left_of(table, seat, 1)


@kernel
def restart_play(table: Table) -> None:
    """Give every played card back, keeping the bids."""
    for seat in range(table.players):
        table.hands[seat] |= table.played[seat]
        table.played[seat] = table.taken[seat] = table.voids[seat] = 0
    table.live, table.left, table.turn = table.pack, table.tricks, table.first
    table.broken = table.place = 0


@kernel
def deal_afresh(table: Table) -> None:
    restart_play(table)
    rest = table.pack
    for seat in range(table.players):
        table.hands[seat] = random_cards(table, rest, table.tricks)
        rest ^= table.hands[seat]
