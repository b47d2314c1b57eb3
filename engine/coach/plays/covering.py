"""Covering partner's Nil."""

from engine.cards import Card
from engine.coach.concepts import Concept
from engine.coach.phrases import the
from engine.coach.plays.scene import Idea, Scene, say

_LOOK = "Partner bid Nil. Is Partner safe on this trick?"
_LEAD = "Partner bid Nil. Which lead is the easiest for Partner to stay under?"


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    partner = s.view.partner
    if partner is None or not s.view.partner_nil_alive:
        return None
    if s.leading:
        return _lead(s, partner, card, other)
    if s.partner_winning:
        return _rescue(s, card, other)
    if partner in s.waiting:
        return _before_partner(s, partner, card, other)
    return _save(s, card, other, f"Partner's Nil is safe on this trick, under {s.top}")


def _rescue(s: Scene, card: Card, other: Card) -> Idea | None:
    danger = f"Partner bid Nil, and {s.top} is winning this trick"
    if s.ahead(card) and not s.ahead(other):
        verb = "trumps" if s.ruffs(card) else "overtakes"
        fate = "leave the rescue to an opponent" if s.waiting else "let the Nil fail"
        text = f"{the(card)} {verb} it; {the(other)} would {fate}"
        return say(Concept.COVER_NIL, _LOOK, danger, text)
    if s.ahead(card) and s.higher(other, card):
        text = f"{the(card)} is enough to cover it, so keep {the(other)} to cover another time"
        return say(Concept.SAVE_COVER, _LOOK, danger, text)
    if not s.ahead(card) and not s.ahead(other) and s.waiting:
        return _save(s, card, other, f"{danger}, but neither card beats it")
    return None


def _before_partner(s: Scene, partner: int, card: Card, other: Card) -> Idea | None:
    led = s.led
    if s.ahead(card) and (not s.ahead(other) or s.higher(card, other)):
        room = f"The higher the winning card, the more Partner can drop under it: {the(card)}"
        room += f" gives more room than {the(other)}"
        if not s.ahead(other):
            room += f", which would leave Partner to get under {s.top}"
        if s.ruffs(card) and not s.ahead(other):
            room = (
                f"Trump with {the(card)}, and any {led.singular} of Partner's is safe; "
                f"after {the(other)}, Partner would have to get under {s.top}"
            )
        return say(Concept.COVER_NIL, _LOOK, "Partner bid Nil and is still to play", room)
    if s.shown_out(partner, led):
        return _save(s, card, other, f"{s.out_of(partner, led)}, so the Nil needs no help here")
    if s.ahead(card):
        return _save(s, card, other, f"Partner bid Nil, and {the(card)} already beats {s.top}")
    return _save(s, card, other, f"Partner bid Nil, and has {s.top} to play under")


def _has_trump(s: Scene) -> bool:
    return any(map(s.trump, s.view.hand))


def _save(s: Scene, card: Card, other: Card, situation: str) -> Idea | None:
    if s.higher(other, card) or (s.trump(other) and not s.trump(card)):
        point = f"Keep {the(other)} for a trick where Partner needs cover"
    elif s.suit(card) is s.suit(other) or s.trump(card):
        return None
    elif s.rank(other) > s.rank(card):
        point = f"Keep {the(other)} as cover in {s.suit(other).plural}: {s.lowness(other)}"
    elif len(s.mates(card)) < len(s.mates(other)) and _has_trump(s):
        point = s.shortness(card, other, "you can cover it with a trump")
    else:
        return None
    return say(Concept.SAVE_COVER, _LOOK, situation, point)


def _lead(s: Scene, partner: int, card: Card, other: Card) -> Idea | None:
    suit = s.suit(card)
    if s.shown_out(partner, suit) and not s.shown_out(partner, s.suit(other)):
        point = (
            f"{s.out_of(partner, suit)}, so can throw a dangerous card on this lead, "
            f"but may have to follow to {the(other)}"
        )
    elif s.shown_out(partner, suit) and s.higher(other, card):
        point = f"{s.out_of(partner, suit)}, so a low one will do, and you keep {the(other)}"
    elif s.shown_out(partner, s.suit(other)):
        return None
    elif s.rank(card) > s.rank(other):
        point = (
            f"{s.lowness(card)}, so Partner can drop a high card under it. "
            f"A lead of {the(other)} gives less shelter"
        )
    elif s.trump(card) and not s.above(card) and not s.trump(other):
        point = (
            f"{s.standing(card)}, so Partner can drop any spade under it. "
            f"A lead of {the(other)} gives no such chance"
        )
    elif s.suit(other) is not suit and len(s.mates(card)) > len(s.mates(other)):
        point = (
            f"{s.length(card)}, so Partner is likelier to be short there and get a discard "
            f"than on a lead of {the(other)}"
        )
    elif s.trump(other) and not s.trump(card):
        point = f"Keep {the(other)}: a spade can cover Partner in any suit that you run out of"
    elif s.higher(other, card) and s.rank(card) >= 0.5:
        point = f"{s.lowness(card)}, which is good shelter, and you keep {the(other)} for later"
    elif len(s.mates(card)) == 1 < len(s.mates(other)) and _has_trump(s) and not s.trump(card):
        point = s.shortness(card, other, "you can cover it with a trump")
    else:
        return None
    return say(Concept.COVER_LEAD, _LEAD, "Partner bid Nil", point)
