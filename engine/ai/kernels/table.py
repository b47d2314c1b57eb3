"""The rules of play, a second time. Tests hold them to the readable ones."""

from engine.ai.kernels.bits import above, lowest, random_cards, suit_cards
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import (
    ANY_CARD,
    CLUBS,
    HELPS,
    LOWEST_CLUB,
    NO_BID,
    SPADES,
    Table,
)


@kernel
def left_of(table: Table, seat: int, steps: int) -> int:
    seat += steps
    return seat - table.players if seat >= table.players else seat


@kernel
def has_partners(table: Table) -> bool:
    return bool(table.sides == 2)


@kernel
def side_of(table: Table, seat: int) -> int:
    return seat & 1 if has_partners(table) else seat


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
    return shortfall(table, seat) + (shortfall(table, seat ^ 2) if has_partners(table) else 0)


@kernel
def leading_rival(table: Table, seat: int) -> int:
    """The opposing side with the highest score."""
    own, found = side_of(table, seat), -1
    for side in range(table.sides):
        if side != own and (found < 0 or table.scores[side] > table.scores[found]):
            found = side
    return found


@kernel
def bags_to_penalty(table: Table, side: int) -> int:
    """How many bags in this hand would bring a penalty. Without one, more than it can take."""
    return int(table.bag_limit - table.bags[side] if table.bag_limit else 2 * table.tricks)


@kernel
def is_bidding(table: Table) -> bool:
    return bool(table.bids[table.turn] == NO_BID)


@kernel
def _first_trick_rule(table: Table) -> int:
    return int(table.first_trick) if table.left == table.tricks else ANY_CARD


@kernel
def legal_cards(table: Table) -> int:
    hand: int = table.hands[table.turn]
    if table.place:
        allowed = hand & suit_cards(table.led)
    else:
        allowed = hand if table.broken or table.lead_anytime else hand & ~SPADES
    allowed = allowed if allowed else hand
    rule = _first_trick_rule(table)
    if rule == LOWEST_CLUB and hand & suit_cards(CLUBS):
        return 1 << lowest(hand & suit_cards(CLUBS))
    return allowed & ~SPADES if rule != ANY_CARD and allowed & ~SPADES else allowed


@kernel
def without_equals(cards: int, in_play: int) -> int:
    """`cards`, keeping only the lowest of each run that no other card in play divides."""
    # Adding a card to the gaps above it carries up to the next card in play. Side suits have a
    # spare bit to stop the carry, but there can be 16 spades.
    gaps = ~(in_play | 1 << 31 | 1 << 47)
    next_spades = (((cards & SPADES) << 1) + gaps) & SPADES
    next_others = (((cards & ~SPADES) << 1) + gaps) & ~SPADES
    return cards & ~(next_spades | next_others)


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
    rule = _first_trick_rule(table)
    if table.place == 0:
        table.led = CLUBS if rule == LOWEST_CLUB else card >> 4
        table.best, table.winner = card, seat
        if card < 16 and not (table.broken or table.lead_anytime):
            table.voids[seat] |= ~SPADES
    else:
        wins = (beating(table.best) >> card) & 1
        if rule == LOWEST_CLUB and (card >> 4 == CLUBS) != (table.best >> 4 == CLUBS):
            wins = int(card >> 4 == CLUBS)
        table.best += wins * (card - table.best)
        table.winner += wins * (seat - table.winner)
    table.voids[seat] |= suit_cards(table.led) * (card >> 4 != table.led)
    if rule != ANY_CARD and card < 16:
        table.voids[seat] |= ~SPADES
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
    for seat in range(table.players - 1):
        table.hands[seat] = random_cards(table, rest, table.tricks)
        rest ^= table.hands[seat]
    table.hands[table.players - 1] = rest
