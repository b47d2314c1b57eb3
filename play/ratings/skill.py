"""A player's skill rating, as its panel and its page show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from engine.ai.levels import Level
from play.display.charts import Chart, band_chart
from play.ratings.hands import RatedHands
from play.ratings.scale import FEWEST, Part, Skill, sample, scales, summary

MOST_POINTS = 25


@dataclass(frozen=True)
class Profile:
    overall: Skill
    parts: Sequence[Skill]  #: overall first
    summary: str

    @property
    def opponents(self) -> Level | None:
        """The bots to match, once there are enough hands to tell."""
        return self.overall.nearest


def profile(rated: RatedHands) -> Profile:
    parts = [scales()[part].skill(sample(rated.costs, part)) for part in Part]
    return Profile(parts[0], parts, summary(parts))


def history(rated: RatedHands, part: Part) -> list[tuple[int, Skill]]:
    """The rating after each of up to `MOST_POINTS` evenly spaced hands, with the hand's number."""
    costs = sample(rated.costs, part)
    ends = range(len(costs), FEWEST - 1, -max(1, ceil(len(costs) / MOST_POINTS)))
    return [(end, scales()[part].skill(costs[:end])) for end in reversed(ends)]


def chart(skills: Sequence[Skill]) -> Chart:
    """Two ratings or more, in one part, against the bots' own."""
    marks = {level.title(): rating for level, rating in scales()[skills[0].part].levels.items()}
    return band_chart([(skill.low, skill.rating, skill.high) for skill in skills], marks)
