"""What the policy sees: the mover's own cards and the public facts, never another hand.

Seats count from the mover and ranks among the cards still in play, so one network fits any deck.
Solo's cards are played by the network for three, which sees the two opponents that matter most.
"""

from engine.ai.kernels.bits import above, below, lowest, size, suit_cards
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import HELPS, SPADES, Table, Work
from engine.ai.kernels.network import (
    MOVE_GROUP,
    TABLE_GROUP,
    Cursor,
    after,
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
#: The first row of the features for endings. Weights of format 1 stop here.
ENDING_ROWS = 3248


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
def seats_seen(table: Table) -> int:
    return 4 if has_partners(table) else 3


@inlined
def seen_seat(table: Table, step: int, skip: int) -> int:
    return left_of(table, table.turn, step + (step >= skip))


@kernel
def live_nils(table: Table, skip: int) -> int:
    nils = 0
    for step in range(seats_seen(table)):
        nils |= nil_alive(table, seen_seat(table, step, skip)) << step
    return nils


@kernel
def contract(table: Table, seat: int) -> int:
    return int(table.bids[seat] + (table.bids[seat ^ 2] if has_partners(table) else 0))


@inlined
def standing_features(work: Work, at: Cursor, table: Table, skip: int) -> Cursor:
    """The bids, and how each seat and side is doing against them."""
    seat, left, seats = table.turn, table.left, seats_seen(table)
    rival, last = seen_seat(table, 1, skip), seen_seat(table, seats - 1, skip)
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
    last_seat = at
    for step in range(seats):
        other = seen_seat(table, step, skip)
        state = min(max(table.bids[other] - table.taken[other], -2), 6) + 5
        if is_nil(table, other):
            state = 0 if table.taken[other] == 0 else 1 + (table.failed_nil != HELPS)
        last_seat = feature(work, (at[0], last_seat[1], at[2]), (step, state), (4, 12))
    return last_seat


@inlined
def _voids(table: Table, suit: int, skip: int) -> int:
    voids = 0
    for step in range(1, seats_seen(table)):
        voids |= (table.voids[seen_seat(table, step, skip)] >> (16 * suit) & 1) << (step - 1)
    return voids


@inlined
def certain_trumps(held: int, tops: int) -> int:
    """How many tricks the `held` spades must win: a higher spade can beat only one of them."""
    sure = 0
    for count in range(1, held + 1):
        sure = max(sure, 2 * count - 1 - lowest(tops))
        tops &= tops - 1
    return sure


@inlined
def urgency(table: Table, seat: int) -> int:
    """A side's contract is 0: made, 1: in hand, 2: short of all but one trick at most, 3: set."""
    short = needed(table, seat)
    return 0 if short <= 0 else 3 if short > table.left else 1 + (short >= table.left - 1)


@inlined
def _run(pattern: int, length: int, most: int) -> int:
    """One number for which of the first few cards of a run are held, and how many there are."""
    top = 1 << min(length, most)
    return top | pattern & (top - 1)


@inlined
def kind_of(table: Table, card: int) -> int:
    if table.place == 0:
        return LEAD
    return FOLLOW if card >> 4 == table.led else RUFF if card < 16 else DISCARD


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
        at = feature(work, (suit, 0, 0), (trump, tops >> 16 * suit & 63), (2, 64))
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
    rival, rivals = seen_seat(table, 1, skip), 5 if has_partners(table) else 3
    stance, masters = 4 * urgency(table, seat) + urgency(table, rival), 0
    for suit in range(4):
        top, shown = tops >> 16 * suit & SPADES, voids >> 3 * suit
        run = _run(top, size(table.live & suit_cards(suit)), 6)
        ruffs = (int(shown & rivals > 0), int(shown & 7 & ~rivals > 0))
        at = after(work, suit, ENDING_ROWS)
        at = feature(work, at, (int(suit == 0), run, *ruffs), (2, 128, 2, 2))
        masters += lowest(~top) if suit else 0
    spades, left = size(hand & SPADES), table.left
    sure = certain_trumps(spades, tops)
    margins = (needed(table, seat) - sure + 1, left - sure - needed(table, rival) + 2)
    at = feature(work, after(work, TABLE_GROUP, at[2]), (*margins, masters), (6, 6, 4))
    at = feature(work, at, (spades, size(unseen & SPADES), left - 2), (6, 8, 8))
    ending_start = at[2]
    for index in range(count):
        card = work.moves[index]
        suit, cards = card >> 4, suit_cards(card >> 4)
        trump, wins = int(suit == 0), takers >> card & 1
        kind = kind_of(table, card) if place else LEAD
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
            shed = table.played[seen_seat(table, step, skip)] & cards
            kept = unseen & (below(lowest(shed)) if shed else cards)
            threat = (size(shed), size(kept & above(card)), size(kept & below(card)))
            at = feature(work, at, (int(step == 2), int(kind == LEAD), *threat), (2, 2, 3, 5, 5))
        at = (at[0], at[1], ending_start)
        at = feature(work, at, (act, int(higher > 0), int(lower > 0), stance), (7, 2, 2, 16))
        over = _run(tops >> 16 * suit, size(table.live & above(card)), 3)
        under = _run(bottoms >> 16 * suit, size(table.live & below(card)), 3)
        at = feature(work, at, (trump, int(kind == LEAD), over, under), (2, 2, 16, 16))
    return at[2]
