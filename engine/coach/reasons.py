"""Choosing the reason: one that is true here, tells two moves apart, and fits the figures."""

from dataclasses import replace

from engine.ai.estimates import Estimate, Evaluation
from engine.cards import Card
from engine.coach.advice import Reason
from engine.coach.bids import COUNT_NUDGE, bid_reason, forced_bid
from engine.coach.concepts import Concept
from engine.coach.phrases import named, sentences, the
from engine.coach.planning import plan
from engine.coach.search import is_equal
from engine.coach.stakes import in_words
from engine.legal import honest_moves
from engine.moves import Move
from engine.notation import cards_text
from engine.view import SeatView


def is_forced(view: SeatView) -> bool:
    """Whether there is only one move, or only cards that do the same job."""
    first, *others = honest_moves(view)
    same = view.equals(first) if isinstance(first, Card) else ()
    return all(move in same for move in others)


def best_reason(view: SeatView, found: Evaluation, advised: Estimate) -> Reason:
    if is_forced(view):
        return _no_choice(view, advised.move)
    rivals = [o for o in found.options if o is not advised]
    return contrast(view, advised, next((o for o in rivals if not is_equal(o)), rivals[-1]))


def contrast(view: SeatView, advised: Estimate, other: Estimate) -> Reason:
    if None in view.bids and (found := bid_reason(view, advised.move, other.move, False)):
        return replace(found, instead_of=other.move)
    return Reason(Concept.NUMBERS, in_words(view, advised, other), _nudge(view), other.move)


def unsearched_reason(view: SeatView, move: Move, instead_of: Move | None) -> Reason:
    if is_forced(view):
        return _no_choice(view, move)
    text = sentences(f"No single rule of thumb picks out {named(view, move)} here")
    return Reason(Concept.NUMBERS, text, _nudge(view), instead_of)


def _nudge(view: SeatView) -> str:
    return COUNT_NUDGE if None in view.bids and view.looked else plan(view).text


def _no_choice(view: SeatView, move: Move) -> Reason:
    if not isinstance(move, Card):
        return forced_bid(view, move)
    same, suit = view.equals(move), view.rules.pack.suit(move)
    if len(view.hand) == 1:
        text = f"{the(move)} is your last card"
    elif len(same) > 1:
        text = f"the {cards_text(same)} do the same job: no card still in play ranks between them"
    elif view.trick.cards:
        text = f"you must follow suit, and {the(move)} is your only {suit.singular}"
    else:
        text = f"spades aren't broken, and {the(move)} is your only other card"
    nudge = "There is nothing to decide here. Which cards may you play?"
    return Reason(Concept.ONLY_CHOICE, sentences(text), nudge)
