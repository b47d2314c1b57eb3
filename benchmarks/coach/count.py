"""How often the hand count, with its adjustments for the table, lands on the engine's bid."""

from collections import Counter
from collections.abc import Sequence

from benchmarks.coach.games import mixed_hands, share
from engine.coach.handcount import counted_bid
from engine.coach.search import evaluation_of, mark_of
from engine.history import steps
from engine.moves import Bid
from engine.rules import Rules

SIZE = 200


def run(hands: int, seed: int, rules: Sequence[Rules]) -> None:
    tally = Counter[str]()
    for played in mixed_hands(rules, seed, hands):
        for state, made in steps(played):
            if not isinstance(made.move, Bid):
                continue
            view = state.view(made.seat)
            found, counted = evaluation_of(view), counted_bid(view)
            best = found.best.move
            if not isinstance(best, int) or view.rules.is_nil(best):
                continue
            option = next((option for option in found.options if option.move == counted), None)
            tally["all"] += 1
            tally["is the engine's bid"] += counted == best
            tally["is within one of it"] += abs(counted - best) <= 1
            tally["is not graded as an error"] += (
                option is not None and not mark_of(option).is_error
            )
    total = tally.pop("all")
    for name, times in tally.items():
        print(f"The count {name}: {share(times, total)}")
