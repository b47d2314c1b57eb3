"""Copying finished hands, from a table or a record, to where reviews read them."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Exists, Max, OuterRef, QuerySet

from engine.game import Game
from engine.record import write_record
from engine.round import Round
from play.models import Move, Player, Seat
from play.review.models import ReviewedGame, ReviewedHand, Share
from play.tables.log import replay
from play.tables.state import rules_of
from play.web.limits import LimitError

MOST_IMPORTS = 50


def record_of(played: Round) -> str:
    return write_record(Game(played.rules, (played,)))


def uncollected(player: Player) -> QuerySet[Seat]:
    """The player's seats at tables that have moved since `collect` read them, the latest first."""
    current = ReviewedGame.objects.filter(
        player=player, table=OuterRef("table"), collected_seq__gte=OuterRef("table__seq")
    )
    unread = player.seats.filter(~Exists(current), table__seq__gt=0)
    return unread.select_related("table").order_by("-table__moved_at")


def collect(seat: Seat) -> ReviewedGame:
    """This seat's game, with a row for each hand that its table has scored."""
    table = seat.table
    game, _ = ReviewedGame.objects.get_or_create(
        player_id=seat.player_id, key=table.key, defaults={"table": table, "seat": seat.index}
    )
    if game.collected_seq >= table.seq:
        return game
    have = game.hands.aggregate(last=Max("number"))["last"] or 0
    logs = replay(rules_of(table), Move.objects.filter(table=table, round__gt=have))
    hands = [
        ReviewedHand(
            player_id=seat.player_id,
            game=game,
            number=number,
            record=record_of(log.state),
            played_at=table.moved_at,
            counts=not (table.replayed and number == 1),
        )
        for number, log in enumerate(logs, have + 1)
        if log.state.score
    ]
    game.seat, game.collected_seq = seat.index, table.seq
    with transaction.atomic():
        ReviewedHand.objects.bulk_create(hands, ignore_conflicts=True)
        game.save(update_fields=["seat", "collected_seq"])
    return game


@transaction.atomic
def keep_import(
    player: Player, rounds: Sequence[Round], seat: int, names: Sequence[str]
) -> ReviewedGame:
    """Store finished hands from a record. They may be anyone's, so they never count."""
    if player.reviewed_games.filter(table=None).count() >= MOST_IMPORTS:
        raise LimitError(
            f"You can keep {MOST_IMPORTS} imported games. Delete one from Your reviews first."
        )
    game = ReviewedGame.objects.create(player=player, seat=seat, names=list(names))
    shared = {"player": player, "game": game, "played_at": game.created_at, "counts": False}
    ReviewedHand.objects.bulk_create(
        ReviewedHand(number=number, record=record_of(played), **shared)
        for number, played in enumerate(rounds, 1)
    )
    return game


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """Move a guest's reviews to their account, except at a table where both had a seat."""
    moving = guest.reviewed_games.exclude(key__in=player.reviewed_games.values("key"))
    moving = moving.exclude(table__seats__player=guest)
    ReviewedHand.objects.filter(game__in=moving).update(player=player)
    Share.objects.filter(game__in=moving).update(player=player)
    moving.update(player=player)
