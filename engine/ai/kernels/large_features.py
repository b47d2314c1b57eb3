"""What the large network sees beyond the small one: the play so far, the score and the bags."""

from engine.ai.kernels.bits import above, below, highest, lowest, size, suit_cards
from engine.ai.kernels.features import (
    LEAD,
    certain_trumps,
    contract,
    kind_of,
    live_nils,
    overlooked,
    patterns,
    seats_seen,
    seen_seat,
    urgency,
)
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import CARD_FEATURES, SPADES, Table, Work
from engine.ai.kernels.network import MOVE_GROUP, TABLE_GROUP, Cursor, after, feature
from engine.ai.kernels.table import (
    bags_to_penalty,
    beating,
    is_nil,
    leading_rival,
    needed,
    nil_alive,
    side_of,
)

#: The edges of the bands for the points that a side would still lack, and for a lead.
ROOMS, LEADS = (1, 5, 50, 120), (-150, -60, -4, 0, 1, 5, 60, 150)


@inlined
def _band(value: int, edges: tuple[int, ...]) -> int:
    band = 0
    for edge in edges:
        band += value >= edge
    return band


@kernel
def _suit_features(work: Work, table: Table, suit: int, skip: int) -> int:
    cards, trump = suit_cards(suit), int(suit == 0)
    unseen = table.live & ~table.hands[table.turn] & cards
    at = after(work, suit, CARD_FEATURES)
    at = feature(work, at, (trump, size(unseen), table.left - 2), (2, 9, 10))
    start = at[2]
    for step in range(1, seats_seen(table)):
        seat = seen_seat(table, step, skip)
        who, void = (step - 1, trump), int(unseen & ~table.voids[seat] == 0)
        lacks = (size(unseen & work.cheaper[seat]), size(unseen & work.safer[seat]))
        at = feature(work, (suit, at[1], start), (*who, *lacks), (3, 2, 4, 4))
        ducks = (size(unseen & work.declined[seat]), size(unseen & work.refused[seat]))
        chose = (size(cards & work.led[seat]), size(cards & work.thrown[seat]))
        at = feature(work, at, (*who, *ducks, *chose), (3, 2, 3, 2, 2, 2))
        played = size(cards & table.played[seat])
        at = feature(work, at, (*who, played, void, size(unseen)), (3, 2, 5, 2, 8))
    return at[2]


@kernel
def _heading_for(table: Table, side: int) -> int:
    """The score that a side reaches if its live Nils and its contract, unless set, are made."""
    stake = 10 * contract(table, side)
    points: int = table.scores[side] + (-stake if needed(table, side) > table.left else stake)
    for seat in range(side, table.players, table.sides):
        if is_nil(table, seat):
            worth = table.nil_points * (1 + table.blind[seat])
            points += worth if nil_alive(table, seat) else -worth
    bags = max(-needed(table, side), 0)
    return int(points + bags - table.bag_penalty * (bags >= bags_to_penalty(table, side)))


@inlined
def _score_features(work: Work, at: Cursor, table: Table) -> Cursor:
    side, rival = side_of(table, table.turn), leading_rival(table, table.turn)
    ours, theirs = _heading_for(table, side), _heading_for(table, rival)
    rooms = (_band(table.target - ours, ROOMS), _band(table.target - theirs, ROOMS))
    at = feature(work, at, (*rooms, _band(ours - theirs, LEADS)), (5, 5, 9))
    for each in (side, rival):
        spare = bags_to_penalty(table, each) + min(needed(table, each), 0)
        at = feature(work, at, (min(rooms), spare), (5, 11))
    ten_bid = table.ten_for_200 and max(contract(table, side), contract(table, rival)) >= 10
    stakes = (table.nil_points // 50, int(table.set_penalty), int(ten_bid))
    return feature(work, at, (*stakes, int(table.overtrick_points < 0)), (4, 2, 2, 2))


@kernel
def _table_features(work: Work, table: Table, skip: int, start: int) -> int:
    at = after(work, TABLE_GROUP, start)
    for step in range(seats_seen(table)):
        seat = seen_seat(table, step, skip)
        standing = (step, table.bids[seat], table.taken[seat])
        at = feature(work, (TABLE_GROUP, at[1], start), standing, (4, 9, 8))
    needs = (needed(table, table.turn), needed(table, seen_seat(table, 1, skip)))
    at = feature(work, at, (*needs, table.left - 2), (6, 6, 8))
    return _score_features(work, at, table)[2]


@kernel
def _threat(work: Work, table: Table, seat: int, best: int, led: int) -> int:
    """How a later seat might beat `best`. 0: it can't, 1: it probably can't, 2: it may, 3: ruff."""
    unseen = table.live & ~table.hands[table.turn] & ~table.voids[seat]
    follows = unseen & suit_cards(led)
    takers = unseen & beating(best)
    if not follows:
        return 3 if takers else 0
    if takers & follows & ~(work.refused[seat] | work.safer[seat]):
        return 2
    return int(takers != 0)


@kernel
def _move_features(work: Work, table: Table, index: int, skip: int, start: int) -> int:
    card, hand = work.moves[index], table.hands[table.turn]
    kind, trump, cards = kind_of(table, card), int(card < 16), suit_cards(card >> 4)
    wins = int(kind == LEAD or beating(table.best) >> card & 1)
    best, led = card if wins else table.best, card >> 4 if kind == LEAD else table.led
    threats = 0
    for step in range(1, 4):
        threats *= 4
        if step < seats_seen(table) and table.place + step < table.players:
            threats += _threat(work, table, seen_seat(table, step, skip), best, led)
    at = feature(work, after(work, MOVE_GROUP + index, start), (wins, kind, threats), (2, 4, 64))

    live, kept = table.live ^ 1 << card, hand ^ 1 << card
    tops, bottoms = patterns(live, kept)
    spades = size(kept & SPADES)
    sure = certain_trumps(spades, tops)
    short = needed(table, table.turn) - sure
    at = feature(work, at, (wins, sure, spades - sure, short), (2, 4, 4, 4))
    # What the card leaves in its suit: winners from the top, and safe exits from the bottom.
    shift = card & 48
    left = (lowest(~tops >> shift), lowest(~bottoms >> shift), size(kept & cards))
    at = feature(work, at, (trump, wins, *left, size(live & ~kept & cards)), (2, 2, 3, 3, 4, 4))
    unseen = table.live & ~hand
    rank = (size(unseen & above(card)), size(unseen & below(card)))
    at = feature(work, at, (kind, urgency(table, table.turn), *rank), (4, 4, 4, 4))
    nils, nil_rows = live_nils(table, skip), at[2]
    for step in range(1, seats_seen(table)):
        if nils >> step & 1:
            seat = seen_seat(table, step, skip)
            held = unseen & suit_cards(led) & ~(table.voids[seat] | work.safer[seat])
            caught = size(held & beating(best))
            partner, later = int(step == 2), int(table.place + step < table.players)
            odds = (caught, size(held) - caught, int(held > 0 and highest(held) > card))
            at = feature(work, (at[0], at[1], nil_rows), (partner, later, *odds), (2, 2, 4, 4, 2))
    return at[2]


@kernel
def large_features(work: Work, table: Table, count: int) -> int:
    """Add to the small network's features, once the clues are read. Returns the next row."""
    skip, row = overlooked(table), 0
    for suit in range(4):
        row = _suit_features(work, table, suit, skip)
    start = _table_features(work, table, skip, row)
    for index in range(count):
        row = _move_features(work, table, index, skip, start)
    return row
