"""Rated puzzles, the daily one, and the page that lists every way to train."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from engine.coach import Concept
from engine.errors import quoted
from lessons.models import Lesson
from lessons.puzzles import attempts, picking
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.models import Outcome
from lessons.puzzles.quick import kinds
from lessons.puzzles.views import screens
from lessons.puzzles.views.mistakes import drill_counts
from lessons.puzzles.views.screens import NotFoundError, training_page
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
    if key not in shipped():
        raise NotFoundError(f"There is no puzzle {quoted(key)}. It may have been retired.")
    return _screen(request, shipped()[key])


def _theme(request: HttpRequest) -> Concept | None:
    name = request.GET.get("theme")
    if name and name not in picking.themes():
        raise NotFoundError(f"No puzzle has the theme {quoted(name)}.")
    return Concept(name) if name else None


def _screen(request: HttpRequest, shown: Puzzle) -> HttpResponse:
    theme = _theme(request)
    step = screens.advance(request, shown.view, shown.evaluation)
    if step.settled:
        attempts.record(ensure_player(request), shown, Outcome(step.settled))
    player, query = current_player(request), {"theme": theme.value} if theme else {}
    attempt = attempts.latest_attempt(player, shown)
    is_daily = shown is picking.daily(timezone.localdate())
    # The page remembers that it opened on an old puzzle, whose result is no news.
    repeat = "repeat" in request.POST if request.method == "POST" else attempt is not None
    standing = attempts.standing(player)
    context = {
        "heading": "Daily puzzle" if is_daily else theme.label if theme else "Puzzle",
        "address": reverse("training:puzzle", args=[shown.id], query=query),
        "next_url": reverse("training:puzzles", query=query),
        "attempt": attempt,
        "repeat": repeat,
        "change": attempt.change if attempt and not repeat else 0,
        "standing": standing,
        "solver": standing.solver,
        "puzzle_rating": picking.rating_of(shown),
    }
    context |= screens.solving_context(request, step)
    return screens.table_response(request, "puzzles/puzzle.html", context)


@training_page
def choose(request: HttpRequest) -> HttpResponse:
    player, today = current_player(request), timezone.localdate()
    if player:
        catch_up(player)  # So that the latest games' mistakes are on their way.
    todays = picking.daily(today)
    attempt = attempts.latest_attempt(player, todays)
    context = {
        "standing": attempts.standing(player),
        "total": len(shipped()),
        "today": today,
        "daily_hand": todays.view.hand,
        "daily_attempt": attempt if attempt and attempt.day == today else None,
        "drills": drill_counts(player),
        "tallies": kinds.tallies(player),
        "groups": _themes_by_course(request),
    }
    return render(request, "puzzles/choose.html", context)


def _themes_by_course(request: HttpRequest) -> list[tuple[str, list[tuple[Concept, int, int]]]]:
    """Each theme with its puzzles solved and in all, under the course that teaches it."""
    player, sizes = current_player(request), picking.themes()
    solved: dict[str, int] = {}
    if player:
        done = player.puzzle_attempts.exclude(outcome=Outcome.MISSED).values_list("theme")
        solved = dict(done.annotate(Count("puzzle", distinct=True)))
    courses = dict(Lesson.objects.published().values_list("slug", "course__title"))
    groups: dict[str, list[tuple[Concept, int, int]]] = {title: [] for title in courses.values()}
    for theme in Concept:
        if size := sizes[theme]:
            row = (theme, min(solved.get(theme, 0), size), size)
            groups.setdefault(courses.get(theme.lesson, "Other themes"), []).append(row)
    return [(title, rows) for title, rows in groups.items() if rows]
