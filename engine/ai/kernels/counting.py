"""Rules of thumb for weighing a dealt hand: what to bid, and what to pass."""

from engine.ai.kernels.bidding import (
    bids_open_to,
    must_offer,
    partners_bid,
    pass_size,
    passed_unseen,
)
from engine.ai.kernels.bits import above, highest, lowest, size, suit_cards, without_lowest
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import (
    LOWEST_CLUB,
    MIRROR,
    POSSIBLE,
    SPADES,
    SUICIDE,
    TEAM,
    WHIZ,
    Table,
)
from engine.ai.kernels.table import (
    has_partners,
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
    # A club wins a first trick of lowest clubs, even from a hand that can play only spades.
    return sure - (table.first_trick == LOWEST_CLUB and hand & ~SPADES == 0)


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
def pass_worth(table: Table, hand: int, cards: int, from_nil: bool) -> float:
    """How good these cards are to pass, in the units of `nil_danger`.

    A Nil bidder gives away danger. Its partner gives back low cards, from short suits if it can.
    """
    kept = hand ^ cards
    worth = -nil_danger(table, kept) if from_nil else 0.0
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        height = max(12 - size(table.pack & above(card)), 0)
        if from_nil:
            worth += 0.003 * height
        else:
            worth -= 0.006 * height * height + 0.02 * size(kept & suit_cards(card >> 4))
            worth -= 0.4 if card < 16 else 0.0
    return worth


@kernel
def usual_pass(table: Table, hand: int, count: int, from_nil: bool) -> int:
    """The cards to pass, chosen one at a time."""
    chosen = 0
    for _ in range(count):
        best, most, rest = 0, -1e9, hand ^ chosen
        while rest:
            cards, rest = chosen | 1 << lowest(rest), without_lowest(rest)
            worth = pass_worth(table, hand, cards, from_nil)
            if worth > most:
                best, most = cards, worth
        chosen = best
    return chosen


@kernel
def hand_for_nil(table: Table, seat: int, hand: int) -> int:
    """The hand that a Nil would be played with: after the pass, if any, of lowish cards back."""
    if partners_bid(table, seat) == 0 or passed_unseen(table, seat):
        return hand
    kept, free = hand ^ usual_pass(table, hand, table.nil_pass, True), table.pack & ~hand & ~SPADES
    for number in range(table.nil_pass):
        cards = without_lowest(free & suit_cards(1 + number % 3))
        card = lowest(cards if cards else free)
        kept, free = kept | 1 << card, free ^ 1 << card
    return kept


@kernel
def promised_halves(table: Table, seat: int) -> int:
    """The half tricks to add to a hand's own: partner's offer, or what partner's Nil will pass."""
    bid = partners_bid(table, seat)
    if table.style == TEAM and bid >= 0:
        return int(2 * bid + (table.said[seat ^ 2] >= POSSIBLE))
    if bid == 0 and table.style not in (WHIZ, MIRROR) and not passed_unseen(table, seat):
        return pass_size(table, seat ^ 2)
    return 0


@kernel
def usual_bid(table: Table, seat: int, hand: int, misjudged: float) -> int:
    """The bid, or the offer, that counting the hand leads to."""
    allowed = bids_open_to(table, seat, hand)
    limit = 0.9 if table.style == SUICIDE else 0.6 if table.style == WHIZ else 0.3
    if not has_partners(table) or partners_bid(table, seat) == 0:
        limit = 0.05
    if allowed & 1 and table.nil:
        played = hand_for_nil(table, seat, hand)
        if nil_danger(table, played) < limit and counted_tricks(table, played) < 1.5 + 2 * limit:
            return 0
    tricks = max(counted_tricks(table, hand) + misjudged, sure_tricks(table, hand))
    if must_offer(table, seat):
        halves: int = min(int(2 * tricks + 0.5), 2 * table.tricks)
        return halves // 2 + POSSIBLE * (halves % 2)
    return nearest_bid(allowed, tricks + promised_halves(table, seat) / 2)
