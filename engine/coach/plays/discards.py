"""Choosing what to give up, when neither card would take the lead."""

from engine.cards import Card, Suit
from engine.coach.concepts import Concept
from engine.coach.phrases import the
from engine.coach.planning import tricks_count
from engine.coach.plays.scene import Idea, Scene, say

_SPARE = "Which card will you miss least?"


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    lost = f"Neither {the(card)} nor {the(other)} beats {s.top}"
    if s.partner_winning and tricks_count(s.view, s.view.partner):
        lost = f"{s.top} is winning"
    if s.higher(other, card):
        worth = f": {s.standing(other)}" * (len(s.above(other)) <= 2)
        concept = Concept.DISCARD_A_LOSER if s.no_follow else Concept.LOSE_CHEAPLY
        return say(concept, _SPARE, lost, f"Give up {the(card)}, and keep {the(other)}{worth}")
    if s.trump(card) or s.suit(card) is s.suit(other):
        return None
    if s.trump(other):
        point = f"{the(other)} would be a trump thrown away, and it may win a trick later"
        return say(Concept.SAVE_TRUMPS, _SPARE, lost, point)
    return _which_suit(s, card, other)


def _which_suit(s: Scene, card: Card, other: Card) -> Idea | None:
    free = f"{s.no_follow}, so you choose what to throw"
    held, kept, suit = s.mates(card), s.mates(other), s.suit(card)
    if len(s.above(other)) <= 1 and len(s.above(card)) > len(s.above(other)):
        point = f"Keep {the(other)}, which may win a trick: {s.standing(other)}"
        return say(Concept.DISCARD_A_LOSER, _SPARE, free, point, s.threats(card))
    if other not in s.view.equals(kept[0]) and 0 < len(s.above(kept[0])) == len(kept) - 1 <= 2:
        return say(
            Concept.KEEP_A_GUARD,
            "Some small cards are protecting bigger ones. Which one isn't?",
            free,
            f"Keep {the(other)} to guard your {kept[0].symbol}: {s.standing(kept[0])}, "
            "and you need something small to play under " + ("them" if kept[2:] else "it"),
        )
    if s.view.holding(Suit.SPADES) and len(held) < min(4, len(kept)) and s.view.outstanding(suit):
        nudge = "Which suit could you soon be trumping?"
        return say(Concept.MAKE_A_VOID, nudge, free, s.shortness(card, other))
    if s.rank(card) < s.rank(other):
        point = f"Throw the weaker card: {s.lowness(card)}, while {s.lowness(other)}"
        return say(Concept.DISCARD_A_LOSER, _SPARE, free, point)
    if not s.view.outstanding(suit) and s.view.outstanding(s.suit(other)):
        point = (
            f"Nobody else has any {suit.plural}, so nobody can lead one to {the(card)}; "
            f"{the(other)} may still get its chance"
        )
        return say(Concept.DISCARD_A_LOSER, _SPARE, free, point)
    return None
