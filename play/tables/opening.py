"""Making tables: practice, private, Quick Match and rematches."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.ai.levels import Level
from engine.history import moves_of, restart
from engine.pack import Deck
from engine.round import Round
from engine.rules import Rules
from play.models import CODE_LENGTH, CODE_LETTERS, Player, Seat, Table
from play.tables import capacity
from play.tables.moves import record
from play.tables.seating import begin, seat_player
from play.tables.state import RefusedError, TableState, changing
from play.web import limits


def open_seats(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(left=False).exclude(table__status=Table.Status.OVER)


@transaction.atomic
def practice(
    player: Player, rules: Rules, partner: Level = Level.EXPERT, opponents: Level = Level.CASUAL
) -> Table:
    """A game against bots, dealt at once. Raises `LimitError`, as every way to a table does."""
    table = _new(player, Table.Kind.PRACTICE, rules, partner, opponents)
    with changing(table.pk) as state:
        seat_player(state, player, 0)
        begin(state)
    return state.table


@transaction.atomic
def practice_from(player: Player, position: Round, seat: int) -> Table:
    """A practice game that starts from a known deal, with the moves made so far."""
    table = _new(player, Table.Kind.PRACTICE, position.rules, Level.EXPERT, Level.STRONG)
    with changing(table.pk) as state:
        state.table.replayed = True
        seat_player(state, player, seat)
        state.deal(restart(position))
        for made in moves_of(position):
            record(state, made.seat, made.move)
    return state.table


@transaction.atomic
def private(
    player: Player,
    rules: Rules,
    partner: Level = Level.EXPERT,
    opponents: Level = Level.STRONG,
    *,
    hints: bool = True,
    seat: int = 0,
) -> Table:
    """A table that waits for friends until its host starts it."""
    table = _new(player, Table.Kind.PRIVATE, rules, partner, opponents)
    with changing(table.pk) as state:
        state.table.code, state.table.hints = _unused_code(), hints
        seat_player(state, player, seat)
    return state.table


@transaction.atomic
def quick_match(player: Player, deck: Deck, *, ranked: bool = False) -> Table:
    """A seat with whoever is waiting under this deck. Ranked games have queues of their own."""
    check_allowance(player)
    shape = {
        "kind": Table.Kind.QUICK,
        "rules": Rules(deck=deck).to_json(),
        "hints": False,
        "opponent_level": Level.STRONG,
    }
    if ranked:
        # Every bot has one level, so that it is no advantage to be the one without a partner.
        shape |= {"ranked": Table.Ranked.OPEN, "partner_level": Level.STRONG}
    queue = f"r:{deck}" if ranked else deck.value
    table, _ = Table.objects.select_for_update().get_or_create(queue=queue, defaults=shape)
    capacity.admit(table.key)
    with changing(table.pk) as state:
        gone = timezone.now() - timedelta(seconds=settings.ABSENT_SECONDS)
        for index, seat in list(state.people.items()):
            if seat.seen_at < gone:
                state.people.pop(index).delete()
        if not state.people:
            state.table.created_at = timezone.now()
        if state.seat_of(player.pk) is None:
            seat_player(state, player, secrets.choice(_seats_on_offer(state)))
        if len(state.people) == state.rules.players:
            begin(state)
    return state.table


def _seats_on_offer(state: TableState) -> list[int]:
    """The free seats. A ranked game needs a person on each side, so an empty side comes first."""
    rules = state.rules
    free = [index for index in rules.seats if index not in state.people]
    manned = {rules.side_of(index) for index in state.people}
    wanted = [index for index in free if rules.side_of(index) not in manned]
    return wanted if wanted and state.table.ranked else free


@transaction.atomic
def rematch(table_id: int, player_id: int) -> Table:
    """The same game again. The first to ask makes the table, and the others join it.

    A rematch that is over or deserted is replaced. One that started without this player is left
    to its players, and this one gets a new table.
    """
    player = Player.objects.get(pk=player_id)
    with changing(table_id) as old:
        table, index, standing = old.table, old.seat_of(player_id), old.rematch
        if table.status != Table.Status.OVER or index is None:
            raise RefusedError("Finish this game first.")
        if table.kind == Table.Kind.QUICK:
            return quick_match(player, old.rules.deck, ranked=bool(table.ranked))
        if table.rematch is None or standing is None:
            table.rematch = _same_again(old, player, index)
        elif standing.started_without(player_id):
            return _same_again(old, player, index)
    with changing(table.rematch.pk) as new:
        if new.log is None:
            if new.seat_of(player_id) is None:
                seat_player(new, player, None if index in new.people else index)
            if all(new.seat_of(seat.player_id) is not None for seat in old.people.values()):
                begin(new)
    return table.rematch


def _same_again(old: TableState, player: Player, seat: int) -> Table:
    levels = Level(old.table.partner_level), Level(old.table.opponent_level)
    if old.table.kind == Table.Kind.PRACTICE:
        return practice(player, old.rules, *levels)
    return private(player, old.rules, *levels, hints=old.table.hints, seat=seat)


def _new(player: Player, kind: Table.Kind, rules: Rules, partner: Level, opponents: Level) -> Table:
    table = Table(
        kind=kind,
        rules=rules.to_json(),
        partner_level=partner.value,
        opponent_level=opponents.value,
        pace=player.pace,
    )
    check_allowance(player)
    capacity.admit(table.key)
    table.save()
    return table


def check_allowance(player: Player) -> None:
    """Count one more table for this player. Raises `LimitError` if that is too many."""
    if open_seats(player).count() >= limits.MOST_OPEN_TABLES:
        raise limits.LimitError(
            f"You have {limits.MOST_OPEN_TABLES} unfinished games, which is the limit. "
            "Finish one, or leave one from your list of games."
        )
    limits.NEW_TABLES.spend(player.pk)


def _unused_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not Table.objects.filter(code=code).exists():
            return code
