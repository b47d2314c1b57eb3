"""The analysis board's pages: the entry form, an import, and the board itself."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HttpResponseClientRedirect, push_url, replace_url
from django_htmx.middleware import HtmxDetails

from engine.errors import SpadesError
from engine.moves import Pass
from engine.notation import parse_move
from engine.record import LARGEST_RECORD
from engine.record_values import read_seat
from play import solving
from play.analysis import coaching, links, screen
from play.analysis.board import Board
from play.analysis.forms import PACK, EntryForm
from play.analysis.pasting import IMPORTS, TOO_LARGE, ImportNotesForm, is_too_large
from play.web import limits
from play.web.shortcuts import page_with_form


@require_safe
@vary_on_headers("HX-Request")
def board(request: HttpRequest) -> HttpResponse:
    """The board that the address describes, after any action. With no hand, the form for one."""
    query, form = request.GET.dict(), _entry_form(request)
    if not query.keys() & {"v", *form.fields}:
        return _entry_page(request, form)
    try:
        links.check_version(query)
        if (entered := form.entered()) is None:
            return _entry_page(request, form)
        before = links.board_at(entered, query)
    except SpadesError as error:
        return _entry_page(request, form, problem=str(error))
    after, advice, refusal = before, coaching.Advice(), ""
    try:
        after = _acted(request, before)
    except (SpadesError, limits.LimitError) as error:
        refusal = str(error)
    if after.advice and coaching.has_a_say(after):
        try:
            advice = solving.consult(request, lambda: coaching.advise(after, "show" in query))
        except limits.LimitError as error:  # The cards can still be shown.
            refusal = str(error)
    return _board_page(request, before, after, advice, refusal)


def _acted(request: HttpRequest, board: Board) -> Board:
    query = request.GET
    if move := query.get("move"):
        return board.move(parse_move(move))
    if "step" in query:
        step = links.read_step(query["step"])
        if board.at_the_end and board.may_play_on and step > board.here:
            return solving.consult(request, lambda: coaching.play_on(board, step))
        return board.go(step)
    if seat := query.get("sit"):
        return replace(board, seat=read_seat(board.entered.rules, seat))
    match query.get("action"):
        case "pass":
            return board.move(Pass(query.getlist("passed")))
        case "hint" | "hide" as action:
            return replace(board, advice=action == "hint")
        case "back":
            return board.go(board.step)
        case "keep":
            return board.keep()
        case "undo":
            return board.undo()
    return board


def _board_page(
    request: HttpRequest, before: Board, after: Board, advice: coaching.Advice, refusal: str
) -> HttpResponse:
    seq, link = 0, links.link_to(after)
    with suppress(SpadesError):
        seq = links.read_step(request.GET.get("seq", "")) + 1
    context = screen.context(after, advice, seq, came_from=before.here)
    context |= {"refusal": refusal, "link": request.build_absolute_uri(link)}
    if not HtmxDetails(request):
        # An import's remarks go in the coach's panel, as the table has no room above it.
        context |= {"remarks": list(messages.get_messages(request)), "messages": ()}
        return render(request, "analysis/board.html", context)
    # The browser's Back takes back a change to the hand or a try, and skips mere steps.
    changed = (after.entered, after.tried) != (before.entered, before.tried)
    return (push_url if changed else replace_url)(
        render(request, "analysis/table.html", context), link
    )


@require_safe
def edit(request: HttpRequest) -> HttpResponse:
    """The form, filled from the address. With `ask` it is checked, and leads to the board."""
    form = _entry_form(request)
    return _opened(request, form) if "ask" in request.GET else _entry_page(request, form)


@page_with_form
@csrf_exempt  # `_import` checks the token. Reading it here would refuse a long paste too vaguely.
def import_hand(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("analysis:board")
    if is_too_large(request):
        return _entry_page(request, EntryForm(QueryDict()), refusal=TOO_LARGE, status=413)
    return _import(request)


@csrf_protect
def _import(request: HttpRequest) -> HttpResponse:
    pasted, blank = ImportNotesForm(request.POST, request.FILES), EntryForm(QueryDict())
    try:
        IMPORTS.spend(limits.address(request))
    except limits.LimitError as error:
        return _entry_page(request, blank, pasted=pasted, refusal=str(error), status=error.status)
    if not pasted.is_valid():
        return _entry_page(request, blank, pasted=pasted)
    if pasted.remarks:
        messages.info(request, " ".join(pasted.remarks))
    return _opened(request, EntryForm(QueryDict(urlencode(links.fields_of(pasted.notes)))))


def _opened(request: HttpRequest, form: EntryForm) -> HttpResponse:
    entered = form.entered()
    return redirect(links.link_to(Board.opened(entered))) if entered else _entry_page(request, form)


def _entry_form(request: HttpRequest) -> EntryForm:
    if len(request.META.get("QUERY_STRING", "")) > links.LONGEST_LINK:
        message = f"The limit for a link to the board is {links.LONGEST_LINK:,} characters."
        raise limits.LimitError(message, status=414)
    return EntryForm(request.GET)


def _entry_page(
    request: HttpRequest, form: EntryForm, status: int = 200, **more: Any
) -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponseClientRedirect(request.get_full_path())
    context = {
        "entry": form,
        "pack": PACK,
        "pasted": ImportNotesForm(),
        "kibibytes": LARGEST_RECORD // 1024,
        **more,
    }
    return render(request, "analysis/entry.html", context, status=status)
