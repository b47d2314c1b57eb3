"""CPU time on one core, which a busy machine disturbs less than it does the clock."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import pyspiel

from benchmarks.ai.strength import expert_states
from engine import ai
from engine.ai import encoding, kernels
from engine.ai.kernels import layout
from engine.ai.position import Position
from engine.ai.search import Search
from engine.legal import honest_moves
from engine.rules import CLASSIC
from engine.view import SeatView

HANDS = 25
START = """
import time, engine.ai
engine.ai.warm_up()
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(f"a warm start: {time.process_time():.1f} s, {int(peak.split()[1]) / 1024:.0f} MB")
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return time.thread_time() - start


def openspiel_rate(hands: int, rng: random.Random) -> float:
    """Random hands a second. The deal is left out of its time, though not out of the kernels'."""
    game, spent = pyspiel.load_game("spades"), 0.0
    for _ in range(hands):
        state = game.new_initial_state()
        for action in rng.sample(range(52), 52):
            state.apply_action(action)
        start = time.thread_time()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        spent += time.thread_time() - start
    return hands / spent


def random_rate(hands: int) -> float:
    table = encoding.standing(CLASSIC, (), ())
    table["bids"] = 3
    return hands / seconds(partial(kernels.load().play_at_random, table, hands))


def policy_rate(view: SeatView, hands: int) -> float:
    """Hands a second, bid and played by the policy in all four seats."""
    at = Position(view, honest_moves(view), 0)
    deals, tables = Search(at, at.moves).deals(hands, steps=16), np.array([at.table] * 2)
    moves, results = np.array([layout.LOOK]), np.zeros((hands, 1), layout.RESULT)
    lines, play_out = np.zeros((0, 0), layout.LINE), kernels.load().play_out
    play = partial(play_out, at.net, at.work, tables, deals, moves, 0, results, lines)
    return hands / seconds(play)


def run(seed: int) -> None:
    """playouts a second, time a move, and the time and memory of a start"""
    views = [s.view(s.turn) for s in expert_states(HANDS, seed) if s.turn is not None]
    theirs, ours = openspiel_rate(10_000, random.Random(seed)), random_rate(1_000_000)
    print(f"random playouts a second: {ours:,.0f}; OpenSpiel {theirs:,.0f}; x{ours / theirs:.0f}")
    print(f"policy playouts a second: {policy_rate(views[0], 30_000):,.0f}")

    views = [view for view in views if len(honest_moves(view)) > 1]
    jobs: dict[str, Callable[[SeatView], object]] = {
        **{level.value: partial(ai.choose, level=level) for level in ai.Level},
        "expert, effort 0": partial(ai.choose, level=ai.Level.EXPERT, effort=0),
    }
    for name, job in {**jobs, "evaluate": ai.evaluate}.items():
        times = [1000 * seconds(partial(job, view)) for view in views[:: 1 if name in jobs else 3]]
        at = statistics.quantiles(times, n=100, method="inclusive")
        print(f"{name}: median {at[49]:.2f}, p95 {at[94]:.2f}, p99 {at[98]:.2f} ms ({len(times)})")
    sys.stdout.flush()
    subprocess.run([sys.executable, "-c", START], check=True)
