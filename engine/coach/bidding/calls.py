"""Reasons for the moves before play that aren't bids: an offer, a pass of cards, a misdeal."""

from engine.ai.estimates import Evaluation
from engine.cards import Card, Suit
from engine.coach import handcount
from engine.coach.advice import Reason
from engine.coach.claims import Forecast, forecast
from engine.coach.concepts import Concept
from engine.coach.known import Known
from engine.coach.phrases import label
from engine.coach.words import bids as words
from engine.coach.words.saying import Said, say
from engine.moves import Move, Offer, Pass
from engine.view import SeatView


def _reason(
    concept: Concept, said: Said, nudge: str, rival: Move | None, advice: str = ""
) -> Reason:
    return Reason(concept, said.text, nudge, rival, claims=said.claims, advice=advice)


def offer_reason(view: SeatView, offer: Offer, rival: Move | None) -> Reason:
    counted = handcount.counted(view)
    gap = offer.tricks + offer.possible / 2 - counted.tricks
    said = say(view, words.COUNT, count=counted)
    if abs(gap) >= 0.5:
        said += say(view, words.OFFER_MORE if gap > 0 else words.OFFER_LESS)
    said += say(view, words.POSSIBLE if offer.possible else words.NO_POSSIBLE)
    advice = f"Offer {label(view, offer)}"
    return _reason(Concept.COUNT_TRICKS, said, words.COUNT_NUDGE, rival, advice)


def misdeal_reason(view: SeatView, rival: Move | None) -> Reason:
    said = say(view, words.THROW_IN, void=Known(view).void(view.seat, Suit.SPADES))
    return _reason(Concept.VALUE_SPADES, said, words.MISDEAL_NUDGE, rival)


def pass_reason(view: SeatView, move: Pass, rival: Move | None, found: Evaluation | None) -> Reason:
    """Say what each passed card does for the Nil, and how often the Nil then comes home."""
    giving, known = view.nil_alive(view.seat), Known(view)
    said = Said()
    for card in view.rules.pack.sorted(move.cards):
        slots = _given(known, card, move) if giving else _returned(known, card, move)
        said += say(view, words.GIVE if giving else words.RETURN, card=card, **slots)
    bidder = view.seat if giving else view.partner
    said += say(view, words.PASS_ODDS, odds=_nil_odds(bidder, move, rival, found))
    if giving:
        return _reason(Concept.SHED_DANGER, said, words.GIVE_NUDGE, rival)
    return _reason(Concept.COVER_NIL, said, words.RETURN_NUDGE, rival)


def _given(known: Known, card: Card, move: Pass) -> dict[str, object]:
    suit, depth = known.suit(card), handcount.depth(known.view, card)
    held = known.view.holding(suit)
    return {
        "suit": suit,
        "sure": (known.is_trump(card) and not known.above(card)) or None,
        "trump": known.is_trump(card) or None,
        "empties": set(held) <= set(move.cards) or None,
        "high": depth <= 5 or None,
    }


def _returned(known: Known, card: Card, move: Pass) -> dict[str, object]:
    view, suit = known.view, known.suit(card)
    low = handcount.depth(view, card) >= 7
    return {
        "suit": suit,
        "weak": (low and any(known.suit(each) is suit for each in view.received)) or None,
        "empties": (set(view.holding(suit)) <= set(move.cards) and suit is not Suit.SPADES) or None,
        "low": low or None,
    }


def _nil_odds(
    bidder: int | None, move: Move, rival: Move | None, found: Evaluation | None
) -> Forecast | None:
    if found is None or bidder is None:
        return None
    made = {option.move: option.nil_made[bidder] for option in found.options}
    chance, otherwise = made.get(move), made.get(rival) if rival is not None else None
    if chance is None:
        return None
    return forecast("nil-made", chance, otherwise if otherwise and otherwise < chance else None)
