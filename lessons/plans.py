"""A hand to master with every card face up, ready to draw. For its end, and for its author."""

from collections.abc import Iterator
from typing import Any

from engine.cards import Card, Suit
from engine.notation import bid_text
from engine.round import Round
from engine.seats import seat_name
from engine.words import listed
from lessons.core.facts import view_facts
from lessons.core.layouts import holder, layouts_of
from lessons.core.proof import plan_before
from lessons.core.schema import Play
from lessons.core.values import YOU


def plan(step: Play, played: Round | None = None) -> dict[str, Any]:
    """The first layout, and the plan in it. `played` is the layout that the learner ended in."""
    layouts = layouts_of(step)
    assert layouts is not None
    assert step.to_master is not None
    start, *others = layouts.rounds
    rules, end = start.rules, start.play(*layouts.played_out(0))
    traps = []
    for trap in step.to_master.traps:
        if trap.cards and (moves := plan_before(layouts, trap.trick)) is not None:
            cards = listed((card.symbol for card in trap.cards[:3]), "or")
            why = view_facts(start.play(*moves).view(YOU)).fill(trap.why)
            traps.append((f"Why not the {cards} at trick {trap.trick}?", why))
    return {
        "closing": view_facts(end.view(YOU)).fill(step.success),
        "traps": traps,
        "hands": hands(start),
        "seats": [seat_name(rules, YOU, seat) for seat in rules.seats],
        "tricks": list(_tricks(end, len(start.tricks))),
        "others": [_differences(start, other, played) for other in others],
    }


def hands(start: Round) -> list[dict[str, Any]]:
    """The four hands as dealt, from the top of a diagram down."""
    return [_hand(start, seat) for seat in (2, 1, 3, 0) if seat in start.rules.seats]


def _hand(start: Round, seat: int) -> dict[str, Any]:
    rules, bid = start.rules, start.bids[seat] or 0

    def rank(card: Card, suit: Suit) -> str:
        return card.rank_label if card.printed_suit is suit else card.symbol

    held = {suit: rules.pack.holding(start.dealt[seat], suit) for suit in Suit}
    return {
        "name": seat_name(rules, YOU, seat),
        "bid": f"bid {bid_text(rules, bid, start.blind[seat])}",
        "suits": [(suit, " ".join(rank(card, suit) for card in held[suit])) for suit in Suit],
    }


def _tricks(end: Round, skipped: int) -> Iterator[tuple[int, list[dict[str, Any]]]]:
    for number, trick in enumerate(end.tricks[skipped:], skipped + 1):
        plays = [
            {"card": card, "led": seat == trick.leader, "won": seat == trick.winner}
            for seat, card in sorted(trick.plays)
        ]
        yield number, plays


def _differences(start: Round, other: Round, played: Round | None) -> str:
    moved = (
        f"{seat_name(start.rules, YOU, seat)} has the {listed(cards)}."
        for seat, hand in enumerate(other.dealt)
        if (cards := [card.symbol for card in hand if holder(start, card) != seat])
    )
    yours = " Your hand ended with this one." if played and played.dealt == other.dealt else ""
    return " ".join(moved) + yours
