"""How often the hint finds a clear tactic."""

from collections import Counter
from collections.abc import Sequence

from tqdm import tqdm

from benchmarks.coach.games import mixed_hands, share
from engine import coach
from engine.history import steps
from engine.position import position_to_json
from engine.rules import Rules
from tests.engine.coach.tactics import clear_tactic

SIZE = 5000
#: Some kinds come up far more often than others, so each stops here.
MOST_OF_A_KIND = 500


def run(hands: int, seed: int, rules: Sequence[Rules]) -> None:
    met, right = Counter[str](), Counter[str]()
    for played in mixed_hands(rules, seed, hands):
        for state, made in steps(played):
            if len(state.trick.waiting) > 1:
                continue
            view = state.view(made.seat)
            name, cards = clear_tactic(view) or ("", ())
            if not name or met[name] == MOST_OF_A_KIND:
                continue
            hint = coach.hint(view)
            met[name] += 1
            right[name] += hint.move in cards
            if hint.move not in cards:
                tqdm.write(f"Missed ({name}): {position_to_json(view)}\n  {hint.reason}")
    for name in sorted(met):
        print(f"{name}: {share(right[name], met[name])}")
    print(f"All: {share(right.total(), met.total())}")
