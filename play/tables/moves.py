"""Bids, cards, undo and dealing on. Each names the `seq` that it saw, so none happens twice."""

from engine.game import next_round
from engine.moves import Move
from engine.public import Phase
from engine.round import shuffled_hands
from play import models
from play.models import Pace, Table
from play.tables.signals import game_over, person_moved
from play.tables.state import RefusedError, StaleError, TableState, changing


def submit(
    table_id: int, seat: int, move: Move, expected_seq: int, bot_effort: float | None = None
) -> TableState:
    """The one way in for people and bots. Raises `ObjectionError` if the rules forbid the move."""
    with changing(table_id) as state:
        state.expect(expected_seq)
        if bot_effort is not None and not state.bot_plays(seat):
            raise StaleError  # Its player came back while the bot was thinking.
        asker = state.table.undo_seat
        if asker is not None and asker != seat:
            name = state.names.get(asker, "Someone")
            raise RefusedError(f"{name} asks for an undo, which has to be answered first.")
        record(state, seat, move, bot_effort)
        if bot_effort is None:
            person_moved.send(Table, state=state, seat=seat)
    return state


def record(state: TableState, seat: int, move: Move, bot_effort: float | None = None) -> None:
    if state.log is None:
        raise RefusedError("The game hasn't started yet.")
    log = state.log.after(seat, move)
    state.append(log, models.Move.Kind.MOVE, {"move": move}, seat, bot_effort)
    if state.table.status == Table.Status.OVER:
        game_over.send(Table, state=state)


def time_out(table_id: int, seat: int, move: Move, expected_seq: int, effort: float) -> TableState:
    """Move for someone whose time ran out. A bot keeps their seat until they say they are back."""
    with changing(table_id) as state:
        state.expect(expected_seq)
        record(state, seat, move, effort)
        if person := state.people.get(seat):
            person.away = True
            person.save(update_fields=["away"])
    return state


def ask_undo(table_id: int, seat: int, expected_seq: int) -> TableState:
    """Take back this seat's last bid or card, once every other person present agrees."""
    with changing(table_id) as state:
        if not _only_others_moved(state, seat, expected_seq):
            raise StaleError
        state.expect_running()
        if not state.table.allows_undo:
            where = "in a Quick Match" if state.table.kind == Table.Kind.QUICK else "on a first try"
            raise RefusedError(f"There is no undo {where}.")
        if state.round.score:
            raise RefusedError("This hand has been scored. You can retry it from its review.")
        if state.round.phase is Phase.THROWN_IN:
            raise RefusedError("This hand has been thrown in.")
        if state.log is None or state.log.undo_point(seat) is None:
            raise RefusedError(
                "You haven't bid or played in this hand, so there's nothing to undo."
            )
        if state.table.undo_seat not in (None, seat):
            raise RefusedError("An undo has already been asked for.")
        if absent := _absent_blind_bidder(state, seat):
            raise RefusedError(f"That would erase {absent}'s blind bid while they are away.")
        state.table.undo_seat = seat
        _agree(state, seat)
    return state


def answer_undo(table_id: int, seat: int, agreed: bool, expected_seq: int) -> TableState:
    with changing(table_id) as state:
        state.expect(expected_seq)
        if state.table.undo_seat is None:
            raise StaleError
        if agreed:
            _agree(state, seat)
        else:
            state.clear_requests()
    return state


def go_on(table_id: int, seat: int, expected_seq: int) -> TableState:
    """Ask for the next trick, or say that this seat is ready for the next hand."""
    with changing(table_id) as state:
        state.expect(expected_seq)
        if state.awaits_deal:
            _agree(state, seat)
        elif state.held_for_next:
            state.table.released_seq = state.table.seq
        else:
            raise RefusedError("There is nothing to move on to yet.")
    return state


def deal_on(table_id: int, expected_seq: int) -> TableState:
    """Deal the next hand without waiting for everyone."""
    with changing(table_id) as state:
        state.expect(expected_seq)
        _deal_next(state)
    return state


def set_pace(table_id: int, pace: Pace) -> TableState:
    with changing(table_id) as state:
        if state.table.kind == Table.Kind.QUICK:
            raise RefusedError("A Quick Match keeps its own pace.")
        state.table.pace = pace
    return state


def settle(state: TableState) -> None:
    """Do whatever everyone present has agreed to."""
    if state.log is None or not state.present or not all(seat.ready for seat in state.present):
        return
    if state.awaits_deal:
        _deal_next(state)
    elif (asker := state.table.undo_seat) is not None:
        if _absent_blind_bidder(state, asker):
            state.clear_requests()
            return
        keep = state.log.undo_point(asker)
        assert keep is not None
        seen = [seat for seat in state.people if state.round.looked[seat]]
        data = {"keep": keep, "seen": seen}
        state.append(state.log.undone(keep, seen, asker), models.Move.Kind.UNDO, data, asker)


def _only_others_moved(state: TableState, seat: int, seq: int) -> bool:
    """Whether an undo asked at `seq` still means the same: bots play on while it travels."""
    if seq >= state.table.seq:
        return seq == state.table.seq
    since = state.table.moves.filter(seq__gt=seq).values_list("kind", "seat")
    return all(kind == models.Move.Kind.MOVE and mover != seat for kind, mover in since)


def _absent_blind_bidder(state: TableState, asker: int) -> str | None:
    """The name of someone whose blind bid this undo would erase, and who can't be asked."""
    losers = state.log.blind_bids_lost(asker) if state.log else []
    people = (state.people[seat] for seat in losers if seat != asker and seat in state.people)
    return next((person.table_name for person in people if person.away and not person.left), None)


def _agree(state: TableState, seat: int) -> None:
    if person := state.people.get(seat):
        person.ready = True
        person.save(update_fields=["ready"])
    settle(state)


def _deal_next(state: TableState) -> None:
    state.deal(next_round(state.round, shuffled_hands(state.rules)))
