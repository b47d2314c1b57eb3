"""A scored hand, side by side, as `reference/sheet.html` shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.rules import Bidding, Rules
from engine.scoring import Item, RoundScore, SideScore
from engine.seats import seat_name


@dataclass(frozen=True)
class Sheet:
    name: str
    score: SideScore
    lines: list[tuple[str, Item]]  #: each with its bidder's name, if it has one
    total: int
    won: bool
    sets: int  #: after this hand

    @property
    def before(self) -> int:
        return self.total - self.score.points


def sheets(
    rules: Rules, score: RoundScore, seats: Sequence[str], sides: Sequence[str]
) -> list[Sheet]:
    """Each side's sheet. `seats` and `sides` are their names."""
    bids_apart = rules.partnerships and rules.bidding is not Bidding.TEAM

    def sheet(side: int) -> Sheet:
        result = score.sides[side]
        lines = [
            (seats[item.seat] if bids_apart and item.seat is not None else "", item)
            for item in result.items
        ]
        won = side == score.winner
        return Sheet(sides[side], result, lines, score.scores[side], won, score.sets[side])

    return [sheet(side) for side in rules.sides]


def usual_names(rules: Rules) -> tuple[list[str], list[str]]:
    """The names of the seats and of the sides, as a reader in seat 0 sees them."""
    seats = [seat_name(rules, 0, seat) for seat in rules.seats]
    return seats, ["Your team", "Opponents"] if rules.partnerships else seats
