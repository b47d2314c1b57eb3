"""The coach's figures, laid out for a page."""

from collections.abc import Sequence
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from engine.coach import Option
from engine.coach.costs import chance_text, near_the_end
from engine.view import SeatView
from engine.words import count, signed

CHANCES = {"make": "Make", "set_them": "Set them", "nil": "Our Nil", "their_nil": "Their Nil"}
BAR, TALLEST = 34, 44


def comparison_columns(options: Sequence[Option], view: object = None) -> dict[str, Any]:
    """A row for each option, with a column for each chance that is at stake.

    Given a `view` in which the game may end, the chance of winning it stands in for points.
    """
    ending = isinstance(view, SeatView) and near_the_end(view)
    shown = [name for name in CHANCES if any(getattr(o, name) is not None for o in options)]
    rows = []
    for option in options:
        worth = chance_text(option.win) if ending else _points_behind(option, options[0])
        chances = [_percent(getattr(option, name)) for name in shown]
        rows.append((option, [worth, *chances, f"{option.bags:.1f}"]))
    titles = ["Win the game" if ending else "Points", *(CHANCES[name] for name in shown), "Bags"]
    return {"titles": titles, "rows": rows, "in_points": not ending}


def _points_behind(option: Option, best: Option) -> str:
    if option is best:
        return "best"
    if option.equal:
        return "unclear" if option.unclear else "equal"
    return signed(round(option.points))  # As the coach's sentences round it.


def trick_chart(chances: Sequence[float]) -> SafeString:
    """A bar for each number of tricks that the hand might take."""
    likely = [tricks for tricks, chance in enumerate(chances) if chance >= 0.005]
    span = range(likely[0], likely[-1] + 1)
    bars = []
    for place, tricks in enumerate(span):
        height = max(1, round(TALLEST * chances[tricks] / max(chances)))
        x, y = place * BAR, 14 + TALLEST - height
        bars.append(
            (x + 3, y, BAR - 6, height, x + BAR // 2, y - 3, _percent(chances[tricks]), tricks)
        )
    return format_html(
        '<figure class="trick-chart"><svg viewBox="0 0 {0} 74" width="{0}" role="img" '
        'aria-label="{1}">{2}</svg><figcaption>How many tricks you take</figcaption></figure>',
        BAR * len(span),
        ", ".join(f"{count(tricks, 'trick')} {_percent(chances[tricks])}" for tricks in span),
        format_html_join(
            "",
            '<rect x="{0}" y="{1}" width="{2}" height="{3}" rx="2"/>'
            '<text x="{4}" y="{5}">{6}</text><text x="{4}" y="72" class="axis">{7}</text>',
            bars,
        ),
    )


def _percent(chance: float | None) -> str:
    return "–" if chance is None else f"{round(100 * chance)}%"
