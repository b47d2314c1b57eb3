"""How the other seats play a hand to master: sound habits, from their own cards alone.

The shipped hands are proved against these replies, so a change here needs those hands checked
again. That is why they don't share the bots' habits, weights or search.
"""

from engine.exercise.bitboards import ABOVE, BEATING, SPADES, SUITS, Table, bottom, top

_SIDE_SUITS = SUITS[1:]


def usual_card(table: Table, hand: int) -> int:
    """The card for the seat whose turn it is. A Nil comes first, then tricks; bags don't count."""
    cards, nils = table.legal(hand), table.nils
    if not cards & cards - 1:
        return top(cards)
    if not nils:
        return _follow(table, hand, cards) if table.place else _lead(table, hand, cards)
    if nils >> table.turn & 1:
        return _dodge(table, cards)
    if nils >> (table.turn ^ 2) & 1:
        return _cover(table, hand, cards)
    return _hunt(table, hand, cards, bottom(nils))


def _rank(card: int) -> int:
    return card & 15


def _lowest(cards: int) -> int:
    """A spade only if there is nothing else."""
    ends = [bottom(cards & suit) for suit in _SIDE_SUITS if cards & suit]
    return min(ends, key=_rank) if ends else bottom(cards)


def _highest(cards: int) -> int:
    """A spade only if there is nothing else."""
    ends = [top(cards & suit) for suit in _SIDE_SUITS if cards & suit]
    return max(ends, key=_rank) if ends else top(cards)


def _masters(cards: int, unseen: int) -> int:
    masters = 0
    for suit in SUITS:
        if cards & suit:
            masters |= cards & (ABOVE[top(unseen & suit)] if unseen & suit else suit)
    return masters


def _ruffed_by(table: Table, seat: int, unseen: int) -> int:
    void = table.shown_void(seat)
    return void if unseen & SPADES and not void & SPADES else 0


def _lead(table: Table, hand: int, cards: int) -> int:
    """Draw spades from strength, cash a winner, give partner a ruff, or else open a suit."""
    seat, unseen, plain = table.turn, table.live & ~hand, cards & ~SPADES
    masters = _masters(cards, unseen)
    if not plain:
        return top(cards) if masters else bottom(cards)
    spades = (hand & SPADES).bit_count()
    if masters & SPADES and 0 < (unseen & SPADES).bit_count() <= 2 * spades:
        return top(masters & SPADES)
    safe = plain & ~_ruffed_by(table, seat ^ 1, unseen) & ~_ruffed_by(table, seat ^ 3, unseen)
    if safe & masters:
        return _highest(safe & masters)
    if for_partner := safe & _ruffed_by(table, seat ^ 2, unseen):
        return _lowest(for_partner)
    suits = [held for suit in _SIDE_SUITS if (held := (safe or plain) & suit)]
    return max((_opening(held, unseen, spades) for held in suits), key=lambda way: way[0])[1]


def _opening(held: int, unseen: int, spades: int) -> tuple[int, int]:
    """How attractive a suit is to open, and with which card.

    A singleton is best, then touching honours, then length. Away from a king is worst.
    """
    best, length = top(held), held.bit_count()
    higher = (unseen & ABOVE[best]).bit_count()
    if length == 1 and higher > 1 and spades > 1:
        return 30, best
    if higher <= 2 and held & 1 << best - 1:
        return 20 - higher, best
    return length - (10 if higher == 1 else 0), bottom(held)


def _follow(table: Table, hand: int, cards: int) -> int:
    """Leave partner's trick alone, win cheaply, third hand high, second low but over an honour."""
    unseen, winners = table.live & ~hand, cards & BEATING[table.best]
    if not winners or _is_partners(table, winners, unseen):
        return _lowest(cards & ~SPADES & ~_masters(cards, unseen) or cards)
    ruff_behind = _ruffed_by(table, (table.turn + 1) % 4, unseen) & table.led
    if table.place == 3 or not cards & table.led or ruff_behind:
        return bottom(winners)
    if table.place == 2 or _masters(winners, unseen):
        return bottom(winners & table.touching(hand, top(winners)))
    honour_led = (table.live & ABOVE[table.best]).bit_count() <= 3
    return bottom(winners if honour_led else cards)


def _is_partners(table: Table, winners: int, unseen: int) -> bool:
    """Whether partner is winning, and none of these cards would make the trick safer."""
    if table.winner != table.turn ^ 2:
        return False
    threats = unseen & ABOVE[table.best]
    if table.place == 3 or not threats:
        return True
    return not threats & ~ABOVE[top(winners)] if winners & table.led else table.best < 16


def _dodge(table: Table, cards: int) -> int:
    """For a Nil: the highest card that loses, or a discard from the most dangerous suit."""
    if not table.place:
        return _lowest(cards)
    losers = cards & ~BEATING[table.best]
    if not losers:
        return top(cards) if table.place == 3 else bottom(cards)
    if following := losers & (SPADES | table.led):
        return top(following)
    suits = [losers & suit for suit in _SIDE_SUITS if losers & suit]
    return top(max(suits, key=lambda held: 2 * _rank(bottom(held)) + _rank(top(held))))


def _cover(table: Table, hand: int, cards: int) -> int:
    partner = table.turn ^ 2
    void = table.shown_void(partner)
    if not table.place:
        return _highest(cards & void & ~SPADES or cards)
    if table.winner != partner and (table.has_played(partner) or void & table.led):
        return _follow(table, hand, cards)
    if not (winners := cards & BEATING[table.best]):
        return _lowest(cards)
    return top(winners) if table.winner != partner and cards & table.led else bottom(winners)


def _hunt(table: Table, hand: int, cards: int, bidder: int) -> int:
    """Against a Nil: stay low until the bidder is safe in this trick."""
    void = table.shown_void(bidder)
    if not table.place:
        return _lowest(cards & ~void or cards)
    if table.winner != bidder and (table.has_played(bidder) or void & table.led):
        return _follow(table, hand, cards)
    losers = cards & ~BEATING[table.best]
    return _highest(losers) if losers else bottom(cards)
