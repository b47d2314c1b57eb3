"""How hard the shipped hands to master are, and whether the coach agrees with their plans.

python -m benchmarks.hands [--each]
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean

from engine.ai import Level, choose, evaluate
from engine.exercise import Layouts, verdict
from engine.legal import honest_moves
from engine.moves import Move
from engine.view import SeatView
from lessons.core.files import read_path
from lessons.core.layouts import layouts_of
from lessons.core.proof import plan_before
from lessons.core.schema import Play

HANDS = Path(__file__).parents[1] / "lessons" / "hands"

Chooser = Callable[[SeatView, int], Move]


def at_random(view: SeatView, seed: int) -> Move:
    return random.Random(f"{seed}{view.plays}").choice(honest_moves(view))


#: Each player in the learner's seat, and how many tries it gets at a hand.
PLAYERS: dict[str, tuple[Chooser, int]] = {
    "random": (at_random, 4),
    "beginner": (lambda view, seed: choose(view, Level.BEGINNER, seed), 4),
    "casual": (lambda view, seed: choose(view, Level.CASUAL, seed), 1),
    "strong": (lambda view, seed: choose(view, Level.STRONG, seed), 1),
    "expert": (lambda view, seed: choose(view, Level.EXPERT, seed, effort=0.3), 1),
}


def succeeds(layouts: Layouts, chooser: Chooser, seed: int) -> bool:
    moves: tuple[Move, ...] = ()
    while True:
        moves += layouts.replies(moves)
        state = layouts.round(moves).play(*moves)
        if not state.trick.cards and (met := verdict(layouts.goals, state)) is not None:
            return met
        moves += (chooser(state.view(0), seed),)


def gaps(step: Play, layouts: Layouts) -> Iterator[float]:
    """For each trap, the coach's points for the plan's card over the best card of the trap."""
    assert step.to_master is not None
    for trap in step.to_master.traps:
        moves = plan_before(layouts, trap.trick) or ()
        found, way = evaluate(layouts.round(moves).play(*moves).view(0)), layouts.way(moves)
        assert way is not None
        yield found.of(way).points - max(found.of(card).points for card in trap.cards)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", action="store_true", help="print a line for each hand too")
    each = parser.parse_args().each
    shares: dict[str, list[list[float]]] = defaultdict(list)
    every_gap: list[float] = []
    for path in sorted((HANDS / "content").glob("*.yaml")):
        lesson = read_path(path)
        step = lesson.step(0)
        assert isinstance(step, Play)
        layouts = layouts_of(step)
        assert layouts is not None
        found = list(gaps(step, layouts))
        row = [mean(succeeds(layouts, play, n) for n in range(k)) for play, k in PLAYERS.values()]
        shares[lesson.course].append(row)
        every_gap += found
        if each:
            print(lesson.slug, *(f"{share:4.0%}" for share in row), *map(round, found))
    print("Goals reached:", *PLAYERS)
    for course, rows in shares.items():
        print(course, *(f"{mean(column):4.0%}" for column in zip(*rows, strict=True)))
    agreed = sum(gap >= 1 for gap in every_gap)
    print(f"The coach prefers the plan by a point or more at {agreed} of {len(every_gap)} traps.")


if __name__ == "__main__":
    main()
