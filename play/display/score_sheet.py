"""A game's score, hand by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.notation import call_text
from engine.round import Round
from engine.rules import Rules
from engine.seats import side_name
from engine.words import count


def score_sheet(
    rules: Rules, rounds: Sequence[Round], viewer: int, names: Mapping[int, str]
) -> dict[str, Any]:
    """The context of play/score_sheet.html, with the viewer's side first."""
    sides = sorted(rules.sides, key=lambda side: (side - rules.side_of(viewer)) % len(rules.sides))
    named = {} if rules.partnerships else {seat: n for seat, n in names.items() if seat != viewer}
    return {
        "goal": _goal(rules),
        "sides": [named.get(side) or side_name(rules, viewer, side) for side in sides],
        "hands": [[_cell(played, side) for side in sides] for played in rounds],
    }


def _goal(rules: Rules) -> str:
    limit = f", or {count(rules.hand_limit, 'hand')}" if rules.hand_limit else ""
    goal = f"The game is to {rules.target}{limit}."
    if not rules.sets_to_lose:
        return goal
    in_a_row = " in a row" if rules.sets_in_a_row else ""
    return f"{goal} It is lost at {count(rules.sets_to_lose, 'set')}{in_a_row}."


def _cell(played: Round, side: int) -> dict[str, Any]:
    assert played.score is not None
    rules, seats = played.rules, played.rules.seats_of(side)
    bids = " + ".join(call_text(played, seat) for seat in seats if not played.must_offer(seat))
    notes = [
        "No bid" if played.bids_itself else f"Bid {bids}",
        "Took " + " + ".join(str(played.taken[seat]) for seat in seats),
        count(played.score.bags[side], "bag"),
    ]
    if rules.sets_to_lose:
        notes.append(count(played.score.sets[side], "set"))
    return {"points": played.score.points[side], "total": played.score.scores[side], "notes": notes}
