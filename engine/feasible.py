"""Whether some deal of the hidden cards fits everything that a seat has seen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, compress

from engine.bidding import bid_objection
from engine.cards import Card, Suit
from engine.errors import ImpossibleError
from engine.legal import first_trick_objection
from engine.public import PublicRound
from engine.rules import Bidding, FirstTrick, LeadSpades, Renege
from engine.view import SeatView
from engine.words import count, listed


def check_feasible(view: SeatView) -> None:
    """Raise `ImpossibleError` unless a real deal, bid and played legally, gives this view."""
    _check_own_bid(view)
    _check_pass(view)
    _check_first_trick(view)
    _check_spade_lead(view)
    if view.rules.renege is Renege.BLOCKED:
        _check_following(view)
    hidden = [seat for seat in view.rules.seats if seat != view.seat or not view.looked]
    check_room(view, view.unseen, {seat: view.may_hold(seat) for seat in hidden}, {})


def _check_own_bid(view: SeatView) -> None:
    rules, bid = view.rules, view.bids[view.seat]
    if bid is None or not _bid_tells_spades(view, view.seat):
        return
    spades = sum(map(rules.pack.is_trump, view.hand + view.played_by(view.seat)))
    if found := bid_objection(rules, bid, None, spades):
        raise ImpossibleError(f"Seat {view.seat} can't have bid {bid}. {found.message}")


def _bid_tells_spades(view: PublicRound, seat: int) -> bool:
    """Whether a seat's bid counted the spades of the hand that it plays: a pass changes them."""
    exchanged = any(seat in each[:2] for each in view.exchanges[: (view.passes_made + 1) // 2])
    return view.rules.bids_count_spades and not exchanged


def _check_pass(view: SeatView) -> None:
    """Each card that changed hands must be, or have been played, where it ended up."""
    if view.partner is None or not (view.gave or view.received):
        return
    mine = view.hand + view.played_by(view.seat)
    partners = view.unseen + view.played_by(view.partner)
    gave_first = any(each.bidder == view.seat for each in view.exchanges)
    for card in view.gave + view.received:
        stayed = card in view.received and (gave_first or card not in view.gave)
        if card not in (mine if stayed else partners):
            holder = view.seat if stayed else view.partner
            raise ImpossibleError(f"{card} was passed to seat {holder}, but isn't with it.")


def _check_first_trick(view: SeatView) -> None:
    if view.rules.first_trick is FirstTrick.FREE:
        return
    first = (*view.tricks, view.trick)[0]
    for place, (seat, card) in enumerate(first.plays):
        held = view.played_by(seat) + (view.hand if seat == view.seat else ())
        if found := first_trick_objection(replace(first, cards=first.cards[:place]), held, card):
            raise ImpossibleError(f"Seat {seat} can't have played {card} first. {found.message}")


def _forced_spade_lead(view: SeatView) -> tuple[int, int] | None:
    """The seat that led a spade before they were broken, and in which trick."""
    if view.rules.lead_spades is LeadSpades.BROKEN:
        for number, trick in enumerate((*view.tricks, view.trick)):
            if any(map(view.rules.pack.is_trump, trick.cards)):
                return (trick.leader, number) if view.rules.pack.is_trump(trick.cards[0]) else None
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


def check_room(
    state: PublicRound,
    hidden: Sequence[Card],
    may_hold: Mapping[int, frozenset[Card]],
    known: Mapping[int, Sequence[Card]],
) -> None:
    """Raise `ImpossibleError` unless the `hidden` cards can fill the hands beside those `known`.

    This is Hall's condition: every group of cards must fit the places that may hold one of them.
    """
    places = [
        place
        for seat, allowed in may_hold.items()
        for place in _hidden_places(state, seat, allowed, known.get(seat, ()))
    ]
    # Cards of a suit that may go to the same places are interchangeable, so count them together.
    fits = zip(*([card in allowed for card in hidden] for _, allowed in places), strict=True)
    alike = Counter(zip(map(state.rules.pack.suit, hidden), fits, strict=True))
    lots = {
        (suit, frozenset(compress(range(len(places)), fit))): number
        for (suit, fit), number in alike.items()
    }
    for size in range(1, len(lots) + 1):
        for group in combinations(lots, size):
            open_places = {index for _, indexes in group for index in indexes}
            if sum(lots[lot] for lot in group) > sum(places[index][0] for index in open_places):
                names = listed(dict.fromkeys(suit.plural for suit, _ in group))
                evidence = "the bids and plays" if state.rules.bids_count_spades else "the plays"
                raise ImpossibleError(
                    f"The other hands can't hold the remaining {names}, given {evidence} so far."
                )


def _hidden_places(
    state: PublicRound, seat: int, allowed: frozenset[Card], known: Sequence[Card]
) -> Iterator[tuple[int, frozenset[Card]]]:
    """A seat's groups of hidden cards: how many, and which cards they could be."""
    rules = state.rules
    held, bid = state.cards_held(seat) - len(known), state.bids[seat]
    whiz_nil = rules.bidding is Bidding.WHIZ and bid == 0  # it says nothing about spades
    if bid is None or whiz_nil or not _bid_tells_spades(state, seat):
        yield held, allowed
        return
    spades = frozenset(rules.pack.suits[Suit.SPADES])
    seen = len(spades.intersection((*state.played_by(seat), *known)))
    if not seen <= bid <= seen + held:
        has = f"has played {seen} and holds {count(held, 'card')}"
        if known:
            has = f"has shown {seen}, with {count(held, 'card')} unknown"
        raise ImpossibleError(
            f"Seat {seat}'s bid says it was dealt {count(bid, 'spade')}, but it {has}."
        )
    yield bid - seen, allowed & spades
    yield held - (bid - seen), allowed - spades
