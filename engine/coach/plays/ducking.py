"""Dodging bags, and feeding them to the opponents."""

from engine.cards import Card
from engine.coach.concepts import Concept
from engine.coach.phrases import the
from engine.coach.planning import bag_risk, bags_held, needs, spare_tricks
from engine.coach.plays.scene import Idea, Scene, say
from engine.coach.stakes import bags_hurt
from engine.words import count

_WANT = "Look at the bids and the tricks so far. Do you want this trick?"
_SHED = "Look at the bids and the tricks so far. Which card could win a trick that you don't want?"


def reason(s: Scene, card: Card, other: Card) -> Idea | None:
    situation = _situation(s)
    if not situation or s.view.nil_alive(s.view.seat):
        return None
    doomed = s.view.needed(s.view.side) > s.view.tricks_left
    if point := _lose(s, card, other):
        side = s.view.rules.side_of(s.holder)
        if side != s.view.side and not s.view.needed(side) and not s.view.nil_alive(s.holder):
            gift = f"{needs(s.view, side)}, so this trick would be a bag for them"
            return say(Concept.FEED_BAGS, _WANT, gift, point)
        if doomed:
            return say(Concept.FEED_BAGS, _WANT, situation, point)
        return say(Concept.AVOID_BAGS, _WANT, situation, point, bag_risk(s.view))
    if point := _shed(s, card, other):
        return say(Concept.SHED_WINNERS, _SHED, situation, point)
    return None


def _situation(s: Scene) -> str:
    """Why tricks aren't wanted, or nothing if they may be."""
    view = s.view
    if not bags_hurt(view.rules):
        return ""
    ours, spare = needs(view, view.side), spare_tricks(view)
    if not view.needed(view.side):
        return f"{ours}, so each extra trick is a bag"
    if view.needed(view.side) > view.tricks_left:
        return f"{ours}, so leave the spare tricks to them as bags"
    if spare > 0:
        return f"{ours}, but the bids leave {count(spare, 'trick')} over, so bags are a risk"
    if bags_held(view, view.side) or view.needed(view.side) < view.tricks_left:
        return f"{ours}, and any beyond that would be bags"
    return ""


def _lose(s: Scene, card: Card, other: Card) -> str:
    """How `card` is the likelier to lose this trick."""
    if s.leading:
        if s.trump(card) and not s.trump(other) and s.rank(card) > 0.5:
            return ""
        if s.rank(card) < s.rank(other):
            return f"{s.lowness(card)}, so it is likelier to lose than {the(other)}"
        if s.trump(other) and s.sure(other) and not s.sure(card):
            return f"{s.outlook(other)}, but {the(card)} may lose"
        foe = next((foe for foe in s.foes if s.may_ruff(foe, s.suit(card))), None)
        if foe is not None and not any(s.may_ruff(foe, s.suit(other)) for foe in s.foes):
            return (
                f"{s.out_of(foe, s.suit(card))}, and may trump {the(card)}, "
                f"so it is likelier to lose than {the(other)}"
            )
    elif s.ahead(other) and not s.ahead(card) and not (s.partner_winning and not s.foes):
        fate = "put you in the lead" if s.waiting else "win the trick"
        return f"{the(card)} loses to {s.top}; {the(other)} would {fate}"
    elif s.ahead(card) and s.higher(other, card) and s.foes:
        return f"{s.to_come}, and {the(card)} is easier to overtake than {the(other)}"
    return ""


def _shed(s: Scene, card: Card, other: Card) -> str:
    """How `card` gets a future winner out of the hand."""
    same = s.suit(card) is s.suit(other)
    spade = s.trump(card) and not s.trump(other)
    if not (s.higher(card, other) or spade or (not same and s.rank(card) > s.rank(other))):
        return ""
    keep = f"keep {the(other)} to lose a later trick"
    if s.leading:
        if spade and s.above(card):
            return f"{s.standing(card)}: lose it now, before it has to trump, and {keep}"
        return f"Get {the(card)} out of the way now, and {keep}"
    if not s.ahead(card):
        return f"{the(card)} loses to {s.top}, so be rid of it while you can, and {keep}"
    if not s.foes and (s.partner_winning or s.ahead(other)):
        return f"This trick is your side's with either card, so spend {the(card)} on it, and {keep}"
    if s.ahead(other):
        return f"Both {the(card)} and {the(other)} beat {s.top}, so spend the higher, and {keep}"
    if s.view.needed(s.view.side) and not s.partner_winning:
        return f"Use {the(card)} now, while you need a trick, and {keep}"
    if s.partner_winning:
        return f"Drop {the(card)} on Partner's trick, so that it can't win another, and {keep}"
    return f"{the(card)} is likely to win a trick some time, so use it now, and {keep}" * (
        s.rank(card) > 0.6 or spade
    )
