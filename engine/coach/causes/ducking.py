"""Winning fewer tricks, to dodge bags or to feed them to the opponents."""

from collections.abc import Iterator

from engine.coach import claims
from engine.coach.causes import PLAIN_TRICKS
from engine.coach.claims import forecast
from engine.coach.evidence import Evidence
from engine.coach.words import bags as say
from engine.coach.words.saying import Point

#: What it weighs to take a trick now that would come anyway: the gain shows on other cards.
ORDER = 0.15


def points(e: Evidence) -> Iterator[Point]:
    lower = e.height(e.rival) < e.height(e.card) and (e.same_suit or not e.is_trump(e.rival))
    for point in (
        *(_lead(e) if e.leading else _follow(e)),
        *(() if e.card_overtakes and not e.leading else _later(e)),
    ):
        yield point.given(lower=lower or None)
    if e.above(e.rival) and (lower or (e.is_trump(e.card) and not e.is_trump(e.rival))):
        yield say.HIGH_BEFORE_LOW(PLAIN_TRICKS - 0.015, low=e.low(e.rival))


def _kept_card_wins(e: Evidence) -> float:
    """Return how often the advised card, held back, goes on to win a trick."""
    equals = e.view.equals(e.card)
    return e.gain(e.card).otherwise if not e.card_overtakes else e.bad.wins(equals, len(equals))


def _follow(e: Evidence) -> Iterator[Point]:
    view, dodged = e.view, -e.this_trick
    if e.rival_overtakes and not e.card_overtakes and dodged > 0.05:
        sure = e.sure_tricks(without=e.card)
        enough = sure and 0 < view.needed(view.side) <= len(sure.cards)
        yield say.DUCK(
            dodged,
            loses=claims.Loses((e.card,)),
            certain=e.unbeatable(e.rival) and True,
            takes=forecast("wins-now", e.bad.takes_now(view.seat)),
            sure=sure if enough else None,
        )
    elif e.card_overtakes and e.is_higher(e.rival, e.card) and dodged > 0.05:
        change = forecast("ours-now", e.good.ours_now, e.bad.ours_now)
        yield say.STAY_BEATABLE(dodged, beats=claims.Beats((e.rival, e.card)), change=change)
    later = _kept_card_wins(e)
    if e.card_overtakes and not e.rival_overtakes and e.this_trick > 0.4:
        yield say.USE_IT_NOW(PLAIN_TRICKS - 0.01)
    if later < 0.08 or e.is_higher(e.rival, e.card):
        return
    slots = {"later": forecast("wins-later", later), "low": e.low(e.rival)}
    if not e.card_overtakes:
        partners = view.winning_seat == view.partner or None
        loses = claims.Loses((e.card,))
        yield say.DROP_A_WINNER(-e.gain(e.card).tricks, loses=loses, partners=partners, **slots)
    elif e.bad.ours_now >= 0.55:
        ours_anyway = not e.foes and (e.rival_overtakes or view.winning_seat == view.partner)
        yield say.WIN_WITH_THE_HIGH_ONE(later, certain=ours_anyway or None, **slots)
    elif e.rival_overtakes and e.good.takes_now(view.seat) < 0.5:
        yield say.DROP_A_WINNER(-e.gain(e.card).tricks, doomed=True, **slots)
    elif not e.rival_overtakes and later > 0.4:
        yield say.USE_IT_NOW(ORDER if later > 0.7 else PLAIN_TRICKS, **slots)


def _lead(e: Evidence) -> Iterator[Point]:
    view, card = e.view, e.card
    trumper = max(e.foes, key=e.good.trumps_now)
    short = e.short(trumper, e.suit(card)) if e.good.trumps_now(trumper) > 0.5 else None
    shed, later = -e.gain(card).tricks, _kept_card_wins(e)
    if e.this_trick < -0.08:
        stuck = e.bad.takes_now(view.seat)
        yield say.GIVE_UP_THE_LEAD(
            max(2 * PLAIN_TRICKS, -e.this_trick / 2),
            likely=e.good.ours_now < 0.55 or None,
            short=short,
            low=e.low(card),
            loses=forecast("beaten-now", 1 - e.good.ours_now),
            takes=forecast("ours-now", e.bad.ours_now) if stuck < 0.5 else None,
            stuck=forecast("wins-now", stuck),
        )
    if shed > 0.08 and later > e.good.takes_now(view.seat) + 0.1 and (short or e.outranked(card)):
        odds = forecast("wins-later", later)
        slots = {"outranked": e.outranked(card), "short": short, "low": e.low(e.rival)}
        yield say.LOSE_IT_WHILE_YOU_CAN(shed, later=odds, **slots)
    if e.master(card) and later > 0.5:
        weight = ORDER if e.bad.takes_now(view.seat) < 0.4 else PLAIN_TRICKS - 0.018
        yield say.WINNER_FIRST(
            weight,
            exit=min(set(view.hand) - {card}, key=lambda c: (e.is_trump(c), e.height(c), c)),
            sure=e.is_trump(card) or None,
        )


def _later(e: Evidence) -> Iterator[Point]:
    """Explain a third card that wins less often, because of what was kept beside it."""
    verb = "Lead" if e.leading else "Play"
    compared = e.view.equals(e.card) + e.view.equals(e.rival)
    for winner in e.tops:
        gain = e.gain(winner)
        if winner in compared or gain.tricks > -0.08 or not e.above(e.rival):
            continue
        slots: dict[str, object] = {"verb": verb, "winner": winner, "change": gain.change}
        if (e.is_higher(winner, e.rival) and not e.same_suit) or e.low(e.rival):
            rival_suit = e.suit(e.rival)
            slots |= {"suit": rival_suit, "same": e.suit(winner) is rival_suit or None}
            yield say.KEEP_AN_EXIT(-gain.tricks / 3, low=e.low(e.rival), **slots)
