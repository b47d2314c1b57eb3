"""A hand's review: its time, and how long it holds up the thread that serves live tables."""

import threading
import time
from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.coach.games import mixed_hands
from engine import coach
from engine.coach.search import forget
from engine.rules import Rules

SIZE = 40
TICK = 0.005


def run(hands: int, seed: int, rules: Sequence[Rules]) -> None:
    rounds, seconds = list(mixed_hands(rules, seed, hands)), []

    def review_all() -> None:
        for played in rounds:
            forget()
            start = time.thread_time()
            coach.review_round(played, 0)
            seconds.append(time.thread_time() - start)

    idle, busy = _delays(lambda: time.sleep(5)), _delays(review_all)
    median, p95, most = np.percentile(seconds, [50, 95, 100])
    print(f"CPU time of a review: median {median:.2f} s, p95 {p95:.2f} s, most {most:.2f} s")
    for name, delays in (("idle", idle), ("during reviews", busy)):
        p95, p99 = 1000 * np.percentile(delays, [95, 99])
        print(f"Another thread wakes late, {name}: p95 {p95:.1f} ms, p99 {p99:.1f} ms")


def _delays(work: Callable[[], None]) -> list[float]:
    """How late this thread wakes from each short sleep while another does the work."""
    worker, delays = threading.Thread(target=work), []
    worker.start()
    while worker.is_alive():
        start = time.perf_counter()
        time.sleep(TICK)
        delays.append(time.perf_counter() - start - TICK)
    return delays
