"""Rules of thumb, as a kitchen-table player has them. They read only the mover's own hand."""

from engine.ai.kernels.bits import above, highest, lowest, suit_cards
from engine.ai.kernels.counting import usual_bid, usual_pass
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import (
    SPADES,
    Table,
)
from engine.ai.kernels.table import (
    beating,
    has_partners,
    is_bidding,
    legal_cards,
    needed,
    nil_alive,
    side_of,
)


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
    covering = has_partners(table) and nil_alive(table, seat ^ 2) and not (careless or nil)
    hunting = setting = False
    for other in range(table.players):
        if side_of(table, other) != side_of(table, seat):
            hunting |= nil_alive(table, other) and not careless
            setting |= 0 < needed(table, other) <= table.left <= needed(table, other) + 1
    short = 0 < needed(table, seat) <= table.left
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
    if table.passing:
        return usual_pass(table, table.hands[table.turn], table.passing, table.passes % 2 == 0)
    return usual_card(table, careless)
