"""A player's list of games to review, and importing more."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST, require_safe

from engine.record import LARGEST_RECORD, MOST_HANDS
from play.analysis.pasting import IMPORTS, TOO_LARGE, is_too_large
from play.models import Table
from play.review import habits
from play.review.access import Access, NotHereError, with_access
from play.review.collecting import MOST_IMPORTS, collect, keep_import, uncollected
from play.review.forms import ImportForm
from play.review.models import ReviewedGame
from play.tables.listing import game_row
from play.web import limits
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import page_with_form

GAMES_A_PAGE = 20


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player is None:
        return render(request, "review/index.html")
    # Until the second deal, only its log says whether a game's first hand has been scored.
    for seat in uncollected(player).filter(table__round=1)[:GAMES_A_PAGE]:
        collect(seat)
    scored = Q(table__round__gt=1) | Q(table__status=Table.Status.OVER)
    scored |= Q(table__key__in=player.reviewed_hands.values("game__key"))
    seats = player.seats.filter(scored).select_related("table").order_by("-table__moved_at", "pk")
    page = Paginator(seats, GAMES_A_PAGE).get_page(request.GET.get("page"))
    imports = player.reviewed_games.filter(table=None).annotate(size=Count("hands"))
    context = {
        "habit": habits.costliest(player) if page.number == 1 else None,
        "page": page,
        "games": [game_row(seat) for seat in page],
        "imports": imports.order_by("-created_at"),
        "shares": player.review_shares.select_related("game").order_by("-created_at"),
    }
    return render(request, "review/index.html", context)


@page_with_form
@csrf_exempt  # `_import` checks the token. Reading it here would refuse a long paste too vaguely.
def import_record(request: HttpRequest) -> HttpResponse:
    if is_too_large(request):
        return _import_page(request, ImportForm(), TOO_LARGE, status=413)
    return _import(request)


@csrf_protect
def _import(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _import_page(request, ImportForm())
    form = ImportForm(request.POST, request.FILES)
    try:
        # Counted before the record is read, as reading a long one is the work.
        IMPORTS.spend(limits.address(request))
        return _keep(request, form) if form.is_valid() else _import_page(request, form)
    except limits.LimitError as error:  # The page keeps what was typed.
        return _import_page(request, form, str(error), error.status)


def _import_page(
    request: HttpRequest, form: ImportForm, refusal: str = "", status: int = 200
) -> HttpResponse:
    context = {
        "form": form,
        "refusal": refusal,
        "kibibytes": LARGEST_RECORD // 1024,
        "most_hands": MOST_HANDS,
        "most_imports": MOST_IMPORTS,
    }
    return render(request, "review/import.html", context, status=status)


@require_POST
@with_access
def change_seat(request: HttpRequest, access: Access) -> HttpResponse:
    """Review an imported game from another seat. It is a copy, so links to the first stay true."""
    game, rounds = _imported(access), [hand.round for hand in access.hands.only("record")]
    seat = {str(seat): seat for seat in rounds[0].rules.seats}.get(request.POST.get("seat", ""))
    if seat is None:
        raise NotHereError("This game has no such seat.")
    limits.REVIEWS.spend(game.player_id)
    return redirect(keep_import(game.player, rounds, seat, game.names))


@require_POST
@with_access
def delete(request: HttpRequest, access: Access) -> HttpResponse:
    _imported(access).delete()
    messages.success(request, "The imported game was deleted, with any links to it.")
    return redirect("review:index")


def _keep(request: HttpRequest, form: ImportForm) -> HttpResponse:
    game = keep_import(ensure_player(request), form.rounds, form.seat_index, form.names)
    if form.unfinished:
        messages.warning(request, "The last hand isn't finished, so it was left out.")
    return redirect(game)


def _imported(access: Access) -> ReviewedGame:
    if access.game.table_id is not None:
        raise NotHereError("This game was played here, not imported.")
    return access.game
