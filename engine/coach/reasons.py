"""From a move to its reason: pick the rivals, find what differs, and say the largest difference."""

from dataclasses import replace

from engine import ai
from engine.ai.estimates import Evaluation
from engine.cards import Card
from engine.coach.advice import Reason
from engine.coach.bidding import bid_reason, forced_bid
from engine.coach.concepts import Concept
from engine.coach.contrast import card_reason
from engine.coach.figures import in_words, what_moves
from engine.coach.known import Known
from engine.coach.phrases import sentences, the
from engine.coach.search import MATTERS, is_equal, is_worse, same_as
from engine.coach.situation import must_trump
from engine.coach.tactics import tactic_of, tactics
from engine.coach.words import situations as words
from engine.coach.words.saying import say
from engine.legal import honest_moves
from engine.moves import Move
from engine.notation import cards_text
from engine.view import SeatView

#: A card that loses this much makes a good rival, however much worse another is.
PLENTY = 12


def is_forced(view: SeatView) -> bool:
    """Return whether there is only one move, or only cards that do the same job."""
    first, *others = honest_moves(view)
    return set(others) <= set(same_as(view, first))


def passes_over_a_tactic(view: SeatView, advised: Move, move: Move) -> bool:
    if not isinstance(advised, Card) or not isinstance(move, Card):
        return False
    return move not in view.equals(advised) and tactic_of(view, advised, move) is not None


def explain(
    view: SeatView, move: Move, rival: Move | None, found: Evaluation | None, seed: int
) -> Reason:
    """Return why `move` is better than `rival`, or else than what a learner would try."""
    if is_forced(view) or rival in same_as(view, move):
        return _no_choice(view, move)
    if not isinstance(move, Card):
        reason = bid_reason(view, move, rival, found, seed)
    elif rivals := [rival] if isinstance(rival, Card) else _rivals(view, move, found):
        reason = card_reason(view, move, rivals, found, seed)
    else:
        return _any_will_do(view, move)
    estimates = {option.move: option for option in found.options} if found else {}
    if reason.instead_of is None or not {move, reason.instead_of} <= set(estimates):
        return reason
    better, worse = estimates[move], estimates[reason.instead_of]
    figures = what_moves if is_equal(worse) else in_words
    return replace(reason, figures=figures(view, better, worse))


def _playable(view: SeatView) -> tuple[Card, ...]:
    return tuple(move for move in honest_moves(view) if isinstance(move, Card))


def _rivals(view: SeatView, card: Card, found: Evaluation | None) -> list[Card]:
    """Return the one or two worse cards that a learner is likeliest to ask about."""
    others = [other for other in _playable(view) if other not in view.equals(card)]
    worse = others
    if found:
        worse = [other for other in others if is_worse(found.of(other), found.of(card))]
    for tactic in tactics(view):
        if card in tactic.cards:
            worse = worse + [c for c in others if c not in tactic.cards and c not in worse]
            break
    known, usual = Known(view), ai.choose(view, ai.Level.CASUAL)

    def temptation(other: Card) -> tuple[float, ...]:
        cheapest_first = -known.height(other) - known.is_trump(other)
        if found is None:
            return (usual in view.equals(other), cheapest_first)
        return (usual in view.equals(other), found.of(other).points, cheapest_first)

    def groups(other: Card) -> bool:
        """Following, does it do the same to this trick? Leading, is it of the same suit?"""
        if known.leading:
            return known.suit(other) is known.suit(card)
        return view.would_overtake(other) == view.would_overtake(card)

    unlike, alike = ([c for c in worse if groups(c) == same] for same in (False, True))
    if alike and view.nil_alive(view.seat) and all(map(known.would_trump, unlike)):
        unlike, alike = alike, unlike  # what to throw comes first: few at Nil think of trumping
    chosen = [
        max(_costly(group, card, found), key=temptation) for group in (unlike, alike) if group
    ]
    # A second rival is worth a word only if it matters, or is the question of the trick itself.
    wanted = _costly(chosen, card, found, share=0) if chosen else []
    return [c for c in chosen if c in wanted or (c in unlike and not known.leading)]


def _costly(
    cards: list[Card], card: Card, found: Evaluation | None, share: float = 0.4
) -> list[Card]:
    """Keep the cards that lose enough for the cause to show, or all if none does."""
    if found is None:
        return cards
    loss = {other: found.of(card).points - found.of(other).points for other in cards}
    least = max(MATTERS, min(share * max(loss.values()), PLENTY))
    return [other for other in cards if loss[other] >= least] or cards


def _any_will_do(view: SeatView, card: Card) -> Reason:
    cards, pack = _playable(view), view.rules.pack
    if set(cards) <= set(view.equals(card)):
        return _no_choice(view, card)
    sentence = words.ANY if len(cards) <= 3 else words.ANY_OF_MANY
    if len(cards) > 2 and len({pack.suit(each) for each in cards}) == 1:
        sentence = words.ANY_OF_SUIT
    in_order = (card, *(other for other in cards if other != card))
    said = must_trump(view) + say(view, sentence, card=card, cards=in_order, suit=pack.suit(card))
    return Reason(Concept.NUMBERS, said.text, words.ANY_NUDGE, claims=said.claims, advice=said.text)


def _no_choice(view: SeatView, move: Move) -> Reason:
    if not isinstance(move, Card):
        return forced_bid(view, move)
    same, suit = view.equals(move), view.rules.pack.suit(move)
    if len(view.hand) == 1:
        text = f"{the(move)} is your last card"
    elif len(same) > 1:
        text = f"the {cards_text(same)} are equals: no card that still matters ranks between them"
    elif suit is view.led_suit and len(view.holding(suit)) == 1:
        text = f"you must follow suit, and {the(move)} is your only {suit.singular}"
    elif not view.trick.cards and not view.spades_broken:
        text = f"spades aren't broken, and {the(move)} is your only other card"
    else:
        text = "the rules allow you no other card here"
    nudge = "There is nothing to decide here. Which cards may you play?"
    return Reason(Concept.ONLY_CHOICE, sentences(text), nudge)
