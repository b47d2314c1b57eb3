"""How often the answer to a "who holds it?" puzzle is true of the real deal, by level of play.

python -m benchmarks.readings
"""

import random
from statistics import fmean

from engine import ai
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC
from lessons.puzzles.collection.reading import cards_to_place, reading_from

DEALS = 120


def inferences(level: ai.Level) -> list[tuple[float, bool]]:
    """The stated chance of each uncertain answer, and whether it was true. At most one a deal."""
    rng, found = random.Random(1), []
    for _ in range(DEALS):
        state, here = Round.start(CLASSIC, shuffled_hands(CLASSIC, rng), dealer=3), None
        while state.turn is not None and here is None:
            view = state.view(state.turn)
            readings = (reading_from(view, card) for card, _ in cards_to_place(view))
            if here := next((each for each in readings if each and not each.certain), None):
                found.append((here.chance / 1000, here.card in state.hand(here.holder)))
            state = state.play(ai.choose(view, level, rng.getrandbits(30), effort=0))
    return found


if __name__ == "__main__":
    for level in (ai.Level.EXPERT, ai.Level.CASUAL):
        stated, true = zip(*inferences(level), strict=True)
        print(f"{level}: stated {fmean(stated):.0%}, true in {sum(true)} of {len(true)}")
