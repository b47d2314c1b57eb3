"""The calibration plot: a small square for each kind of chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

SIDE, GAP, LEFT, TOP = 150, 44, 58, 32
TOLERANCE = 0.05


@dataclass(frozen=True, slots=True)
class Bin:
    quoted: float
    happened: float
    margin: float  #: half of the 95% interval
    size: int

    @property
    def gap(self) -> float:
        return self.happened - self.quoted


def plot(curves: Mapping[str, Sequence[Bin]]) -> str:
    width, height = LEFT + len(curves) * (SIDE + GAP) - GAP // 2, TOP + SIDE + 44
    panels = [
        f'<g transform="translate({LEFT + place * (SIDE + GAP)} {TOP})">\n{_panel(*curve)}\n</g>'
        for place, curve in enumerate(curves.items())
    ]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" '
        'text-anchor="middle" fill="#1c2521">',
        "<title>Quoted chances against how often they came true</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<text transform="translate(16 {TOP + SIDE // 2}) rotate(-90)">Happened</text>',
        *panels,
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _at(quoted: float, happened: float) -> tuple[float, float]:
    return round(SIDE * quoted, 1), round(SIDE * (1 - min(max(happened, 0), 1)), 1)


def _panel(title: str, bins: Sequence[Bin]) -> str:
    edge = [(0, 0), (0, TOLERANCE), (1 - TOLERANCE, 1), (1, 1), (1, 1 - TOLERANCE), (TOLERANCE, 0)]
    band = " ".join("{},{}".format(*_at(*corner)) for corner in edge)
    parts = [
        f'<text x="{SIDE // 2}" y="-12" font-size="13" font-weight="bold">{title}</text>',
        f'<polygon points="{band}" fill="#dcefe3"/>',
        f'<path d="M0 0H{SIDE}V{SIDE}H0ZM0 {SIDE}L{SIDE} 0" fill="none" stroke="#aab6af"/>',
        f'<text x="{SIDE // 2}" y="{SIDE + 34}">Quoted</text>',
    ]
    for tick in (0, 0.5, 1):
        x, y = _at(tick, tick)
        parts.append(f'<text x="{x}" y="{SIDE + 16}">{tick:.0%}</text>')
        parts.append(f'<text x="-4" y="{y + 4}" text-anchor="end">{tick:.0%}</text>')
    for each in bins:
        x, y = _at(each.quoted, each.happened)
        low, high = (_at(0, each.happened + sign * each.margin)[1] for sign in (-1, 1))
        parts.append(f'<path d="M{x} {low}V{high}" stroke="#146048"/>')
        parts.append(f'<circle cx="{x}" cy="{y}" r="3" fill="#146048"/>')
    return "\n".join(parts)
