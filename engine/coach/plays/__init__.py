"""Why one card is better than another: a module for each thing that can be at stake.

Each `reason(scene, card, other)` states only what the seat can prove, and returns None when it
has no idea to offer. None of them judges which card is better; the search has done that.
"""

from engine.cards import Card
from engine.coach.phrases import the
from engine.coach.plays import breaking, covering, discards, ducking, following, leading, nil
from engine.coach.plays.scene import Idea, Scene
from engine.coach.stakes import Stake
from engine.legal import honest_moves
from engine.moves import Move
from engine.view import SeatView


def card_reason(view: SeatView, stake: Stake, card: Card, other: Card) -> Idea | None:
    """How `card` serves this stake better than `other`, if an idea shows it."""
    if other in view.equals(card):
        return None
    scene = Scene(view)
    if stake is Stake.MY_NIL:
        return nil.reason(scene, card, other)
    if stake is Stake.PARTNER_NIL:
        return covering.reason(scene, card, other)
    if stake is Stake.THEIR_NIL:
        return breaking.reason(scene, card, other)
    if stake is Stake.BAGS:
        return ducking.reason(scene, card, other)
    if view.nil_alive(view.seat):
        return None
    if scene.leading:
        return leading.reason(scene, card, other)
    if scene.ahead(card) or scene.ahead(other):
        return following.reason(scene, card, other)
    return discards.reason(scene, card, other)


def nil_neglected(view: SeatView, card: Move) -> str:
    """Owns up where the advised card goes against what the lessons teach about a live Nil."""
    s = Scene(view)
    if not isinstance(card, Card) or s.leading:
        return ""
    cards = (move for move in honest_moves(view) if isinstance(move, Card))
    others = [other for other in cards if s.ahead(other) != s.ahead(card)]
    if not others:
        return ""
    usual = the(min(others, key=lambda other: (s.trump(other), s.height(other))))
    if view.nil_alive(view.seat) and s.ahead(card):
        instead = f"{usual} would keep your Nil safe on this trick"
    elif view.partner_nil_alive and s.partner_winning and not s.ahead(card):
        instead = f"{usual} would cover Partner's Nil"
    elif s.holder in view.opponents and view.nil_alive(s.holder) and s.ahead(card):
        instead = f"{usual} would stay under {s.name(s.holder)}'s Nil"
    else:
        return ""
    return f"This is an exception: {instead}, but the coach rates it no better over the whole hand"


def winner_passed_over(view: SeatView, card: Move) -> str:
    """A learner told to lose cheaply will ask about the card that could take the trick."""
    s = Scene(view)
    if not isinstance(card, Card) or s.leading or s.partner_winning or s.ahead(card):
        return ""
    winners = [move for move in map(Card, honest_moves(view)) if s.ahead(move)]
    if not winners:
        return ""
    cheapest = the(min(winners, key=s.height))
    fate = "put you in the lead" if s.waiting else "win the trick"
    return f"{cheapest} would {fate}, but the coach rates it no better over the whole hand"
