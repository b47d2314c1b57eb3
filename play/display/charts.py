"""Figures as coordinates for templates/chart.html. Both axes run from 0 to 100."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean

MOST_BARS = 40
#: So that one hand doesn't fill the chart.
FEWEST_PLACES = 10
AVERAGED_OVER = 5
BAR_SHARE = 0.7
#: The least gap between two marks' labels, so that neither covers the other.
LABEL_HEIGHT = 6


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Chart:
    ticks: Sequence[tuple[int, float]]  #: each value on the axis, with its y
    line: str
    bars: Sequence[Bar] = ()
    band: str = ""  #: the outline of the doubt around the line
    marks: Sequence[tuple[str, float, float]] = ()  #: a name, its line's y and its label's


def loss_chart(losses: Sequence[float]) -> Chart:
    """A bar for each hand, or for each few in a long history, under a running average."""
    size = math.ceil(len(losses) / MOST_BARS)
    spans = [(i, min(i + size, len(losses))) for i in range(0, len(losses), size)]
    values = [mean(losses[start:end]) for start, end in spans]
    axis, step = _Axis(0, max(10, *values)), 100 / max(len(values), FEWEST_PLACES)
    bars, line = [], []
    for place, ((start, end), value) in enumerate(zip(spans, values, strict=True)):
        label = f"Hand {end}" if end == start + 1 else f"Hands {start + 1} to {end}"
        middle, width = (place + 0.5) * step, BAR_SHARE * step
        height = max(1, 100 - axis.y(value))  # A perfect hand still shows.
        box = (middle - width / 2, 100 - height, width, height)
        bars.append(Bar(label, value, *(round(length, 2) for length in box)))
        line.append((middle, axis.y(mean(values[max(0, place + 1 - AVERAGED_OVER) : place + 1]))))
    return Chart(axis.ticks, _points(line), bars)


def rating_chart(ratings: Sequence[int]) -> Chart:
    """A line through two ratings or more."""
    axis, step = _Axis(min(ratings), max(ratings)), 100 / (len(ratings) - 1)
    return Chart(axis.ticks, _points([(i * step, axis.y(r)) for i, r in enumerate(ratings)]))


def band_chart(ratings: Sequence[tuple[int, int, int]], marks: Mapping[str, int]) -> Chart:
    """A line through two ratings or more, each as (low, rating, high), against named levels."""
    lows, middles, highs = zip(*ratings, strict=True)
    axis = _Axis(min(*lows, *marks.values()), max(*highs, *marks.values()), steps=5)
    step = 100 / (len(ratings) - 1)

    def placed(values: Sequence[int]) -> list[tuple[float, float]]:
        return [(place * step, axis.y(value)) for place, value in enumerate(values)]

    named, label_y = [], -math.inf
    for name, value in sorted(marks.items(), key=lambda mark: -mark[1]):
        label_y = max(axis.y(value), label_y + LABEL_HEIGHT)
        named.append((name, axis.y(value), label_y))
    band = _points(placed(highs) + placed(lows)[::-1])
    return Chart(axis.ticks, _points(placed(middles)), band=band, marks=named)


class _Axis:
    """Runs between round numbers, in about this many `steps`."""

    def __init__(self, low: float, high: float, steps: int = 3) -> None:
        rough = max(high - low, steps) / steps
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
        self.low: int = step * math.floor(low / step)
        self.high: int = max(step * math.ceil(high / step), self.low + step)
        self.ticks = [(value, self.y(value)) for value in range(self.low, self.high + 1, step)]

    def y(self, value: float) -> float:
        return 100 * (self.high - value) / (self.high - self.low)


def _points(line: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in line)
