"""What a move brings about: a trick won, a Nil broken, a contract made.

Events come from public facts alone, so any seat may be told all of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from engine.cards import Card, Suit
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
            events.append(BidMade(seat, bid, after.blind[seat]))
            state = state.with_bid(seat, bid, after.blind[seat])
    for card in after.plays[len(before.plays) :]:
        following = state.with_card(card)
        events += _card_events(state, card, following)
        state = following
    return tuple(events)


def events_of(state: PublicRound, from_trick: int = 0) -> tuple[RoundEvent, ...]:
    """Everything that has happened in a round, or only from the lead to `from_trick` on.

    Tricks count from 1, so `from_trick=len(state.tricks)` starts with the last finished one.
    """
    if from_trick < 1:
        return events_between(opening(state.rules, state.dealer, state.scores, state.bags), state)
    tricks = (*state.tricks, state.trick)
    if from_trick > len(tricks):
        return ()
    unplayed = replace(tricks[from_trick - 1], cards=())
    return events_between(replace(state, tricks=tricks[: from_trick - 1], trick=unplayed), state)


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
