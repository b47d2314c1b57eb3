"""A seat view as JSON, and the checks that some deal could have led to it."""

from typing import Any

from engine.bidding import check_auction
from engine.cards import Card
from engine.errors import ImpossibleError
from engine.feasible import check_feasible
from engine.fields import Request, boolean, many, one, rules_of, whole, whole_or_null
from engine.public import PublicRound, opening
from engine.round import check_cards
from engine.rules import PRESETS, nearest_preset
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
    check_feasible(view)
    return view


def _check_turn(public: PublicRound, seat: int) -> None:
    if public.turn is None:
        raise ImpossibleError("Every card has been played, so it is nobody's turn.")
    if public.turn != seat:
        raise ImpossibleError(f"It is seat {public.turn}'s turn, not seat {seat}'s.")
