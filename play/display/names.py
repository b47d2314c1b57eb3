"""What seats are called on a page, and the coach's sentences in those same names."""

import re
from collections.abc import Mapping, Sequence

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from engine.seats import seat_name
from engine.view import SeatView
from play.display import markup

_PLACE = re.compile(r"\b(?:West|North|East|Partner)\b")


def seat_names(view: SeatView, given: Mapping[int, str]) -> list[str]:
    """Each seat's given name, or else its place at the table. The viewer is always "You"."""
    rules = view.rules
    return [
        (seat != view.seat and given.get(seat)) or seat_name(rules, view.seat, seat)
        for seat in rules.seats
    ]


def names_by_place(view: SeatView, names: Sequence[str]) -> dict[str, str]:
    """From the coach's word for a seat to the name on its plate: {"West": "Ann"}."""
    return {seat_name(view.rules, view.seat, seat): name for seat, name in enumerate(names)}


def named_text(text: str, names: Mapping[str, str]) -> str:
    """A sentence of the coach's, with "West" and the rest replaced from `names_by_place`."""
    return _PLACE.sub(lambda place: names.get(place[0], place[0]), text)


def named_html(text: str, names: Mapping[str, str]) -> SafeString:
    """As `named_text`, with cards marked up. A name stays text, even one such as "K♥"."""
    html = markup.plain(text)
    return mark_safe(_PLACE.sub(lambda place: escape(names.get(place[0], place[0])), html))
