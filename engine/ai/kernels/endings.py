"""Proofs about the last few tricks, by trying every card that the other seats could hold.

The mover's later cards may depend on what it has seen by then, and on nothing else. Partner gets
no more trust than the opponents.
"""

from engine.ai.kernels.bidding import cards_held
from engine.ai.kernels.bits import copy, lowest, size, without_lowest
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import KEEP_NIL, MAKE, WIN_GAME, Table, Tables
from engine.ai.kernels.policy import distinct_cards
from engine.ai.kernels.scoring import score_hand, winner
from engine.ai.kernels.table import left_of, needed, nil_alive, play_card, side_of

#: A proof that needs more positions than this is given up.
MOST_POSITIONS = 3000
OPEN, REACHED, MISSED = range(3)


@kernel
def _can_be_dealt(table: Table, seat: int) -> bool:
    """Whether the unseen cards fit the other seats' voids: no group has more than it can hold."""
    unseen = table.live & ~table.hands[seat]
    for group in range(1 << (table.players - 1)):
        confined, room = unseen, 0
        for step in range(1, table.players):
            other = left_of(table, seat, step)
            if group >> (step - 1) & 1:
                room += cards_held(table, other)
            else:
                confined &= table.voids[other]
        if size(confined) > room:
            return False
    return True


@kernel
def _outcome(table: Table, seat: int, goal: int, subject: int) -> int:
    """How the goal stands between tricks. `subject` is the seat whose contract or Nil it is."""
    if goal == WIN_GAME:
        if table.left:
            return OPEN
        score_hand(table)
        return REACHED if winner(table) == side_of(table, seat) else MISSED
    if goal == KEEP_NIL:
        return MISSED if not nil_alive(table, subject) else OPEN if table.left else REACHED
    short = needed(table, subject)
    if 0 < short <= table.left:
        return OPEN
    return REACHED if (short <= 0) == (goal == MAKE) else MISSED


@kernel
def _options(table: Table, seat: int) -> int:
    if table.turn == seat:
        return distinct_cards(table)
    # Neighbouring unseen cards aren't equals, since they may be in different hands.
    return int(table.live & ~table.hands[seat] & ~table.voids[table.turn])


@kernel
def is_certain(path: Tables, card: int, goal: int, subject: int) -> bool:
    """Whether the mover at `path[0]` can be sure of a goal with this card.

    The rest of `path` holds the line being tried. Each table's `next_card` has, as bits, the cards
    not yet tried there.
    """
    seat, depth = path[0].turn, 0
    path[0].next_card = 1 << card
    for _ in range(MOST_POSITIONS):
        table = path[depth]
        if table.next_card:
            after = path[depth + 1]
            copy(after, table)
            play_card(after, lowest(table.next_card))
            table.next_card = without_lowest(table.next_card)
            if table.turn != seat and not _can_be_dealt(after, seat):
                continue
            outcome = OPEN if after.place else _outcome(after, seat, goal, subject)
            if outcome == OPEN:
                after.next_card, depth = _options(after, seat), depth + 1
                continue
            reached = outcome == REACHED
        else:
            # The mover has run out of ways to succeed, or another seat of ways to stop it.
            reached, depth = table.turn != seat, depth - 1
        # One success settles the mover's choice, and one failure another seat's.
        while depth >= 0 and reached == (path[depth].turn == seat):
            depth -= 1
        if depth < 0:
            return bool(reached)
    return False
