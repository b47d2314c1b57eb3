from typing import Any

from django import template
from django.template import RequestContext

from play.ratings.hands import rated_hands
from play.ratings.skill import profile
from play.web.identity import current_player

register = template.Library()


@register.inclusion_tag("ratings/panel.html", takes_context=True)
def skill_panel(context: RequestContext) -> dict[str, Any]:
    """The visitor's skill rating in brief, or nothing until `catch_up` has done its work."""
    player = current_player(context.request)
    rated = rated_hands(player) if player else None
    return {"profile": profile(rated)} if rated and (rated.costs or rated.left_out) else {}
