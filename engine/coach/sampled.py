"""Who holds each unseen card, counted over a few sampled deals."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.cards import Card, Suit
from engine.legal import honest_moves
from engine.view import SeatView


@dataclass(frozen=True)
class Beliefs:
    holders: dict[Card, tuple[float, ...]]
    voids: tuple[dict[Suit, float], ...]

    def why(self, card: Card, seat: int) -> Any:
        return None


@lru_cache(maxsize=16)
def beliefs(view: SeatView, seed: int = 0) -> Beliefs:
    from engine.ai.lines import play_lines

    seats = view.rules.seats
    if view.turn != view.seat:
        return Beliefs({c: (0.0,) * len(seats) for c in view.unseen}, tuple({} for _ in seats))
    (lines,) = play_lines(view, honest_moves(view)[:1], seed, 100)
    return Beliefs(
        {card: tuple(float(lines.holds(s, card).mean()) for s in seats) for card in view.unseen},
        tuple({suit: float((lines.length(s, suit) == 0).mean()) for suit in Suit} for s in seats),
    )
