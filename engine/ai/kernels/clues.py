"""What each seat's play says about its hand, from public facts alone.

Most clues are a set of cards that the seat would probably have played instead, had it held them.
"""

from engine.ai.kernels.bits import above, below, suit_cards
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import Table, Tables, Work
from engine.ai.kernels.table import (
    beating,
    has_partners,
    needed,
    nil_alive,
    side_of,
)


@kernel
def _avoids_tricks(table: Table) -> bool:
    seat, side = table.turn, side_of(table, table.turn)
    if nil_alive(table, seat):
        return True
    covering = has_partners(table) and nil_alive(table, seat ^ 2)
    return bool(needed(table, seat) <= 0 and table.bag_shy[side] and not covering)


@kernel
def _note_follow(work: Work, table: Table) -> None:
    seat, card, takers = table.turn, table.next_card, beating(table.best)
    wins, follows = takers >> card & 1, card >> 4 == table.led
    if not follows:
        work.thrown[seat] |= 1 << card
    if _avoids_tricks(table):
        losers = suit_cards(card >> 4) if wins else above(card)
        work.safer[seat] |= losers & ~takers
        return
    work.cheaper[seat] |= below(card) & (takers if wins else ~takers)
    if not wins and side_of(table, table.winner) != side_of(table, seat):
        winners = takers & suit_cards(table.led) if follows else takers
        work.declined[seat] |= winners
        if table.place == table.players - 1:
            work.refused[seat] |= winners


@kernel
def read_clues(work: Work, past: Tables) -> None:
    """Fill in, by seat, the cards that it `led` and has `thrown` on other suits, and these clues.

    `cheaper`: it wanted tricks, and these would have done the same for less. `safer`: it didn't,
    and could have shed or ducked with these. `declined`: these would have beaten an opponent.
    `refused`: the same, when it played last.
    """
    for seat in range(4):
        work.cheaper[seat] = work.safer[seat] = work.declined[seat] = work.refused[seat] = 0
        work.led[seat] = work.thrown[seat] = 0
    for number in range(len(past)):
        then = past[number]
        if then.place:
            _note_follow(work, then)
        else:
            work.led[then.turn] |= 1 << then.next_card


@kernel
def clue_number(work: Work, table: Table, seat: int, card: int) -> int:
    """One number, below 64, for all that the clues say about a seat's holding a card."""
    number: int = 2 * nil_alive(table, seat) + (card < 16)
    for cards in (work.cheaper[seat], work.safer[seat], work.declined[seat], work.refused[seat]):
        number = 2 * number + (cards >> card & 1)
    return number
