"""Which stake the gap between two cards comes from. A reason has to be about that one."""

from collections import defaultdict
from typing import Any

import numpy as np

from engine.ai.estimates import Estimate
from engine.ai.lines import Lines
from engine.coach import endings
from engine.coach.claims import Result
from engine.coach.stakes import Kind, Stake, penalty_in_reach, stakes_of
from engine.view import SeatView

#: A stake is worth a reason if it brings at least this share of all that the advised card gains.
FAIR_SHARE = 0.2
TRUST = 0.7


def drivers(
    good: Lines, bad: Lines, estimates: tuple[Estimate, Estimate] | None
) -> dict[Stake, float]:
    """Return the stakes that favour the advised card, the greatest first, with their points.

    The search's own `estimates` come from more deals than the lines, so they count for more.
    """
    shares = _by_deal(good, bad)
    if estimates:
        priced = _priced(good.view, *estimates)
        # Only a stake that the search saw move can be the cause, whatever these few deals say.
        shares = {
            stake: TRUST * points + (1 - TRUST) * shares[stake] if points > 0 else points
            for stake, points in priced.items()
        }
    by_kind = defaultdict[object, float](float)
    for stake, points in shares.items():
        by_kind[_theme(stake)] += points
    gained = sum(points for points in by_kind.values() if points > 0)
    fair = [s for s in shares if shares[s] > 0 and by_kind[_theme(s)] > FAIR_SHARE * gained]
    fair.sort(key=lambda stake: (-by_kind[_theme(stake)], -shares[stake]))
    return {stake: shares[stake] for stake in fair}


def _priced(view: SeatView, better: Estimate, worse: Estimate) -> dict[Stake, float]:
    """Share out the gap between two estimates by what each stake's change is worth."""
    finish = endings.if_bids_are_made(view) if endings.in_sight(view) else None
    last_hand = finish is not None and finish.result in (Result.WIN, Result.LOSE)
    priced = {}
    for stake in stakes_of(view):
        points = stake.price(view) * (stake.figure(better) - stake.figure(worse))
        if stake.kind is Kind.BAGS and penalty_in_reach(view, stake.owner, view.tricks_left):
            points *= 2 if penalty_in_reach(view, stake.owner) else 1
        elif stake.kind is Kind.BAGS and last_hand:
            points /= 10  # the game should be over before these bags can cost anything
        priced[stake] = points
    gained, gap = sum(p for p in priced.values() if p > 0), better.points - worse.points
    scale = max(1.0, gap / gained) if gained else 1.0
    return {stake: points * scale for stake, points in priced.items()}


def _theme(stake: Stake) -> object:
    """Winning a trick helps both contracts' stakes at once, and losing one both sides' bags."""
    return stake if stake.kind is Kind.NIL else stake.kind


def outcome(lines: Lines, stake: Stake) -> Any:
    """Return by deal whether a Nil or contract is made, or a side's new bags."""
    table = {Kind.NIL: lines.nil_made, Kind.CONTRACT: lines.made, Kind.BAGS: lines.new_bags}
    return table[stake.kind][:, stake.owner].astype(float)


def _by_deal(good: Lines, bad: Lines) -> dict[Stake, float]:
    """Share each deal's gain or loss among the stakes that changed in it, by their prices."""
    view, gain = good.view, good.worth - bad.worth
    stakes = stakes_of(view)
    moved = np.array([_moved(view, good, bad, stake) for stake in stakes])
    # A stake that moved against the deal's result didn't cause it.
    size = np.abs(moved) * np.where(moved * gain > 0, 1, 1e-3)
    shares = gain * size / np.maximum(size.sum(0), 1e-9)
    return dict(zip(stakes, shares.mean(1).tolist(), strict=True))


def _moved(view: SeatView, good: Lines, bad: Lines, stake: Stake) -> Any:
    points = stake.price(view) * (outcome(good, stake) - outcome(bad, stake))
    if stake.kind is Kind.BAGS and view.rules.bag_limit:
        room = view.rules.bag_limit - view.bags[stake.owner]
        penalties = (outcome(good, stake) >= room) * 1 - (outcome(bad, stake) >= room)
        points = points + (-1 if stake.is_ours(view) else 1) * view.rules.bag_penalty * penalties
    return points
