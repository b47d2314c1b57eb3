"""Rules of thumb, as a kitchen-table player has them. They read only the mover's own hand."""

from engine.ai.kernels.bits import above, highest, lowest, size, suit_cards
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import SPADES, SUICIDE, WHIZ, Table
from engine.ai.kernels.table import (
    beating,
    bids_open_to,
    earlier_bid,
    is_bidding,
    left_of,
    legal_cards,
    needed,
    nil_alive,
    side_of,
)


@kernel
def counted_tricks(table: Table, hand: int) -> float:
    """Aces, guarded kings and queens, long spades, and ruffs with the spades left over."""
    tricks, spades, ruffs = 0.0, size(hand & SPADES), 0.0
    for suit in range(4):
        cards = hand & suit_cards(suit)
        length, top = size(cards), highest(table.pack & suit_cards(suit))
        for depth in range(3):
            if cards >> (top - depth) & 1:
                guarded = 1.0 if length > depth else 0.3
                usual = 1.0 - 0.1 * depth if suit == 0 else 0.95 - 0.32 * depth
                crowded = 0.5 if suit and length + depth > 5 else 1.0
                tricks += usual * guarded * crowded
        if suit:
            ruffs += 0.45 * max(3 - length, 0)
    long_spades = max(spades - size(table.pack & SPADES) / table.players, 0.0)
    tricks += 0.9 * long_spades + min(ruffs, 0.4 * min(spades, 3))
    return tricks if table.players == 4 else 1.25 * tricks + 0.5


@kernel
def sure_tricks(table: Table, hand: int) -> int:
    """How many tricks a dealt hand's spades must win: a higher spade can beat only one of them."""
    spades, sure = hand & SPADES, 0
    while spades:
        sure = max(sure, size(spades) - size(table.pack & above(lowest(spades)) & ~hand))
        spades &= spades - 1
    return sure


@kernel
def nil_danger(table: Table, hand: int) -> float:
    """Roughly, how many of the cards can't be ducked or thrown away."""
    danger = 0.5 * max(size(hand & SPADES) - 3, 0) + 3.0 * min(sure_tricks(table, hand), 1)
    for suit in range(4):
        cards = hand & suit_cards(suit)
        for depth in range(min(size(cards), 3)):
            card = lowest(cards)
            cards &= cards - 1
            excess = max(10 - size(table.pack & above(card)) - 2.5 * depth, 0.0)
            danger += excess * excess * (0.006 if suit else 0.012)
    return danger


@kernel
def nearest_bid(allowed: int, wish: float) -> int:
    """The closest number allowed. Nil only if there is nothing else."""
    best = highest(allowed)
    for bid in range(1, best):
        if allowed >> bid & 1 and abs(bid - wish) < abs(best - wish):
            best = bid
    return best


@kernel
def usual_bid(table: Table, seat: int, hand: int, misjudged: float) -> int:
    allowed, tricks = bids_open_to(table, seat, hand), counted_tricks(table, hand)
    limit = 0.9 if table.style == SUICIDE else 0.6 if table.style == WHIZ else 0.3
    if table.players == 3 or earlier_bid(table, seat, 2) == 0:
        limit = 0.05
    if allowed & 1 and table.nil and nil_danger(table, hand) < limit and tricks < 1.5 + 2 * limit:
        return 0
    return nearest_bid(allowed, max(tricks + misjudged, sure_tricks(table, hand)))


@kernel
def _extreme(table: Table, cards: int, high: bool) -> int:
    """The highest or lowest of these cards, a spade counting above the rest."""
    best, best_height = -1, 0
    for suit in range(4):
        held = cards & suit_cards(suit)
        if held:
            card = highest(held) if high else lowest(held)
            height = (card & 15) + (16 if suit == 0 else 0)
            if best < 0 or (height > best_height) == high:
                best, best_height = card, height
    return best


@kernel
def _masters(table: Table, cards: int) -> int:
    """Those of the mover's cards that no unseen card of their suit beats."""
    unseen, masters = table.live & ~table.hands[table.turn], 0
    for suit in range(4):
        rivals = unseen & suit_cards(suit)
        masters |= cards & (above(highest(rivals)) if rivals else suit_cards(suit))
    return masters


@kernel
def _lead(table: Table, cards: int, wants: bool, covering: bool, hunting: bool) -> int:
    plain = cards & ~SPADES if cards & ~SPADES else cards
    if covering:
        return _extreme(table, plain, covering)
    masters = _masters(table, cards)
    if wants and masters and not hunting:
        return highest(masters)
    return _extreme(table, plain, covering)


@kernel
def usual_card(table: Table, careless: bool) -> int:
    """A `careless` player grabs each trick, forgetting partner, the bags and others' Nils."""
    seat, cards = table.turn, legal_cards(table)
    nil = nil_alive(table, seat)
    covering = table.players == 4 and nil_alive(table, seat ^ 2) and not (careless or nil)
    left, right = left_of(table, seat, 1), left_of(table, seat, table.players - 1)
    hunting = (nil_alive(table, left) or nil_alive(table, right)) and not careless
    short = 0 < needed(table, seat) <= table.left
    setting = 0 < needed(table, left) <= table.left <= needed(table, left) + 1
    wants = careless or short or setting or not table.bag_shy[side_of(table, seat)]
    if table.place == 0:
        return _lead(table, cards, wants and not nil, covering, hunting)

    winners = cards & beating(table.best)
    losers, last = cards ^ winners, table.place == table.players - 1
    ours = side_of(table, table.winner) == side_of(table, seat)
    nil_winning = nil_alive(table, table.winner)
    if covering and (nil_winning or table.place < 2):
        high = bool(winners) and not nil_winning and table.led == lowest(cards) >> 4
        return _extreme(table, winners if winners else cards, high)
    if nil or not wants or (hunting and nil_winning and not ours):
        return _extreme(table, losers if losers else cards, bool(losers) or last)
    partner_has_it = ours and (last or not table.live & ~cards & above(table.best))
    if not winners or (partner_has_it and not careless):
        return _extreme(table, cards, nil)
    ruffing = table.led != lowest(winners) >> 4
    if ruffing or (last and not careless):
        return lowest(winners)
    if careless or _masters(table, winners) or table.place == 2:
        return highest(winners)
    return lowest(cards)


@kernel
def usual_move(table: Table, careless: bool, misjudged: float) -> int:
    if is_bidding(table):
        return usual_bid(table, table.turn, table.hands[table.turn], misjudged)
    return usual_card(table, careless)
