from typing import Any

from django import template
from django.template import RequestContext

from play.ratings.hands import record_of
from play.ratings.skill import profile
from play.web.identity import current_player

register = template.Library()


@register.inclusion_tag("ratings/panel.html", takes_context=True)
def skill_panel(context: RequestContext) -> dict[str, Any]:
    """The visitor's skill rating in brief, or nothing until `catch_up` has done its work."""
    player = current_player(context.request)
    record = record_of(player) if player else None
    return {"profile": profile(record)} if record and (record.costs or record.left_out) else {}
