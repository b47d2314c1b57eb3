"""Grading a renege, where the table allows one. The search never tries them."""

from engine.ai.estimates import Estimate
from engine.cards import Card
from engine.coach.advice import Grade, Mark
from engine.coach.concepts import Concept
from engine.coach.phrases import sentences, the
from engine.coach.stakes import contract_worth
from engine.legal import failure_to_follow
from engine.rules import Renege
from engine.scoring import RENEGE_TRICKS
from engine.view import SeatView


def grade_renege(view: SeatView, card: Card, best: Estimate) -> Grade:
    """Always a blunder. Its loss is priced as our contract set and theirs made."""
    rules, refusal = view.rules, failure_to_follow(view, card)
    assert refusal is not None
    loss = 0.0
    for side in rules.sides:
        swing = contract_worth(rules, view.contract(side)) * (1 + rules.set_penalty)
        ours = side == view.side
        loss += swing * (best.made[side] if ours else (1 - best.made[side]) / len(rules.sides[1:]))
    penalty = f"your side hands over {RENEGE_TRICKS} tricks"
    if rules.renege is Renege.FORFEIT:
        penalty = "your contract is set"
    text = sentences(
        f"{the(card)} is a renege",
        refusal.message,
        f"It shows as soon as you play that suit, and then {penalty}",
    )
    warning = "Look at the suit that was led, and then at your hand again."
    return Grade(
        card,
        Mark.BLUNDER,
        round(loss, 1),
        0.0,
        best.move,
        text,
        Concept.FOLLOW_SUIT,
        warning=warning,
    )
