"""Measure what each bot level's decisions cost, to anchor the skill rating.

It rewrites play/ratings/anchors.json and the figures in docs/ratings.md. A search is most of the
work, so every level is asked for its move in each position, and one search prices all four.
"""

import argparse
import json
import random
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from math import ceil, sqrt
from pathlib import Path
from statistics import fmean, stdev, variance
from typing import Any, NamedTuple

from benchmarks.coach.games import game, until_stopped
from engine import ai
from engine.ai import Level
from engine.coach.reasons import is_forced
from engine.coach.reviewing import cost_of
from engine.history import steps
from engine.round import Round
from engine.rules import CLASSIC
from play.ratings.scale import ANCHORS_FILE, ANCHORS_FORMAT, Part, sample, scales, weighed

DOC = Path(__file__).parent.parent / "docs" / "ratings.md"
FIGURES = re.compile(r"(?<=<!-- figures -->\n).*(?=<!-- end of figures -->)", re.DOTALL)
#: In standard deviations: a player of either level is then taken for the right one 95% of the time.
ONE_SIDED = 1.645


class Hand(NamedTuple):
    bid: float
    cards: float
    nil: bool


def deals(seed: int) -> Iterator[list[dict[Level, Hand]]]:
    """For each deal of endless games between the four levels, each seat's costs by level."""
    rng = random.Random(seed)
    while True:
        for played in game(CLASSIC, rng, rng.sample(list(Level), 4), effort=0):
            # The bots' seeds differ from the coach's, or Expert would share its very noise.
            yield [costs(played, seat, rng.getrandbits(31)) for seat in CLASSIC.seats]


def costs(played: Round, seat: int, seed: int) -> dict[Level, Hand]:
    views = [state.view(seat) for state, made in steps(played) if made.seat == seat]
    nil, found = any(map(CLASSIC.is_nil, played.bids)), {}
    for level in Level:
        bid, *cards = (0 if is_forced(v) else cost_of(v, ai.choose(v, level, seed)) for v in views)
        found[level] = Hand(weighed([bid]), weighed(cards), nil)
    return found


def hands_to_tell(weaker: Sequence[float], stronger: Sequence[float]) -> int | None:
    """How many hands tell two levels apart, or None if these paired hands show no clear gap."""
    gaps = [first - second for first, second in zip(weaker, stronger, strict=True)]
    if fmean(gaps) <= 2 * stdev(gaps) / sqrt(len(gaps)):
        return None
    return ceil((ONE_SIDED * (stdev(weaker) + stdev(stronger)) / fmean(gaps)) ** 2)


def anchors(samples: Mapping[Level, Sequence[float]]) -> dict[str, Any]:
    means = {level: fmean(costs) for level, costs in samples.items()}
    if means[Level.BEGINNER] <= means[Level.EXPERT]:
        raise SystemExit("Beginner lost no more than Expert, so there is no scale. Use more deals.")
    return {
        "hands": len(samples[Level.EXPERT]),
        "costs": {level: round(mean, 2) for level, mean in means.items()},
        "dispersion": round(sum(map(variance, samples.values())) / sum(means.values()), 1),
        "hands_to_tell": {a: hands_to_tell(samples[a], samples[b]) for a, b in pairwise(Level)},
    }


def figures() -> str:
    """The doc's table, from the anchors on disk."""
    parts = scales().values()
    rows = [["", *(scale.part.title() for scale in parts)], ["---"] * (len(parts) + 1)]
    rows.append(["Hands measured", *(str(scale.hands) for scale in parts)])
    for level in Level:
        cells = (f"{scale.levels[level]} ({scale.costs[level]:.1f})" for scale in parts)
        rows.append([f"{level.title()}: rating (points lost a hand)", *cells])
    for weaker, stronger in pairwise(Level):
        cells = (str(scale.hands_to_tell[weaker] or "no clear gap") for scale in parts)
        rows.append([f"Hands to tell {weaker.title()} from {stronger.title()}", *cells])
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    command = json.loads(ANCHORS_FILE.read_text("utf-8"))["command"]
    return f"\nFrom `{command}`:\n\n{table}\n"


def write(hands: Sequence[Mapping[Level, Hand]], command: str) -> None:
    parts = {
        part: anchors({level: sample((hand[level] for hand in hands), part) for level in Level})
        for part in Part
    }
    data = {"format": ANCHORS_FORMAT, "command": command, "parts": parts}
    ANCHORS_FILE.write_text(json.dumps(data, indent=2) + "\n", "utf-8")
    table = figures()
    DOC.write_text(FIGURES.sub(table, DOC.read_text("utf-8")), "utf-8")
    print(table)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skill", description=__doc__)
    parser.add_argument("--deals", type=int, default=66, help="each gives four hands; 20 at least")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.deals < 20:
        parser.error("fewer than 20 deals may hold too few Nil hands to measure")
    ai.warm_up()
    done = list(until_stopped(islice(deals(options.seed), options.deals), options.deals, "deals"))
    command = f"{parser.prog} --deals {len(done)} --seed {options.seed}"
    write([hand for deal in done for hand in deal], command)
    print(f"{time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    main()
