"""A seat view as JSON, and the checks that some deal could have led to it."""

from itertools import combinations
from typing import Any

from engine.bidding import bid_objection, check_auction
from engine.cards import Card, Suit
from engine.errors import ImpossibleError
from engine.fields import Request, boolean, many, one, rules_of, whole, whole_or_null
from engine.public import PublicRound, opening
from engine.round import check_cards
from engine.rules import PRESETS, Renege, nearest_preset
from engine.scoring import check_standing
from engine.view import SeatView


def position_to_json(view: SeatView) -> dict[str, Any]:
    name = nearest_preset(view.rules)
    changes = view.rules.differences(PRESETS[name])
    return {
        "rules": {"preset": name, **changes} if changes else name,
        "seat": view.seat,
        "dealer": view.dealer,
        "hand": [card.code for card in view.hand],
        "bids": list(view.bids),
        "blind": list(view.blind),
        "plays": [card.code for card in view.plays],
        "scores": list(view.scores),
        "bags": list(view.bags),
    }


def position_from_json(request: Request) -> SeatView:
    """The view of the seat to move. An empty `hand` is one not yet looked at.

    Raises a `SpadesError` naming the cause if the position is malformed or impossible.
    """
    rules = rules_of(request)
    seat, dealer = one(request, "seat", whole), one(request, "dealer", whole)
    hand, plays = many(request, "hand", Card), many(request, "plays", Card, ())
    bids = many(request, "bids", whole_or_null)
    blind = many(request, "blind", boolean, (False,) * rules.players)
    zeros = (0,) * len(rules.sides)
    scores, bags = many(request, "scores", whole, zeros), many(request, "bags", whole, zeros)

    for name, number in (("seat", seat), ("dealer", dealer)):
        if number not in rules.seats:
            raise ImpossibleError(f"{name} must be from 0 to {rules.players - 1}, not {number}.")
    for name, size in (("bids", len(bids)), ("blind", len(blind))):
        if size != rules.players:
            raise ImpossibleError(
                f"{name} needs one entry for each of {rules.players} seats, not {size}."
            )
    check_standing(rules, scores, bags)
    check_cards(rules, hand + plays)
    check_auction(rules, dealer, bids, blind, scores)
    if plays and None in bids:
        raise ImpossibleError("Cards can't be played before everyone has bid.")

    public = opening(rules, dealer, scores, bags)
    for bidder, bid in enumerate(bids):
        if bid is not None:
            public = public.with_bid(bidder, bid, blind[bidder])
    for card in plays:
        public = public.with_card(card)
    _check_turn(public, seat)
    looked = bool(hand) or bids[seat] is not None or not public.may_bid_blind(seat)
    if looked and len(hand) != public.cards_held(seat):
        raise ImpossibleError(
            f"The hand has {len(hand)} cards, but seat {seat} holds "
            f"{public.cards_held(seat)} at this point."
        )
    view = SeatView.of(public, seat, hand, looked)
    _check_own_bid(view)
    _check_voids(view)
    return view


def _check_turn(public: PublicRound, seat: int) -> None:
    if public.turn is None:
        raise ImpossibleError("Every card has been played, so it is nobody's turn.")
    if public.turn != seat:
        raise ImpossibleError(f"It is seat {public.turn}'s turn, not seat {seat}'s.")


def _check_own_bid(view: SeatView) -> None:
    rules, bid = view.rules, view.bids[view.seat]
    if bid is None or not rules.bids_count_spades:
        return
    spades = sum(map(rules.pack.is_trump, view.hand + view.played_by(view.seat)))
    if found := bid_objection(rules, bid, None, spades):
        raise ImpossibleError(f"Seat {view.seat} can't have bid {bid}. {found.message}")


def _check_voids(view: SeatView) -> None:
    pack = view.rules.pack
    for seat in view.rules.seats:
        _check_spade_lead(view, seat)
    if view.rules.renege is not Renege.BLOCKED:
        return
    for renege in view.reneges:
        raise ImpossibleError(
            f"Seat {renege.seat} did not follow {renege.suit.plural} in trick {renege.trick + 1}, "
            f"but played one in trick {renege.shown + 1}."
        )
    for card in view.hand:
        if pack.suit(card) in view.voids[view.seat]:
            raise ImpossibleError(
                f"Seat {view.seat} did not follow {pack.suit(card).plural}, but holds {card}."
            )
    # Hall's condition: every group of suits must fit into the hands that may hold one of them.
    others = [seat for seat in view.rules.seats if seat != view.seat]
    for size in range(1, len(Suit) + 1) if view.plays else ():
        for suits in combinations(Suit, size):
            room = sum(view.cards_held(s) for s in others if not view.voids[s].issuperset(suits))
            if sum(len(view.outstanding(suit)) for suit in suits) > room:
                names = " and ".join(suit.plural for suit in suits)
                raise ImpossibleError(
                    f"Nobody can hold the remaining {names}, given who failed to follow suit."
                )


def _check_spade_lead(view: SeatView, seat: int) -> None:
    """A seat that led an unbroken spade can have held nothing else from then on."""
    if view.rules.lead_spades == "anytime":
        return
    pack = view.rules.pack
    first = next((i for i, card in enumerate(view.plays) if pack.is_trump(card)), None)
    if first is None:
        return
    number, place = divmod(first, view.rules.players)
    if place or (*view.tricks, view.trick)[number].leader != seat:
        return
    later = view.played_by(seat)[number:] + (view.hand if seat == view.seat else ())
    for card in later:
        if not pack.is_trump(card):
            raise ImpossibleError(
                f"Seat {seat} led a spade before spades were broken, while holding {card}."
            )
