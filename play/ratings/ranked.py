"""Ranked play: who has won, lost or left a ranked Quick Match, and what that does to ratings.

`judge` runs inside every change to such a table, under the table's lock, and gives a seat an
outcome only if it has none. So a game is rated once, whichever process sees it end.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from openskill.models import BradleyTerryFull

from play.models import Player, Seat, Table
from play.ratings.models import Ranking
from play.tables.state import TableState, changing

Outcome = Seat.Outcome

#: Someone has left once a bot has made this many moves for them in one game: a hand's worth.
#: Moves, not seconds, so that an idle tab counts and a server that is down doesn't.
MOST_MISSED = 14
#: A game with no move for this long has been left by everybody.
DESERTED_AFTER = timedelta(minutes=10)
#: Someone last seen this long before the deal had closed the lobby. The roll call is quicker.
NOT_THERE = timedelta(seconds=3)
_PROCESS_STARTED = timezone.now()
_RATED = (Outcome.WON, Outcome.LOST, Outcome.LEFT)
# The wide beta is the luck of the cards. Tau lets a settled rating keep moving.
_MODEL = BradleyTerryFull(beta=300, tau=10, gamma=lambda *_: 1.0)
_BOT = Ranking(sigma=100)


def judge(state: TableState, **kwargs: object) -> None:
    """Give each seat whose game is decided its outcome and its new rating, inside `changing`."""
    table = state.table
    if state.log is None:
        return
    if table.seq == 1 and not all(_sides(state)):
        table.ranked = Table.Ranked.TOO_FEW
        return
    undecided = {index: seat for index, seat in state.people.items() if not seat.outcome}
    _settle(state, {i: gone for i, seat in undecided.items() if (gone := _departure(table, seat))})
    sides = _sides(state)
    if any(side and all(seat.outcome == Outcome.ABSENT for seat in side) for side in sides):
        table.ranked = Table.Ranked.TOO_FEW
        return
    if (winner := _winner(state)) is not None:
        staying = (index for index, seat in undecided.items() if not seat.outcome)
        _settle(state, {index: _result(state, index, winner) for index in staying})
    if all(seat.outcome for seat in state.people.values()):
        table.ranked = Table.Ranked.SETTLED


def close_deserted() -> None:
    """Judge the games that everybody has left, as nothing else will change their tables."""
    quiet = Table.objects.filter(
        ranked=Table.Ranked.OPEN,
        status=Table.Status.PLAYING,
        moved_at__lt=timezone.now() - DESERTED_AFTER,
    )
    for table_id in quiet.values_list("pk", flat=True):
        with suppress(Table.DoesNotExist), changing(table_id):
            pass  # Any change is judged.


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """An account with no ranked games takes the guest's rating. Otherwise its own stands."""
    Ranking.objects.filter(player=player, games=0).delete()
    if not Ranking.objects.filter(player=player).exists():
        Ranking.objects.filter(player=guest).update(player=player)
    # The guest agreed to show their own name, not whatever the account is called.
    if guest.listed and player.name in ("", guest.name):
        Player.objects.filter(pk=player.pk).update(listed=True, name=guest.name)


def _sides(state: TableState) -> list[list[Seat]]:
    """The people on each side."""
    rules, people = state.rules, state.people
    return [[people[i] for i in rules.seats_of(side) if i in people] for side in rules.sides]


def _departure(table: Table, seat: Seat) -> Outcome | None:
    """How this person has gone for good, or None if they are still in the game."""
    if seat.left:
        return Outcome.LEFT
    deserted = timezone.now() - table.moved_at > DESERTED_AFTER
    if not deserted and not (seat.away and _missed(table, seat) >= MOST_MISSED):
        return None
    if table.started_at and seat.seen_at < table.started_at - NOT_THERE and not _moved(table, seat):
        return Outcome.ABSENT
    # After a restart it may have been the site that went, and not those who were still playing.
    if not seat.away and table.moved_at < _PROCESS_STARTED:
        return Outcome.DESERTED
    return Outcome.LEFT


def _missed(table: Table, seat: Seat) -> int:
    return table.moves.filter(seat=seat.index, bot_effort__isnull=False).count()


def _moved(table: Table, seat: Seat) -> bool:
    return table.moves.filter(seat=seat.index, bot_effort=None).exists()


def _winner(state: TableState) -> int | None:
    """The side that has won the game, or that is still at the table when the other has left."""
    if state.table.status == Table.Status.OVER:
        return state.table.winner
    staying = [seat for seat in state.people.values() if not seat.outcome]
    sides = {state.rules.side_of(seat.index) for seat in staying}
    return sides.pop() if len(sides) == 1 and not all(seat.away for seat in staying) else None


def _result(state: TableState, index: int, winner: int) -> Outcome:
    side = state.rules.side_of(index)
    if side == winner:
        return Outcome.WON
    left_behind = any(seat.outcome == Outcome.LEFT for seat in _sides(state)[side])
    return Outcome.EXCUSED if left_behind else Outcome.LOST


def _settle(state: TableState, outcomes: Mapping[int, Outcome]) -> None:
    if not outcomes:
        return
    # Locked in one order, as two tables may end at once with the same players.
    people = sorted(state.people.values(), key=lambda seat: seat.player_id)
    locked = Ranking.objects.select_for_update()
    rankings = {seat.index: locked.get_or_create(player_id=seat.player_id)[0] for seat in people}
    after = {
        index: _rated(state, rankings, index, won=outcome == Outcome.WON)
        for index, outcome in outcomes.items()
        if outcome in _RATED
    }
    for index, outcome in outcomes.items():
        seat, ranking = state.people[index], rankings[index]
        seat.outcome = outcome
        if index in after:
            before = ranking.rating
            ranking.mu, ranking.sigma = after[index]
            ranking.games += 1
            ranking.save()
            seat.rating, seat.rating_change = ranking.rating, ranking.rating - before
        seat.save(update_fields=["outcome", "rating", "rating_change"])


def _rated(
    state: TableState, rankings: Mapping[int, Ranking], index: int, won: bool
) -> tuple[float, float]:
    """This seat's mu and sigma after a win or a loss. A bot counts as a middling player."""
    rules = state.rules
    ours = [index, *(i for i in rules.seats_of(rules.side_of(index)) if i != index)]
    theirs = [i for i in rules.seats if i not in ours]
    sides = [[rankings.get(i, _BOT) for i in side] for side in (ours, theirs)]
    teams = [[_MODEL.rating(each.mu, each.sigma) for each in side] for side in sides]
    own = _MODEL.rate(teams, ranks=[0, 1] if won else [1, 0])[0][0]
    return own.mu, own.sigma
