"""Playing a deal: one first try for each player, and then any number of replays."""

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from engine.round import Round
from play.compare import deals
from play.compare.models import Caveat, Deal, Try
from play.compare.secrecy import had_seen
from play.models import HelpedHand, Move, Player, Table
from play.review.collecting import record_of
from play.review.models import ReviewedHand
from play.tables import arranging, opening
from play.tables.history import moved_by_bot
from play.tables.state import TableState


@transaction.atomic
def play(player: Player, deal: Deal, again: bool = False) -> Table | None:
    """The table where this player plays this deal: the one in play, or else a new one.

    After their first try there is none, unless they ask to play `again`. Raises `LimitError`.
    """
    player.lock()
    earlier = list(deal.tries.filter(player=player))
    if unfinished := next((each for each in earlier if not each.finished), None):
        return unfinished.table
    if earlier and not again:
        return None
    opening.check_allowance(player)
    table = Table(
        kind=Table.Kind.COMPARED,
        hints=bool(earlier),
        replayed=bool(earlier),
        partner_level=deal.partner_level,
        opponent_level=deal.opponent_level,
        pace=player.pace,
        return_to=deal.get_absolute_url(),
    )
    table = arranging.deal_at(table, deal.start, {deal.seat: (player, player.name)})
    deal.tries.create(player=player, table=table, first=not earlier)
    return table


def finish(state: TableState, **kwargs: object) -> None:
    """Receives `game_over`, and stores the result."""
    if state.table.kind != Table.Kind.COMPARED:
        return
    for done in Try.objects.filter(table=state.table).select_related("deal", "player", "table"):
        done.finished_at = timezone.now()
        _score(done, state.round, number=1)


@transaction.atomic
def of_hand(player: Player, hand: ReviewedHand) -> Try:
    """The try that this reviewed hand is. Any other hand becomes the first try at a new deal."""
    player.lock()
    table = hand.game.table if hand.player_id == player.pk else None
    at_its_table = Q(table=table, table__kind=Table.Kind.COMPARED)
    if found := player.deal_tries.filter(Q(source=hand) | at_its_table).first():
        return found
    done = Try(player=player, deal=deals.taken_from(hand), table=table, source=hand)
    done.started_at = done.finished_at = hand.played_at
    _score(done, hand.round, hand.number)
    return done


def margin(played: Round, seat: int) -> int:
    """A scored hand's points for this seat's side, less the mean of the other sides'."""
    assert played.score is not None
    points, side = played.score.points, played.rules.side_of(seat)
    return round(points[side] - (sum(points) - points[side]) / (len(points) - 1))


def note_if_seen(done: Try) -> None:
    """Label a finished try, and keep it out of the player's statistics, if they knew the cards."""
    assert done.finished_at is not None
    if done.table is None or Caveat.SEEN in done.caveats:
        return
    elsewhere = had_seen(done.player, done.deal.cards, done.finished_at, Q(table=done.table))
    if elsewhere or not done.first:
        done.caveats.insert(0, Caveat.SEEN)
        done.save(update_fields=["caveats"])
        if done.table.kind == Table.Kind.COMPARED:
            Table.objects.filter(pk=done.table.pk).update(replayed=True, version=F("version") + 1)
            ReviewedHand.objects.filter(game__table=done.table).update(counts=False)


def _score(done: Try, played: Round, number: int) -> None:
    done.record, done.points = record_of(played), margin(played, done.deal.seat)
    done.caveats = _caveats(done, number)
    done.save()
    note_if_seen(done)


def _caveats(done: Try, number: int) -> list[Caveat]:
    table, seat, closes_at = done.table, done.deal.seat, done.deal.closes_at
    if table is None:
        return [Caveat.RECORD]
    helped = HelpedHand.objects.filter(seat__table=table, seat__index=seat, number=number)
    undone = table.moves.filter(round=number, kind=Move.Kind.UNDO)
    applies = {
        Caveat.SEEN: table.kind == Table.Kind.PRACTICE and table.replayed and number == 1,
        Caveat.AIDED: helped.exists() or undone.exists(),
        Caveat.STAND_IN: bool(moved_by_bot(table, number, seat)),
        Caveat.LATE: done.first and closes_at is not None and timezone.now() >= closes_at,
    }
    return [caveat for caveat, true in applies.items() if true]
