"""Playing against an opponent's Nil."""

from engine.cards import Card
from engine.coach.concepts import Concept
from engine.coach.counting import still_out
from engine.coach.phrases import the
from engine.coach.plays.scene import Idea, Scene, say


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    bidders = sorted(filter(s.view.nil_alive, s.view.opponents), key=lambda seat: seat != s.holder)
    rule = _lead if s.leading else _follow
    return next(filter(None, (rule(s, bidder, card, other) for bidder in bidders)), None)


def _follow(s: Scene, bidder: int, card: Card, other: Card) -> Idea | None:
    name = s.name(bidder)
    nudge = f"{name} bid Nil. Could {name} be made to win this trick?"
    if s.holder == bidder and not s.ahead(card) and s.ahead(other):
        fate = "stays under it" if s.waiting else "leaves it to win, which breaks the Nil"
        return say(
            Concept.DUCK_UNDER_NIL,
            nudge,
            f"{name} bid Nil, and {s.top} is winning this trick",
            f"{the(card)} {fate}; {the(other)} would rescue {name}",
        )
    if bidder in s.waiting and s.ahead(other) and (not s.ahead(card) or s.higher(other, card)):
        return say(
            Concept.DUCK_UNDER_NIL,
            nudge,
            f"{name} bid Nil and is still to play",
            f"{the(card)} keeps the trick low; {the(other)} would give {name} more room to duck",
        )
    if s.holder == bidder and s.ahead(card) != s.ahead(other):
        return None
    situation = f"{name} bid Nil, but is already safe on this trick"
    if s.holder == bidder or bidder in s.waiting:
        verb = "beat" if s.ahead(card) else "lose to"
        situation = f"{name} bid Nil"
        if s.ahead(card) == s.ahead(other):
            situation += f", and both {the(card)} and {the(other)} {verb} {s.top}"
    if s.higher(card, other) or (
        s.suit(card) is not s.suit(other) and s.rank(card) > s.rank(other)
    ):
        if s.shown_out(bidder, s.suit(other)):
            return None
        point = f"Spend {the(card)} now, and keep {the(other)} to get under {name} later"
        return say(
            Concept.KEEP_LOW_CARDS,
            f"{name} bid Nil. Which cards will you need against it later?",
            situation,
            point,
        )
    if s.ahead(card) and not s.ahead(other) and bidder not in s.waiting:
        point = f"Unlike {the(other)}, {the(card)} may win you the lead, to attack the Nil from"
        return say(
            Concept.LEAD_AT_NIL, f"{name} bid Nil. Who do you want on lead?", situation, point
        )
    return None


def _lead(s: Scene, bidder: int, card: Card, other: Card) -> Idea | None:
    name, suit, guard = s.name(bidder), s.suit(card), s.view.rules.partner_of(bidder)
    if s.shown_out(bidder, suit):
        return None
    if s.shown_out(bidder, s.suit(other)):
        point = (
            f"{s.out_of(bidder, s.suit(other))}, so {the(other)} would give away a free discard. "
            f"{name} may still have to follow to {the(card)}"
        )
    elif s.rank(card) < s.rank(other):
        point = f"{s.lowness(card)}, so it is harder to duck than {the(other)}"
    elif guard is not None and s.may_ruff(guard, s.suit(other)) and not s.may_ruff(guard, suit):
        point = (
            f"{s.out_of(guard, s.suit(other))}, and could cover a lead of {the(other)} with a trump"
        )
    elif s.higher(card, other):
        point = (
            f"Clear {the(card)} first, and keep {the(other)} for when {name}'s low cards are gone"
        )
    else:
        point = _other_suit(s, bidder, card, other)
    if not point:
        return None
    nudge = f"{name} bid Nil. Which lead gives {name} the most trouble?"
    return say(Concept.LEAD_AT_NIL, nudge, f"{name} bid Nil", point)


def _other_suit(s: Scene, bidder: int, card: Card, other: Card) -> str:
    """What can be said for a lead that is no lower than the other."""
    here, there = (len(s.view.outstanding(s.suit(lead))) for lead in (card, other))
    if there <= 4 and here >= there + 2:
        return (
            f"{still_out(there, s.suit(other))}, so {s.name(bidder)} may get a free discard on "
            f"{the(other)}, and is likelier to have to follow to {the(card)}"
        )
    if s.trump(other) and not s.above(other) and not s.trump(card):
        return f"{s.standing(other)}, so leading it would put the Nil in no danger"
    if not s.above(card) and s.above(other):
        return f"{s.standing(card)}, so it may hold the lead, and you keep {the(other)} for later"
    return ""
