"""A scored hand, side by side, as `reference/sheet.html` shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.rules import Rules
from engine.scoring import Item, RoundScore, SideScore
from engine.seats import seat_name


@dataclass(frozen=True)
class Sheet:
    name: str
    score: SideScore
    lines: list[tuple[str, Item]]  #: each with its bidder's name, if it has one
    total: int
    won: bool

    @property
    def before(self) -> int:
        return self.total - self.score.points


def sheets(score: RoundScore, seats: Sequence[str], sides: Sequence[str]) -> list[Sheet]:
    """`seats` and `sides` are their names."""

    def whose(item: Item) -> str:
        return "" if item.seat is None or len(seats) == len(sides) else seats[item.seat]

    return [
        Sheet(name, side, [(whose(item), item) for item in side.items], total, n == score.winner)
        for n, (name, side, total) in enumerate(zip(sides, score.sides, score.scores, strict=True))
    ]


def usual_names(rules: Rules) -> tuple[list[str], list[str]]:
    """The names of the seats and of the sides, as a reader in seat 0 sees them."""
    seats = [seat_name(rules, 0, seat) for seat in rules.seats]
    return seats, ["Your team", "Opponents"] if rules.partnerships else seats
