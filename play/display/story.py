"""A finished game in a few sentences, and the one thing that is most worth doing next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.round import Round
from engine.scoring import Item, Kind
from engine.view import SeatView
from engine.words import count, listed

#: A deficit or a lead that is worth telling of.
WIDE_GAP = 50
_MISHAPS = (Kind.SET, Kind.FAILED_NIL, Kind.BAG_PENALTY)
_HAPPENED = {
    Kind.SET: "{whose} bid was set",
    Kind.NIL: "{whose} Nil was made",
    Kind.FAILED_NIL: "{whose} Nil failed",
    Kind.BAG_PENALTY: "{whose} bags brought the penalty",
}


@dataclass(frozen=True, slots=True)
class Story:
    leads: tuple[int, ...]  #: the viewer's, over the best other side: at the start, and each hand
    lines: tuple[str, ...]
    to_review: int | None  #: the number of the hand to learn from; None after a clean win
    mishap: str  #: what went wrong in that hand, if anything did: "your bid was set"


def story(rounds: Sequence[Round], seat: int, names: Sequence[str]) -> Story:
    """`rounds` are the game's scored hands, and `names` what the viewer calls each seat."""
    hands = [played.view(seat) for played in rounds]
    side, final = hands[0].side, hands[-1].score
    assert final is not None
    totals = [hands[0].scores, *(hand.score.scores for hand in hands if hand.score)]
    leads = [each[side] - max(each[:side] + each[side + 1 :]) for each in totals]
    swings = {number: leads[number] - leads[number - 1] for number in range(1, len(leads))}
    won = final.winner == side
    turning = max(swings, key=lambda number: swings[number] if won else -swings[number])
    lines = (
        _course(leads, won),
        _turn(hands[turning - 1], turning, swings[turning], names) if len(hands) > 1 else "",
        _record(hands),
    )
    mishaps = {n: _happened(hands[n - 1], side, _MISHAPS, names) for n in swings}
    flawed = [number for number in swings if mishaps[number]]
    worst = min(flawed or swings, key=swings.__getitem__)
    to_review = None if won and not flawed else worst
    return Story(tuple(leads), tuple(filter(None, lines)), to_review, listed(mishaps[worst]))


def _items(hand: SeatView, side: int) -> tuple[Item, ...]:
    return hand.score.sides[side].items if hand.score else ()


def _course(leads: Sequence[int], won: bool) -> str:
    """How the lead went. Sets or a Boston can beat the totals, and then they tell nothing."""
    margins = [lead if won else -lead for lead in leads]
    if margins[-1] <= 0 or len(leads) < 3:
        return ""
    for_good = 1 + max((number for number, margin in enumerate(margins) if margin <= 0), default=0)
    if for_good == 1:
        return "You led from the first hand." if won else "You trailed from the first hand."
    lowest = min(range(1, for_good), key=margins.__getitem__)
    turned = f"{'took' if won else 'lost'} the lead for good in hand {for_good}"
    if for_good == len(leads) - 1:
        turned = f"{'won' if won else 'lost'} it on the last hand"
    if -margins[lowest] >= WIDE_GAP:
        gap = f"{-margins[lowest]} {'behind' if won else 'ahead'}"
        return f"You were {gap} after hand {lowest}, and {turned}."
    return f"You {turned}."


def _turn(hand: SeatView, number: int, swing: int, names: Sequence[str]) -> str:
    """The hand that moved the lead furthest the winner's way, and what happened in it."""
    if not swing:
        return ""
    happened = []
    for side in hand.rules.sides:
        gained = (side == hand.side) == (swing > 0)
        happened += _happened(hand, side, (Kind.NIL,) if gained else _MISHAPS, names)
    moved = f"{count(abs(swing), 'point')} {'your way' if swing > 0 else 'against you'}"
    return f"Hand {number} swung {moved}{': ' if happened else ''}{listed(happened)}."


def _happened(
    hand: SeatView, side: int, kinds: Collection[Kind], names: Sequence[str]
) -> list[str]:
    return [
        _HAPPENED[item.kind].format(whose=_whose(hand, side, item.seat, names))
        for item in _items(hand, side)
        if item.kind in kinds
    ]


def _whose(hand: SeatView, side: int, seat: int | None, names: Sequence[str]) -> str:
    if seat is None and hand.rules.partnerships:
        return "your" if side == hand.side else "their"
    seat = side if seat is None else seat
    return "your" if seat == hand.seat else f"{names[seat]}’s"


def _record(hands: Sequence[SeatView]) -> str:
    items = [item for hand in hands for item in _items(hand, hand.side)]

    def tally(made: Kind, missed: Kind, noun: str) -> str:
        tried = [item.kind for item in items if item.kind in (made, missed)]
        return f"{tried.count(made)} of {count(len(tried), noun)}" if tried else ""

    tallies = tally(Kind.CONTRACT, Kind.SET, "bid"), tally(Kind.NIL, Kind.FAILED_NIL, "Nil")
    if not any(tallies):
        return ""
    paid = -sum(item.points for item in items if item.kind is Kind.BAG_PENALTY)
    who = "Your side" if hands[0].rules.partnerships else "You"
    bags = f", and paid {paid} in bag penalties" if paid else ""
    return f"{who} made {listed(filter(None, tallies))}{bags}."
