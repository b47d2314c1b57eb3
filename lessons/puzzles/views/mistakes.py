"""Drills made from a player's own mistakes."""

from typing import Any

from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from engine.coach import Concept
from engine.errors import quoted
from engine.position import position_from_json
from lessons.puzzles import drills, picking
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.models import Drill, Outcome
from lessons.puzzles.views import screens
from lessons.puzzles.views.screens import NotFoundError, training_page
from play.models import Player
from play.review.analysis import catch_up
from play.web.identity import current_player


def drill_counts(player: Player | None) -> dict[str, Any]:
    """How many drills there are in `all`, how many are `waiting`, and the `soonest` due."""
    if player is None:
        return {"all": 0, "waiting": 0, "soonest": None}
    waiting = Count("pk", filter=Q(due__lte=timezone.now()))
    return player.drills.aggregate(all=Count("pk"), waiting=waiting, soonest=Min("due"))


@training_page
def upcoming(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if theme := _theme(request):
        return _of_theme(request, player, theme)
    pending = catch_up(player) if player else 0
    due = player and drills.next_drill(player, early="early" in request.GET)
    if HtmxDetails(request):  # The page is waiting for hands to be reviewed.
        return HttpResponse(status=204) if pending and not due else HttpResponseClientRefresh()
    if due:
        return _screen(request, due)
    context = {"pending": pending, "drills": drill_counts(player)}
    return render(request, "puzzles/no_drills.html", context)


def _theme(request: HttpRequest) -> Concept | None:
    name = request.GET.get("theme")
    if name and name not in set(Concept):
        raise NotFoundError(f"There is no idea called {quoted(name)}.")
    return Concept(name) if name else None


def _of_theme(request: HttpRequest, player: Player | None, theme: Concept) -> HttpResponse:
    """The player's own positions first, and then puzzles on the idea or on its theme."""
    if due := player and drills.next_of_theme(player, theme):
        return _screen(request, due)
    if found := picking.topic(theme):
        return redirect(reverse("training:puzzles", query={"theme": found.value}))
    return redirect("training:mistakes")


@training_page
def drill(request: HttpRequest, key: str) -> HttpResponse:
    player = current_player(request)
    found = player and player.drills.filter(key=key).first()
    if not found:
        raise NotFoundError("That isn't one of your drills.")
    return _screen(request, found)


def _screen(request: HttpRequest, shown: Drill) -> HttpResponse:
    puzzle, theme = shipped().get(shown.key), _theme(request)
    step = screens.advance(
        request, position_from_json(shown.position), puzzle.evaluation if puzzle else None
    )
    query = {name: request.GET[name] for name in ("early", "theme") if name in request.GET}
    # One that is reached again by Back or a reload, its answer just seen, stays as scheduled.
    if step.settled and ("early" in query or shown.due <= timezone.now()):
        drills.practise(shown, Outcome(step.settled), screens.posted_number(request, "tries"))
    context = {
        "heading": theme.label if theme else "Your mistakes",
        "address": reverse("training:mistake", args=[shown.key], query=query),
        "next_url": reverse("training:mistakes", query=query),
        "drill": shown,
        "waiting": shown.player.drills.due().count(),
    }
    context |= screens.solving_context(request, step)
    return screens.table_response(request, "puzzles/mistake.html", context)
