"""What the cards played so far give away: voids, and reneges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import Card, Suit
from engine.rules import FirstTrick, LeadSpades, Renege, Rules
from engine.trick import Trick

_SIDE_SUITS = frozenset(Suit) - {Suit.SPADES}


@dataclass(frozen=True, slots=True)
class CalledRenege:
    """A seat failed to follow `suit` in trick `trick`, then played one in trick `shown`."""

    seat: int
    suit: Suit
    trick: int
    shown: int


class Shown(NamedTuple):
    voids: tuple[frozenset[Suit], ...]  #: by seat
    reneges: tuple[CalledRenege, ...]
    only_spades: frozenset[int]  #: seats whose spade was legal only for want of another suit


def shown_by(rules: Rules, tricks: Sequence[Trick]) -> Shown:
    """What these tricks show, the first being the round's first."""
    failed: list[dict[Suit, int]] = [{} for _ in rules.seats]
    only_spades: set[int] = set()
    called = []
    broken = rules.lead_spades is LeadSpades.ANYTIME
    for number, trick in enumerate(tricks):
        led = trick.led_suit
        barred = number == 0 and rules.first_trick is not FirstTrick.FREE
        for seat, card in trick.plays:
            suit = rules.pack.suit(card)
            if suit in failed[seat]:
                called.append(CalledRenege(seat, suit, failed[seat].pop(suit), number))
            if led and suit is not led:
                failed[seat].setdefault(led, number)
            if suit is not Suit.SPADES:
                continue
            if seat == trick.leader:
                forced = barred or not broken
            else:
                forced = barred and led is not Suit.SPADES
            if forced:
                only_spades.add(seat)
            broken = True
    voids = tuple(
        frozenset(failed[seat]) | (_SIDE_SUITS if seat in only_spades else frozenset())
        for seat in rules.seats
    )
    return Shown(voids, tuple(called), frozenset(only_spades))


def denied_cards(shown: Shown, first: Trick, seat: int) -> frozenset[Card]:
    """The cards that a seat can't hold, given what is `shown` and the round's `first` trick."""
    rules, suits = first.rules, set[Suit]()
    if rules.renege is Renege.BLOCKED:
        suits |= shown.voids[seat]
    if seat in shown.only_spades:
        suits |= _SIDE_SUITS
    denied = {card for suit in suits for card in rules.pack.suits[suit]}
    if first.club_trick and (played := first.card_of(seat)):
        clubs = rules.pack.suits[Suit.CLUBS]
        denied.update(clubs[clubs.index(played) :] if played in clubs else clubs)
    return frozenset(denied)
