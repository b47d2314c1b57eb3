"""Cards, Markdown and points in templates."""

from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from html import escape

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from engine import coach, words
from engine.cards import Card
from engine.coach.phrases import NEARLY_SURE, in_odds
from engine.notation import parse_cards
from engine.rules import Rules
from play.display import demonstration, estimates, markup, names
from play.display.presenter import TableView
from play.display.speech import Line
from play.live.coaching import Aid, Coaching
from play.web.identity import current_player

register = template.Library()
register.filter("markdown", markup.render)
register.filter("markdown_inline", markup.render_inline)
register.filter("signed", words.signed)
register.filter("comparison_columns", estimates.comparison_columns)
register.simple_tag(demonstration.demonstration_steps)
register.simple_tag(estimates.trick_chart)
_plain_words = lru_cache(maxsize=2048)(coach.plain_words)  # The plan is in frame after frame.


@register.filter
def each(parts: Iterable[Hashable], template_name: str) -> SafeString:
    """Each frozen value through a template, as `part`. Few change in a move, so they are cached."""
    return SafeString("".join([drawn(part, template_name) for part in parts]))


@register.filter
@lru_cache(maxsize=8192)
def drawn(part: Hashable, template_name: str) -> SafeString:
    """As `each`, for one value."""
    lines = render_to_string(template_name, {"part": part}).splitlines()
    return SafeString(" ".join(filter(None, map(str.strip, lines))))  # Indentation is half of it.


@register.filter
def event_lines(lines: Iterable[Line]) -> SafeString:
    """Not through `each`: nearly every line is a new one, and would be rendered."""
    return SafeString(
        "".join(
            f'<p data-event="{escape(line.key)}" data-kind="{escape(line.kind)}" '
            f'data-about="{escape(line.about)}">{escape(line.text)} '
            f"{each(line.moments, 'table/moment.html')}</p>"
            for line in lines
        )
    )


@register.filter
def with_cards(text: object) -> SafeString:
    return markup.plain(str(text))


@register.filter
def named(text: object, table: TableView) -> SafeString:
    """As `with_cards`, for the coach's words: "West" becomes the name on that seat's plate."""
    return names.named_html(str(text), table.names)


@register.filter
def named_text(text: object, table: TableView) -> str:
    """As `named`, without markup, for an attribute."""
    return names.named_text(str(text), table.names)


@register.simple_tag
def lessons_taught(request: HttpRequest) -> frozenset[str] | None:
    """The visitor's finished lessons for `explained`, or None if they have asked for every term."""
    player = current_player(request)
    if player is None:
        return frozenset()
    return None if Aid.TERMS in player.aids else Coaching.of(player).taught


@register.filter
def explained(text: str, taught: Collection[str] | None) -> str:
    """The coach's words with no term that these lessons haven't taught. None changes nothing."""
    return text if taught is None else _plain_words(text, frozenset(taught))


@register.filter
def odds(chance: float) -> str:
    """A chance as the coach's sentences give it: "4 in 5"."""
    return "almost sure" if chance > NEARLY_SURE else in_odds(chance)


@register.filter
def points(number: object) -> str:
    """A total, with a true minus sign."""
    return str(number).replace("-", "−")


@register.simple_tag
def card(code: str | None, named: bool = True, rules: Rules | None = None) -> SafeString:
    """One card's picture, as it plays under `rules`; its back for an empty code."""
    return markup.face_under(rules, Card(code), named) if code else markup.card_face(None)


@register.simple_tag
def card_row(
    codes: str | Iterable[str], spread: bool = False, rules: Rules | None = None
) -> SafeString:
    """Cards side by side: overlapping like a hand, or apart if `spread`."""
    some = parse_cards(codes) if isinstance(codes, str) else codes
    faces = format_html_join("", "<span>{}</span>", ((card(code, rules=rules),) for code in some))
    return format_html('<span class="card-row{}">{}</span>', " spread" if spread else "", faces)
