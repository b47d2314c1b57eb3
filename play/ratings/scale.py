"""From what some hands' decisions cost to a rating, its range, and the bots that it is like.

Errors come singly and at random, so the variance of a hand's cost grows with its mean, as a
count's does. The rating is linear in the square root of the mean, where the noise is even.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, variance
from typing import Protocol

from engine.ai.levels import Level
from engine.words import listed

ANCHORS_FILE = Path(__file__).with_name("anchors.json")
ANCHORS_FORMAT = 1
#: A rating rests on this many of the latest hands, and isn't given for fewer than `FEWEST`.
WINDOW, FEWEST = 100, 5
#: No decision weighs more points than this, or a few disasters would drown all the rest.
HEAVIEST = 20
BEGINNER_RATING, EXPERT_RATING = 1000, 2000
#: A range is this many standard errors each way, for 95%.
ERRORS = 1.96


class Part(StrEnum):
    OVERALL = "overall"
    BIDDING = "bidding"
    PLAY = "play"
    NIL = "nil"


_VERBS = {
    Part.OVERALL: "bid and play",
    Part.BIDDING: "bid",
    Part.PLAY: "play",
    Part.NIL: "play Nil hands",
}


class Costs(Protocol):
    """What one seat's bid and cards cost in a hand, and whether anybody bid Nil in it."""

    @property
    def bid(self) -> float | None: ...
    @property
    def cards(self) -> float: ...
    @property
    def nil(self) -> bool: ...


def weighed(costs: Iterable[float]) -> float:
    """The total of some decisions' costs, as the rating counts it."""
    return sum(min(cost, HEAVIEST) for cost in costs)


def sample(hands: Iterable[Costs], part: Part) -> list[float]:
    """The cost in this part of the game of each hand that has it."""
    match part:
        case Part.OVERALL:
            return [(hand.bid or 0) + hand.cards for hand in hands]
        case Part.BIDDING:
            return [hand.bid for hand in hands if hand.bid is not None]
        case _:
            return [hand.cards for hand in hands if hand.nil == (part is Part.NIL)]


@dataclass(frozen=True)
class Skill:
    """One part of a player's game. The figures mean nothing unless it is `rated`."""

    part: Part
    hands: int
    cost: float = 0  #: points a hand
    rating: int = 0
    low: int = 0
    high: int = 0
    comparison: str = ""  #: such as "like Strong", or "" if there are too few hands to tell
    nearest: Level | None = None

    @property
    def rated(self) -> bool:
        return self.hands >= FEWEST

    @property
    def clause(self) -> str:
        """Such as "bid like Strong", or ""."""
        return f"{_VERBS[self.part]} {self.comparison}" if self.comparison else ""


@dataclass(frozen=True)
class Scale:
    """The bots' figures for one part of the game, as `python -m benchmarks.skill` found them."""

    part: Part
    hands: int
    costs: Mapping[str, float]  #: by level, points a hand
    dispersion: float  #: the variance of a hand's cost, over its mean
    #: By level, the hands that tell it from the next one up; None if no gap was found.
    hands_to_tell: Mapping[str, int | None]

    @property
    def levels(self) -> dict[Level, int]:
        """Each level's rating, the lowest first."""
        ratings = {level: self._rating(sqrt(self.costs[level])) for level in Level}
        return dict(sorted(ratings.items(), key=lambda item: item[1]))

    def skill(self, costs: Sequence[float]) -> Skill:
        """The rating from the latest of these hands' costs."""
        costs = costs[-WINDOW:]
        hands = len(costs)
        if hands < FEWEST:
            return Skill(self.part, hands)
        mean = fmean(costs)
        # A few hands often hold no error at all, so their own variance can't be trusted alone.
        dispersion = max(self.dispersion, variance(costs) / mean if mean else 0)
        doubt = ERRORS * sqrt(dispersion * (1 / hands + 1 / self.hands)) / 2
        # As for any count, the worse end allows for one more error than was seen.
        low = self._rating(sqrt(mean + dispersion / hands) + doubt)
        rating, high = self._rating(sqrt(mean)), self._rating(max(0, sqrt(mean) - doubt))
        levels, comparison = self.levels, self._comparison(low, high)
        nearest = min(levels, key=lambda level: abs(levels[level] - rating)) if comparison else None
        return Skill(self.part, hands, mean, rating, low, high, comparison, nearest)

    def _rating(self, root: float) -> int:
        worst, best = sqrt(self.costs[Level.BEGINNER]), sqrt(self.costs[Level.EXPERT])
        share = (worst - root) / (worst - best)
        return max(0, int(round(BEGINNER_RATING + share * (EXPERT_RATING - BEGINNER_RATING), -1)))

    def _comparison(self, low: int, high: int) -> str:
        names = {level.title(): rating for level, rating in self.levels.items()}
        within = [name for name, rating in names.items() if low <= rating <= high]
        under = [name for name, rating in names.items() if rating < low]
        over = [name for name, rating in names.items() if rating > high]
        if within:
            return f"like {listed(within, 'or')}" if len(within) <= 2 else ""
        if under and over:
            return f"between {under[-1]} and {over[0]}"
        return f"above {under[-1]}" if under else f"below {over[0]}"


@cache
def scales() -> dict[Part, Scale]:
    """The shipped anchors."""
    data = json.loads(ANCHORS_FILE.read_text("utf-8"))
    if data["format"] != ANCHORS_FORMAT:
        raise ValueError(f"{ANCHORS_FILE} has format {data['format']}, not {ANCHORS_FORMAT}.")
    return {part: Scale(part, **data["parts"][part]) for part in Part}


def summary(skills: Iterable[Skill]) -> str:
    """Such as "You bid like Strong and play like Casual.", or "" if nothing can be told yet."""
    clauses = {skill.part: skill.clause for skill in skills}
    overall = clauses.pop(Part.OVERALL, "")
    if overall and not (clauses[Part.BIDDING] and clauses[Part.PLAY]):
        return f"Taken together, you {overall}."
    known = [clause for clause in clauses.values() if clause]
    return f"You {listed(known)}." if known else ""
