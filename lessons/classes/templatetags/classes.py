from typing import Any

from django import template
from django.http import HttpRequest

from lessons.classes import room, work
from play.web.identity import current_player

register = template.Library()
#: The home page shows this many assignments of each class.
MOST_AT_HOME = 4


@register.simple_tag
def class_work(request: HttpRequest) -> list[dict[str, Any]]:
    """For each running class: `me`, any `seat`, the next work `to_do`, and how much `more`."""
    player = current_player(request)
    running = player.pupils.filter(classroom__archived=False) if player else None
    found = []
    for me in () if running is None else running.select_related("classroom"):
        to_do = [cell for cell in work.to_do_first(me) if not cell.standing.done]
        first, more = to_do[:MOST_AT_HOME], len(to_do[MOST_AT_HOME:])
        found.append({"me": me, "seat": room.table_of(me), "to_do": first, "more": more})
    return found
