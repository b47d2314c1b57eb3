"""A hint's time, its steadiness under another seed, its reasons and the truth of its facts."""

import time
from collections import Counter
from collections.abc import Sequence

import numpy as np

from benchmarks.coach.games import mixed_hands, share
from engine import coach
from engine.coach.reasons import MATTERS, is_forced
from engine.coach.search import forget, same_as
from engine.history import steps
from engine.rules import Rules
from tests.engine.coach.claims import check
from tests.engine.coach.truth import Truth

SIZE = 100


def run(hands: int, seed: int, rules: Sequence[Rules]) -> None:
    seconds, tally, concepts = [], Counter[str](), Counter[coach.Concept]()
    for played in mixed_hands(rules, seed, hands):
        for state, made in steps(played):
            view = state.view(made.seat)
            if view.turn != made.seat or is_forced(view):
                continue
            forget()
            start = time.process_time()
            hint = coach.hint(view)
            seconds.append(time.process_time() - start)

            grades = [coach.grade(view, option.move) for option in hint.options]
            truth = Truth(state, made.seat)
            for text in {hint.reason, *(grade.reason for grade in grades)}:
                tally["facts"] += len(check(truth, text))
            for grade in grades:
                tally["errors"] += grade.mark.is_error
                tally["errors explained"] += grade.mark.is_error and _is_idea(grade.concept)

            # A decision matters if any move clearly loses points, or, strictly, the next best.
            losses = [-o.points if not o.equal else 0 for o in hint.options[1:]]
            same = len(same_as(view, hint.move)) - 1
            for name, loss in (("matter", max(losses)), ("sharp", losses[same])):
                tally[name] += loss >= MATTERS
                tally[f"{name} explained"] += loss >= MATTERS and _is_idea(hint.concept)
            concepts[hint.concept] += 1

            second = coach.grade(view, hint.move, seed=1).mark
            tally["marked down"] += second.is_error
            tally["not best"] += second is not coach.Mark.BEST
    total, (median, p95, most) = len(seconds), 1000 * np.percentile(seconds, [50, 95, 100])
    print(f"{total} decisions with a real choice")
    print(f"CPU time of a hint: median {median:.0f} ms, p95 {p95:.0f} ms, most {most:.0f} ms")
    print(f"Under another seed, an error: {share(tally['marked down'], total)}")
    print(f"Under another seed, less than best: {share(tally['not best'], total)}")
    for name, words in [
        ("matter", f"where some move loses {MATTERS} points"),
        ("sharp", f"where every other move loses {MATTERS} points"),
        ("errors", "for a move graded as an error"),
    ]:
        print(f"A concept {words}: {share(tally[f'{name} explained'], tally[name])}")
    print(f"Concepts used in hints: {sum(map(_is_idea, concepts))}")
    print(f"Stated facts checked against the deal, all true: {tally['facts']}")


def _is_idea(concept: coach.Concept) -> bool:
    return concept not in (coach.Concept.NUMBERS, coach.Concept.ONLY_CHOICE)
