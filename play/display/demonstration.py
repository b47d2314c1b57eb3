"""The coach's imagined deal, laid out trick by trick for two cards side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from engine.cards import Card
from engine.coach import Demonstration
from engine.seats import seat_name
from engine.view import SeatView
from play.display.presenter import PlayedCard, TableView, played_cards
from play.display.standing import side_label


@dataclass(frozen=True, slots=True)
class ShownTrick:
    after: str  #: the card that began this line
    number: int
    winner: int
    cards: tuple[PlayedCard, ...]
    tally: str  #: each side's tricks after it: "Us 3, Them 2"


def demonstration_steps(
    view: SeatView, shown: Demonstration, table: TableView, asked: object = ""
) -> dict[str, Any]:
    """The context of table/demonstration.html."""
    rules = view.rules
    names = [table.names[seat_name(rules, view.seat, seat)] for seat in rules.seats]
    lines = (_tricks(view, cards, names) for cards in (shown.advised, shown.instead))
    steps = list(zip(*lines, strict=True))
    parting = next((good.number for good, bad in steps if good.winner != bad.winner), None)
    others = (rules.left_of(view.seat, step) for step in rules.seats)
    return {
        "id": f"show-me-{table.seq}-{shown.instead[0]}-{asked}",
        "steps": steps,
        "parting": parting,
        "hands": [
            (names[seat], " ".join(card.symbol for card in rules.pack.sorted(shown.hands[seat])))
            for seat in others
        ],
    }


def _tricks(view: SeatView, cards: Sequence[Card], names: Sequence[str]) -> Iterator[ShownTrick]:
    rules = view.rules
    sides = sorted(rules.sides, key=lambda side: side != view.side)
    for card in cards:
        view = view.with_card(card)
        if not view.trick.cards:
            trick = view.tricks[-1]
            won = {side: sum(view.taken[seat] for seat in rules.seats_of(side)) for side in sides}
            tally = ", ".join(f"{side_label(view, side, names)} {won[side]}" for side in sides)
            yield ShownTrick(
                cards[0].symbol,
                len(view.tricks),
                trick.winner,
                played_cards(view, trick, names),
                tally,
            )
