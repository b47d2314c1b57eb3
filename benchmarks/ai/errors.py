"""Whether `Estimate.error` tells the truth: search each position twice, with different seeds."""

import math
import statistics

from benchmarks.ai.strength import expert_states
from engine import ai

HANDS, EVERY = 30, 3


def run(seed: int) -> None:
    """how far the coach's points move under another seed, against the errors that it states"""
    misses, runners_up = [], []
    for state in list(expert_states(HANDS, seed))[::EVERY]:
        if state.turn is None:
            continue
        view = state.view(state.turn)
        one, other = (ai.evaluate(view, seed=seed + step) for step in range(2))
        # Errors are those of gaps from the best move, so they compare only where that is the same.
        rivals = {o.points: o for o in one.options if o.error}
        runners_up += [option.error for option in rivals.values()][:1]
        if one.best.move == other.best.move:
            for first in rivals.values():
                second = other.of(first.move)
                spread = math.hypot(first.error, second.error)
                misses.append(abs(first.points - second.points) / spread)
    print(f"{len(runners_up)} decisions, {len(misses)} gaps")
    for errors, normal in ((1, "68.3%"), (2, "95.4%"), (3, "99.7%")):
        share = statistics.fmean(miss < errors for miss in misses)
        print(f"gaps that agree within {errors} stated errors: {share:.1%} (in theory {normal})")
    deciles = statistics.quantiles(runners_up, n=10)
    print(f"error between the best two moves: median {deciles[4]:.1f}, p90 {deciles[8]:.1f} points")
