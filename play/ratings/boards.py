"""The leaderboards. They are read afresh each time, so that leaving them takes effect at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Case, Q, When
from django.utils import timezone

from engine.words import count, signed
from play.compare import daily
from play.models import Player
from play.ratings.models import GAMES_TO_SETTLE, Ranking

MOST_ROWS = 50
_SHOWN = Q(player__listed=True) & ~Q(player__name="") & ~Q(player__user__is_active=False)


@dataclass(frozen=True, slots=True)
class Row:
    place: int
    player: Player
    score: str
    note: str = ""


def ranked_board() -> list[Row]:
    """The best ratings. Provisional ones come last, so that one lucky game tops nothing."""
    provisional = Case(When(games__lt=GAMES_TO_SETTLE, then=1), default=0)
    rankings = Ranking.objects.filter(_SHOWN, games__gt=0).select_related("player")
    best = rankings.order_by(provisional, "-mu", "pk")[:MOST_ROWS]
    return _placed((each.player, str(each.rating), _games(each)) for each in best)


def daily_board() -> list[Row]:
    """The best results on today's deal."""
    tries = daily.results(timezone.localdate()).filter(_SHOWN).select_related("player")
    return _placed((each.player, signed(each.points or 0), "") for each in tries[:MOST_ROWS])


def _games(ranking: Ranking) -> str:
    games = count(ranking.games, "game")
    return f"{games}, provisional" if ranking.provisional else games


def _placed(best_first: Iterable[tuple[Player, str, str]]) -> list[Row]:
    """Equal scores share a place."""
    rows: list[Row] = []
    for place, (player, score, note) in enumerate(best_first, 1):
        tied = rows and rows[-1].score == score
        rows.append(Row(rows[-1].place if tied else place, player, score, note))
    return rows
