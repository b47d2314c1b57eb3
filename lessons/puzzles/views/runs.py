"""A run's pages: the start, the table while it lasts, and the result."""

from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from engine.coach.phrases import named
from engine.errors import MalformedError
from engine.exercise import Coach
from engine.legal import objection
from engine.notation import parse_move
from lessons.puzzles import runs
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.models import Run, RunStep
from lessons.puzzles.views import screens
from lessons.puzzles.views.screens import NotFoundError, training_page
from play import solving
from play.solving import Solving, Tries
from play.web import limits
from play.web.identity import current_player, ensure_player

STALE = "That puzzle had been answered already. This is the one that you are on."


@dataclass(frozen=True)
class Miss:
    step: RunStep
    puzzle: Puzzle
    tried: str
    reason: str


@training_page
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        pace = screens.posted_number(request, "pace")
        if pace not in Run.Pace.values:
            raise MalformedError(f"No run lasts {pace} seconds.")
        starter = ensure_player(request)
        limits.RUNS.spend(starter.pk)
        return redirect(runs.start(starter, Run.Pace(pace)))
    player = current_player(request)
    bests = runs.bests(player)
    context = {"paces": [(pace, bests[pace]) for pace in Run.Pace], "run": runs.under_way(player)}
    return render(request, "puzzles/run/start.html", context)


@training_page
def running(request: HttpRequest, number: int) -> HttpResponse:
    player = current_player(request)
    run = player and player.puzzle_runs.filter(pk=number).first()
    if not run:
        raise NotFoundError("That isn't one of your runs.")
    aside = _act(request, run) if request.method == "POST" and not run.is_over else ""
    if HtmxDetails(request):
        return HttpResponseClientRefresh() if run.is_over else _table(request, run, aside)
    if request.method == "POST" and not aside:
        return redirect(run)
    return _result(request, run) if run.is_over else _table(request, run, aside)


def _act(request: HttpRequest, run: Run) -> str:
    """Carry out the form. Returns what to say about a move that wasn't judged."""
    if request.POST.get("action") == "stop":
        runs.stop(run)
        return ""
    if "move" not in request.POST:
        raise MalformedError("Send a move, or end the run.")
    move, number = parse_move(request.POST["move"]), screens.posted_number(request, "step")
    step, puzzle = runs.on_show(run)
    if number != step.number:
        return STALE
    if refusal := objection(puzzle.view, move):
        return refusal.message
    return "" if runs.answer(run, number, move) else STALE


def _table(request: HttpRequest, run: Run, aside: str) -> HttpResponse:
    step, puzzle = runs.on_show(run)
    context = solving.context(Solving(puzzle.view, Tries(), aside=aside), screens.next_seq(request))
    left = max(0, (run.deadline - timezone.now()).total_seconds()) if run.deadline else 0
    context |= {
        "heading": "Puzzle run",
        "address": run.get_absolute_url(),
        # Each puzzle is a new deal, so what has changed on the table is no news.
        "table": replace(context["table"], events=()),
        "run": run,
        "step": step,
        "before": run.steps.filter(number=step.number - 1).first(),
        "milliseconds_left": round(1000 * left),
        "time_left": "{}:{:02}".format(*divmod(round(left), 60)),
    }
    page = "table" if HtmxDetails(request) else "page"
    return render(request, f"puzzles/run/{page}.html", context)


def _result(request: HttpRequest, run: Run) -> HttpResponse:
    steps = list(run.steps.exclude(move="").order_by("number"))
    missed = [step for step in steps if not step.right and step.puzzle in shipped()]
    context = {
        "run": run,
        "best": runs.bests(run.player, but=run)[run.pace],
        "out_of_misses": run.misses == runs.MOST_MISSES,
        "steps": steps,
        "misses": solving.consult(request, lambda: list(map(_miss, missed)), counted=False),
    }
    return render(request, "puzzles/run/result.html", context)


def _miss(step: RunStep) -> Miss:
    puzzle = shipped()[step.puzzle]
    reason = Coach(evaluation=puzzle.evaluation).hint(puzzle.view).reason
    return Miss(step, puzzle, named(puzzle.view, parse_move(step.move)), reason)
