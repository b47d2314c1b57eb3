"""Bringing a known puzzle up to date with the coach and the bots."""

import random
from collections.abc import Iterator

from lessons.puzzles.collection import judging
from lessons.puzzles.collection.files import Entry
from lessons.puzzles.collection.mining import confirm
from lessons.puzzles.collection.puzzle import Puzzle, Retired
from lessons.puzzles.collection.reading import Reading, reading_from


def renewed(entry: Entry, rng: random.Random, effort: int | None = None) -> Entry:
    """The entry as it would be made today, or retired. With an `effort` it is searched again.

    A puzzle of several moves is cut short at the first move that fails.
    """
    fresh: Entry | None = None
    if isinstance(entry, Reading):
        fresh = reading_from(entry.view, entry.card)
    elif isinstance(entry, Puzzle) and (moves := list(_sound_moves(entry, rng, effort))):
        fresh = judging.joined(moves)
    return fresh or Retired(entry.id, entry.position)


def _sound_moves(puzzle: Puzzle, rng: random.Random, effort: int | None) -> Iterator[Puzzle]:
    for move in (puzzle, *puzzle.then):
        stored = move.evaluation
        found = stored if effort is None else confirm(move.view, rng, effort, stored.best.move)
        if not (fresh := found and judging.refreshed(move.view, found)):
            return
        yield fresh
