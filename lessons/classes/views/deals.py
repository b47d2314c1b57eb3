"""Preparing a deal, comparing its tables, and watching one."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django_htmx.middleware import HtmxDetails

from engine.describe import rules_name
from engine.history import before, step_of
from engine.moves import LOOK
from engine.round import Round
from lessons.classes import deals, results, room
from lessons.classes.deals import SEAT_NAMES, SOUTH
from lessons.classes.models import ClassError, Classroom, ClassTable
from lessons.classes.results import Result
from lessons.classes.room_forms import DealForm, copy_of
from lessons.classes.views.access import for_teacher, require_active
from play.display.presenter import PlayedCard, TableView, present
from play.web.shortcuts import posted


@for_teacher
def prepare(request: HttpRequest, classroom: Classroom, pk: int | None = None) -> HttpResponse:
    """A new deal, which may start as a copy. One that has been played must not change."""
    require_active(classroom)
    original = None if pk is None else get_object_or_404(classroom.deals, pk=pk)
    if original:
        room.check_may_see(original)
    form = DealForm(posted(request), initial=copy_of(original) if original else None)
    if form.is_valid():
        try:
            return redirect(deals.save(classroom, form.cleaned_data["title"], form.dealt))
        except ClassError as error:
            form.add_error(None, str(error))
    return render(request, "classes/prepare.html", {"classroom": classroom, "form": form})


@for_teacher
def compare(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    """The four hands, and the result at every table that has played them."""
    deal = get_object_or_404(classroom.deals, pk=pk)
    room.check_may_see(deal)
    start, found = deal.start, results.results(classroom, deal.tables.select_related("pupil"))
    context = {
        "classroom": classroom,
        "deal": deal,
        "rules_name": rules_name(start.rules),
        "dealer": SEAT_NAMES[start.dealer],
        "hands": list(zip(SEAT_NAMES, map(start.rules.pack.sorted, start.dealt), strict=True)),
        "sides": results.side_names(start.rules),
        "results": results.ranked(found),
        "averages": results.averages(found),
    }
    return render(request, "classes/deal.html", context)


@for_teacher
def delete(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    deal = get_object_or_404(classroom.deals, pk=pk)
    if request.method != "POST":
        return render(request, "classes/delete_deal.html", {"classroom": classroom, "deal": deal})
    deal.delete()
    messages.success(request, f"“{deal}” has been deleted.")
    return redirect("classes:room", classroom.key)


@for_teacher
def watch(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    """A table with all four hands: live while it plays, and afterwards move by move."""
    watched = get_object_or_404(ClassTable, deal__classroom=classroom, pk=pk)
    room.check_may_see(watched.deal)
    (result,) = results.results(classroom, [watched])
    table, last = result.state.table, step_of(result.round)
    live = not (table.closed or result.round.score)
    if live and request.GET.get("version") == str(table.version):
        return HttpResponse(status=204)
    steps = {str(number): number for number in range(last + 1)}
    step = last if live else steps.get(request.GET.get("step", ""), last)
    shown = result.round if live else before(result.round, step)
    context = {
        "classroom": classroom,
        "result": result,
        "live": live,
        "table": _face_up(result, shown, table.seq if live else step),
        "on_turn": "" if shown.turn is None else result.names[shown.turn],
        "step": step,
        "previous": max(step - 1, 0),
        "next": min(step + 1, last),
    }
    template = "classes/parts/watched.html" if HtmxDetails(request) else "classes/watch.html"
    return render(request, template, context)


def _face_up(result: Result, shown: Round, seq: int) -> TableView:
    """The table from behind South, with names where South would read "You" and "Us"."""
    rules, names = shown.rules, result.names
    if not shown.looked[SOUTH]:
        shown = shown.after(SOUTH, LOOK)
    table = present(
        shown.view(SOUTH),
        seq=seq,
        active=False,
        names=dict(enumerate(names)),
        notes=dict(enumerate(SEAT_NAMES)),
        open_hands={seat: shown.hand(seat) for seat in rules.seats},
    )

    def named(card: PlayedCard) -> PlayedCard:
        if card.place != "south":
            return card
        return replace(card, name=names[SOUTH], won=f"{names[SOUTH]} wins" if card.won else "")

    labels = results.side_names(rules, names)
    sides = tuple(replace(side, name=name) for side, name in zip(table.sides, labels, strict=True))
    return replace(
        table,
        seats=(*table.seats[:-1], replace(table.seats[-1], name=names[SOUTH])),
        sides=sides,
        scored_sides=sides if shown.score else (),
        trick=tuple(map(named, table.trick)),
        last_trick=tuple(map(named, table.last_trick)),
    )
