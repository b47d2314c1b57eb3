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
from engine.coach.concepts import Concept
from engine.coach.counting import Counter, SuitTally, Void, counter
from engine.coach.handcount import count_hand
from engine.coach.hints import grade, hint, reason_for, why_not
from engine.coach.narration import Narration, narrate
from engine.coach.planning import Aim, Goal, Plan, plan
from engine.coach.review import BidResult, Chance, Decision, Hindsight, Luck, Review
from engine.coach.reviewing import review_round

__all__ = [
    "Aim",
    "BidAdvice",
    "BidResult",
    "Chance",
    "Concept",
    "Counter",
    "Decision",
    "Goal",
    "Grade",
    "Hindsight",
    "Hint",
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
    "narrate",
    "plan",
    "reason_for",
    "review_round",
    "why_not",
]
