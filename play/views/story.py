"""The result screen's story. The page fetches it once, so no live frame reads the whole game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache

from engine.ai.levels import Level
from engine.public import Phase
from play.display.charts import rating_chart
from play.display.names import seat_names
from play.display.story import story
from play.models import Seat, Table
from play.tables.history import finished_rounds
from play.tables.state import load
from play.web.identity import current_player


@never_cache
def game_story(request: HttpRequest, key: str) -> HttpResponse:
    seat = get_object_or_404(Seat, table__key=key, player=current_player(request))
    state = load(seat.table_id)
    if state.log is None or state.round.phase is not Phase.OVER:
        raise Http404
    names = seat_names(state.round.view(seat.index), state.names)
    told = story(finished_rounds(state.table), seat.index, names)
    context = {
        "game": state.table,
        "story": told,
        "chart": rating_chart(told.leads),
        "stronger": None if told.to_review else _next_level(state.table),
    }
    return render(request, "play/story.html", context)


def _next_level(table: Table) -> Level | None:
    """The opponents to try after a clean win at practice, if any are stronger."""
    levels = list(Level)
    stronger = levels[levels.index(Level(table.opponent_level)) + 1 :]
    return stronger[0] if stronger and table.kind == Table.Kind.PRACTICE else None
