"""One puzzle: a seat's view, the search that settled it, and any moves that follow."""

import base64
import hashlib
import json
from dataclasses import dataclass, replace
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
from lessons.puzzles.collection.themes import Theme, theme_of

PER_MILLE = 1000
_LATER_FACTS = ("offers", "gave", "received", "sets", "hand_number")


def position_id(view: SeatView, asked: Card | None = None) -> str:
    """Eight characters that depend on the position alone, and on any card that is `asked` about.

    They are stored, so never change this.
    """
    facts = [view.rules.differences(CLASSIC), view.seat, view.dealer, sorted(view.hand)]
    facts += [view.bids, view.blind, view.plays, view.scores, view.bags]
    # These exist only under later rules, so the ids of earlier positions stand.
    stored = position_to_json(view)
    facts += [[name, stored[name]] for name in _LATER_FACTS if name in stored]
    if asked:
        facts.append(asked)
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).digest()
    return base64.b32encode(digest[:5]).decode().lower()


def distinct_options(view: SeatView, found: Evaluation) -> list[Estimate]:
    """The first option of each group of equal cards, best first."""
    firsts: dict[tuple[Move, ...], Estimate] = {}
    for option in found.options:
        firsts.setdefault(same_as(view, option.move), option)
    return list(firsts.values())


def stored_position(view: SeatView) -> dict[str, Any]:
    position = position_to_json(view)
    if not any(view.blind):
        del position["blind"]
    return position


@dataclass(frozen=True)
class Retired:
    """A position that is no longer offered. It is kept so that links to it still open."""

    id: str
    position: dict[str, Any]


@dataclass(frozen=True)
class Puzzle:
    """A best bid or card to find. Its position and figures are decoded when first needed."""

    id: str
    theme: Concept
    rating: int  #: the first guess; attempts move it from there
    position: dict[str, Any]
    samples: int
    options: list[list[Any]]
    #: The solver's next turns. Their positions hold the other seats' replies.
    then: tuple["Puzzle", ...] = ()
    sets: bool = False  #: whatever the idea, the answer is played to set them

    @staticmethod
    def of(view: SeatView, found: Evaluation, theme: Concept, rating: int) -> "Puzzle":
        rows = [_row(option) for option in distinct_options(view, found)]
        return Puzzle(position_id(view), theme, rating, stored_position(view), found.samples, rows)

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

    @property
    def themes(self) -> set[Theme]:
        """The themes that it is offered under."""
        own = theme_of(self.theme)
        fits = {Theme.SETTING: self.sets, Theme.SEVERAL_MOVES: bool(self.then)}
        return {theme for theme in Theme if theme is own or fits.get(theme)}

    @property
    def replies(self) -> tuple[Card, ...]:
        """The answer as it was played, and the other seats' cards up to the solver's next turn."""
        return self.then[0].view.plays[len(self.view.plays) :] if self.then else ()

    def after(self, card: Card) -> "Puzzle":
        """The rest of a puzzle of several moves, once this one of its `answers` has been played."""
        first, *rest = (each._swapping(card, self.replies[0]) for each in self.then)
        return replace(first, then=tuple(rest))

    def _swapping(self, one: Card, other: Card) -> "Puzzle":
        """With two equal cards in each other's places, which changes no trick and no figure."""
        swap: dict[str, str] = {one: other, other: one}
        cards = {key: [swap.get(c, c) for c in self.position[key]] for key in ("hand", "plays")}
        rows = [[swap.get(move, move), *figures] for move, *figures in self.options]
        return replace(self, position=self.position | cards, options=rows)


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
