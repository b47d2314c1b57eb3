"""Why one bid is better than another: the score, the count, and each step from it to the bid."""

import math

from engine.ai.estimates import Evaluation
from engine.cards import Suit
from engine.coach import endings, handcount
from engine.coach.advice import BidAdvice, Reason
from engine.coach.bidding import calls, numbers
from engine.coach.bidding.choice import Choice, Step, mean_tricks
from engine.coach.bidding.nil import against_nil, for_nil, nil_price
from engine.coach.bidding.score import game_first
from engine.coach.claims import forecast
from engine.coach.concepts import Concept
from engine.coach.known import Known
from engine.coach.phrases import halves, label, named, sentences
from engine.coach.words import bids as words
from engine.coach.words.saying import Said, say
from engine.legal import honest_moves
from engine.moves import LOOK, NIL, Bid, Misdeal, Move, Offer, Pass
from engine.moves import named as kind_of
from engine.rules import Bidding
from engine.view import SeatView
from engine.words import count

#: A Nil that comes home this often is worth a word when a number is better.
TEMPTING = 0.45
_NUDGES = {
    Concept.BID_NIL: words.NIL_NUDGE,
    Concept.RISKY_NIL: words.NIL_NUDGE,
    Concept.LAST_HAND: words.SCORE_NUDGE,
    Concept.TABLE_TOTAL: words.TABLE_NUDGE,
}


def bid_advice(view: SeatView, found: Evaluation) -> BidAdvice:
    """Return the count, and the tricks to expect when the hand is played to its best number."""
    suits = handcount.count_hand(view)
    total = sum(suit.tricks for suit in suits)
    nil = next((o for o in found.options if o.move == NIL and view.rules.nil), None)
    number = next((o for o in found.options if o is not nil and isinstance(o.move, int)), None)
    played = number or found.best
    mean = mean_tricks(played)
    summary = sentences(
        f"That comes to {halves(total)}",
        f"Played out with {named(view, played.move)}, this hand takes {mean:.1f} on average",
    )
    price = nil_price(view, nil, number) if nil and number else None
    return BidAdvice(suits, total, summary, tuple(round(p, 3) for p in played.my_tricks), price)


def forced_bid(view: SeatView, bid: Move) -> Reason:
    """Return why this is the only bid that the rules allow."""
    rules = view.rules
    concept, text = Concept.ONLY_CHOICE, "The rules allow no other bid here."
    if rules.bids_count_spades:
        spades = count(len(view.holding(Suit.SPADES)), "spade")
        text = f"In {rules.bidding.title()} you bid your number of spades, and you hold {spades}."
        concept = Concept.SPADE_COUNT_BID
    elif not view.looked:
        concept, text = Concept.BLIND_BID, "The rules allow you no blind bid here."
    elif bid == NIL and rules.bidding is Bidding.SUICIDE:
        text = "In Suicide one partner must bid Nil, and Partner bid a number."
        concept = Concept.SUICIDE_BID
    elif bid == NIL and rules.bidding is Bidding.PAIRED_NIL:
        text = "Here both partners bid Nil or neither does, and Partner bid Nil."
        concept = Concept.SUICIDE_BID
    return Reason(concept, text, words.FORCED_NUDGE)


def bid_reason(
    view: SeatView, move: Move, rival: Move | None, found: Evaluation | None, seed: int = 0
) -> Reason:
    """Return why a move before the play is right and, given a `rival`, what is wrong with that."""
    if not view.looked:
        return _blind(view, move, rival)
    match kind_of(move):
        case Offer() as offer:
            return calls.offer_reason(view, offer, rival)
        case Pass() as passed:
            return calls.pass_reason(view, passed, rival, found)
        case Misdeal():
            return calls.misdeal_reason(view, rival)
    other = rival if isinstance(rival, int) else None
    return _bid(Choice(view, Bid(move), other, found, seed))


def _blind(view: SeatView, bid: Move, rival: Move | None) -> Reason:
    if rival is None:
        rival = next(move for move in honest_moves(view) if (move == LOOK) != (bid == LOOK))
    sentence = words.LOOK if bid == LOOK else words.BLIND if rival == LOOK else words.BLIND_NUMBER
    slots = {"bid": named(view, bid), "rival": named(view, rival)}
    said = say(view, sentence, score=endings.standing(view), **slots)
    return Reason(Concept.BLIND_BID, said.text, words.BLIND_NUDGE, rival, claims=said.claims)


def _bid(choice: Choice) -> Reason:
    view, rules = choice.view, choice.view.rules
    advice = f"Bid {label(view, choice.bid)}"
    if rules.is_nil(choice.bid):
        other = handcount.counted_bid(view) if choice.rival is None else choice.rival
        step = Step(game_first(choice, other) + for_nil(choice), Concept.BID_NIL)
    elif rules.bids_count_spades or (choice.rival is not None and rules.is_nil(choice.rival)):
        step = Step(game_first(choice, NIL) + against_nil(choice), Concept.RISKY_NIL)
    else:
        step, level = _number(choice)
        advice += "" if level is None else f" or {level}"
    nudge = _NUDGES.get(step.concept, words.COUNT_NUDGE)
    if rules.bidding is Bidding.WHIZ:
        rule = say(view, words.WHIZ, holds=Known(view).holds(Suit.SPADES))
        step = Step(rule + step.said, Concept.SPADE_COUNT_BID)
    elif rules.bidding is Bidding.SUICIDE and choice.partner_is_to_bid:
        step = Step(step.said + say(view, words.SUICIDE), Concept.SUICIDE_BID)
    said = step.said
    return Reason(step.concept, said.text, nudge, choice.rival, claims=said.claims, advice=advice)


def _number(choice: Choice) -> tuple[Step, int | None]:
    """Return the reason for a number, and any neighbouring number that is as good."""
    view, counted = choice.view, handcount.counted(choice.view)
    total, adjustments = numbers.adjusted(choice)
    last, usual = numbers.last_step(choice, total), max(1, math.floor(total))
    other = choice.rival or (usual if usual != choice.bid else choice.bid - 1)
    said = game_first(choice, other) + say(view, words.COUNT, count=counted)
    said += adjustments + last.said + _the_alternative(choice, counted.tricks)
    by_the_table = last.concept is Concept.COUNT_TRICKS and total != counted.tricks
    concept = Concept.TABLE_TOTAL if by_the_table else last.concept
    return Step(said, concept), numbers.level_with(choice, total)


def _the_alternative(choice: Choice, tricks: float) -> Said:
    """Say why not the rival, or else why not Nil where that is tempting."""
    view, nil = choice.view, choice.estimate(NIL)
    if choice.rival is not None:
        return numbers.drawback(choice, choice.rival)
    if nil is None or not view.rules.nil:
        return Said()
    chance = nil.nil_made[view.seat] or 0
    if choice.is_level(NIL):
        return say(view, words.NIL_LEVEL, odds=forecast("nil-made", chance))
    return against_nil(choice) if tricks < 1 or chance >= TEMPTING else Said()
