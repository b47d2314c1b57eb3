from collections.abc import Mapping, Sequence
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.coach import Concept
from play.display.names import named_html
from play.review.access import Access
from play.review.verdicts import Verdict

register = template.Library()


@register.simple_tag(takes_context=True)
def review_url(context: Any, name: str, *args: object) -> str:
    """A page of the review being read, for its owner or for a visitor with a link."""
    return str(context["access"].url(name, *args))


@register.simple_tag(takes_context=True)
def verdict_url(context: Any, name: str, verdict: Verdict) -> str:
    """The "retry" or the "step" of a decision, which a habit may take from another game."""
    hand, access = verdict.hand, context.get("access")
    if access is None or access.game.pk != hand.game_id:
        access = Access(hand.game)
    if name == "retry":
        return str(access.url("retry", hand.number, verdict.index))
    return f"{access.url('hand', hand.number)}?step={verdict.step}"


@register.filter
def called(text: str, names: Mapping[str, str] | None) -> SafeString:
    """The coach's words, with the players' names for their places where `names` has them."""
    return named_html(text, names or {})


@register.filter
def stages(run: Sequence[Verdict]) -> str:
    """When some decisions in a row were made: "Trick 13", "Tricks 11 to 13"."""
    first, last = run[0], run[-1]
    if first.when == last.when:
        return first.when
    if first.decision.trick:
        return f"Tricks {first.decision.trick} to {last.decision.trick}"
    return f"{first.when} to {last.when.lower()}"


@register.simple_tag
def lesson_link(concept: Concept) -> SafeString:
    url = reverse("lessons:lesson", args=[concept.lesson])
    return format_html('<a href="{}">Lesson: {}</a>', url, concept.label)
