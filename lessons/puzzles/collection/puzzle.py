"""One puzzle: a seat's view, and the search that settled it."""

import base64
import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.ai import Estimate, Evaluation
from engine.cards import Card
from engine.coach import Concept
from engine.coach.search import same_as
from engine.moves import Move
from engine.notation import parse_move
from engine.position import position_from_json, position_to_json
from engine.public import Phase
from engine.rules import CLASSIC
from engine.view import SeatView

PER_MILLE = 1000
_LATER_FACTS = ("offers", "gave", "received", "sets", "hand_number")


def position_id(view: SeatView) -> str:
    """Eight characters that depend on the position alone. They are stored, so never change this."""
    facts = [view.rules.differences(CLASSIC), view.seat, view.dealer, sorted(view.hand)]
    facts += [view.bids, view.blind, view.plays, view.scores, view.bags]
    # These exist only under later rules, so the ids of earlier positions stand.
    stored = position_to_json(view)
    facts += [[name, stored[name]] for name in _LATER_FACTS if name in stored]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).digest()
    return base64.b32encode(digest[:5]).decode().lower()


def distinct_options(view: SeatView, found: Evaluation) -> list[Estimate]:
    """The first option of each group of equal cards, best first."""
    firsts: dict[tuple[Move, ...], Estimate] = {}
    for option in found.options:
        firsts.setdefault(same_as(view, option.move), option)
    return list(firsts.values())


@dataclass(frozen=True)
class Puzzle:
    """A line of the puzzle file. Its position and figures are decoded when first needed."""

    id: str
    theme: Concept
    rating: int  #: the first guess; attempts move it from there
    position: dict[str, Any]
    samples: int
    options: list[list[Any]]

    @staticmethod
    def of(view: SeatView, found: Evaluation, theme: Concept, rating: int) -> "Puzzle":
        rows = [_row(option) for option in distinct_options(view, found)]
        position = position_to_json(view)
        if not any(view.blind):
            del position["blind"]
        return Puzzle(position_id(view), theme, rating, position, found.samples, rows)

    @cached_property
    def view(self) -> SeatView:
        return position_from_json(self.position)

    @cached_property
    def evaluation(self) -> Evaluation:
        options = []
        for first, *figures in self.options:
            move = parse_move(first)
            others = [other for other in same_as(self.view, move) if other != move]
            options += [_estimate(each, *figures) for each in (move, *others)]
        return Evaluation(tuple(options), self.samples)

    @property
    def answers(self) -> tuple[Move, ...]:
        """The best move, with its equals."""
        return same_as(self.view, self.evaluation.best.move)

    @property
    def is_bid(self) -> bool:
        return self.view.phase is Phase.BIDDING


def _row(option: Estimate) -> list[Any]:
    def chances(values: tuple[float | None, ...]) -> list[int | None]:
        return [None if value is None else round(value * PER_MILLE) for value in values]

    # Only a bid's explanation draws the spread of tricks.
    tricks = [] if isinstance(option.move, Card) else chances(option.my_tricks)
    while tricks and not tricks[-1]:
        tricks.pop()
    return [
        str(option.move),
        round(option.points, 1),
        round(option.error, 2),
        round(option.margin, 1),
        round(option.win * PER_MILLE),
        chances(option.made),
        [round(bags, 2) for bags in option.new_bags],
        chances(option.nil_made),
        tricks,
    ]


def _estimate(
    move: Move,
    points: float,
    error: float,
    margin: float,
    win: int,
    made: list[int],
    bags: list[float],
    nils: list[int | None],
    tricks: list[int],
) -> Estimate:
    return Estimate(
        move=move,
        points=points,
        error=error,
        margin=margin,
        win=win / PER_MILLE,
        made=tuple(chance / PER_MILLE for chance in made),
        new_bags=tuple(bags),
        nil_made=tuple(None if chance is None else chance / PER_MILLE for chance in nils),
        my_tricks=tuple(chance / PER_MILLE for chance in tricks),
    )
