"""Winning chances and the split of luck from skill, as figures for a template to draw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.coach import Luck
from engine.coach.costs import chance_text, near_the_end
from engine.moves import LOOK
from play.review.models import ReviewedHand
from play.review.verdicts import Badge, Verdict, moments, percent_lost, verdicts

#: A hand's graph zooms in, but never so far that noise looks like a swing.
LEAST_RANGE = 40
MOST_TICKS = 7
_CAUSES = {
    "deal": ("The deal", "what your cards promised"),
    "skill": ("Your decisions", "against the coach’s choices"),
    "luck": ("Luck", "the other hands, and their play"),
    "result": ("Result", "your points less theirs"),
}


@dataclass(frozen=True, slots=True)
class Point:
    label: str
    win: float
    url: str
    tick: str = ""
    badge: Badge | None = None  #: for an error made here
    listed: bool = True  #: has a row in the graph's table

    @property
    def percent(self) -> str:
        return chance_text(self.win)

    @property
    def title(self) -> str:
        mark = f", {self.badge.label.lower()}" if self.badge else ""
        return f"{self.label}: {self.percent}{mark}"


@dataclass(frozen=True, slots=True)
class Graph:
    """Places are percentages of the plot, from its top left, so it fits any width."""

    points: Sequence[Point]
    low: int = 0
    high: int = 100
    current: int | None = None

    def y(self, percent: float) -> float:
        return round(100 * (self.high - percent) / (self.high - self.low), 1)

    @property
    def placed(self) -> list[tuple[Point, float, float]]:
        gap = 100 / (len(self.points) - 1)
        return [(p, round(i * gap, 2), self.y(100 * p.win)) for i, p in enumerate(self.points)]

    @property
    def here(self) -> Point | None:
        return None if self.current is None else self.points[self.current]

    @property
    def line(self) -> str:
        return " ".join(f"{x},{y}" for _, x, y in self.placed)

    @property
    def levels(self) -> list[tuple[int, float]]:
        middle = [50] if 15 < self.y(50) < 85 else []
        return [(percent, self.y(percent)) for percent in (self.high, *middle, self.low)]

    @property
    def summary(self) -> str:
        wins = sorted(self.points, key=lambda point: point.win)
        return (
            f"Your chance of winning the game went from {self.points[0].percent} to "
            f"{self.points[-1].percent}. Lowest: {wins[0].percent} ({wins[0].label}). "
            f"Highest: {wins[-1].percent} ({wins[-1].label})."
        )


def hand_graph(hand: ReviewedHand, url: str, step: int | None = None) -> Graph | None:
    """A point for each of the seat's moves. `step` is where the reader stands, if anywhere."""
    if hand.review is None:
        return None
    chances, errors = hand.review.chances, _errors(verdicts(hand))
    points = [
        Point(c.label, c.win, f"{url}?step={c.step}", _tick(c.label), errors.get(c.step))
        for c in chances
    ]
    wins = [100 * chance.win for chance in chances]
    spare = max(0, LEAST_RANGE - (max(wins) - min(wins))) / 2
    low = max(0, min(10 * math.floor((min(wins) - spare) / 10), 100 - LEAST_RANGE))
    high = min(100, max(10 * math.ceil((max(wins) + spare) / 10), low + LEAST_RANGE))
    current = None if step is None else sum(chance.step <= step for chance in chances) - 1
    return Graph(points, low, high, current)


def game_graph(hands: Sequence[tuple[ReviewedHand, str]]) -> Graph:
    """Every reviewed hand's graph end to end, each given with its address."""
    points: list[Point] = []
    every, worst = math.ceil(len(hands) / MOST_TICKS), moments(*(hand for hand, _ in hands))
    for hand, url in hands:
        assert hand.review is not None
        first, *during, last = hand.review.chances
        errors = _errors([verdict for verdict in worst if verdict.hand is hand])
        if not points:
            points.append(Point("Start", first.win, url, "Hand"))
        for chance in during:
            label, there = f"Hand {hand.number}, {chance.label.lower()}", f"?step={chance.step}"
            badge = errors.get(chance.step)
            points.append(Point(label, chance.win, url + there, "", badge, listed=bool(badge)))
        tick = "" if hand.number % every else str(hand.number)
        points.append(Point(f"After hand {hand.number}", last.win, url, tick))
    return Graph(points)


def _errors(some: Sequence[Verdict]) -> dict[int, Badge]:
    return {verdict.step: verdict.badge for verdict in some if verdict.decision.mark.is_error}


def _tick(label: str) -> str:
    return {"Result": "End"}.get(label, label if label in ("Deal", "Trick 5", "Trick 10") else "")


@dataclass(frozen=True, slots=True)
class Part:
    """One bar of the split, as percentages of a plot whose middle is zero."""

    name: str
    title: str
    meaning: str
    points: int
    x: float
    width: float
    unit: str = ""

    @property
    def tone(self) -> str:
        return "loss" if self.points < 0 else "gain"


def split(lucks: Sequence[Luck]) -> list[Part]:
    """The deal, the decisions and the luck of these hands, and then what they add up to."""
    return _parts({name: round(sum(getattr(luck, name) for luck in lucks)) for name in _CAUSES})


def hand_split(hand: ReviewedHand) -> list[Part]:
    """In points, or near the end of a game in the chance of winning it."""
    assert hand.review is not None
    first = next((each for each in verdicts(hand) if each.decision.move != LOOK), None)
    if first is None or not near_the_end(hand.round):
        return split([hand.review.luck] if hand.review.luck else [])
    start, *_, end = (round(100 * chance.win) for chance in hand.review.chances)
    deal, skill = round(100 * first.options[0].win) - start, -percent_lost(hand)
    result = end - start
    *causes, total = _parts(
        {"deal": deal, "skill": skill, "luck": result - deal - skill, "result": result}, "%"
    )
    return [*causes, replace(total, meaning="the change in your chance of winning")]


def _parts(totals: dict[str, int], unit: str = "") -> list[Part]:
    scale = 50 / max(20, *map(abs, totals.values()))
    return [
        Part(
            name,
            *_CAUSES[name],
            points=total,
            x=round(50 + scale * min(total, 0), 1),
            width=round(scale * abs(total), 1),
            unit=unit,
        )
        for name, total in totals.items()
    ]
