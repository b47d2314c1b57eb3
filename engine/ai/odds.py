"""Where the unseen cards are if every deal that fits the voids is as likely. Counted exactly."""

from typing import Any

import numpy as np

from engine.cards import Card
from engine.view import SeatView

Seats = tuple[int, ...]


def plain_chances(view: SeatView) -> dict[Card, tuple[float, ...]]:
    """For each unseen card, the chance that each seat holds it, from voids and hand sizes alone."""
    pack, seats = view.rules.pack, view.rules.seats
    possible = [view.may_hold(seat) for seat in seats]
    claimed = [
        frozenset(card for card in cards if pack.suit(card) not in voids)
        for cards, voids in zip(possible, view.voids, strict=True)
    ]
    # Where reneges are possible a void is only a claim, and the claims may fit no deal.
    return _counted(view, claimed) or _counted(view, possible)


def _counted(view: SeatView, allowed: list[frozenset[Card]]) -> dict[Card, tuple[float, ...]]:
    """The chances when each seat holds only `allowed` cards; empty if no deal does that."""
    seats = view.rules.seats
    homes = {card: tuple(seat for seat in seats if card in allowed[seat]) for card in view.unseen}
    sizes = [view.cards_held(seat) if allowed[seat] else 0 for seat in seats]
    # `ways[a, b, …]` counts the ways to give seat 0 `a` of the cards dealt so far, seat 1 `b`…
    ways = np.zeros([size + 1 for size in sizes])
    ways.flat[0] = 1
    # Cards that can go to the same seats have the same chances, so one of each kind is kept back.
    kinds: list[Seats] = []
    for home in homes.values():
        if home in kinds:
            ways = _dealt(ways, home)
        else:
            kinds.append(home)
    chances = {}
    for kind in kinds:
        rest = ways
        for other in kinds:
            rest = rest if other == kind else _dealt(rest, other)
        deals = [float(_dealt(rest, (seat,)).flat[-1]) if seat in kind else 0.0 for seat in seats]
        if not any(deals):
            return {}
        chances[kind] = tuple(count / sum(deals) for count in deals)
    return {card: chances[home] for card, home in homes.items()}


def _dealt(ways: Any, home: Seats) -> Any:
    """The counts after one more card has gone to any of these seats."""
    after = np.zeros_like(ways)
    for seat in home:
        after.swapaxes(0, seat)[1:] += ways.swapaxes(0, seat)[:-1]
    return after
