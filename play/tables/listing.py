"""A player's games, as lists show them."""

from dataclasses import dataclass

from django.db.models import QuerySet

from engine.describe import rules_name
from engine.rules import Rules
from play.models import Player, Seat, Table
from play.tables.opening import open_seats

RECENT_GAMES = 5


@dataclass(frozen=True, slots=True)
class GameRow:
    table: Table
    rules_name: str
    standing: str
    resumable: bool
    reviewable: bool
    outcome: str = ""  #: of a ranked game

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would count as a loss."""
        in_play = self.table.status == Table.Status.PLAYING
        return in_play and self.table.ranked == Table.Ranked.OPEN and not self.outcome


def seats_of(player: Player | None) -> QuerySet[Seat]:
    return Seat.objects.filter(player=player).select_related("table").order_by("-pk")


def games_of(player: Player | None) -> dict[str, list[GameRow]]:
    if player is None:
        return {}
    unfinished = open_seats(player).select_related("table").order_by("-table__moved_at")
    finished = seats_of(player).filter(table__status=Table.Status.OVER)[:RECENT_GAMES]
    return {
        "unfinished": [game_row(seat) for seat in unfinished],
        "finished": [game_row(seat) for seat in finished],
    }


def game_row(seat: Seat) -> GameRow:
    table = seat.table
    rules, over = Rules.from_json(table.rules), table.status == Table.Status.OVER
    if table.closed and not over:
        return GameRow(table, rules_name(rules), "Stopped", resumable=False, reviewable=False)
    standing = "Waiting for players"
    if table.scores:
        side = rules.side_of(seat.index)
        scores = table.scores[side:] + table.scores[:side]
        won = scores[0] == max(scores) if table.winner is None else table.winner == side
        lead = ("Won" if won else "Lost") if over and not table.one_hand else f"Hand {table.round}"
        standing = f"{lead}, " + " to ".join(str(score).replace("-", "−") for score in scores)
    outcome = ": ".join(filter(None, [seat.get_outcome_display(), seat.rating_news]))
    return GameRow(table, rules_name(rules), standing, not over, over or table.round > 1, outcome)
