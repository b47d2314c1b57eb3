"""What a try at a puzzle changes: both ratings, the run, the streak and the drills."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from engine.view import SeatView
from lessons import practice
from lessons.puzzles import drills
from lessons.puzzles.collection.files import Offered
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.models import Drill, Outcome, PuzzleAttempt, PuzzleRating, RunStep, Solver
from lessons.puzzles.ratings import NEW_PUZZLE_SIGMA, rated
from play.models import Player


@dataclass(frozen=True)
class Standing:
    solver: Solver  #: unsaved, for someone who has tried no puzzle
    streak: int  #: days in a row with any practice, up to today or yesterday


def solver_of(player: Player | None) -> Solver:
    return (player and Solver.objects.filter(player=player).first()) or Solver()


def standing(player: Player | None) -> Standing:
    return Standing(solver_of(player), practice.streak(player).days)


def latest_attempt(player: Player | None, puzzle: Offered) -> PuzzleAttempt | None:
    return PuzzleAttempt.objects.filter(player=player, puzzle=puzzle.id).order_by("day").last()


def met_in_a_run(player: Player | None, puzzle: Offered) -> bool:
    return RunStep.objects.answered_by(player).filter(puzzle=puzzle.id).exists()


@transaction.atomic
def record(player: Player, puzzle: Offered, outcome: Outcome, at: SeatView | None = None) -> None:
    """Store the day's first try. Only the first ever is rated, and then only without a hint.

    A missed move becomes a drill. `at` is its position, if that isn't the puzzle's first.
    """
    practice.practised(player, practice.Kind.PUZZLE)
    # The lock puts two tabs' answers in order.
    solver, _ = Solver.objects.select_for_update().get_or_create(player=player)
    earlier, today = latest_attempt(player, puzzle), timezone.localdate()
    if earlier and earlier.day >= today:
        return
    attempt = PuzzleAttempt(
        player=player, puzzle=puzzle.id, theme=puzzle.theme.value, day=today, outcome=outcome
    )
    if earlier is None and not met_in_a_run(player, puzzle):
        solver.extend_run(outcome)
        if outcome is not Outcome.HELPED:
            before = round(solver.mu)
            _rate(solver, puzzle, outcome is Outcome.SOLVED)
            attempt.rating, attempt.change = round(solver.mu), round(solver.mu) - before
        solver.save()
    attempt.save()
    if outcome is Outcome.MISSED and isinstance(puzzle, Puzzle):
        drills.add(player, [at or puzzle.view], Drill.Source.PUZZLE)


def _rate(solver: Solver, puzzle: Offered, solved: bool) -> None:
    row, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.id, defaults={"mu": puzzle.rating, "sigma": NEW_PUZZLE_SIGMA}
    )
    (solver.mu, solver.sigma), (row.mu, row.sigma) = rated(solver.rating, row.rating, solved)
    row.save()
