"""The coach: hints, grades and reviews that say why. See docs/coach.md."""

from engine.coach.advice import (
    BidAdvice,
    Grade,
    Hint,
    Mark,
    NilPrice,
    Option,
    Reason,
    SuitCount,
    WhyNot,
)
from engine.coach.claims import Claim
from engine.coach.concepts import Concept
from engine.coach.counting import Counter, SuitTally, Void, counter
from engine.coach.handcount import count_hand
from engine.coach.hints import grade, hint, reason_for, why_not
from engine.coach.narration import Narration, narrate
from engine.coach.planning import Aim, Goal, Plan, plan, plan_change
from engine.coach.reading import Holding, Honour, who_holds_what
from engine.coach.review import BidResult, Chance, Decision, Hindsight, Luck, Review
from engine.coach.reviewing import review_round
from engine.coach.showing import Demonstration, show
from engine.coach.terms import meanings_for, plain_words

__all__ = [
    "Aim",
    "BidAdvice",
    "BidResult",
    "Chance",
    "Claim",
    "Concept",
    "Counter",
    "Decision",
    "Demonstration",
    "Goal",
    "Grade",
    "Hindsight",
    "Hint",
    "Holding",
    "Honour",
    "Luck",
    "Mark",
    "Narration",
    "NilPrice",
    "Option",
    "Plan",
    "Reason",
    "Review",
    "SuitCount",
    "SuitTally",
    "Void",
    "WhyNot",
    "count_hand",
    "counter",
    "grade",
    "hint",
    "meanings_for",
    "narrate",
    "plain_words",
    "plan",
    "plan_change",
    "reason_for",
    "review_round",
    "show",
    "who_holds_what",
    "why_not",
]
