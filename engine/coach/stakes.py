"""Where the gap between two moves comes from. A reason must be about something that moved."""

from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean

from engine.ai.estimates import Estimate
from engine.coach.advice import Option
from engine.coach.phrases import about_points, label, named, percent, sentences
from engine.coach.search import is_equal
from engine.rules import Rules
from engine.scoring import POINTS_A_TRICK, TEN_BID, TEN_BID_POINTS
from engine.seats import seat_name
from engine.view import SeatView


class Stake(Enum):
    MY_NIL = auto()
    PARTNER_NIL = auto()
    THEIR_NIL = auto()
    TRICKS = auto()
    BAGS = auto()


@dataclass(frozen=True, slots=True)
class Shift:
    """One figure that differs between two moves, and roughly what that is worth to us."""

    stake: Stake
    points: float
    subject: str
    advised: str
    other: str
    unit: str = " of the time"


def contract_worth(rules: Rules, contract: int) -> int:
    ten_bid = rules.ten_for_200 and contract >= TEN_BID
    return TEN_BID_POINTS if ten_bid else POINTS_A_TRICK * contract


def bags_hurt(rules: Rules) -> bool:
    """Whether a bag costs more, over time, than the point that it scores."""
    return 0 < rules.bag_limit < rules.bag_penalty


def shifts(view: SeatView, advised: Estimate, other: Estimate) -> list[Shift]:
    """Each figure, from the one that most favours `advised` to the one that least does."""
    rules, found = view.rules, []
    share = 1 / (len(rules.sides) - 1)
    for seat in rules.seats:
        now, then = advised.nil_made[seat], other.nil_made[seat]
        if now is None or then is None:
            continue
        worth = 2 * rules.nil_points * (1 + view.blind[seat]) * (now - then)
        stake, owner = Stake.MY_NIL, "your"
        if seat != view.seat:
            stake = Stake.PARTNER_NIL if seat == view.partner else Stake.THEIR_NIL
            owner = f"{seat_name(rules, view.seat, seat)}'s"
        worth *= -share if stake is Stake.THEIR_NIL else 1
        found.append(Shift(stake, worth, f"{owner} Nil succeeds", percent(now), percent(then)))
    bag_cost = rules.bag_penalty / rules.bag_limit - 1 if rules.bag_limit else -1
    for side in rules.sides:
        ours = side == view.side
        weight = 1 if ours else -share
        made, takes = ("you make your bid", "you take") if ours else ("they are set", "they take")
        if not ours and not rules.partnerships:
            name = seat_name(rules, view.seat, side)
            made, takes = f"{name} is set", f"{name} takes"
        now, then = advised.made[side], other.made[side]
        swing = contract_worth(rules, view.contract(side)) * (1 + rules.set_penalty)
        if swing:
            said = [percent(chance if ours else 1 - chance) for chance in (now, then)]
            found.append(Shift(Stake.TRICKS, weight * swing * (now - then), made, said[0], said[1]))
        now, then = advised.new_bags[side], other.new_bags[side]
        stake = Stake.BAGS if bags_hurt(rules) else Stake.TRICKS
        worth = weight * bag_cost * (then - now)
        found.append(Shift(stake, worth, takes, f"{now:.1f}", f"{then:.1f}", " bags on average"))
    return sorted(found, key=lambda shift: -shift.points)


def drivers(view: SeatView, advised: Estimate, other: Estimate) -> list[Stake]:
    """The stakes that explain a fair share of the gap, the greatest first."""
    totals = dict.fromkeys(Stake, 0.0)
    for shift in shifts(view, advised, other):
        totals[shift.stake] += shift.points
    gained = sum(points for points in totals.values() if points > 0)
    fair = [stake for stake, points in totals.items() if points > max(0.01, gained / 4)]
    return sorted(fair, key=lambda stake: -totals[stake])


def in_words(view: SeatView, advised: Estimate, other: Estimate, stake: Stake | None = None) -> str:
    """The gap between two moves, and the figure behind it: on this `stake`, if one is given."""
    if advised.points < other.points:
        return in_words(view, other, advised)
    first, second = named(view, advised.move), named(view, other.move)
    gap = f"{first} is worth {about_points(advised.points - other.points)} more than {second}"
    return sentences(f"By the coach's estimate {gap}", moved(view, advised, other, stake))


def moved(view: SeatView, advised: Estimate, other: Estimate, stake: Stake | None = None) -> str:
    """The figure that most favours `advised`, in words. Empty if none shows a difference."""
    telling = [
        shift
        for shift in shifts(view, advised, other)
        if shift.points > 0 and shift.advised != shift.other and stake in (None, shift.stake)
    ]
    if None in view.bids:
        for estimate in (advised, other):
            chance = estimate.nil_made[view.seat]
            if chance is not None and isinstance(estimate.move, int):
                bid = named(view, estimate.move)
                return sentences(f"{bid} succeeds {percent(chance)} of the time")
        telling = _bid_shifts(view, advised, other)
    if stake is None and advised.margin < other.margin and advised.win - other.win >= 0.02:
        chances = percent(advised.win), percent(other.win)
        telling = [Shift(Stake.TRICKS, 0, "you win the game", *chances)]
    if not telling:
        return ""
    shift, first, second = telling[0], named(view, advised.move), named(view, other.move)
    return sentences(
        f"{shift.subject} {shift.advised}{shift.unit} with {first}, "
        f"against {shift.other} with {second}"
    )


def _bid_shifts(view: SeatView, advised: Estimate, other: Estimate) -> list[Shift]:
    if not isinstance(advised.move, int) or not isinstance(other.move, int):
        return []
    made = [percent(estimate.made[view.side]) for estimate in (advised, other)]
    bags = [f"{estimate.new_bags[view.side]:.1f}" for estimate in (advised, other)]
    if advised.move > other.move and bags_hurt(view.rules) and float(bags[0]) < float(bags[1]):
        return [Shift(Stake.BAGS, 0, "you take", bags[0], bags[1], " bags on average")]
    return [Shift(Stake.TRICKS, 0, "you make your bid", made[0], made[1])]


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
