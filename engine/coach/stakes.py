"""What is at stake in a hand, and the search's figures for each stake."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from engine.ai.estimates import Estimate
from engine.coach import claims
from engine.coach.advice import Option
from engine.coach.phrases import label
from engine.coach.search import is_equal
from engine.rules import FailedNil, Rules
from engine.scoring import POINTS_A_TRICK, TEN_BID
from engine.view import SeatView


class Kind(Enum):
    NIL = auto()
    CONTRACT = auto()
    BAGS = auto()


@dataclass(frozen=True, slots=True)
class Stake:
    kind: Kind
    owner: int  #: a seat for a Nil, else a side

    def is_ours(self, view: SeatView) -> bool:
        return (
            view.rules.side_of(self.owner) if self.kind is Kind.NIL else self.owner
        ) == view.side

    def figure(self, estimate: Estimate) -> float:
        """Return the chance that the Nil or contract is made, or the bags to expect."""
        if self.kind is Kind.NIL:
            return estimate.nil_made[self.owner] or 0.0
        return (estimate.made if self.kind is Kind.CONTRACT else estimate.new_bags)[self.owner]

    def price(self, view: SeatView) -> float:
        """Return about what one unit of the figure is worth to the viewer's side, in points."""
        rules = view.rules
        if self.kind is Kind.NIL:
            points = 2.0 * rules.nil_points * (1 + view.blind[self.owner])
        elif self.kind is Kind.CONTRACT:
            points = contract_worth(rules, view.contract(self.owner)) * (1 + rules.set_penalty)
        else:
            points = -_bag_cost(rules)
        return points if self.is_ours(view) else -points / (len(rules.sides) - 1)


def stakes_of(view: SeatView) -> list[Stake]:
    """Return all that the rest of the play can still change."""
    rules = view.rules
    return [
        *(Stake(Kind.NIL, seat) for seat in rules.seats if view.nil_alive(seat)),
        *(Stake(Kind.CONTRACT, side) for side in rules.sides if is_open(view, side)),
        *(Stake(Kind.BAGS, side) for side in rules.sides),
    ]


def contract_worth(rules: Rules, contract: int) -> int:
    ten_bid = rules.ten_for_200 and contract >= TEN_BID
    return rules.ten_made if ten_bid else POINTS_A_TRICK * contract


def _bag_cost(rules: Rules) -> float:
    """Return a bag's share of the penalty, less what it scores."""
    return (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0) - rules.overtrick_points


def bags_hurt(rules: Rules) -> bool:
    return _bag_cost(rules) > 0


def is_open(view: SeatView, side: int) -> bool:
    """Return whether a side's contract can still go either way."""
    return 0 < view.needed(side) <= view.tricks_left


def tricks_count(view: SeatView, seat: int | None) -> bool:
    """Return whether a seat wants tricks, and they count toward its side's contract."""
    if seat is None or view.nil_alive(seat):
        return False
    return view.rules.failed_nil is FailedNil.HELPS or not view.rules.is_nil(view.bids[seat])


def needs(view: SeatView, side: int) -> claims.Needs:
    return claims.Needs(side, view.needed(side))


def set_by(view: SeatView, side: int) -> claims.SetBy:
    return claims.SetBy(side, view.tricks_left - view.needed(side) + 1)


def spare(view: SeatView) -> claims.Spare:
    wanted = sum(view.needed(side) for side in view.rules.sides if is_open(view, side))
    return claims.Spare(view.tricks_left - wanted)


def penalty_in_reach(view: SeatView, side: int, few: int = 4) -> claims.Bags | None:
    """Say how many bags a side has, if a `few` more this hand would bring the penalty."""
    rules, held = view.rules, view.bags[side] + view.new_bags(side)
    if not (rules.bag_limit and rules.bag_penalty and held):
        return None
    room = rules.bag_limit - held % rules.bag_limit
    return (
        claims.Bags(side, held) if room <= min(few, view.tricks_left - view.needed(side)) else None
    )


def option_of(view: SeatView, estimate: Estimate) -> Option:
    """An estimate as a row of the comparison."""
    rules, move = view.rules, estimate.move
    still_to_bid = [seat for seat in rules.seats if view.bids[seat] is None and seat != view.seat]

    def has_contract(side: int) -> bool:
        bidding_now = side == view.side and view.bids[view.seat] is None and move != 0
        later = any(rules.side_of(seat) == side for seat in still_to_bid)
        return bool(view.contract(side)) or bidding_now or later

    def nil_chances(*seats: int | None) -> list[float]:
        going_nil = view.seat if isinstance(move, int) and rules.is_nil(move) else None
        alive = [s for s in seats if s is not None and (view.nil_alive(s) or s == going_nil)]
        return [chance for seat in alive if (chance := estimate.nil_made[seat]) is not None]

    def mean(chances: list[float]) -> float | None:
        return round(fmean(chances), 3) if chances else None

    theirs = [side for side in rules.sides if side != view.side and has_contract(side)]
    return Option(
        move=move,
        label=label(view, move),
        points=round(estimate.points, 1) + 0.0,  # adding 0.0 turns −0.0 into 0.0
        error=round(estimate.error, 2),
        equal=is_equal(estimate),
        make=mean([estimate.made[view.side]] if has_contract(view.side) else []),
        set_them=mean([1 - estimate.made[side] for side in theirs]),
        nil=mean(nil_chances(view.seat, view.partner)[:1]),
        their_nil=mean(nil_chances(*view.opponents)),
        bags=round(estimate.new_bags[view.side], 2),
        win=round(estimate.win, 3),
    )
