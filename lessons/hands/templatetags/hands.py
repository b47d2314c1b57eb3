from typing import Any

from django import template
from django.template import RequestContext

from lessons import addresses
from lessons.hands import standing
from lessons.models import Lesson
from play.web.identity import current_player

register = template.Library()


@register.inclusion_tag("hands/mastered.html", takes_context=True)
def hand_mastered(context: RequestContext, lesson: Lesson) -> dict[str, Any]:
    """The end of a hand: how its grade stands, the next hand, and the lesson behind it."""
    every = standing.hands(current_player(context.request))
    hand = next((hand for hand in every if hand.lesson == lesson), None)
    grade = [each for each in every if each.grade == lesson.grade]
    return {
        "hand": hand,
        "grade": grade,
        "mastered": sum(each.mastered for each in grade),
        "next": standing.up_next(every),
        "teaching": addresses.offered_at(hand.skill) if hand and hand.skill else None,
    }
