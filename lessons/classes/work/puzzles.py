from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.urls import reverse

from lessons.classes.models import Assignment, Pupil, by_player
from lessons.classes.work.kind import Answer, Question, Standing, Standings, Verdict
from lessons.puzzles import picking
from lessons.puzzles.collection.files import offered
from lessons.puzzles.models import Outcome, PuzzleAttempt
from lessons.studio.editor.typed import hand_text

_VERDICTS: dict[str, Verdict] = {
    Outcome.SOLVED: Verdict.RIGHT,
    Outcome.HELPED: Verdict.HELPED,
    Outcome.MISSED: Verdict.MISSED,
}


class Puzzles:
    """Each pupil gets puzzles at their own level. The first few after it was set are the work."""

    def offered(self, assignment: Assignment) -> bool:
        return picking.topic(assignment.theme) is not None

    def start(self, assignment: Assignment, pupil: Pupil) -> str:
        return reverse("training:puzzles", query={"theme": assignment.theme})

    def standings(self, assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> Standings:
        for assignment, pupil, outcomes in _tried(assignments, pupils):
            wanted, solved = _wanted(assignment), list(outcomes.values()).count(Outcome.SOLVED)
            if outcomes and len(outcomes) >= wanted:
                yield assignment, pupil, Standing(True, f"{solved} of {wanted} right")
            elif outcomes:
                yield assignment, pupil, Standing(False, f"Tried {len(outcomes)} of {wanted}")

    def questions(self, assignment: Assignment, pupils: Sequence[Pupil]) -> list[Question]:
        found: dict[str, Question] = {}
        for _, pupil, outcomes in _tried([assignment], pupils):
            for key, outcome in outcomes.items():
                new = Question(key, puzzle_label(key), reverse("training:puzzle", args=[key]))
                found.setdefault(key, new).answers.append(Answer(pupil, _VERDICTS[outcome]))
        return sorted(found.values(), key=lambda each: each.right - len(each.answers))


def _wanted(assignment: Assignment) -> int:
    """One that names a single concept may ask for more puzzles than that has now."""
    return min(assignment.puzzles, len(picking.puzzles_on(picking.topic(assignment.theme))))


def puzzle_label(key: str) -> str:
    puzzle = offered().get(key)
    return f"Holding {hand_text(puzzle.view.hand)}" if puzzle else "A puzzle that has been retired"


def _tried(
    assignments: Sequence[Assignment], pupils: Sequence[Pupil]
) -> Iterator[tuple[Assignment, Pupil, dict[str, str]]]:
    """The outcome of the first try at each puzzle that counts, by the puzzle's id."""
    who = by_player(pupils)
    attempts = PuzzleAttempt.objects.order_by("pk").filter(
        player__in=list(who),
        pk__gt=min(each.after_attempt for each in assignments),
    )
    rows = defaultdict(list)
    for row in attempts:
        rows[row.player_id].append(row)
    for assignment in assignments:
        for player, pupil in who.items():
            outcomes: dict[str, str] = {}
            for row in rows[player]:
                counts = row.pk > assignment.after_attempt and picking.is_on(row, assignment.theme)
                if counts and len(outcomes) < assignment.puzzles:
                    outcomes.setdefault(row.puzzle, row.outcome)
            yield assignment, pupil, outcomes
