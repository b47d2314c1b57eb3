"""Winning more tricks, when somebody else has led."""

from collections.abc import Iterator

from engine.cards import Suit
from engine.coach import claims
from engine.coach.causes import PLAIN_TRICKS, keeping
from engine.coach.claims import Forecast, forecast
from engine.coach.evidence import Evidence
from engine.coach.stakes import tricks_count
from engine.coach.words import tricks as say
from engine.coach.words.saying import Point


def points(e: Evidence) -> Iterator[Point]:
    if e.card_overtakes and not e.rival_overtakes:
        yield from _take(e)
    elif e.card_overtakes and e.is_higher(e.card, e.rival):
        yield from _high(e)
    elif e.card_overtakes:
        yield _cheap(e)
    elif e.rival_overtakes:
        yield from _hold_back(e)
    else:
        yield from _lose(e)
    yield from keeping.points(e)


def _partner_is_winning(e: Evidence) -> bool:
    return e.view.winning_seat == e.view.partner


def _holds(e: Evidence) -> Forecast | None:
    chance = e.good.takes_now(e.view.seat)
    return forecast("wins-now", chance) if chance >= 0.3 else None


def _kept(e: Evidence) -> Forecast | None:
    """Say how often the rival wins a later trick, if that is worth keeping it for."""
    equals = e.view.equals(e.rival)
    chance = e.good.wins(equals, len(equals)) if e.rival_overtakes else e.gain(e.rival).chance
    return forecast("wins-later", chance) if chance >= 0.08 else None


def _take(e: Evidence) -> Iterator[Point]:
    view, card = e.view, e.card
    slots = {"beats": claims.Beats((card,)), "safe": e.unbeatable(card), "holds": _holds(e)}
    if e.good.takes_now(view.seat) >= 0.5:
        for winner in e.tops:
            gain = e.gain(winner)
            other_suit = e.suit(winner) is not e.suit(card) and e.rival not in view.equals(winner)
            if other_suit and e.master(winner) and gain.tricks > 0.15:
                yield say.TAKE_THE_LEAD(gain.tricks, winner=winner, change=gain.change, **slots)
    if _partner_is_winning(e):
        if not tricks_count(view, view.partner):
            yield say.PARTNERS_TRICKS_DONT_COUNT(1, **slots)
        elif view.winning_card and e.this_trick > 0.05:
            threats = e.threats(e.bad, view.winning_card)
            yield say.OVERTAKE_PARTNER(e.this_trick, winning=e.winning(), **slots, **threats)
        elif not e.foes:
            yield say.OVERTAKE_TO_LEAD(PLAIN_TRICKS, winning=e.winning())
        elif view.partner is not None:
            suit = e.suit(card)
            promoted = e.good.tricks_of(view.partner, suit) - e.bad.tricks_of(view.partner, suit)
            yield say.HELPS_PARTNER(promoted, foe=e.foes[0], suit=suit, **slots)
            if e.above(card):
                yield say.FORCE_A_HIGH_CARD(PLAIN_TRICKS, **slots)
        return
    weight = max(PLAIN_TRICKS, e.this_trick, e.suit_gain(e.suit(card)))
    equals = view.equals(card)
    later, trumped = e.bad.wins(equals, len(equals)), e.bad.trumped(card)
    waiting = {
        "later": forecast("wins-later", later) if 0.05 <= later < 0.7 and _holds(e) else None,
        "trumped": forecast("trumped", trumped) if trumped > 0.3 and _holds(e) else None,
        "rescued": forecast("ours-now", e.bad.ours_now) if e.bad.ours_now > 0.08 else None,
    }
    if slots["safe"] and not e.would_trump(card):
        yield say.WIN(weight, **slots, **waiting)
    elif e.would_trump(card) and _holds(e):
        yield say.TRUMP_IN(weight, **slots, **waiting)
    elif view.partner == view.trick.leader:
        yield say.THIRD_HAND_HIGH(weight, foe=e.foes[0], **slots, **waiting)
    elif _holds(e):
        yield say.TRY_TO_WIN(weight, **slots, **waiting)
    elif e.above(card):
        yield say.FORCE_A_HIGH_CARD(PLAIN_TRICKS, **slots)


def _high(e: Evidence) -> Iterator[Point]:
    if e.foes and not e.would_trump(e.card):
        yield say.MAKE_THEM_PAY(
            PLAIN_TRICKS - 0.01, foe=e.foes[0], between=e.between(e.rival, e.card)
        )
    gained = e.good.takes_now(e.view.seat) - e.bad.takes_now(e.view.seat)
    if e.foes and gained > 0.05 and e.bad.ours_now < 0.95:
        idea = say.TRUMP_HIGH if e.would_trump(e.card) else say.HIGH_ENOUGH
        safe, threats = e.unbeatable(e.card), e.threats(e.bad, e.rival)
        yield idea(
            max(PLAIN_TRICKS, e.this_trick),
            between=e.between(e.rival, e.card),
            safe=safe,
            holds=_holds(e),
            **threats,
        )


def _cheap(e: Evidence) -> Point:
    card, weight = e.card, max(PLAIN_TRICKS, e.suit_gain(e.suit(e.card)))
    ours = forecast("ours-now", e.good.ours_now)
    slots: dict[str, object] = {
        "beats": claims.Beats((card,)),
        "safe": e.unbeatable(card),
        "kept": _kept(e),
    }
    lower = (c for c in e.view.hand if e.is_higher(e.view.equals(card)[-1], c))
    slots["lowest"] = not any(map(e.view.would_overtake, lower)) or None
    if e.would_trump(card):
        return say.TRUMP_LOW(weight, ours=ours if ours.chance >= 0.45 else None, **slots)
    one_gap = e.master(e.rival) and len(e.above(card)) == 1
    if one_gap and len(e.waiting) == len(e.foes) == 1 and _holds(e) and not slots["safe"]:
        return say.FINESSE(weight, holds=_holds(e), foe=e.foes[0], missing=e.above(card)[0])
    if slots["safe"] or e.good.takes_now(e.view.seat) >= 0.4:
        return say.WIN_CHEAPLY(weight, ours=ours, **slots)
    return _wait(e, weight)


def _hold_back(e: Evidence) -> Iterator[Point]:
    view = e.view
    weight = max(PLAIN_TRICKS, e.suit_gain(e.suit(e.rival)))
    if not (_partner_is_winning(e) and view.winning_card and e.good.ours_now >= 0.3):
        yield _wait(e, weight)
        return
    weight = max(weight, e.good.ours_now / 2)
    if e.same_suit and not e.between(e.card, e.rival):
        # After this trick the two cards are equals, so nothing is saved.
        yield say.PARTNER_WINNING(weight, winning=e.winning(), level=True)
    else:
        yield say.PARTNER_WINNING(
            weight,
            winning=e.winning(),
            safe=e.unbeatable(view.winning_card),
            holds=forecast("ours-now", e.good.ours_now) if e.good.ours_now >= 0.55 else None,
            kept=_kept(e),
        )


def _wait(e: Evidence, weight: float) -> Point:
    """Explain not spending a higher card on a trick that it might have won."""
    view, kept, threats = e.view, _kept(e), e.threats(e.bad, e.rival)
    wins_now = e.bad.takes_now(view.seat)
    if wins_now > 0.85:
        threats = {}
    if threats.get("short") and wins_now < 0.6:
        trumped = "overtrumped" if e.is_trump(e.rival) else "trumped"
        return say.DONT_FEED_A_TRUMP(weight, kept=kept, trumped=trumped, **threats)
    if view.partner in e.waiting and view.partner is not None:
        partner = e.good.takes_now(view.partner)
        if partner >= 0.25:
            odds = forecast("partner-now", partner)
            return say.SECOND_HAND_LOW(weight, partner=odds, kept=kept, **threats)
    if wins_now > 0.85:
        anyway = kept if kept and kept.chance > 0.6 and e.bad.wins([e.card]) < 0.3 else None
        spades = view.holding(Suit.SPADES)
        mean = claims.Average(*(round(each.tricks_with(spades), 1) for each in (e.good, e.bad)))
        slots = {"kept": anyway, "spades": mean if mean.tricks > mean.otherwise else None}
        return say.KEEP_TRUMP_CONTROL(weight if e.is_trump(e.rival) else 0, **slots)
    return say.BETTER_LATER(weight, kept=kept, now=forecast("wins-now", wins_now), **threats)


def _lose(e: Evidence) -> Iterator[Point]:
    gain, kept = e.gain(e.rival).tricks, _kept(e)
    if e.is_higher(e.rival, e.card) and e.suit(e.card) is e.view.led_suit:
        yield say.LOSE_CHEAPLY(
            max(PLAIN_TRICKS, gain),
            loses=claims.Loses((e.rival, e.card)),
            partners=_partner_is_winning(e) or None,
            winning=e.winning(),
            kept=kept,
        )
    elif e.is_higher(e.card, e.rival):
        return
    elif not e.is_trump(e.rival) and (kept or e.height(e.rival) > e.height(e.card)):
        gain = max(gain, PLAIN_TRICKS - 0.01 if e.height(e.rival) > e.height(e.card) else 0)
        voids = (e.void(foe, e.suit(e.card)) for foe in e.view.opponents)
        void = next(filter(None, voids), None) if e.height(e.card) > e.height(e.rival) / 2 else None
        trumpable = void if e.view.outstanding(Suit.SPADES) and not e.same_suit else None
        yield say.THROW_A_LOSER(
            gain, kept=kept, master=e.master(e.rival), void=trumpable, outranked=e.outranked(e.card)
        )
