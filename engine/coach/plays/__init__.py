"""Why one card is better than another: a module for each thing that can be at stake.

Each `reason(scene, card, other)` states only what the seat can prove, and returns None when it
has no idea to offer. None of them judges which card is better; the search has done that.
"""

from engine.cards import Card
from engine.coach.plays import breaking, covering, discards, ducking, following, leading, nil
from engine.coach.plays.scene import Idea, Scene
from engine.coach.stakes import Stake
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
