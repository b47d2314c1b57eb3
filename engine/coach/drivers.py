"""Which stake the gap between two cards comes from. A reason has to be about that one."""

from collections import defaultdict
from typing import Any

import numpy as np

from engine.ai.estimates import Estimate
from engine.ai.lines import Lines
from engine.coach.stakes import Kind, Stake, stakes_of
from engine.view import SeatView

#: A stake is worth a reason if it brings at least this share of all that the advised card gains.
FAIR_SHARE = 0.2


def drivers(
    good: Lines, bad: Lines, estimates: tuple[Estimate, Estimate] | None
) -> dict[Stake, float]:
    """Return the stakes that favour the advised card, the greatest first, with their points.

    The search's own `estimates` come from more deals than the lines, so they count as much.
    """
    view, shares = good.view, _by_deal(good, bad)
    if estimates:
        better, worse = estimates
        priced = {
            stake: stake.price(view) * (stake.figure(better) - stake.figure(worse))
            for stake in shares
        }
        # Near the end of a game the usual prices don't hold, and then they don't add up.
        if sum(priced.values()) > 0.3 * (better.points - worse.points):
            shares = {stake: (shares[stake] + priced[stake]) / 2 for stake in shares}
    by_kind = defaultdict[object, float](float)
    for stake, points in shares.items():
        by_kind[_theme(stake)] += points
    gained = sum(points for points in by_kind.values() if points > 0)
    fair = [s for s in shares if shares[s] > 0 and by_kind[_theme(s)] > FAIR_SHARE * gained]
    fair.sort(key=lambda stake: (-by_kind[_theme(stake)], -shares[stake]))
    return {stake: shares[stake] for stake in fair}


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
