"""A run against the clock. The time, the puzzle on show and the score are all in the database."""

import random
from bisect import bisect_left
from collections import Counter
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from engine.moves import Move
from lessons import practice
from lessons.puzzles import drills, picking
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.models import Drill, Run, RunStep
from play.models import Player

MOST_MISSES, MOST_PUZZLES = 3, 100
#: The first puzzle's rating and each one's step up. The draw is among the `NEAREST` to that.
FIRST_RATING, HARDER_BY, NEAREST = 850, 30, 150


def bests(player: Player | None, but: Run | None = None) -> Counter[int]:
    """The best score at each pace, leaving out the run `but`."""
    if player is None:
        return Counter()
    runs = player.puzzle_runs.exclude(pk=but.pk) if but else player.puzzle_runs.all()
    return Counter(dict(runs.values_list("pace").annotate(Max("score"))))


def under_way(player: Player | None) -> Run | None:
    """The latest run that isn't over. Logging in may have brought later ones that are."""
    unstopped = player.puzzle_runs.filter(stopped=False).order_by("-pk") if player else ()
    return next((run for run in unstopped if not run.is_over), None)


@transaction.atomic
def start(player: Player, pace: Run.Pace) -> Run:
    """A new run, or the one that is under way: a second press or a second tab joins the first."""
    player.lock()
    return under_way(player) or player.puzzle_runs.create(pace=pace, started_at=timezone.now())


def on_show(run: Run) -> tuple[RunStep, Puzzle]:
    """The step to be answered now, and its puzzle."""
    number = run.score + run.misses + 1
    drawn: dict[str, Any] = {"puzzle": lambda: _draw(run)}
    step, _ = run.steps.get_or_create(number=number, defaults=drawn)
    if step.puzzle not in shipped():  # It was retired while the run was open.
        step.puzzle = _draw(run)
        step.save(update_fields=["puzzle"])
    return step, shipped()[step.puzzle]


def _draw(run: Run) -> str:
    ranked, met = picking.single_moves(), set(run.steps.values_list("puzzle", flat=True))
    aim = FIRST_RATING + HARDER_BY * (run.score + run.misses)
    middle = bisect_left(ranked, aim, key=lambda puzzle: puzzle.rating)
    first = max(0, min(middle - NEAREST // 2, len(ranked) - NEAREST))
    return random.choice([p.id for p in ranked[first : first + NEAREST] if p.id not in met])


@transaction.atomic
def answer(run: Run, number: int, move: Move) -> bool:
    """Judge a legal move. False, with nothing changed, if it is late or for an earlier puzzle."""
    # The lock puts two tabs' answers in order.
    run.refresh_from_db(from_queryset=Run.objects.select_for_update())
    if run.is_over or number != run.score + run.misses + 1:
        return False
    step, puzzle = on_show(run)
    step.move, step.right = str(move), move in puzzle.answers
    step.save()
    if step.right:
        run.score += 1
    else:
        run.misses += 1
        drills.add(run.player, [puzzle.view], Drill.Source.PUZZLE)
    run.stopped = run.misses == MOST_MISSES or number == MOST_PUZZLES
    run.save()
    practice.practised(run.player, practice.Kind.PUZZLE)
    return True


def stop(run: Run) -> None:
    if not run.is_over:
        run.stopped = True
        run.save(update_fields=["stopped"])
