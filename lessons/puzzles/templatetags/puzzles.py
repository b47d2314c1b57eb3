from datetime import datetime

from django import template
from django.utils import timezone

from engine.notation import bid_text
from engine.seats import seat_name
from engine.view import SeatView
from engine.words import count

register = template.Library()


@register.filter
def results(view: SeatView) -> list[tuple[str, str, int, bool]]:
    """Each seat's name, bid and tricks, and whether it is on the viewer's side, which leads."""
    rules = view.rules
    return [
        (
            seat_name(rules, view.seat, seat),
            bid_text(rules, view.bids[seat] or 0),
            view.taken[seat],
            seat not in view.opponents,
        )
        for seat in (*rules.seats_of(view.side), *view.opponents)
    ]


@register.filter
def wait_for(due: datetime) -> str:
    """The time until then, to the nearest unit: `timeuntil` would call two days "1 day"."""
    minutes = max(1, round((due - timezone.now()).total_seconds() / 60))
    if minutes < 60:
        return count(minutes, "minute")
    hours = round(minutes / 60)
    return count(hours, "hour") if hours < 24 else count(round(hours / 24), "day")
