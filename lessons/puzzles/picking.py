"""Which puzzle comes next, and which is today's."""

import zlib
from collections import Counter
from datetime import date
from functools import cache, lru_cache

from django.utils import timezone

from engine.coach import Concept
from lessons.puzzles.attempts import solver_of
from lessons.puzzles.collection.files import Offered, offered, shipped
from lessons.puzzles.collection.puzzle import Puzzle
from lessons.puzzles.collection.themes import Theme, theme_of
from lessons.puzzles.models import PuzzleAttempt, PuzzleRating, RunStep
from play.models import Player

#: Puzzles are pitched this far below the learner, so that about two in three are solved.
EASIER_BY = 120
#: The pick is among the nearest tenth of those on offer, passing over the latest themes.
NEAREST_SHARE, RECENT_THEMES = 0.1, 4


def themes() -> Counter[Concept]:
    """How many puzzles each concept has."""
    return Counter(puzzle.theme for puzzle in shipped().values())


@lru_cache
def topic(name: str) -> Theme | Concept | None:
    """What a link or an assignment names. A concept with no puzzles stands for its theme."""
    return Concept(name) if name in themes() else theme_of(name)


@cache
def puzzles_on(theme: Theme | Concept | None) -> tuple[Offered, ...]:
    """With no theme, every puzzle that asks for a bid or a card."""
    if theme is None:
        return tuple(shipped().values())
    wanted = topic(theme)
    return tuple(each for each in offered().values() if wanted in (each.theme, *each.themes))


def is_on(attempt: PuzzleAttempt, name: str) -> bool:
    """Whether an attempt was on this theme or concept: as it was filed, or as its puzzle is now."""
    puzzle = offered().get(attempt.puzzle)
    names = (attempt.theme, theme_of(attempt.theme), *(puzzle.themes if puzzle else ()))
    return name in names or topic(name) in names


@cache
def single_moves() -> tuple[Puzzle, ...]:
    """The puzzles of one move, easiest first."""
    found = (puzzle for puzzle in shipped().values() if not puzzle.then)
    return tuple(sorted(found, key=lambda puzzle: (puzzle.rating, puzzle.id)))


def rating_of(puzzle: Offered) -> int:
    row = PuzzleRating.objects.filter(puzzle=puzzle.id).first()
    return round(row.mu) if row else puzzle.rating


def daily(day: date) -> Puzzle:
    """The same for everyone. The harder half of the puzzles take turns, bar the hardest tenth."""
    ranked = single_moves()
    pool = sorted(ranked[len(ranked) // 2 : len(ranked) - len(ranked) // 10], key=lambda p: p.id)
    return pool[day.toordinal() % len(pool)]


def next_puzzle(player: Player | None, theme: Theme | Concept | None = None) -> Offered:
    """A new puzzle near the player's rating; if none is left, the one tried longest ago."""
    pool = puzzles_on(theme)
    attempts = player.puzzle_attempts.order_by("pk") if player else None
    history = list(attempts.values_list("puzzle", "theme")) if attempts is not None else []
    in_runs = RunStep.objects.answered_by(player).values_list("puzzle", flat=True)
    last_tried = dict.fromkeys(in_runs, -1)
    last_tried |= {puzzle: order for order, (puzzle, _) in enumerate(history)}
    fresh = [puzzle for puzzle in pool if puzzle.id not in last_tried]
    if not fresh:
        return min(pool, key=lambda puzzle: last_tried[puzzle.id])

    ratings = dict(PuzzleRating.objects.values_list("puzzle", "mu"))
    aim = solver_of(player).mu - EASIER_BY
    fresh.sort(key=lambda puzzle: abs(ratings.get(puzzle.id, puzzle.rating) - aim))
    nearest = fresh[: 1 + int(NEAREST_SHARE * len(fresh))]
    recent = {name for _, name in history[-RECENT_THEMES:]}
    # A hash and not a draw, so that a reload shows the same puzzle.
    salt = f"{player.pk} {len(history)}" if player else timezone.localdate()
    return min(nearest, key=lambda p: (p.theme in recent, zlib.crc32(f"{p.id} {salt}".encode())))
