"""Who sits where, and who is still there."""

import secrets
import unicodedata
from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from engine.round import Round, shuffled_hands
from play.models import LONGEST_NAME, HelpedHand, Player, Seat, Table
from play.tables.moves import settle
from play.tables.state import RefusedError, TableState, changing
from play.web.rows import first


def seat_at(key: str, player: Player | None) -> Seat | None:
    """This player's seat at the table with this key, if they have one."""
    where = "player_id = %s AND table_id = (SELECT id FROM play_table WHERE key = %s)"
    return first(Seat, where, player.pk, key) if player else None


def seat_player(state: TableState, player: Player, index: int | None, name: str = "") -> None:
    """Seat a player, or move them, inside `changing`. With no index, the first free seat."""
    if state.log is not None:
        raise RefusedError("This game has already started.")
    free = [seat for seat in state.rules.seats if seat not in state.people]
    current = state.seat_of(player.pk)
    if current is not None and index in (None, current):
        return
    if not free:
        raise RefusedError("Every seat at this table is taken.")
    if index is not None and index not in free:
        raise RefusedError("That seat isn't free. Pick another.")
    if current is None:
        seat = Seat(table=state.table, player=player, name=_unused_name(state, name or player.name))
    else:
        seat = state.people[current]
    seat.index = free[0] if index is None else index
    seat.save()
    everyone = sorted({*state.people.values(), seat}, key=lambda seat: seat.pk)
    state.people = {seat.index: seat for seat in everyone}


def _name_is_taken(state: TableState, name: str) -> bool:
    def folded(text: str) -> str:
        return unicodedata.normalize("NFKC", text).casefold()

    return folded(name) in map(folded, state.names.values())


def _unused_name(state: TableState, name: str) -> str:
    """This name, numbered if someone at the table has it already: "Sam 2"."""
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in range(2, 6))
    return next(each for each in (name, *numbered) if not _name_is_taken(state, each))


def begin(state: TableState) -> None:
    """Deal the first hand, inside `changing`. Bots take the empty seats."""
    rules = state.rules
    if state.log is not None:
        raise RefusedError("This game has already started.")
    # Alone against bots you bid first, so there is something to do at once.
    alone = len(state.people) == 1
    dealer = rules.left_of(min(state.people), -1) if alone else secrets.choice(rules.seats)
    state.table.queue, state.table.started_at = None, timezone.now()
    state.deal(Round.start(rules, shuffled_hands(rules), dealer))


def sit(table_id: int, player_id: int, index: int | None) -> TableState:
    with changing(table_id) as state:
        if state.table.kind != Table.Kind.PRIVATE:
            raise RefusedError("Seats can be chosen only at a private table.")
        player = Player.objects.get(pk=player_id)
        if state.seat_of(player_id) is None and _name_is_taken(state, player.name):
            raise RefusedError(f"Someone at this table is called {player.name}. Pick another name.")
        seat_player(state, player, index)
    return state


def start(table_id: int, seat: int | None) -> TableState:
    """Start at the host's word; with no seat, because a Quick Match has waited long enough."""
    with changing(table_id) as state:
        if seat is not None and (state.table.kind != Table.Kind.PRIVATE or seat != state.host):
            raise RefusedError("Only a private table's host can start it.")
        if state.log is None:  # A second press changes nothing.
            begin(state)
    return state


def leave(table_id: int, player_id: int) -> TableState:
    """Give up a seat before the deal. After it, lend it to a bot; the game stays reviewable."""
    with changing(table_id) as state:
        index = state.seat_of(player_id)
        if index is not None and state.log is None:
            state.people.pop(index).delete()
        elif index is not None:
            state.people[index].left = state.people[index].away = True
            state.people[index].save(update_fields=["left", "away"])
            settle(state)
    return state


def arrive(table_id: int, player_id: int) -> TableState:
    """Take the seat back from its bot."""
    with changing(table_id) as state:
        if (index := state.seat_of(player_id)) is not None and not state.table.closed:
            state.judge_if_ranked()  # First, as it may be too late to come back.
            seat = state.people[index]
            if seat.away and state.log and state.round.turn == index:
                state.table.moved_at = timezone.now()
            seat.away, seat.left, seat.seen_at = False, False, timezone.now()
            seat.save(update_fields=["away", "left", "seen_at"])
    return state


def note_lost_seat(instance: Seat, **signal: object) -> None:
    """Receives `pre_delete`, so that open pages learn of a seat that went with its player."""
    Table.objects.filter(pk=instance.table_id).update(version=F("version") + 1)


def roll_call(here: Collection[int], table_ids: Collection[int]) -> list[TableState]:
    """Note that these seats are connected, and lend the tables' long-empty ones to bots."""
    now = timezone.now()
    Seat.objects.filter(pk__in=here).update(seen_at=now)
    gone = now - timedelta(seconds=settings.ABSENT_SECONDS)
    absent = Seat.objects.filter(table_id__in=table_ids, away=False, seen_at__lt=gone)
    changed = []
    for table_id in set(absent.values_list("table_id", flat=True)):
        with changing(table_id) as state:
            for seat in state.present:
                if seat.seen_at < gone:
                    seat.away = True
                    seat.save(update_fields=["away"])
            settle(state)
        changed.append(state)
    return changed


def note_help(seat: Seat, number: int) -> None:
    """Record that this person had the coach's help in a hand. A repeat changes nothing."""
    HelpedHand.objects.bulk_create([HelpedHand(seat=seat, number=number)], ignore_conflicts=True)
