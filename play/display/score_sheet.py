"""A game's score, hand by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.notation import bid_text
from engine.round import Round
from engine.rules import Rules
from engine.seats import side_name


def score_sheet(
    rules: Rules, rounds: Sequence[Round], viewer: int, names: Mapping[int, str]
) -> dict[str, Any]:
    sides = sorted(rules.sides, key=lambda side: (side - rules.side_of(viewer)) % len(rules.sides))
    named = {} if rules.partnerships else {seat: n for seat, n in names.items() if seat != viewer}
    return {
        "target": rules.target,
        "sides": [named.get(side) or side_name(rules, viewer, side) for side in sides],
        "hands": [[_cell(played, side) for side in sides] for played in rounds],
    }


def _cell(played: Round, side: int) -> dict[str, Any]:
    assert played.score is not None
    rules, seats = played.rules, played.rules.seats_of(side)
    return {
        "bids": " + ".join(bid_text(rules, played.bids[s] or 0, played.blind[s]) for s in seats),
        "tricks": " + ".join(str(played.taken[seat]) for seat in seats),
        "points": played.score.points[side],
        "total": played.score.scores[side],
        "bags": played.score.bags[side],
    }
