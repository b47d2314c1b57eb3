"""Reading a table, and the one way to change it."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db import DatabaseError, connection, transaction
from django.db.models import F
from django.utils import timezone

from engine.public import Phase
from engine.round import Round
from engine.rules import Rules
from play.models import LOG_FORMAT, Move, Pace, Seat, Table
from play.tables.log import RoundLog, deal_data, replay
from play.tables.signals import ranked_table_changed
from play.web.rows import fetch, first

_MOST_KEPT = 1000
_kept: OrderedDict[tuple[str, int], RoundLog] = OrderedDict()
_kept_lock = threading.Lock()


class RefusedError(Exception):
    """The table won't do this. The message says why, and is fit to show."""


class StaleError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that changed nothing.")


@dataclass(frozen=True, slots=True)
class Rematch:
    """A rematch that is waiting for players, or in play."""

    started: bool
    player_ids: frozenset[int]  #: those who have a seat there, and haven't left

    def started_without(self, player_id: int) -> bool:
        return self.started and player_id not in self.player_ids


@dataclass
class TableState:
    """A table with its people and its current round. It holds hidden cards: show only views."""

    table: Table
    rules: Rules
    people: dict[int, Seat]  #: by seat, in order of arrival
    log: RoundLog | None  #: None until the first deal
    rematch: Rematch | None = None

    @property
    def round(self) -> Round:
        if self.log is None:
            raise RefusedError("The game hasn't started yet.")
        return self.log.state

    @property
    def names(self) -> dict[int, str]:
        """The people's names, by seat."""
        return {index: seat.table_name for index, seat in self.people.items()}

    @property
    def host(self) -> int | None:
        return next((index for index, seat in self.people.items() if not seat.away), None)

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.people.values() if not seat.away]

    @property
    def solitary(self) -> bool:
        """Whether the table is one person's, so that it waits for them however long they are."""
        return self.table.kind in (Table.Kind.PRACTICE, Table.Kind.COMPARED)

    def seat_of(self, player_id: int) -> int | None:
        return next((i for i, seat in self.people.items() if seat.player_id == player_id), None)

    def bot_plays(self, seat: int) -> bool:
        """Whether a bot has this seat: nobody's, or lent by an absent player while others wait."""
        return seat not in self.people or (self.people[seat].away and bool(self.present))

    @property
    def awaits_deal(self) -> bool:
        between_hands = self.round.phase in (Phase.SCORED, Phase.THROWN_IN)
        return between_hands and self.table.status != Table.Status.OVER

    @property
    def trick_just_ended(self) -> bool:
        return self.round.phase is Phase.PLAYING and not self.round.trick.cards

    @property
    def held_for_next(self) -> bool:
        """At the pace that waits, a bot doesn't lead until someone asks for the next trick."""
        table = self.table
        if table.pace != Pace.WAIT or self.log is None or self.round.turn is None:
            return False
        waiting = self.trick_just_ended and bool(self.round.tricks)
        return waiting and self.bot_plays(self.round.turn) and table.released_seq != table.seq

    def expect(self, seq: int) -> None:
        if seq != self.table.seq:
            raise StaleError

    def expect_running(self) -> None:
        if self.table.halted:
            raise RefusedError(f"This table is {'closed' if self.table.closed else 'paused'}.")

    def append(
        self,
        log: RoundLog,
        kind: Move.Kind,
        data: dict[str, Any],
        seat: int | None = None,
        bot_effort: float | None = None,
    ) -> None:
        """Add a row to the log, inside `changing`. `log` is the round with that row applied."""
        self.expect_running()
        table, self.log = self.table, log
        table.seq += 1
        table.moved_at = timezone.now()
        table.scores = list((log.state.score or log.state).scores)
        table.winner = log.state.score.winner if log.state.score else None
        over = log.state.phase is Phase.OVER or (table.one_hand and log.state.score is not None)
        table.status = Table.Status.OVER if over else Table.Status.PLAYING
        self.clear_requests()
        Move.objects.create(
            table=table,
            seq=table.seq,
            round=table.round,
            kind=kind,
            seat=seat,
            bot_effort=bot_effort,
            data=data,
        )

    def deal(self, start: Round) -> None:
        if self.log is None or self.round.phase is not Phase.THROWN_IN:
            self.table.round += 1  # A hand that is dealt again keeps its number.
        self.append(RoundLog.of(start), Move.Kind.DEAL, deal_data(start))

    def judge_if_ranked(self) -> None:
        if self.table.ranked == Table.Ranked.OPEN:
            ranked_table_changed.send(Table, state=self)

    def clear_requests(self) -> None:
        self.table.undo_seat = None
        for seat in self.people.values():
            if seat.ready:
                seat.ready = False
                seat.save(update_fields=["ready"])


def rules_of(table: Table) -> Rules:
    if table.format > LOG_FORMAT:
        raise RefusedError("This game was saved by a later release. Upgrade the site to open it.")
    return _rules(tuple(table.rules.items()))


@lru_cache(maxsize=256)
def _rules(options: tuple[tuple[str, Any], ...]) -> Rules:
    return Rules.from_json(dict(options))


def load(table_id: int) -> TableState:
    state = _read(table_id)
    keep(state)
    return state


@contextmanager
def changing(table_id: int) -> Iterator[TableState]:
    """Lock a table for a change. An exception leaves it exactly as it was."""
    with transaction.atomic():
        state = _read(table_id, lock=connection.features.has_select_for_update)
        table, before = state.table, dict(vars(state.table))
        yield state
        state.judge_if_ranked()
        table.version += 1
        fields = (field.attname for field in Table._meta.concrete_fields)
        table.save(update_fields=[name for name in fields if vars(table)[name] != before[name]])
        transaction.on_commit(lambda: keep(state))
        news = before["status"] != table.status or table.status == Table.Status.WAITING
        if news and before["version"]:  # A table that is being made is nobody's rematch yet.
            # After the commit, as `rematch` locks the two tables in the other order.
            transaction.on_commit(lambda: _touch_previous_game(table))


def _touch_previous_game(rematch: Table) -> None:
    """Have its open pages drawn again, as they show how the rematch stands."""
    with suppress(DatabaseError):  # The change itself is stored, so it must not seem to fail.
        Table.objects.filter(rematch=rematch).update(version=F("version") + 1)


def _read(table_id: int, lock: bool = False) -> TableState:
    table = first(Table, "id = %s FOR UPDATE" if lock else "id = %s", table_id)
    if table is None:
        raise Table.DoesNotExist(f"There is no table {table_id}.")
    seats = fetch(Seat, "table_id = %s ORDER BY id", table_id)
    rules, people = rules_of(table), {seat.index: seat for seat in seats}
    with _kept_lock:
        log = _kept.get((table.key, table.seq))
    if log is None and table.seq:
        rows = Move.objects.filter(table_id=table.pk, round=table.round, seq__lte=table.seq)
        log = replay(rules, rows)[-1]
    return TableState(table, rules, people, log, _read_rematch(table))


def _read_rematch(table: Table) -> Rematch | None:
    again = table.rematch
    if again is None or again.status == Table.Status.OVER:
        return None
    seated = frozenset(again.seats.filter(left=False).values_list("player_id", flat=True))
    return Rematch(again.status == Table.Status.PLAYING, seated) if seated else None


def keep(state: TableState) -> None:
    """Remember a committed round. A key and a seq name it for good, so this can't go stale."""
    if state.log is not None:
        with _kept_lock:
            _kept.pop((state.table.key, state.table.seq - 1), None)
            _kept[state.table.key, state.table.seq] = state.log
            if len(_kept) > _MOST_KEPT:
                _kept.popitem(last=False)
