"""Whether some deal of the hidden cards fits everything that a seat has seen."""

from collections.abc import Iterator
from itertools import combinations

from engine.bidding import bid_objection
from engine.cards import Suit
from engine.errors import ImpossibleError
from engine.rules import Bidding, LeadSpades, Renege
from engine.view import SeatView
from engine.words import count, listed

_EVERY_SUIT = frozenset(Suit)
_SPADES = frozenset({Suit.SPADES})


def check_feasible(view: SeatView) -> None:
    """Raise `ImpossibleError` unless a real deal, bid and played legally, gives this view."""
    _check_own_bid(view)
    _check_spade_lead(view)
    if view.rules.renege is Renege.BLOCKED:
        _check_following(view)
    _check_room(view)


def _check_own_bid(view: SeatView) -> None:
    rules, bid = view.rules, view.bids[view.seat]
    if bid is None or not rules.bids_count_spades:
        return
    spades = sum(map(rules.pack.is_trump, view.hand + view.played_by(view.seat)))
    if found := bid_objection(rules, bid, None, spades):
        raise ImpossibleError(f"Seat {view.seat} can't have bid {bid}. {found.message}")


def _forced_spade_lead(view: SeatView) -> tuple[int, int] | None:
    """The seat that led a spade before they were broken, and in which trick."""
    if view.rules.lead_spades is LeadSpades.BROKEN:
        for number, trick in enumerate((*view.tricks, view.trick)):
            if any(map(view.rules.pack.is_trump, trick.cards)):
                return (trick.leader, number) if trick.led_suit is Suit.SPADES else None
    return None


def _check_spade_lead(view: SeatView) -> None:
    """A seat that led an unbroken spade can have held nothing else from then on."""
    if (forced := _forced_spade_lead(view)) is None:
        return
    seat, number = forced
    for card in view.played_by(seat)[number:] + (view.hand if seat == view.seat else ()):
        if not view.rules.pack.is_trump(card):
            raise ImpossibleError(
                f"Seat {seat} led a spade before spades were broken, while holding {card}."
            )


def _check_following(view: SeatView) -> None:
    for renege in view.reneges:
        raise ImpossibleError(
            f"Seat {renege.seat} did not follow {renege.suit.plural} in trick {renege.trick + 1}, "
            f"but played one in trick {renege.shown + 1}."
        )
    for card in view.hand:
        if (suit := view.rules.pack.suit(card)) in view.voids[view.seat]:
            raise ImpossibleError(
                f"Seat {view.seat} did not follow {suit.plural}, but holds {card}."
            )


def _check_room(view: SeatView) -> None:
    """Hall's condition: every group of suits must fit the places that may hold one of them."""
    places = list(_hidden_places(view))
    left = {suit: len(view.outstanding(suit)) for suit in Suit}
    for size in range(1, len(Suit) + 1):
        for suits in combinations(Suit, size):
            room = sum(cards for cards, allowed in places if not allowed.isdisjoint(suits))
            if sum(left[suit] for suit in suits) > room:
                names = listed(suit.plural for suit in suits if left[suit])
                evidence = "the bids and plays" if view.rules.bids_count_spades else "the plays"
                raise ImpossibleError(
                    f"The other hands can't hold the remaining {names}, given {evidence} so far."
                )


def _hidden_places(view: SeatView) -> Iterator[tuple[int, frozenset[Suit]]]:
    """Groups of hidden cards: how many, and which suits they could be."""
    rules, forced = view.rules, _forced_spade_lead(view)
    for seat in rules.seats:
        if seat == view.seat and view.looked:
            continue
        allowed = _SPADES if forced and forced[0] == seat else _EVERY_SUIT
        if rules.renege is Renege.BLOCKED:
            allowed -= view.voids[seat]
        held, bid = view.cards_held(seat), view.bids[seat]
        # A Nil in Whiz says nothing about the bidder's spades.
        if (
            bid is None
            or not rules.bids_count_spades
            or (rules.bidding is Bidding.WHIZ and not bid)
        ):
            yield held, allowed
            continue
        played = sum(map(rules.pack.is_trump, view.played_by(seat)))
        if not played <= bid <= played + held:
            raise ImpossibleError(
                f"Seat {seat}'s bid says it was dealt {count(bid, 'spade')}, "
                f"but it has played {played} and holds {count(held, 'card')}."
            )
        yield bid - played, allowed & _SPADES
        yield held - (bid - played), allowed - _SPADES
