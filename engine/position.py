"""A seat view as JSON, and the checks that some deal could have led to it."""

from dataclasses import replace
from typing import Any

from engine.bidding import check_auction, offer_objection
from engine.cards import Card
from engine.errors import ImpossibleError
from engine.feasible import check_feasible
from engine.fields import Request, boolean, many, one, optional, rules_of, whole, whole_or_null
from engine.moves import Offer, offer_from_json
from engine.public import Phase, PublicRound, opening, put
from engine.round import check_cards
from engine.rules import PRESETS, Bidding, Rules, nearest_preset
from engine.scoring import check_standing
from engine.view import SeatView
from engine.words import count


def position_to_json(view: SeatView) -> dict[str, Any]:
    """The view as the line protocol writes it. Keys that its rules don't use are left out."""
    rules, name = view.rules, nearest_preset(view.rules)
    changes = rules.differences(PRESETS[name])
    position: dict[str, Any] = {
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
    if rules.bidding is Bidding.TEAM:
        position["offers"] = [offer and str(offer) for offer in view.offers]
    if view.seat in view.passers:
        position["gave"] = [card.code for card in view.gave]
        position["received"] = [card.code for card in view.received]
    if rules.sets_to_lose:
        position["sets"] = list(view.sets)
    if rules.counts_hands:
        position["hand_number"] = view.hand_number
    return position


def position_from_json(request: Request) -> SeatView:
    """The view of the seat to move. An empty `hand` is one not yet looked at.

    Raises a `SpadesError` naming the cause if the position is malformed or impossible.
    """
    rules = rules_of(request)
    seat = _read_seat(request, "seat", rules)
    hand, plays = many(request, "hand", Card), many(request, "plays", Card, ())
    gave, received = many(request, "gave", Card, ()), many(request, "received", Card, ())
    for some in filter(None, (hand + plays, gave, received)):
        check_cards(rules, some)

    public = _with_auction(_read_opening(request, rules), request)
    if public.phase is Phase.BIDDING and plays:
        raise ImpossibleError("Cards can't be played before everyone has bid.")
    if public.phase is Phase.PASSING:
        to_pass = seat in public.passers and not gave and not plays
        made = public.passers.index(seat) if to_pass else len(public.passers)
        public = replace(public, passes_made=made)
    public = public.with_cards(plays)
    _check_turn(public, seat)
    _check_passed(public, seat, "gave", gave)
    _check_passed(public, rules.partner_of(seat), "received", received)

    looked = bool(hand) or not _may_be_unseen(public, seat)
    if looked and len(hand) != public.cards_held(seat):
        raise ImpossibleError(
            f"The hand has {len(hand)} cards, but seat {seat} holds "
            f"{public.cards_held(seat)} at this point."
        )
    view = SeatView.of(public, seat, hand, looked, gave, received)
    check_feasible(view)
    return view


def _read_seat(request: Request, key: str, rules: Rules) -> int:
    seat = one(request, key, whole)
    if seat not in rules.seats:
        raise ImpossibleError(f"{key} must be from 0 to {rules.players - 1}, not {seat}.")
    return seat


def _read_opening(request: Request, rules: Rules) -> PublicRound:
    zeros = (0,) * len(rules.sides)
    scores, bags, sets = (many(request, key, whole, zeros) for key in ("scores", "bags", "sets"))
    hand_number = optional(request, "hand_number", whole, 1)
    check_standing(rules, scores, bags, sets, hand_number)
    return opening(rules, _read_seat(request, "dealer", rules), scores, bags, sets, hand_number)


def _offer_or_null(value: object) -> Offer | None:
    return None if value is None else offer_from_json(value)


def _with_auction(public: PublicRound, request: Request) -> PublicRound:
    """The round after the request's bids and offers, which are checked."""
    rules, nobody = public.rules, (None,) * public.rules.players
    bids = many(request, "bids", whole_or_null, nobody if public.bids_itself else None)
    blind = many(request, "blind", boolean, (False,) * rules.players)
    offers = many(request, "offers", _offer_or_null, nobody)
    for name, size in (("bids", len(bids)), ("blind", len(blind)), ("offers", len(offers))):
        if size != rules.players:
            raise ImpossibleError(
                f"{name} needs one entry for each of {rules.players} seats, not {size}."
            )
    if public.bids_itself and not any(bids):
        bids = nobody
    for seat, offer in enumerate(offers):
        if offer is None:
            continue
        if not public.must_offer(seat):
            raise ImpossibleError(f"Seat {seat} makes no offer in this hand.")
        if found := offer_objection(rules, offer, blind[seat]):
            raise ImpossibleError(f"Seat {seat} can't have made that offer. {found.message}")
        bids = put(bids, seat, bids[seat] or 0)
    check_auction(rules, public.dealer, bids, blind, public.scores, public.hand_number)
    return replace(public, bids=bids, blind=blind, offers=offers)


def _check_passed(
    public: PublicRound, giver: int | None, key: str, cards: tuple[Card, ...]
) -> None:
    """Check how many cards a request says were passed. It need not say which."""
    made = public.passers[: public.passes_made]
    size = public.exchanges[made.index(giver) // 2].size if giver in made else 0
    if cards and len(cards) != size:
        raise ImpossibleError(f"{key} has {count(len(cards), 'card')}, but {size} changed hands.")


def _may_be_unseen(public: PublicRound, seat: int) -> bool:
    """Whether the seat to move may not have looked yet. A team looks together."""
    partner = public.rules.partner_of(seat)
    if partner is not None and public.must_offer(partner) and not public.blind[partner]:
        return False
    return public.bids[seat] is None and public.may_bid_blind(seat)


def _check_turn(public: PublicRound, seat: int) -> None:
    if public.turn is None:
        raise ImpossibleError("Every card has been played, so it is nobody's turn.")
    if public.turn != seat:
        raise ImpossibleError(f"It is seat {public.turn}'s turn, not seat {seat}'s.")
