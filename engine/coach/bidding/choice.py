"""One bid to be explained, with the search's figures for it and for the others."""

from dataclasses import dataclass
from functools import cached_property

from engine.ai.estimates import Estimate, Evaluation
from engine.ai.lines import play_lines
from engine.coach.concepts import Concept
from engine.coach.futures import Future
from engine.coach.search import is_equal
from engine.coach.words.saying import Said
from engine.legal import honest_moves
from engine.moves import Bid
from engine.view import SeatView

DEALS = 96
#: Two bids are called level when they are within this many points, and within noise.
LEVEL = 3


@dataclass(frozen=True)
class Step:
    """Part of a bid's reason, and the idea that it teaches."""

    said: Said
    concept: Concept = Concept.COUNT_TRICKS


@dataclass(frozen=True)
class Choice:
    view: SeatView
    bid: int
    rival: int | None  #: the bid that somebody has asked about
    found: Evaluation | None
    seed: int

    def estimate(self, bid: int) -> Estimate | None:
        options = self.found.options if self.found else ()
        return next((option for option in options if option.move == bid), None)

    def is_level(self, other: int) -> bool:
        ours, theirs = self.estimate(self.bid), self.estimate(other)
        if ours is None or theirs is None or other == self.rival:
            return False
        return is_equal(theirs) and abs(ours.points - theirs.points) < LEVEL

    def future(self, bid: int) -> Future:
        return Future(play_lines(self.view, [Bid(bid)], self.seed, DEALS)[0])

    @cached_property
    def numbers(self) -> list[int]:
        """The bids allowed, but for Nil."""
        bids = (move for move in honest_moves(self.view) if isinstance(move, Bid))
        return [bid for bid in bids if not self.view.rules.is_nil(bid)]

    @property
    def partner_is_to_bid(self) -> bool:
        return self.view.partner is not None and self.view.bids[self.view.partner] is None

    def contract(self, bid: int) -> int:
        """Return the side's contract so far, with this bid."""
        return self.view.contract(self.view.side) + bid


def mean_tricks(estimate: Estimate) -> float:
    return sum(tricks * chance for tricks, chance in enumerate(estimate.my_tricks))
