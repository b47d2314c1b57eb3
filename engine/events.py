"""What a move brings about: a trick won, a Nil broken, a contract made.

Events come from public facts alone, so any seat may be told all of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from engine.cards import Card, Suit
from engine.moves import Offer
from engine.public import CalledRenege, PublicRound, opening
from engine.rules import LeadSpades
from engine.scoring import RoundScore
from engine.trick import Trick


@dataclass(frozen=True, slots=True)
class BidMade:
    seat: int
    bid: int
    blind: bool


@dataclass(frozen=True, slots=True)
class OfferMade:
    seat: int
    offer: Offer
    blind: bool


@dataclass(frozen=True, slots=True)
class ThrownIn:
    """The seat called a misdeal."""

    seat: int


@dataclass(frozen=True, slots=True)
class CardsPassed:
    """Which cards is a secret: the two partners have them in their views."""

    seat: int
    to: int
    count: int


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: int
    card: Card
    led: bool


@dataclass(frozen=True, slots=True)
class VoidShown:
    """The seat showed, for the first time, that it has none of this suit."""

    seat: int
    suit: Suit


@dataclass(frozen=True, slots=True)
class SpadesBroken:
    """The first spade was played, in a game where they can't be led until then."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    trick: Trick
    number: int  #: from 1


@dataclass(frozen=True, slots=True)
class NilBroken:
    seat: int


@dataclass(frozen=True, slots=True)
class NilMade:
    seat: int


@dataclass(frozen=True, slots=True)
class ContractMade:
    """The side has just taken the last trick that it needed. A renege can still undo it."""

    side: int


@dataclass(frozen=True, slots=True)
class ContractSet:
    """Too few tricks are left for the side's contract. A renege can still undo it."""

    side: int


@dataclass(frozen=True, slots=True)
class BagTaken:
    side: int


@dataclass(frozen=True, slots=True)
class HandScored:
    score: RoundScore


@dataclass(frozen=True, slots=True)
class GameWon:
    side: int


RoundEvent: TypeAlias = (
    BidMade
    | OfferMade
    | ThrownIn
    | CardsPassed
    | CardPlayed
    | VoidShown
    | CalledRenege
    | SpadesBroken
    | TrickWon
    | NilBroken
    | NilMade
    | ContractMade
    | ContractSet
    | BagTaken
    | HandScored
    | GameWon
)


def events_between(before: PublicRound, after: PublicRound) -> tuple[RoundEvent, ...]:
    """What happened, in order, from one point of a round to a later one. Views will do."""
    events: list[RoundEvent] = []
    state = before
    for seat in after.bidding_order:
        if before.bids[seat] is None and (bid := after.bids[seat]) is not None:
            offer, blind = after.offers[seat], after.blind[seat]
            events.append(OfferMade(seat, offer, blind) if offer else BidMade(seat, bid, blind))
            state = state.with_bid(seat, bid, blind)
    passes = [
        CardsPassed(giver, receiver, size)
        for bidder, partner, size in after.exchanges
        for giver, receiver in ((bidder, partner), (partner, bidder))
    ]
    events += passes[before.passes_made : after.passes_made]
    for card in after.plays[len(before.plays) :]:
        following = after if card == after.plays[-1] else state.with_card(card)
        events += _card_events(state, card, following)
        state = following
    if before.thrown_in is None and after.thrown_in is not None:
        events.append(ThrownIn(after.thrown_in))
    return tuple(events)


def events_of(state: PublicRound, from_trick: int = 0) -> tuple[RoundEvent, ...]:
    """Everything that has happened in a round, or only from the lead to `from_trick` on.

    Tricks count from 1, so `from_trick=len(state.tricks)` starts with the last finished one.
    """
    if from_trick < 1:
        standing = state.scores, state.bags, state.sets, state.hand_number
        return events_between(opening(state.rules, state.dealer, *standing), state)
    tricks = (*state.tricks, state.trick)
    if from_trick > len(tricks):
        return ()
    unplayed = replace(tricks[from_trick - 1], cards=())
    start = replace(state, tricks=tricks[: from_trick - 1], trick=unplayed, thrown_in=None)
    return events_between(start, state)


def _card_events(before: PublicRound, card: Card, after: PublicRound) -> Iterator[RoundEvent]:
    rules, seat = before.rules, before.trick.waiting[0]
    yield CardPlayed(seat, card, led=not before.trick.cards)
    yield from after.reneges[len(before.reneges) :]
    shown = after.voids[seat] - before.voids[seat]
    yield from (VoidShown(seat, suit) for suit in Suit if suit in shown)
    if rules.lead_spades is LeadSpades.BROKEN and after.spades_broken and not before.spades_broken:
        yield SpadesBroken(seat, card)
    if not after.trick.cards:
        yield from _trick_events(before, after)
    if after.score:
        yield from (NilMade(bidder) for bidder in rules.seats if after.nil_alive(bidder))
        yield HandScored(after.score)
        if after.score.winner is not None:
            yield GameWon(after.score.winner)


def _trick_events(before: PublicRound, after: PublicRound) -> Iterator[RoundEvent]:
    trick = after.tricks[-1]
    yield TrickWon(trick.winner, trick, len(after.tricks))
    if before.nil_alive(trick.winner):
        yield NilBroken(trick.winner)
    winners = after.rules.side_of(trick.winner)
    if before.needed(winners) and not after.needed(winners):
        yield ContractMade(winners)
    if after.new_bags(winners) > before.new_bags(winners):
        yield BagTaken(winners)
    for side in after.rules.sides:
        if after.is_set(side) and not (before.tricks and before.is_set(side)):
            yield ContractSet(side)
