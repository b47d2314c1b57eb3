"""Playing your own Nil."""

from engine.cards import Card
from engine.coach.concepts import Concept
from engine.coach.phrases import the
from engine.coach.plays.scene import Idea, Scene, say

_STAY_UNDER = "You bid Nil. Which of your cards are sure to lose this trick?"
_SHED = "You bid Nil. Which card would you least like to be left with?"
_FREE = "you can discard whenever it is led"
_LEAD = "You bid Nil. Which lead is surest to be beaten?"
_LOW = 0.5  #: a card that beats more of its suit than this isn't led for being low


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    if not s.view.nil_alive(s.view.seat):
        return None
    if s.leading:
        return _lead(s, card, other)
    if s.ahead(card):
        return _exposed(s, card, other)
    if s.ahead(other):
        fate = "put you in the lead" if s.waiting else "take the trick and break your Nil"
        return say(
            Concept.KEEP_NIL,
            _STAY_UNDER,
            f"You bid Nil, and {the(card)} loses to {s.top}",
            f"{the(other)} would {fate}",
        )
    return _shed(s, card, other)


def _shed(s: Scene, card: Card, other: Card) -> Idea | None:
    """Both cards are safe, so the question is which one to be rid of."""
    safe = f"You bid Nil, and both {the(card)} and {the(other)} lose to {s.top}"
    mates = s.mates(card)
    if s.higher(card, other):
        point = f"Be rid of {the(card)} while it is safe, and keep {the(other)} to duck with"
    elif s.suit(card) is s.suit(other):
        return None
    elif s.trump(card):
        point = (
            f"A spade is the hardest card to lose later, so shed {the(card)} before {the(other)}"
        )
    elif s.rank(card) > s.rank(other):
        point = f"Throw the more dangerous one: {s.lowness(card)}, while {s.lowness(other)}"
    elif len(mates) == 1 < len(s.mates(other)):
        point = s.shortness(card, other, _FREE)
    elif s.rank(mates[-1]) > s.rank(s.mates(other)[-1]):
        point = (
            f"Your {s.suit(card).plural} are the bigger risk: the lowest is {the(mates[-1])}, "
            f"while in {s.suit(other).plural} you can duck with {the(s.mates(other)[-1])}. "
            f"So {the(other)} can wait"
        )
    elif len(mates) < len(s.mates(other)):
        point = s.shortness(card, other, _FREE)
    else:
        return None
    return say(Concept.SHED_DANGER, _SHED, safe, point)


def _exposed(s: Scene, card: Card, other: Card) -> Idea | None:
    """The card goes into the lead, so somebody must overtake it."""
    if not s.waiting:
        return None
    partner_next = s.view.partner in s.waiting
    if s.higher(other, card):
        return say(
            Concept.KEEP_NIL,
            "You bid Nil. Which card is the easiest for the others to overtake?",
            f"You bid Nil, and both {the(card)} and {the(other)} beat {s.top}",
            f"{the(card)} is easier to overtake than {the(other)}: {s.standing(card)}",
        )
    if s.higher(card, other) and s.above(card) and partner_next:
        return say(
            Concept.SHED_DANGER,
            _SHED,
            f"You bid Nil, and {the(card)} is a risk now, but Partner is still to play and can "
            "try to cover it",
            f"That keeps {the(other)} for a round when you may have no such help",
        )
    if s.ruffs(card) and not s.trump(other) and s.above(card):
        return say(
            Concept.SHED_DANGER,
            _SHED,
            f"You bid Nil, and {the(card)} is a spade that you will have to play some time",
            f"Now it may be overtrumped; after {the(other)} you would still be holding it",
        )
    return None


def _lead(s: Scene, card: Card, other: Card) -> Idea | None:
    if s.rank(card) < min(s.rank(other), _LOW):
        point = f"{s.lowness(card)}, while {s.lowness(other)}"
    elif s.higher(card, other) and s.above(card):
        point = f"{s.standing(card)}, and leading it keeps {the(other)} to duck with later"
    elif len(s.mates(card)) == 1 < len(s.mates(other)) and s.above(card):
        point = s.shortness(card, other, _FREE)
    else:
        return None
    return say(Concept.NIL_LEAD, _LEAD, "You bid Nil, so somebody has to beat your lead", point)
