"""A network that sees a whole deal between tricks, and forecasts how the hand will end."""

import math

from engine.ai.kernels.bits import highest, lowest, size, suit_cards
from engine.ai.kernels.features import contract, live_nils, standing_features
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import BAGS, CRITIC_FEATURES, SPADES, Floats, Net, Table, Work
from engine.ai.kernels.network import OUTPUT, TABLE_GROUP, after, feature, outputs
from engine.ai.kernels.table import is_nil, left_of, needed, nil_alive, side_of

# A forecast has four numbers for each seat: where each run of them starts.
MADE, NIL_MADE, NEW_BAGS, TRICKS, FORECAST = 0, 4, 8, 12, 16
#: A bag's point, less its share of a penalty that may never come.
BAG_WORTH = -8.5


@inlined
def _owners(odd: int, far: int, cards: int, count: int, from_top: bool) -> tuple[int, int]:
    """Who holds the next few cards, as digits in base 4, and the cards that remain."""
    owners = 0
    for _ in range(count):
        card = (highest(cards) if from_top else lowest(cards)) if cards else 63
        owners = 4 * owners + (odd >> card & 1) + 2 * (far >> card & 1)
        cards &= ~(1 << card)
    return owners, cards


@kernel
def deal_features(work: Work, table: Table) -> int:
    """Describe all the hands from the leader's seat. Returns the row after the last feature."""
    seat, nils = table.turn, live_nils(table, table.players)
    own, one = table.hands[seat], table.hands[left_of(table, seat, 1)]
    two = table.hands[left_of(table, seat, 2)]
    three = table.live ^ own ^ one ^ two
    odd, far = one | three, two | three
    at = (0, 0, 0)
    for suit in range(4):
        trump, cards = int(suit == 0), table.live & suit_cards(suit)
        top, rest = _owners(odd, far, cards, 4, from_top=True)
        middle, _ = _owners(odd, far, rest, 3, from_top=True)
        bottom, _ = _owners(odd, far, cards, 4, from_top=False)
        at = feature(work, (suit, 0, 0), (trump, top), (2, 256))
        at = feature(work, at, (trump, middle), (2, 64))
        at = feature(work, at, (bottom,), (256,))
        at = feature(work, at, (trump, nils), (2, 16))
        at = feature(work, at, (trump, size(cards & own), top >> 6), (2, 7, 4))
        at = feature(work, at, (trump, size(cards & one), top >> 6), (2, 7, 4))
        at = feature(work, at, (trump, size(cards & two), top >> 6), (2, 7, 4))
        at = feature(work, at, (trump, size(cards & three), top >> 6), (2, 7, 4))
    start = standing_features(work, (TABLE_GROUP, 0, at[2]), table, table.players)[2]
    for suit in range(1, 4):
        ruffs = 0
        for hand in (own, one, two, three):
            short = size(hand & suit_cards(suit))
            ruffs = 3 * ruffs + (2 - min(short, 2) if hand & SPADES else 0)
        rounds = (size(table.live & suit_cards(suit)) + 1) // 2
        at = feature(work, after(work, suit, start), (ruffs, rounds - 1), (81, 5))
    return at[2]


@kernel
def forecast(net: Net, work: Work, table: Table, found: Floats) -> None:
    """Fill `found`, by seat: `MADE` and `NEW_BAGS` are those of the seat's side."""
    if table.left:
        deal_features(work, table)
        outputs(net.critic, CRITIC_FEATURES, work)
    raw, going = work.layers[OUTPUT], table.left > 0
    for step in range(table.players):
        seat, side = left_of(table, table.turn, step), side_of(table, step)
        short = needed(table, seat)
        made, nil_made, bags = 1.0 * (short <= 0), 1.0 * nil_alive(table, seat), max(-short, 0)
        if 0 < short <= table.left:
            made = 1 / (1 + math.exp(-raw[MADE + side]))
        if nil_made and going:
            nil_made = 1 / (1 + math.exp(-raw[NIL_MADE + step]))
        if table.failed_nil == BAGS:
            for member in range(side_of(table, seat), table.players, table.sides):
                bags += table.taken[member] * is_nil(table, member)
        found[MADE + seat], found[NIL_MADE + seat] = made, nil_made
        found[NEW_BAGS + seat] = bags + (raw[NEW_BAGS + side] if going else 0.0)
        found[TRICKS + seat] = table.taken[seat] + (raw[TRICKS + step] if going else 0.0)


@kernel
def forecast_margin(table: Table, found: Floats, seat: int) -> float:
    """The points that a forecast gives this seat's side over the others."""
    margin = 0.0
    for other in range(table.players):
        points = table.nil_points * (2 * found[NIL_MADE + other] - 1) * is_nil(table, other)
        if other < table.sides:
            bid = contract(table, other)
            stake = 200 if table.ten_for_200 and bid >= 10 else 10 * bid
            points += stake * (2 * found[MADE + other] - 1)
            points += found[NEW_BAGS + other] * (BAG_WORTH if table.bag_shy[other] else 1.0)
        ours = side_of(table, other) == side_of(table, seat)
        margin += points if ours else -points / (table.sides - 1)
    return margin
