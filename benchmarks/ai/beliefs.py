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
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC

HANDS, POSITIONS_A_HAND = 150, 3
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
            if None not in state.bids and len(state.plays) in moments:
                yield state


def worst_band(stated: Any, happened: Any, show: bool) -> float:
    """The widest gap between what was stated and what happened, over ten bands of chance."""
    gaps = []
    for band in range(10):
        inside = (np.floor(10 * stated) == band) & (stated > 0)
        if inside.sum() >= 100:
            said, real = stated[inside].mean(), happened[inside].mean()
            gaps.append(abs(said - real))
            if show:
                print(f"  stated {said:.1%}, happened {real:.1%} ({inside.sum()})")
    return float(max(gaps))


def measure(states: Sequence[Round], show: bool = True) -> None:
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
    band = worst_band(chances.ravel(), truth.ravel(), show)
    void_band = worst_band(*np.array(voids).T, show=False)
    print(
        f"  log loss {loss:.4f}, {1 - loss / plain_loss:.1%} better than the plain guess; "
        f"worst band {100 * band:.1f} points, for voids {100 * void_band:.1f}; "
        f"{statistics.quantiles(times, n=20)[-1]:.0f} ms at p95 ({len(states)} positions)"
    )


def run(seed: int) -> None:
    """whether the chances of who holds each card come true"""
    for name, levels in TABLES.items():
        print(name)
        measure(list(positions(levels, HANDS, seed)))
