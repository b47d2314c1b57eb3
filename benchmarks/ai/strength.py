"""Duplicate matches, as `spades arena` plays them."""

import random
from collections.abc import Iterator, Sequence

from engine import ai
from engine.ai import Level, arena
from engine.ai.matches import Interval
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, PRESETS


def match(teams: str, deals: int, seed: int, rules: str = "classic") -> None:
    print(f"\n[{rules}] ", end="")
    arena.main([*teams.split(), f"--deals={deals}", f"--seed={seed}", f"--rules={rules}"])


def levels(seed: int) -> None:
    """each level against the one below"""
    match("casual beginner", 500, seed)
    match("strong casual", 300, seed)
    match("expert strong", 400, seed)


def presets(seed: int) -> None:
    """expert against casual, on every preset"""
    for name in PRESETS:
        match("expert casual", 100, seed, name)


def house_rules(seed: int) -> None:
    """expert against casual, under the rules that the policy never trained on"""
    for rules, deals in (("solo", 120), ("tournament", 60), ('{"nil_pass": 2}', 80)):
        match("expert casual", deals, seed, rules)


def partner(seed: int) -> None:
    """what each level brings to a casual partner"""
    match("strong+casual casual", 200, seed)
    match("expert+casual casual", 200, seed)


def hurried(seed: int) -> None:
    """what the expert loses when a busy server cuts its search"""
    for effort in (0.3, 0):
        match(f"expert expert --effort={effort}", 400, seed)


def expert_states(hands: int, seed: int) -> Iterator[Round]:
    """Every state of some Classic hands between four experts."""
    rng = random.Random(f"experts {seed}")
    for number in range(hands):
        state = Round.start(CLASSIC, shuffled_hands(CLASSIC, rng), number % 4)
        yield state
        while state.turn is not None:
            state = state.play(ai.choose(state.view(state.turn), Level.EXPERT, seed))
            yield state


def bids(seed: int) -> None:
    """how the expert's contracts and Nils hold up against its own defence"""
    ends = [state for state in expert_states(300, seed) if state.turn is None]
    sides = [(end, side) for end in ends for side in CLASSIC.sides]
    seats = [(end, seat) for end in ends for seat in CLASSIC.seats]
    figures: dict[str, Sequence[float]] = {
        "contracts made": [end.needed(side) == 0 for end, side in sides],
        "bags a side": [max(end.counted(side) - end.contract(side), 0) for end, side in sides],
        "bids that are Nil": [end.bids[seat] == 0 for end, seat in seats],
        "Nils made": [end.nil_alive(seat) for end, seat in seats if end.bids[seat] == 0],
    }
    for name, values in figures.items():
        found = Interval.of([float(value) for value in values])
        print(f"{name}: {found.mean:.3f} ± {found.reach:.3f}, of {len(values)}")
