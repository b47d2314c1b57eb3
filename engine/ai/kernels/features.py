"""What the policy sees: the mover's own cards and the public facts, never another hand.

Seats count from the mover and ranks among the cards still in play, so one network fits any deck.
Solo's cards are played by the network for three, which sees the two opponents that matter most.
"""

from engine.ai.kernels.bidding import earlier_bid
from engine.ai.kernels.bits import above, below, lowest, size, suit_cards
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import BIDS, CARDS, FREE, HELPS, SPADES, TEAM, Table, Work
from engine.ai.kernels.network import (
    FEATURES,
    MOVE_GROUP,
    TABLE_GROUP,
    Cursor,
    feature,
)
from engine.ai.kernels.table import (
    beating,
    has_partners,
    is_nil,
    left_of,
    needed,
    nil_alive,
    side_of,
)

LEAD, FOLLOW, RUFF, DISCARD = range(4)


@kernel
def patterns(live: int, hand: int) -> tuple[int, int]:
    """For each suit, which of the live cards are held: counted from the top, and the bottom."""
    tops = bottoms = 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        tops |= 1 << ((card & 48) + size(live & above(card)))
        bottoms |= 1 << ((card & 48) + size(live & below(card)))
    return tops, bottoms


@kernel
def overlooked(table: Table) -> int:
    """How many steps to the mover's left sits the seat that isn't seen. Only Solo has one."""
    if table.sides < 4:
        return int(table.players)
    least, found = 99, 0
    for step in (2, 1, 3):
        seat = left_of(table, table.turn, step)
        weight = 8 * (table.place > 0 and seat == table.winner) + (needed(table, seat) > 0)
        if step + table.place < 4:
            weight += 2 + 4 * nil_alive(table, seat)
        if weight < least:
            least, found = weight, step
    return found


@inlined
def _seats_seen(table: Table) -> int:
    return 4 if has_partners(table) else 3


@inlined
def _seen_seat(table: Table, step: int, skip: int) -> int:
    return left_of(table, table.turn, step + (step >= skip))


@kernel
def live_nils(table: Table, skip: int) -> int:
    nils = 0
    for step in range(_seats_seen(table)):
        nils |= nil_alive(table, _seen_seat(table, step, skip)) << step
    return nils


@kernel
def contract(table: Table, seat: int) -> int:
    return int(table.bids[seat] + (table.bids[seat ^ 2] if has_partners(table) else 0))


@inlined
def standing_features(work: Work, at: Cursor, table: Table, skip: int) -> Cursor:
    """The bids, and how each seat and side is doing against them."""
    seat, left, seats = table.turn, table.left, _seats_seen(table)
    rival, last = _seen_seat(table, 1, skip), _seen_seat(table, seats - 1, skip)
    ours, theirs, third = needed(table, seat), needed(table, rival), needed(table, last)
    shy = 2 * table.bag_shy[side_of(table, seat)] + table.bag_shy[side_of(table, rival)]
    spare = left - max(ours, 0) - max(theirs, 0)
    if skip < table.players:
        spare -= max(needed(table, left_of(table, seat, skip)), 0)
    if seats == 3:
        spare -= max(third, 0)
        feature(work, at, (third, left - third + 1), (8, 9))
    at = (at[0], at[1] + (seats == 3), at[2] + 72)
    at = feature(work, at, (ours, left - ours + 1), (9, 10))
    at = feature(work, at, (theirs, left - theirs + 1), (9, 10))
    at = feature(work, at, (spare + 3, int(ours > 0), int(theirs > 0), shy), (9, 2, 2, 4))
    at = feature(work, at, (contract(table, seat), contract(table, rival)), (11, 11))
    at = feature(work, at, (left - 1, table.broken | table.lead_anytime), (16, 2))
    after = at
    for step in range(seats):
        other = _seen_seat(table, step, skip)
        state = min(max(table.bids[other] - table.taken[other], -2), 6) + 5
        if is_nil(table, other):
            state = 0 if table.taken[other] == 0 else 1 + (table.failed_nil != HELPS)
        after = feature(work, (at[0], after[1], at[2]), (step, state), (4, 12))
    return after


@inlined
def _voids(table: Table, suit: int, skip: int) -> int:
    voids = 0
    for step in range(1, _seats_seen(table)):
        voids |= (table.voids[_seen_seat(table, step, skip)] >> (16 * suit) & 1) << (step - 1)
    return voids


@kernel
def card_features(work: Work, table: Table, count: int) -> int:
    """Describe the position and each of `work.moves`. Returns the row after the last feature."""
    seat, skip = table.turn, overlooked(table)
    place = table.place - (skip < table.players <= skip + table.place)
    hand = table.hands[seat]
    unseen, nils = table.live & ~hand, live_nils(table, skip)
    tops, bottoms = patterns(table.live, hand)
    led = table.led if place else -1
    takers = beating(table.best) if place else 0
    # 0 on lead, then each place in the trick with each seat that could be winning it.
    ahead = left_of(table, seat, table.players - table.winner)
    ahead -= table.players - ahead < skip < table.players
    spot = place * (place - 1) // 2 + ahead if place else 0
    voids = 0
    for suit in range(4):
        voids |= _voids(table, suit, skip) << (3 * suit)

    at = (0, 0, 0)
    for suit in range(4):
        trump, cards = int(suit == 0), suit_cards(suit)
        held, shown = size(hand & cards), voids >> (3 * suit) & 7
        at = feature(work, (suit, 0, CARDS + FEATURES), (trump, tops >> 16 * suit & 63), (2, 64))
        at = feature(work, at, (trump, int(nils > 0), bottoms >> 16 * suit & 31), (2, 2, 32))
        at = feature(work, at, (trump, held, size(unseen & cards)), (2, 8, 12))
        at = feature(work, at, (trump, shown, int(suit == led), nils & 1), (2, 8, 2, 2))

    at = standing_features(work, (TABLE_GROUP, 0, at[2]), table, skip)
    at = feature(work, at, (spot, nils), (7, 16))
    how = 0 if led == 0 else 1 + (table.best < 16)
    threats = size(unseen & above(table.best))
    on = int(place > 0)
    at = feature(work, at, (spot, on * how, on * threats), (7, 3, 6))

    start, wanted = at[2], int(needed(table, seat) > 0)
    for index in range(count):
        card = work.moves[index]
        suit, cards = card >> 4, suit_cards(card >> 4)
        trump, wins = int(suit == 0), takers >> card & 1
        kind = LEAD if place == 0 else FOLLOW if suit == led else RUFF if trump else DISCARD
        act = trump if kind == LEAD else 2 * kind + (trump if kind == DISCARD else wins)
        higher, lower = size(unseen & above(card)), size(unseen & below(card))
        # The mover's other cards of this suit that would also win, or also lose.
        alike = hand & cards & (takers if wins else ~takers)
        shown = voids >> 3 * (led if kind == RUFF else suit) & 7
        at = (MOVE_GROUP + index, 0, start)
        at = feature(work, at, (trump, higher, lower), (2, 9, 9))
        at = feature(work, at, (act, spot, higher), (7, 7, 5))
        at = feature(
            work, at, (act, size(alike & above(card)), size(alike & below(card))), (7, 4, 4)
        )
        at = feature(work, at, (act, nils, wanted), (7, 16, 2))
        at = feature(work, at, (act, shown, voids & 7 if shown else 0), (7, 8, 8))
        at = feature(work, at, (int(kind == LEAD), trump, tops >> 16 * suit & 31), (2, 2, 32))
        at = feature(work, at, (trump, size(hand & cards) - 1, higher + lower), (2, 7, 11))
        at = feature(work, at, (int(nils > 0), trump, bottoms >> 16 * suit & 15), (2, 2, 16))
        if nils > 1:
            # A Nil bidder sheds from the top, so the lowest card it has played caps its holding.
            step = 2 if nils & 4 else lowest(nils & ~1)
            shed = table.played[_seen_seat(table, step, skip)] & cards
            under = unseen & (below(lowest(shed)) if shed else cards)
            threat = (size(shed), size(under & above(card)), size(under & below(card)))
            at = feature(work, at, (int(step == 2), int(kind == LEAD), *threat), (2, 2, 3, 5, 5))
    return at[2]


@kernel
def bid_features(work: Work, table: Table, seat: int, hand: int) -> int:
    """Describe a hand and the bids before it. Returns the row after the last feature."""
    tops, bottoms = patterns(table.pack, hand)
    at = (0, 0, 0)
    for suit in range(4):
        trump, cards = int(suit == 0), suit_cards(suit)
        top = tops >> 16 * suit
        at = feature(work, (suit, 0, BIDS + FEATURES), (trump, top & 31), (2, 32))
        at = feature(work, at, (trump, top >> 5 & 15), (2, 16))
        at = feature(work, at, (trump, bottoms >> 16 * suit & 31), (2, 32))
        at = feature(work, at, (trump, size(hand & cards), top & 7), (2, 10, 8))
        at = feature(work, at, (trump, size(hand & cards)), (2, 12))
    one, two = earlier_bid(table, seat, 1), earlier_bid(table, seat, 2)
    three = earlier_bid(table, seat, 3)
    style = FREE if table.style == TEAM else table.style
    spoken = (one >= 0) + (two >= 0) + (three >= 0)
    shy = 2 * table.bag_shy[side_of(table, seat)]
    shy += table.bag_shy[side_of(table, left_of(table, seat, 1))]
    at = feature(work, (TABLE_GROUP, 0, at[2]), (one + 1, table.nil), (11, 2))
    at = feature(work, at, (two + 1, style), (12, 5))
    at = feature(work, at, (three + 1, table.nil), (11, 2))
    at = feature(work, at, (spoken, max(one, 0) + max(two, 0) + max(three, 0)), (4, 16))
    at = feature(work, at, (style, spoken, table.board), (5, 4, 2))
    at = feature(work, at, (size(table.pack & SPADES) - 13, shy), (4, 4))
    at = feature(work, at, (table.ten_for_200, int(table.failed_nil == HELPS)), (2, 2))
    return at[2]
