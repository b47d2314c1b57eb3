"""Games between bots, as a source of real positions."""

import random
import signal
import threading
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import TypeVar

from tqdm import tqdm

from engine import ai
from engine.ai import Level
from engine.coach import Hint
from engine.coach.reasons import is_forced
from engine.coach.search import MATTERS
from engine.game import next_round
from engine.history import steps
from engine.round import Round, shuffled_hands
from engine.rules import Rules
from engine.view import SeatView

T = TypeVar("T")

#: A game that goes on longer, as two sides that keep being set can, is left unfinished.
MOST_HANDS = 40
#: A table like a learner's, whose errors lead to positions that experts alone don't reach.
MIXED = (Level.CASUAL, Level.CASUAL, Level.EXPERT, Level.EXPERT)
LEVELS = (Level.CASUAL, Level.STRONG, Level.EXPERT)


def game(
    rules: Rules, rng: random.Random, levels: Sequence[Level], effort: float
) -> Iterator[Round]:
    """Each finished hand of one game."""
    state = Round.start(rules, shuffled_hands(rules, rng), rng.choice(rules.seats))
    for _ in range(MOST_HANDS):
        seed = rng.getrandbits(31)
        while (seat := state.turn) is not None:
            state = state.play(ai.choose(state.view(seat), levels[seat], seed, effort))
        yield state
        if state.score is None or state.score.winner is not None:
            return
        state = next_round(state, shuffled_hands(rules, rng))


def mixed_hands(rules: Sequence[Rules], seed: int, hands: int) -> Iterator[Round]:
    """Hands from a game under each of these rules in turn, by bots that don't search."""
    rng = random.Random(seed)
    endless = (played for each in cycle(rules) for played in game(each, rng, MIXED, effort=0))
    return until_stopped(islice(endless, hands), hands, "hands")


def decisions(rules: Sequence[Rules], seed: int, number: int, rate: float) -> Iterator[Round]:
    """Positions with a real choice, from whole games between bots of mixed levels.

    Each is taken at this `rate`, so that few come from any one hand.
    """
    rng = random.Random(seed)

    def endless() -> Iterator[Round]:
        for each in cycle(rules):
            levels = [rng.choice(LEVELS) for _ in each.seats]
            for played in game(each, rng, levels, effort=0):
                for state, made in steps(played):
                    if rng.random() < rate and not is_forced(state.view(made.seat)):
                        yield state

    return until_stopped(islice(endless(), number), number, "decisions")


def mover(state: Round) -> SeatView:
    assert state.turn is not None
    return state.view(state.turn)


def matters(hint: Hint) -> bool:
    """Return whether some move clearly loses 3 points or more."""
    return any(-option.points >= MATTERS and not option.equal for option in hint.options)


def until_stopped(items: Iterable[T], total: int, unit: str) -> Iterator[T]:
    """With a progress bar. Ctrl+C ends it after the item in hand, so the figures still print."""
    stop, done = threading.Event(), 0
    signal.signal(signal.SIGINT, lambda *_: stop.set())
    for item in tqdm(items, total=total, unit=unit, disable=None):
        yield item
        done += 1
        if stop.is_set():
            break
    print(f"{done} {unit}")


def share(part: int, whole: int) -> str:
    return f"{part / whole:.2%} ({part} of {whole})" if whole else "none met"
