"""Which bids the rules allow."""

from collections.abc import Sequence

from engine.errors import ImpossibleError
from engine.moves import NIL, Offer
from engine.objections import Objection, Rule
from engine.public import PublicRound, opening
from engine.rules import Bidding, Rules
from engine.words import count


def bid_objection(
    rules: Rules, bid: int, partner_bid: int | None, spades: int | None, blind: bool = False
) -> Objection | None:
    """Why this bid may not be made, or None if it may.

    `partner_bid` is None until partner has bid; `spades` is None where the hand isn't known.
    """
    if not 0 <= bid <= rules.tricks:
        lowest = "Nil or 1" if rules.nil else "0"
        return Objection(Rule.BID_RANGE, f"A bid is {lowest} to {rules.tricks}, not {bid}.")
    if blind and not (rules.blind_bid if bid else rules.blind_nil):
        what = "A number" if bid else "Nil" if rules.nil else "Zero"
        return Objection(Rule.BLIND, f"{what} can't be bid blind here. Look at your cards first.")
    if blind and 0 < bid < rules.blind_minimum:
        return Objection(Rule.BLIND, f"A blind bid is at least {rules.blind_minimum}.")
    if rules.bids_count_spades:
        return _spade_count_objection(rules, bid, spades)
    return _style_objection(rules, bid, partner_bid) or _size_objection(rules, bid, partner_bid)


def offer_objection(rules: Rules, offer: Offer, blind: bool = False) -> Objection | None:
    """Why a team's offer may not be made, or None if it may.

    An offer made without looking proposes a blind bid, so it must be one that partner could make.
    """
    if not 0 <= offer.tricks <= rules.tricks - offer.possible:
        return Objection(Rule.BID_RANGE, f"An offer is 0 to {rules.tricks}, any possible included.")
    if blind and offer.possible:
        return Objection(Rule.BLIND, "You can't see a possible. Look at your cards first.")
    return bid_objection(rules, offer.tricks, 0, None, blind=True) if blind else None


def _spade_count_objection(rules: Rules, bid: int, spades: int | None) -> Objection | None:
    whiz = rules.bidding is Bidding.WHIZ
    if spades is None or bid == spades or (whiz and bid == NIL):
        return None
    rule = "In Whiz you bid your number of spades, or Nil."
    if not whiz:
        rule = "In Mirror you bid your number of spades."
    return Objection(Rule.BIDDING_STYLE, f"{rule} You hold {count(spades, 'spade')}.")


def _style_objection(rules: Rules, bid: int, partner_bid: int | None) -> Objection | None:
    message = None
    if rules.bidding is Bidding.SUICIDE and partner_bid is not None:
        if bool(bid) == bool(partner_bid):
            duty = f"{partner_bid}, so you must bid Nil" if bid else "Nil, so you must bid a number"
            message = f"In Suicide exactly one partner bids Nil. Your partner bid {duty}."
    elif rules.bidding is Bidding.PAIRED_NIL:
        if partner_bid is None and bid == rules.tricks:
            message = f"Your partner will have to bid at least 1, so the most is {bid - 1}."
        elif partner_bid is not None and bool(bid) != bool(partner_bid):
            duty = "Nil, so you must too" if bid else f"{partner_bid}, so you must bid a number"
            message = f"Both partners bid Nil, or neither does. Your partner bid {duty}."
    return Objection(Rule.BIDDING_STYLE, message) if message else None


def _size_objection(rules: Rules, bid: int, partner_bid: int | None) -> Objection | None:
    contract = bid + (partner_bid or 0)
    if contract > rules.tricks:
        return Objection(
            Rule.CONTRACT_CAP,
            f"Your partner bid {partner_bid} and there are only {rules.tricks} tricks, "
            f"so the most you may bid is {rules.tricks - (partner_bid or 0)}.",
        )
    if rules.bidding is Bidding.SUICIDE:
        bound = bid != NIL
    else:
        # A paired Nil is forced on the second partner, so the board can't forbid it.
        forced = rules.bidding is Bidding.PAIRED_NIL and bid == NIL
        bound = partner_bid is not None and not forced
    if bound and contract < rules.board:
        return Objection(
            Rule.BOARD,
            f"Your side must bid at least {rules.board} (the board), "
            f"so the least you may bid is {rules.board - (partner_bid or 0)}.",
        )
    return None


def check_auction(
    rules: Rules,
    dealer: int,
    bids: Sequence[int | None],
    blind: Sequence[bool] | None = None,
    scores: Sequence[int] | None = None,
    hand_number: int = 1,
) -> None:
    """Raise `ImpossibleError` unless these bids, by seat, could have been made in turn."""
    blind = blind or [False] * rules.players
    public = opening(rules, dealer, tuple(scores) if scores else None, hand_number=hand_number)
    for seat in public.bidding_order:
        bid = bids[seat]
        if bid is None:
            if blind[seat]:
                raise ImpossibleError(f"Seat {seat} is marked blind but has not bid.")
            continue
        if public.bids_itself:
            raise ImpossibleError(f"The first hand bids itself, so seat {seat} can't have bid.")
        if public.turn != seat:
            raise ImpossibleError(f"Seat {seat} can't have bid before seat {public.turn}.")
        _check_bid(public, seat, bid, blind[seat])
        public = public.with_bid(seat, bid, blind[seat])
    if rules.bids_count_spades:
        _check_spade_total(rules, bids)


def _check_bid(public: PublicRound, seat: int, bid: int, blind: bool) -> None:
    rules, partner = public.rules, public.rules.partner_of(seat)
    partner_bid = None if partner is None else public.bids[partner]
    if public.must_offer(seat):
        if bid:
            raise ImpossibleError(
                f"Seat {seat} only offers, so its bid is 0. Seat {partner} makes the side's bid."
            )
        if blind and not rules.blind_bid:
            raise ImpossibleError(f"Seat {seat} can't have offered blind: blind bids are off.")
    elif found := bid_objection(rules, bid, partner_bid, None, blind):
        raise ImpossibleError(f"Seat {seat} can't have bid {bid}. {found.message}")
    if blind and not public.may_bid_blind(seat):
        raise ImpossibleError(
            f"Seat {seat} can't have bid blind: its side is not {rules.blind_deficit} behind."
        )


def _check_spade_total(rules: Rules, bids: Sequence[int | None]) -> None:
    spades = sum(map(rules.pack.is_trump, rules.pack.cards))
    total = sum(bid or 0 for bid in bids)
    all_counted = None not in bids and (rules.bidding is Bidding.MIRROR or NIL not in bids)
    if total > spades or (all_counted and total != spades):
        raise ImpossibleError(
            f"Each bid counts the bidder's spades. These add up to {total}, "
            f"but the pack has {spades} spades."
        )
