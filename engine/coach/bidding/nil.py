"""Whether a hand is fit for Nil, and what Nil is worth."""

from engine.ai.estimates import Estimate
from engine.cards import Card, Suit
from engine.coach import claims
from engine.coach.advice import NilPrice
from engine.coach.bidding.choice import Choice
from engine.coach.claims import forecast
from engine.coach.handcount import SIDE_SUITS, depth, is_low
from engine.coach.known import Known
from engine.coach.phrases import about_points, named, percent, sentences
from engine.coach.words import bids as words
from engine.coach.words.saying import Said, say
from engine.moves import NIL
from engine.view import SeatView


def nil_price(view: SeatView, nil: Estimate, number: Estimate) -> NilPrice:
    chance, gap = nil.nil_made[view.seat] or 0.0, nil.points - number.points
    odds = f"Nil would succeed about {percent(chance)} of the time"
    if chance < 0.005:
        odds = "Nil would almost never succeed"
    text = sentences(
        f"{odds}, and it wins or loses {view.rules.nil_points}",
        f"That makes it {about_points(gap)} {'better' if gap > 0 else 'worse'} "
        f"than {named(view, number.move)}",
    )
    return NilPrice(round(chance, 3), round(gap, 1), text)


def for_nil(choice: Choice) -> Said:
    """Say why the hand can lose every trick, and where it is most likely to come unstuck."""
    view = choice.view
    spades, partner = view.holding(Suit.SPADES), view.partner
    lowest = (view.holding(suit)[-1] for suit in SIDE_SUITS if view.holding(suit))
    lows = tuple(card for card in lowest if is_low(view, card))
    fails, danger = _weak_spot(choice)
    said = say(
        view,
        words.NIL_SAFE,
        spade=spades[0] if spades else None,
        none=None if spades else True,
        lows=lows or None,
    )
    high = [card for card in view.hand if card not in spades and depth(view, card) <= 1]
    guarded = [card for card in high if len(view.holding(view.rules.pack.suit(card))) >= 4]
    said += say(view, words.NIL_GUARDED, honours=tuple(guarded) or None)
    if partner is not None and (cover := view.bids[partner] or 0) > 3:
        said += say(view, words.NIL_COVER, bids=claims.Bids((partner,), cover))
    for seat in filter(view.nil_alive, view.rules.seats):
        said += say(view, words.NIL_NOTED, nil=claims.NilAlive(seat))
    said += say(view, words.NIL_PASS, cards=view.rules.nil_pass or None)
    odds = forecast("nil-made", 1 - fails)
    return said + say(view, words.NIL_RISK, danger=danger, odds=odds, points=view.rules.nil_points)


def against_nil(choice: Choice) -> Said:
    """Say what would sink a Nil."""
    view = choice.view
    sure = Known(view).sure_tricks()
    if sure and len(sure.cards) > view.rules.nil_pass:
        return say(view, words.NIL_UNSAFE, sure=sure)
    fails, danger = _weak_spot(choice)
    said = say(view, words.NIL_UNSAFE, fails=forecast("nil-lost", fails), danger=danger)
    return said + say(view, words.NIL_NO_COVER, nil=Known(view).nil(view.partner))


def _weak_spot(choice: Choice) -> tuple[float, Card | None]:
    """Return how often a Nil fails, and the card that it most often fails on."""
    view, seat = choice.view, choice.view.seat
    future, nil = choice.future(NIL), choice.estimate(NIL)
    fails = 1 - (nil.nil_made[seat] or 0) if nil else future.nil_lost(seat)

    def sinks(card: Card) -> float:
        return future.nil_lost_with(seat, view.equals(card))

    worst = max(Known(view).tops, key=sinks)
    return fails, worst if sinks(worst) >= 0.04 else None
