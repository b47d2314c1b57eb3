"""Bringing your own Nil home."""

from collections.abc import Iterator

from engine.cards import Card
from engine.coach import claims
from engine.coach.causes import PLAIN_NILS
from engine.coach.claims import forecast
from engine.coach.evidence import Evidence
from engine.coach.words import nils as say
from engine.coach.words.saying import Point


def points(e: Evidence) -> Iterator[Point]:
    me = e.view.seat
    for point in (*_this_trick(e, me), *_later(e, me)):
        yield point.given(nil=e.nil(me))


def _this_trick(e: Evidence, me: int) -> Iterator[Point]:
    risk, otherwise = e.good.takes_now(me), e.bad.takes_now(me)
    change = forecast("nil-lost-now", risk, otherwise)
    if e.rival_overtakes and not e.card_overtakes:
        yield say.STAY_UNDER(
            max(PLAIN_NILS, otherwise),
            loses=claims.Loses((e.card,)),
            certain=None if e.waiting else True,
            fails=forecast("nil-lost-now", otherwise) if otherwise >= 0.05 else None,
        )
    elif otherwise > risk + 0.01 and e.leading:
        yield say.NIL_LEAD(otherwise - risk, change=change, low=e.low(e.card))
    elif otherwise > risk + 0.01:
        lowest = e.view.holding(e.suit(e.card))[-1] in e.view.equals(e.card)
        yield say.EASIER_TO_COVER(otherwise - risk, change=change, lowest=lowest or None)


def _later(e: Evidence, me: int) -> Iterator[Point]:
    view, suit = e.view, e.suit(e.card)

    def sinks_more(cards: tuple[Card, ...]) -> float:
        return e.bad.nil_lost_with(me, cards) - e.good.nil_lost_with(me, cards)

    equals, held = view.equals(e.card), view.holding(suit)
    kept = e.bad.nil_lost_with(me, equals)
    sinks = forecast("sinks-nil", kept) if kept >= 0.05 else None
    if e.card_overtakes:
        if sinks:
            beaten = forecast("beaten-now", 1 - e.good.takes_now(me))
            yield say.RISK_IT_NOW(sinks_more(equals), sinks=sinks, beaten=beaten)
    elif not e.rival_overtakes and (sinks or e.is_higher(e.card, e.rival)):
        loses, weight = claims.Loses((e.card, e.rival)), max(PLAIN_NILS, sinks_more(equals))
        lowest = view.holding(e.suit(e.rival))[-1]
        beneath = lowest if lowest not in view.equals(e.rival) and not e.same_suit else None
        lower = e.height(e.rival) < e.height(e.card) or None
        yield say.SHED_DANGER(
            weight, loses=loses, sinks=sinks, low=e.low(e.rival), beneath=beneath, lower=lower
        )
    if e.same_suit:
        return
    kept_suit = view.holding(e.suit(e.rival))
    only_guard = len(kept_suit) == 2 or sinks_more(kept_suit) > 0.04
    if e.rival == kept_suit[-1] != kept_suit[0] and only_guard and not e.rival_overtakes:
        weight = max(PLAIN_NILS, sinks_more(kept_suit))
        yield say.KEEP_A_LOW_ONE(weight, suit=e.suit(e.rival), danger=kept_suit[0])
    if e.is_discard(e.card) and e.height(held[-1]) > e.height(kept_suit[-1]) + 0.1:
        slots = {"lowest": held[-1], "beneath": kept_suit[-1], "kept": e.suit(e.rival)}
        yield say.NO_LOW_CARD(max(PLAIN_NILS, 0.9 * sinks_more(held)), suit=suit, **slots)
    if not e.card_overtakes and sinks_more(held) > 0.03:
        change = forecast(
            "sinks-nil", e.good.nil_lost_with(me, held), e.bad.nil_lost_with(me, held)
        )
        yield say.SHORTEN_THE_DANGER(0.8 * sinks_more(held), suit=suit, change=change)
    for danger in e.tops if len(held) <= 2 else ():
        cards = view.equals(danger)
        if e.suit(danger) is not suit and not e.is_trump(danger) and sinks_more(cards) > 0.03:
            chances = e.good.nil_lost_with(me, cards), e.bad.nil_lost_with(me, cards)
            yield say.EMPTY_A_SUIT(
                0.8 * sinks_more(cards),
                suit=suit,
                holds=e.holds(suit),
                danger=danger,
                change=forecast("sinks-nil", *chances),
            )
