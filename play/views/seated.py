"""Pages for someone with a seat. To anyone else, the table isn't there."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from engine.describe import rules_in_words, rules_name
from play.display.score_sheet import score_sheet
from play.live.coaching import Aid, Coaching, Length
from play.live.screen import bots_introduced, screen
from play.models import Pace, Seat, Table
from play.ratings.ranked import close_deserted
from play.tables import seating
from play.tables.history import finished_rounds
from play.tables.listing import game_row, seats_of
from play.tables.state import load
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import refused

GAMES_A_PAGE = 25


def _seat(request: HttpRequest, key: str) -> Seat:
    seat = seating.seat_at(key, current_player(request))
    if seat is None:
        raise Http404
    return seat


@never_cache
def table(request: HttpRequest, key: str) -> HttpResponse:
    try:
        seat = _seat(request, key)
    except Http404:
        # A host may well share the address bar instead of the invitation.
        waiting = Table.objects.filter(key=key, status=Table.Status.WAITING, code__isnull=False)
        if invited := waiting.first():
            return redirect("play:join", code=invited.code)
        reason = "You have no seat at this table. If you were signed out, log in to carry on."
        return refused(request, "This table isn't open to you", reason)
    state, player = load(seat.table_id), ensure_player(request)
    if state.table.closed:
        return redirect(state.table.return_to)
    code = state.table.code
    details = {
        "game": state.table,
        "screen": screen(state, seat.index, Coaching.of(player)),
        "introductions": bots_introduced(state, seat.index),
        "rules_name": rules_name(state.rules),
        "rule_lines": rules_in_words(state.rules),
        "invitation": code and request.build_absolute_uri(reverse("play:join", args=[code])),
        "paces": Pace.choices,
        "lengths": Length.choices,
        "length": Length.BRIEF if player.brief else Length.FULL,
        "aids": [(aid.value, aid.label, aid in player.aids) for aid in Aid],
    }
    return render(request, "play/table.html", details)


@never_cache
def sheet(request: HttpRequest, key: str) -> HttpResponse:
    seat = _seat(request, key)
    state = load(seat.table_id)
    context = score_sheet(state.rules, finished_rounds(state.table), seat.index, state.names)
    return render(request, "play/score_sheet.html", {"game": state.table, **context})


@never_cache
def ping(request: HttpRequest) -> HttpResponse:
    """Lets a page learn that the server is back before it opens a socket. See socket.js."""
    return HttpResponse(status=204)


@require_POST
def leave(request: HttpRequest, key: str) -> HttpResponse:
    seat = _seat(request, key)
    after = seating.leave(seat.table_id, seat.player_id).people.get(seat.index)
    if after and after.outcome == Seat.Outcome.LEFT and not seat.outcome:
        messages.info(request, f"Leaving counts as a loss. Your rating is {after.rating_news}.")
    return redirect("play:home")


def games(request: HttpRequest) -> HttpResponse:
    close_deserted()
    page = Paginator(seats_of(current_player(request)), GAMES_A_PAGE).get_page(
        request.GET.get("page")
    )
    return render(request, "play/games.html", {"page": page, "rows": map(game_row, page)})
