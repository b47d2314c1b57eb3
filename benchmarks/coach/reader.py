"""Print a fresh sample of hints that matter, for a reader to judge under rubric.md."""

from collections.abc import Iterable, Sequence
from itertools import islice

from benchmarks.coach.games import decisions, matters, mover
from engine import coach
from engine.cards import Card, Suit
from engine.rules import Rules
from engine.seats import seat_name
from engine.trick import Trick
from engine.view import SeatView

UNIT, SIZE = "size", 100


def run(size: int, seed: int, rules: Sequence[Rules]) -> None:
    views = map(mover, decisions(rules, seed, 10 * size, rate=0.04))
    hints = ((view, hint) for view in views if matters(hint := coach.hint(view)))
    for number, (view, hint) in enumerate(islice(hints, size), 1):
        print(f"## {number}", *_position(view), *_figures(hint), f"HINT: {hint.reason}\n", sep="\n")


def _by_suit(view: SeatView, cards: Iterable[Card]) -> str:
    held = (view.rules.pack.holding(list(cards), suit) for suit in Suit)
    return " | ".join(" ".join(card.symbol for card in suit) or "-" for suit in held)


def _trick(view: SeatView, trick: Trick) -> str:
    return ", ".join(f"{seat_name(view.rules, view.seat, s)} {c.symbol}" for s, c in trick.plays)


def _position(view: SeatView) -> list[str]:
    rules = view.rules
    sides = sorted(rules.sides, key=lambda side: side != view.side)
    seats = [
        f"{seat_name(rules, view.seat, seat)} bid {'?' if bid is None else bid or 'Nil'}, "
        f"has {view.taken[seat]}"
        for seat in view.bidding_order
        for bid in [view.bids[seat]]
    ]
    return [
        f"Score, yours first: {[view.scores[side] for side in sides]}",
        f"Bags before this hand: {[view.bags[side] for side in sides]}",
        f"In bidding order: {'; '.join(seats)}",
        f"Played: {' / '.join(_trick(view, trick) for trick in view.tricks) or 'nothing'}",
        f"Your hand: {_by_suit(view, view.hand)}",
        f"Unseen: {_by_suit(view, view.unseen) if view.tricks else 'all the rest'}",
        f"This trick: {_trick(view, view.trick) or 'no card yet'}",
    ]


def _figures(hint: coach.Hint) -> list[str]:
    names = ("make", "set_them", "nil", "their_nil", "bags", "win")
    return [
        f"  {option.label}: {option.points:+.0f} points, "
        + ", ".join(
            f"{n} {getattr(option, n):.2f}" for n in names if getattr(option, n) is not None
        )
        for option in (hint.options if isinstance(hint.move, Card) else hint.options[:5])
    ]
