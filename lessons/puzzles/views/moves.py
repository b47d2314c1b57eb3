"""A puzzle's moves, one after another. The page carries the cards that have been played."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest

from engine import exercise
from engine.cards import Card
from engine.errors import MalformedError
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.models import Outcome
from lessons.puzzles.views import screens
from play.solving import Solving, Tries


def advance(request: HttpRequest, puzzle: Puzzle) -> tuple[Outcome | None, dict[str, Any]]:
    """The outcome if this request settles the puzzle, and what puzzles/puzzle.html needs.

    A slip settles it at once. Otherwise the last move does, as helped if any move had a hint.
    """
    form, help_key = request.POST, f"{puzzle.id} so far"
    played = [Card(code) for code in (*form.getlist("played"), *form.getlist("onward"))]
    now = _reached(puzzle, played)
    if "onward" in form:
        step = Solving(now.view, Tries())
    else:
        step = screens.advance(request, now.view, now.evaluation)
    missed = "missed" in form or step.outcome is exercise.Outcome.MISSED
    helped = step.tries.hinted or screens.was_hinted(request, help_key)
    outcome = Outcome.MISSED if missed else Outcome.HELPED if helped else Outcome.SOLVED
    settles = bool(step.settled) and (missed or not now.then)
    if settles or (now.then and helped and not missed):
        screens.set_hinted(request, help_key, not settles)
    if now.then:
        # Who holds what would be out of date, and a hint for the next move.
        replies = now.replies[1 : len(now.view.trick.waiting)]
        step = replace(step, replies=replies, holdings=() if step.finished else step.holdings)
    elif step.outcome:
        step = replace(step, outcome=exercise.Outcome(outcome))
    context = screens.solving_context(request, step, now.theme) | {
        "played": played,
        "missed": missed,
        "goes_on": bool(now.then),
        "move_number": len(played) + 1,
        "move_count": len(puzzle.then) + 1,
    }
    return outcome if settles else None, context


def _reached(puzzle: Puzzle, played: list[Card]) -> Puzzle:
    for card in played:
        if not puzzle.then or card not in puzzle.answers:
            raise MalformedError("Those cards don't belong to this puzzle. Reload the page.")
        puzzle = puzzle.after(card)
    return puzzle
