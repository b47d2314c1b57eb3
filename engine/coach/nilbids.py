"""Whether a hand is fit for Nil, and what Nil is worth."""

from engine.ai.estimates import Estimate
from engine.cards import Card, Suit
from engine.coach.advice import NilPrice, Reason
from engine.coach.concepts import Concept
from engine.coach.handcount import SIDE_SUITS, depth, usual_length
from engine.coach.phrases import about_points, named, percent, sentences, the
from engine.notation import cards_text
from engine.rules import Bidding
from engine.view import SeatView
from engine.words import count

_NUDGE = "Before you count winners, look at your spades, and at your lowest card in each suit."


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


def for_nil(view: SeatView, rival: int) -> Reason | None:
    """Why Nil is better than a number."""
    dangers, spades = _dangers(view), view.holding(Suit.SPADES)
    risky = {suit for suit, _ in dangers}
    lows = [held[-1] for suit in SIDE_SUITS if suit not in risky and (held := view.holding(suit))]
    good = []
    if Suit.SPADES not in risky:
        good.append(f"your highest spade is {the(spades[0])}" if spades else "you have no spades")
    if lows:
        good.append(f"you can duck with the {cards_text(lows)}")
    if not good or (spades and not depth(view, spades[0])):
        return None
    concept, rule = _style(view, Concept.BID_NIL)
    partner = 0 if view.partner is None else view.bids[view.partner] or 0
    text = sentences(
        rule,
        ", and ".join(good),
        f"The main risk: {dangers[0][1]}" if dangers else "",
        f"Partner bid {partner}, which suggests cover" * (partner > 3),
        f"Nil plays for {view.rules.nil_points}, far more than {named(view, rival)}"
        if view.rules.nil_points >= 20 * rival
        else f"That makes Nil a better bet than {named(view, rival)}",
    )
    return Reason(concept, text, _NUDGE)


def against_nil(view: SeatView) -> Reason | None:
    """Why a number is better than Nil."""
    dangers = [text for _, text in _dangers(view)]
    if view.partner_nil_alive:
        dangers.insert(0, "Partner bid Nil too, so nobody would cover either of you")
    if not dangers:
        return None
    concept, rule = _style(view, Concept.RISKY_NIL)
    cost = f"One trick would turn Nil into a loss of {view.rules.nil_points}"
    text = sentences(rule, f"Nil is too risky: {dangers[0]}", *dangers[1:2], cost)
    return Reason(concept, text, _NUDGE)


def _style(view: SeatView, usual: Concept) -> tuple[Concept, str]:
    if view.rules.bidding is Bidding.SUICIDE:
        text = "In Suicide, a number from you would force Partner to bid Nil"
        return Concept.SUICIDE_BID, text
    if view.rules.bidding is Bidding.WHIZ:
        spades = len(view.holding(Suit.SPADES))
        text = (
            f"In Whiz you bid Nil or your number of spades, and you hold {count(spades, 'spade')}"
        )
        return Concept.SPADE_COUNT_BID, text
    return usual, ""


def _dangers(view: SeatView) -> list[tuple[Suit, str]]:
    """What stands in the way of a Nil, the worst first."""
    spades, found = view.holding(Suit.SPADES), []
    if spades and depth(view, spades[0]) == 0:
        found.append((9, Suit.SPADES, f"{the(spades[0])} is the highest trump of all"))
    elif len(spades) > usual_length(view):
        text = f"you hold {count(len(spades), 'spade')}, and a long spade often wins a trick"
        found.append((8, Suit.SPADES, text))
    elif spades and depth(view, spades[0]) < 5:
        text = f"{the(spades[0])} is a high trump, and hard to get rid of"
        found.append((7 - depth(view, spades[0]), Suit.SPADES, text))
    for suit in SIDE_SUITS:
        low = view.holding(suit)[::-1]
        for index, card in enumerate(low[:3]):
            # Safe holdings start low and climb slowly: a 7, then a 9, then a jack at most.
            excess = 6 - 2 * index - depth(view, card)
            if excess >= 0:
                found.append((excess, suit, _exposed(suit, card, low[:index], len(low))))
                break
    return [(suit, text) for _, suit, text in sorted(found, key=lambda danger: -danger[0])]


def _exposed(suit: Suit, card: Card, below: tuple[Card, ...], length: int) -> str:
    if below:
        return f"{the(card)} has only the {cards_text(below[::-1])} beneath it"
    return f"{the(card)} is your {'only' if length == 1 else 'lowest'} {suit.singular}"
