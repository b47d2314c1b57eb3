"""Protecting Partner's Nil."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.coach import claims
from engine.coach.causes import PLAIN_NILS
from engine.coach.claims import Claim, Forecast, forecast
from engine.coach.evidence import Evidence
from engine.coach.words import nils as say
from engine.coach.words.saying import Point


def points(e: Evidence, partner: int) -> Iterator[Point]:
    this_trick = _lead(e, partner) if e.leading else _follow(e, partner)
    for point in (*this_trick, *_later(e, partner)):
        yield point.given(nil=e.nil(partner))


def _saved_now(e: Evidence, partner: int) -> tuple[float, Forecast]:
    risk, otherwise = e.good.takes_now(partner), e.bad.takes_now(partner)
    return otherwise - risk, forecast("nil-lost-now", risk, otherwise)


def _saved_in(e: Evidence, partner: int, suit: Suit) -> tuple[float, Forecast]:
    risk, otherwise = e.good.nil_lost_in(partner, suit), e.bad.nil_lost_in(partner, suit)
    return otherwise - risk, forecast("nil-lost-later", risk, otherwise)


def _follow(e: Evidence, partner: int) -> Iterator[Point]:
    view = e.view
    saved, change = _saved_now(e, partner)
    raises = e.card_overtakes and (not e.rival_overtakes or e.is_higher(e.card, e.rival))
    if view.winning_seat == partner:
        if e.card_overtakes and not e.rival_overtakes:
            yield say.RESCUE(
                max(PLAIN_NILS, saved),
                winning=e.winning(),
                last=None if e.waiting else claims.ToPlay(()),
                fails=forecast("nil-lost-now", e.bad.takes_now(partner)),
            )
    elif partner in e.waiting and raises and view.led_suit:
        if saved > 0.01:
            yield say.RAISE_THE_BAR(saved, change=change)
        if not e.void(partner, view.led_suit):
            shed, later = _saved_in(e, partner, view.led_suit)
            yield say.LET_PARTNER_SHED(shed, suit=view.led_suit, change=later)
    leader = e.bad.next_leader()
    if raises and e.good.takes_now(view.seat) > 0.6 and leader in view.opponents:
        yield say.TAKE_CONTROL(max(PLAIN_NILS, _saved_later(e, partner) / 2), foe=leader)


def _saved_later(e: Evidence, partner: int) -> float:
    return e.bad.nil_lost(partner) - e.good.nil_lost(partner) - _saved_now(e, partner)[0]


def _lead(e: Evidence, partner: int) -> Iterator[Point]:
    suit = e.suit(e.card)
    (now, now_change), (later, later_change) = _saved_now(e, partner), _saved_in(e, partner, suit)
    short = e.short(partner, suit, least=0.4)
    if short and not e.same_suit:
        if not e.void(partner, e.suit(e.rival)):
            yield say.LEAD_FOR_A_DISCARD(
                max(PLAIN_NILS, now + _saved_later(e, partner)), short=short
            )
    elif e.height(e.card) > e.height(e.rival) and not e.void(partner, suit):
        yield say.LEAD_HIGH(
            max(now, PLAIN_NILS) + max(later, 0),
            suit=suit,
            master=e.master(e.card),
            now=now_change if now > max(0.01, later) else None,
            later=later_change if later > 0.01 else None,
        )


def _safe_now(e: Evidence, partner: int) -> Claim | None:
    """Say why Partner needs no help on this trick."""
    if e.leading or e.view.winning_seat == partner:
        return None
    if partner not in e.waiting:
        return e.winning()
    return e.void(partner, e.view.led_suit) if e.view.led_suit else None


def _later(e: Evidence, partner: int) -> Iterator[Point]:
    view, suit, kept = e.view, e.suit(e.card), e.suit(e.rival)
    verb = "lead" if e.leading else "play"
    short = len(view.holding(suit)) <= 2 and not e.same_suit and not e.is_trump(e.card)
    replaceable = len(view.equals(e.rival)) > 1 and not e.same_suit
    if not (e.is_higher(e.card, e.rival) or e.void(partner, kept) or replaceable):
        saved, change = _saved_in(e, partner, kept)
        enough = e.card_overtakes and view.winning_seat == partner
        yield say.SAVE_COVER(
            max(saved, PLAIN_NILS if e.same_suit else 0),
            verb=verb,
            suit=kept,
            beats=claims.Beats((e.card,)) if enough else None,
            safe=_safe_now(e, partner),
            change=change if saved > 0.015 else None,
        )
    if e.is_trump(e.rival) and not e.is_trump(e.card):
        yield say.SAVE_A_TRUMP(0.8 * _saved_later(e, partner), verb=verb)
    elif short and view.holding(Suit.SPADES) and not e.void(partner, suit):
        saved, change = _saved_in(e, partner, suit)
        slots = {"verb": verb, "suit": suit, "holds": e.holds(suit), "change": change}
        yield say.VOID_TO_COVER(0.8 * saved, **slots)
