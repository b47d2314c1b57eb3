"""Rated puzzles, the daily one, and the page that lists every way to train."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from engine.coach import Concept
from engine.errors import quoted
from engine.position import position_from_json
from lessons.puzzles import attempts, picking, runs
from lessons.puzzles.collection.files import Offered, entries
from lessons.puzzles.collection.puzzle import Retired
from lessons.puzzles.collection.reading import Reading
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import Outcome, Run
from lessons.puzzles.quick import kinds
from lessons.puzzles.views import moves, readings, screens
from lessons.puzzles.views.mistakes import drill_counts
from lessons.puzzles.views.screens import NotFoundError, training_page
from play.models import Player
from play.review.analysis import catch_up
from play.web.identity import current_player, ensure_player


@training_page
def upcoming(request: HttpRequest) -> HttpResponse:
    return _screen(request, picking.next_puzzle(current_player(request), _theme(request)))


@training_page
def daily(request: HttpRequest) -> HttpResponse:
    return _screen(request, picking.daily(timezone.localdate()))


@training_page
def puzzle(request: HttpRequest, key: str) -> HttpResponse:
    found = entries().get(key)
    if found is None:
        raise NotFoundError(f"There is no puzzle {quoted(key)}.")
    return _retired(request, found) if isinstance(found, Retired) else _screen(request, found)


def _theme(request: HttpRequest) -> Theme | Concept | None:
    name = request.GET.get("theme", "")
    found = picking.topic(name)
    if name and not found:
        raise NotFoundError(f"No puzzle has the theme {quoted(name)}.")
    return found


def _screen(request: HttpRequest, shown: Offered) -> HttpResponse:
    theme = _theme(request)
    if isinstance(shown, Reading):
        template, heading = "puzzles/reading.html", shown.theme.label
        outcome, context = readings.ask(request, shown)
        at = shown.view
    else:
        template, heading = "puzzles/puzzle.html", theme.label if theme else "Puzzle"
        outcome, context = moves.advance(request, shown)
        at = context["view"]
    if outcome:
        attempts.record(ensure_player(request), shown, outcome, at)
    query = {"theme": theme.value} if theme else {}
    context |= {
        "heading": "Daily puzzle" if shown is picking.daily(timezone.localdate()) else heading,
        "address": reverse("training:puzzle", args=[shown.id], query=query),
        "next_url": reverse("training:puzzles", query=query),
    }
    return screens.table_response(request, template, context | _rating(request, shown))


def _rating(request: HttpRequest, shown: Offered) -> dict[str, Any]:
    player = current_player(request)
    attempt, standing = attempts.latest_attempt(player, shown), attempts.standing(player)
    # The page remembers that it opened on an old puzzle, whose result is no news.
    if request.method == "POST":
        repeat = "repeat" in request.POST
    else:
        repeat = attempt is not None or attempts.met_in_a_run(player, shown)
    return {
        "attempt": attempt,
        "repeat": repeat,
        "change": attempt.change if attempt and not repeat else 0,
        "standing": standing,
        "solver": standing.solver,
        "puzzle_rating": picking.rating_of(shown),
    }


def _retired(request: HttpRequest, shown: Retired) -> HttpResponse:
    """The position is judged by a search, as a drill is, and nothing is stored."""
    context = screens.solving_context(
        request, screens.advance(request, position_from_json(shown.position))
    )
    context |= {
        "heading": "Retired puzzle",
        "address": reverse("training:puzzle", args=[shown.id]),
        "next_url": reverse("training:puzzles"),
    }
    return screens.table_response(request, "puzzles/retired.html", context)


@training_page
def choose(request: HttpRequest) -> HttpResponse:
    player, today = current_player(request), timezone.localdate()
    if player:
        catch_up(player)  # So that the latest games' mistakes are on their way.
    todays = picking.daily(today)
    attempt = attempts.latest_attempt(player, todays)
    context = {
        "standing": attempts.standing(player),
        "total": len(picking.puzzles_on(None)),
        "today": today,
        "daily_hand": todays.view.hand,
        "daily_attempt": attempt if attempt and attempt.day == today else None,
        "drills": drill_counts(player),
        "tallies": kinds.tallies(player),
        "themes": _theme_rows(player),
        "best_run": runs.bests(player)[Run.Pace.THREE_MINUTES],
    }
    return render(request, "puzzles/choose.html", context)


def _theme_rows(player: Player | None) -> list[tuple[Theme, int, int]]:
    """Each theme, with its puzzles solved and in all."""
    tried = player.puzzle_attempts.exclude(outcome=Outcome.MISSED) if player else None
    solved = set(tried.values_list("puzzle", flat=True)) if tried is not None else set()
    kinds_first = sorted(Theme, key=lambda theme: bool(theme.concepts))
    pools = {theme: picking.puzzles_on(theme) for theme in kinds_first}
    return [
        (theme, sum(each.id in solved for each in pool), len(pool)) for theme, pool in pools.items()
    ]
