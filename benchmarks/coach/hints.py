"""A hint's time, the truth of its facts, its variety, and its steadiness under another seed."""

import re
import time
from collections import Counter
from collections.abc import Sequence

import numpy as np

from benchmarks.coach.games import decisions, matters, mover, share
from engine import coach
from engine.cards import Card
from engine.coach.claims import Basis
from engine.rules import Rules

UNIT, SIZE = "size", 1000
_VARIABLE = re.compile(
    r"(10|\w)[♠♥♦♣]|\d+½?|West|East|North|Partner|spades?|hearts?|clubs?|diamonds?"
)


def run(size: int, seed: int, rules: Sequence[Rules]) -> None:
    hint_times, show_times, tally = [], [], Counter[str]()
    patterns = {place: Counter[str]() for place in ("opens", "follows the advice in", "ends")}
    for number, state in enumerate(decisions(rules, seed, size, rate=0.1)):
        view, start = mover(state), time.process_time()
        hint = coach.hint(view)
        hint_times.append(time.process_time() - start)
        for claim in hint.claims:
            if claim.basis is Basis.FACT:
                tally["facts"] += 1
                tally["true"] += claim.holds(state, view.seat)
        if number % 5 == 0:
            tally["regraded"] += 1
            tally["marked down"] += coach.grade(view, hint.move, seed=1).mark.is_error
            if isinstance(worst := hint.options[-1].move, Card):
                start = time.process_time()
                coach.show(view, worst)
                show_times.append(time.process_time() - start)
        if matters(hint):
            said = [_VARIABLE.sub("_", each) for each in re.split(r"(?<=\.) ", hint.reason)]
            for place, sentence in zip(patterns, (said[0], said[:2][-1], said[-1]), strict=True):
                patterns[place][sentence] += 1
            tally["matter"] += 1
            tally["no idea"] += hint.concept is coach.Concept.NUMBERS
            tally["infers"] += any(claim.kind.startswith("likely") for claim in hint.claims)
            tally["words"] += len(hint.reason.split())
            tally["brief words"] += len(hint.brief.split())
    for name, times in (("a hint", hint_times), ('"Show me", after a hint', show_times)):
        median, p95 = 1000 * np.percentile(times, [50, 95])
        print(f"CPU time of {name}: median {median:.0f} ms, p95 {p95:.0f} ms")
    print(f"Stated facts that are true of the deal: {share(tally['true'], tally['facts'])}")
    print(f"An error under another seed: {share(tally['marked down'], tally['regraded'])}")
    total = tally["matter"]
    print(f"Of {total} hints where 3 points or more ride on the decision:")
    print(f"  no idea accounts for the gap in {share(tally['no idea'], total)}")
    print(f"  a card or a void is inferred in {share(tally['infers'], total)}")
    print(
        f"  {tally['words'] / total:.0f} words in full, {tally['brief words'] / total:.0f} in brief"
    )
    for place, found in patterns.items():
        pattern, times_met = found.most_common(1)[0]
        print(f"  {pattern!r} {place} {share(times_met, total)}")
