"""The tactics that counting alone proves: a card that settles the game, a Nil or a set."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine.ai import certain
from engine.cards import Card
from engine.view import SeatView


class Kind(StrEnum):
    """What a tactic's cards do for certain, most important first."""

    WINS_GAME = "wins-game"  #: whatever follows
    SAVES_GAME = "saves-game"  #: every other card loses the game, whatever follows
    KEEPS_NIL = "keeps-nil"  #: they lose this trick, and some other card would win it
    COVERS_NIL = "covers-nil"  #: they take a trick that partner's Nil would otherwise win
    SETS_NIL = "sets-nil"  #: they leave this trick to an opponent's Nil
    SETS_THEM = "sets-them"  #: afterwards an opposing side can't make its contract
    SHEDS_HIGH = "sheds-high"  #: every other card is a Nil's lower card, where a higher is as safe


@dataclass(frozen=True, slots=True)
class Tactic:
    kind: Kind
    cards: tuple[Card, ...]  #: those that carry it out, in the hand's order
    seat: int | None = None  #: whose Nil it is
    side: int | None = None  #: the side that is set


@lru_cache(maxsize=64)
def tactics(view: SeatView) -> tuple[Tactic, ...]:
    """The tactics open to the seat to play, most important first.

    Each is a real choice: some of the seat's honest cards carry it out, and some don't.
    """
    cards = certain.playable(view)
    return tuple(found for found in _candidates(view, cards) if 0 < len(found.cards) < len(cards))


def tactic_of(view: SeatView, card: Card, instead_of: Card | None = None) -> Tactic | None:
    """The most important tactic that `card` carries out and `instead_of` doesn't, or None."""
    return next((t for t in tactics(view) if card in t.cards and instead_of not in t.cards), None)


def _candidates(view: SeatView, cards: tuple[Card, ...]) -> Iterator[Tactic]:
    winners = certain.game_winners(view, cards)
    yield Tactic(Kind.WINS_GAME, certain.winning_cards(view, winners))
    yield Tactic(Kind.SAVES_GAME, certain.saving_cards(view, winners))
    takers = {card: certain.trick_winners(view, card) for card in cards}
    for kind, seat in ((Kind.KEEPS_NIL, view.seat), (Kind.COVERS_NIL, view.partner)):
        if view.nil_alive(seat) and {seat} in takers.values():
            yield Tactic(kind, tuple(card for card in cards if seat not in takers[card]), seat)
    for seat in filter(view.nil_alive, view.opponents):
        yield Tactic(Kind.SETS_NIL, tuple(card for card in cards if takers[card] == {seat}), seat)
    for side in view.rules.sides:
        if side != view.side:
            yield Tactic(Kind.SETS_THEM, certain.setting_cards(view, cards, side), side=side)
    yield Tactic(Kind.SHEDS_HIGH, certain.shedding_cards(view, cards), view.seat)
