"""The card counter: what a player with a perfect memory would know. No search."""

from dataclasses import dataclass

from engine.cards import Card, Suit
from engine.notation import cards_text
from engine.rules import Renege
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count, listed


@dataclass(frozen=True, slots=True)
class SuitTally:
    suit: Suit
    out: tuple[Card, ...]  #: in other hands, from the top down
    master: Card | None  #: the highest card not yet played
    mine: bool  #: whether this seat holds the master
    text: str


@dataclass(frozen=True, slots=True)
class Void:
    seat: int
    name: str
    suits: tuple[Suit, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Counter:
    spades_out: int
    suits: tuple[SuitTally, ...]
    masters: tuple[Card, ...]  #: this seat's cards that no unseen card of their suit beats
    voids: tuple[Void, ...]
    text: str  #: spades, masters and voids in a few sentences


def out_of(view: SeatView, seat: int, *suits: Suit) -> str:
    """ "West is out of hearts". Where reneges are possible, that is only what West has shown."""
    verb = "is" if view.rules.renege is Renege.BLOCKED else "has shown"
    name = seat_name(view.rules, view.seat, seat)
    return f"{name} {verb} out of {listed(suit.plural for suit in suits)}"


def still_out(number: int, suit: Suit) -> str:
    if not number:
        return f"nobody else has any {suit.plural}"
    return f"{count(number, suit.singular)} {'is' if number == 1 else 'are'} still out"


def counter(view: SeatView) -> Counter:
    """Spades still out, master cards and known voids. It works at any point of a round."""
    tallies, masters = [], []
    for suit in Suit:
        out, held = view.outstanding(suit), view.holding(suit)
        strength = view.rules.pack.strength
        tops = [card for card in held if not out or strength(card) > strength(out[0])]
        master = tops[0] if tops else out[0] if out else None
        text = f"{suit.plural.title()}: {len(out) or 'none'} out."
        if master:
            text += f" {'Your' if tops else 'The'} {master.symbol} is the highest left."
        tallies.append(SuitTally(suit, out, master, bool(tops), text))
        masters += tops
    voids = []
    for seat in view.rules.seats:
        suits = tuple(suit for suit in Suit if suit in view.voids[seat])
        if suits and seat != view.seat:
            name = seat_name(view.rules, view.seat, seat)
            voids.append(Void(seat, name, suits, f"{out_of(view, seat, *suits)}."))
    spades = len(tallies[0].out)
    lines = [f"{still_out(spades, Suit.SPADES).capitalize()}."]
    if masters:
        lines.append(f"Your master {'cards' if masters[1:] else 'card'}: {cards_text(masters)}.")
    lines += [void.text for void in voids]
    return Counter(spades, tuple(tallies), tuple(masters), tuple(voids), " ".join(lines))
