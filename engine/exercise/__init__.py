"""Try, judge, hint and reveal, for lessons, puzzles, drills and retries. See docs/puzzles.md."""

from engine.exercise.attempt import Attempt, Exercise, Help, Outcome, Script, Status
from engine.exercise.goals import AIMS, Goal, verdict
from engine.exercise.judges import Author, Coach, Judge, Ruling, as_good
from engine.exercise.layouts import Layouts

__all__ = [
    "AIMS",
    "Attempt",
    "Author",
    "Coach",
    "Exercise",
    "Goal",
    "Help",
    "Judge",
    "Layouts",
    "Outcome",
    "Ruling",
    "Script",
    "Status",
    "as_good",
    "verdict",
]
