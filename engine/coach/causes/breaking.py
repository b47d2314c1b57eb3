"""Making an opponent's Nil take a trick."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.coach import claims
from engine.coach.causes import PLAIN_NILS
from engine.coach.claims import Forecast, forecast
from engine.coach.evidence import Evidence
from engine.coach.handcount import is_low
from engine.coach.words import nils as say
from engine.coach.words.saying import Point

#: A Nil's chance has to move this much to be quoted.
NOTICEABLE = 0.025


def points(e: Evidence, bidder: int) -> Iterator[Point]:
    this_trick = _lead(e, bidder) if e.leading else _follow(e, bidder)
    for point in (*this_trick, *_later(e, bidder)):
        yield point.given(nil=e.nil(bidder), bidder=bidder)


def _broken_now(e: Evidence, bidder: int) -> tuple[float, Forecast]:
    chance, otherwise = e.good.takes_now(bidder), e.bad.takes_now(bidder)
    return chance - otherwise, forecast("nil-lost-now", chance, otherwise)


def _broken_in(e: Evidence, bidder: int, suit: Suit) -> tuple[float, Forecast]:
    chance, otherwise = e.good.nil_lost_in(bidder, suit), e.bad.nil_lost_in(bidder, suit)
    return chance - otherwise, forecast("nil-lost-later", chance, otherwise)


def _broken_later(e: Evidence, bidder: int) -> float:
    return e.good.nil_lost(bidder) - e.bad.nil_lost(bidder) - _broken_now(e, bidder)[0]


def _follow(e: Evidence, bidder: int) -> Iterator[Point]:
    view = e.view
    gained, change = _broken_now(e, bidder)
    if view.winning_seat == bidder and e.rival_overtakes and not e.card_overtakes:
        yield say.LEAVE_THEM_WINNING(
            max(PLAIN_NILS, gained),
            winning=e.winning(),
            last=None if e.waiting else claims.ToPlay(()),
            fails=forecast("nil-lost-now", e.good.takes_now(bidder)),
        )
    elif bidder in e.waiting and e.rival_overtakes and not e.is_higher(e.card, e.rival):
        later = _broken_in(e, bidder, view.led_suit)[0] if view.led_suit else 0
        weight = gained + max(later, 0) if gained > 0.005 else 0
        yield say.KEEP_THE_TRICK_LOW(weight, change=change if gained > NOTICEABLE else None)
    leader = e.bad.next_leader()
    if e.good.takes_now(view.seat) > 0.6 and leader == view.rules.partner_of(bidder):
        usable = [c for c in view.hand if c != e.card and not e.void(bidder, e.suit(c))]
        weapon = min(filter(e.low, usable), key=e.height, default=None)
        yield say.WIN_TO_ATTACK(0.7 * _broken_later(e, bidder), weapon=weapon, foe=leader)


def _lead(e: Evidence, bidder: int) -> Iterator[Point]:
    suit, guard = e.suit(e.card), e.view.rules.partner_of(bidder)
    yield from _no_shelter(e, bidder)
    if e.void(bidder, suit):
        return
    gained, change = _broken_now(e, bidder)
    if gained > NOTICEABLE or e.height(e.card) < min(1 if e.same_suit else 0.5, e.height(e.rival)):
        bare = guard is not None and e.void(guard, Suit.SPADES) and e.void(guard, suit)
        slots = {
            "suit": suit,
            "low": e.low(e.card),
            "short": bare or None,
            "lower": e.height(e.card) < e.height(e.rival) - 0.15 or None,
        }
        yield say.LEAD_AT_THEM(
            max(NOTICEABLE if e.low(e.card) else PLAIN_NILS, gained),
            change=change if gained > NOTICEABLE else None,
            **slots,
        )
    short = e.short(bidder, e.suit(e.rival), least=0.4)
    if short and not e.same_suit:
        yield say.NO_FREE_DISCARD(max(PLAIN_NILS, _broken_later(e, bidder)), short=short)
    later, change = _broken_in(e, bidder, suit)
    if not e.same_suit and later > 2 * NOTICEABLE:
        yield say.WEAR_DOWN(later / 2, suit=suit, change=change)


def _no_shelter(e: Evidence, bidder: int) -> Iterator[Point]:
    suit = e.suit(e.rival)
    cards = e.view.outstanding(suit)
    dangers = [c for c in cards if e.is_higher(e.rival, c) and not is_low(e.view, c)]
    if dangers and not e.same_suit and e.height(e.rival) >= 0.4 and not e.void(bidder, suit):
        chance, otherwise = (future.nil_lost_with(bidder, cards) for future in (e.good, e.bad))
        change = forecast("nil-lost-later", chance, otherwise)
        gained = chance - otherwise
        weight = max(gained, 2 * PLAIN_NILS if e.master(e.rival) and gained >= 0 else 0)
        yield say.NO_SHELTER(weight, suit=suit, change=change if gained > NOTICEABLE else None)


def _later(e: Evidence, bidder: int) -> Iterator[Point]:
    suit, kept = e.suit(e.card), e.suit(e.rival)
    if e.height(e.rival) < min(0.6, e.height(e.card)) and not e.void(bidder, kept):
        gained, change = _broken_in(e, bidder, kept)
        yield say.KEEP_LOW_CARDS(
            max(gained, PLAIN_NILS if e.same_suit else 0),
            low=e.low(e.rival),
            suit=kept,
            change=change if gained > NOTICEABLE else None,
        )
    if not e.is_higher(e.rival, e.card) and not e.leading and not e.void(bidder, suit):
        gained, change = _broken_in(e, bidder, suit)
        if gained > NOTICEABLE and e.height(e.card) > 0.4:
            yield say.DROP_THE_RESCUE_CARD(0.9 * gained, suit=suit, change=change)
