"""How well the stated chances of who holds each card match what is really held."""

import random
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from engine import ai
from engine.ai import Level
from engine.ai.beliefs import beliefs
from engine.cards import Suit
from engine.game import next_round
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC

HANDS, POSITIONS_A_HAND = 120, 3
LEAST_IN_A_BAND = 100
TABLES: dict[str, Sequence[Level]] = {
    "mixed levels": tuple(Level),
    "casual": (Level.CASUAL,),
    "expert": (Level.EXPERT,),
}
#: The expert's effort here. A full search plays few cards differently, and takes far longer.
EFFORT = 0.2


def positions(levels: Sequence[Level], hands: int, seed: int) -> Iterator[Round]:
    """Some moments of play from each hand of fresh games. Each seat's level is drawn by hand."""
    rng = random.Random(f"beliefs {seed}")
    state = None
    for _ in range(hands):
        deal = shuffled_hands(CLASSIC, rng)
        if state is None or state.score is None or state.score.winner is not None:
            state = Round.start(CLASSIC, deal, rng.randrange(4))
        else:
            state = next_round(state, deal)
        moments, seated = rng.sample(range(48), POSITIONS_A_HAND), rng.choices(levels, k=4)
        while (seat := state.turn) is not None:
            state = state.play(ai.choose(state.view(seat), seated[seat], seed, EFFORT))
            if state.phase is Phase.PLAYING and len(state.plays) in moments:
                yield state


def bands(stated: Any, happened: Any) -> Iterator[tuple[float, float, int]]:
    """For each band of ten points: the mean chance stated, the share that happened, the count."""
    for band in range(10):
        inside = (np.floor(10 * stated) == band) & (stated > 0)
        if inside.sum() >= LEAST_IN_A_BAND:
            yield stated[inside].mean(), happened[inside].mean(), inside.sum()


def measure(states: Sequence[Round]) -> None:
    stated, plain, held, voids, times = [], [], [], [], []
    for state in states:
        assert state.turn is not None
        view, start = state.view(state.turn), time.thread_time()
        found = beliefs(view)
        times.append(1000 * (time.thread_time() - start))
        hands = [state.hand(seat) for seat in CLASSIC.seats]
        for card in view.unseen:
            stated.append(found.holders[card])
            plain.append(found.plain[card])
            held.append([card in hand for hand in hands])
        voids += [
            (found.voids[seat][suit], not CLASSIC.pack.holding(hands[seat], suit))
            for seat in CLASSIC.seats
            for suit in Suit
        ]
    chances, truth = np.array(stated), np.array(held)
    loss, plain_loss = -np.log(chances[truth]).mean(), -np.log(np.array(plain)[truth]).mean()
    print(f"  log loss {loss:.4f}: {1 - loss / plain_loss:.1%} better than the plain guess")
    print(f"  {statistics.quantiles(times, n=20)[-1]:.0f} ms at p95, in {len(states)} positions")
    for what, figures in (
        ("cards", (chances.ravel(), truth.ravel())),
        ("voids", np.array(voids).T),
    ):
        for said, real, count in bands(*figures):
            print(f"  {what}: stated {said:5.1%}, happened {real:5.1%} ({count})")


def run(seed: int) -> None:
    """whether the chances of who holds each card come true"""
    for name, levels in TABLES.items():
        print(name)
        measure(list(positions(levels, HANDS, seed)))
