"""Cards and authors' text as safe HTML."""

import re
from functools import cache, lru_cache

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from engine.cards import Card, Suit
from engine.notation import parse_card
from engine.pack import Pack
from engine.rules import Rules
from play.display.card_art import sprite_url

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_TAGS = {"a", "blockquote", "br", "code", "em", "h2", "h3", "h4", "hr", "li", "ol", "p", "pre"}
_TAGS |= {"strong", "table", "tbody", "td", "th", "thead", "tr", "ul"}
_TAG_OR_CARD = re.compile(r'<(?:[^>"]|"[^"]*")*>|(?<!\w)((?:10|[2-9TJQKA])[♠♥♦♣])\ufe0f?')


def render(text: str) -> SafeString:
    """Markdown as sanitised HTML. Raw HTML stays text; K♥ is coloured and spoken by name."""
    return _with_cards(_clean(_MARKDOWN.render(text)))


def render_inline(text: str) -> SafeString:
    """As `render`, for one line with no paragraph around it."""
    return _with_cards(_clean(_MARKDOWN.renderInline(text)))


@lru_cache(maxsize=2048)
def plain(text: str) -> SafeString:
    """Plain text, such as the coach's, with only its cards marked up."""
    return _with_cards(escape(text))


@cache
def card_face(card: Card | None, label: str = "") -> SafeString:
    """A card's picture, or its back for None. With no label, screen readers skip it."""
    return _picture(f"c{card}", _ink(card), label) if card else _picture("back", "back", label)


@cache
def pack_face(pack: Pack, card: Card, named: bool = True) -> SafeString:
    """A card's picture as this pack plays it: a 2♦ that is a spade carries the trump mark."""
    label = pack.spoken(card) if named else ""
    if pack.is_trump(card) and card.printed_suit is Suit.DIAMONDS:
        return _picture(f"c{card}-trump", f"{_ink(card)} trump", label)
    return card_face(card, label)


def face_under(rules: Rules | None, card: Card, named: bool = True) -> SafeString:
    """A card's picture as it plays under these rules, or as printed if they don't have it."""
    if rules and card in rules.pack:
        return pack_face(rules.pack, card, named)
    return card_face(card, card.name if named else "")


def _picture(drawing: str, classes: str, label: str) -> SafeString:
    name = format_html('role="img" aria-label="{}"', label) if label else 'aria-hidden="true"'
    return format_html(
        '<svg class="card {}" viewBox="0 0 100 140" {}><use href="{}#{}"/></svg>',
        classes,
        mark_safe(name),
        sprite_url(),
        drawing,
    )


def _ink(card: Card) -> str:
    return f"suit-{card.printed_suit or card.code}"


def _clean(html: str) -> str:
    return nh3.clean(
        html,
        tags=_TAGS,
        attributes={"a": {"href", "title"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
    )


def _with_cards(html: str) -> SafeString:
    def marked(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        card = parse_card(match[1])
        return (
            f'<span class="named-card {_ink(card)}" role="img" aria-label="{card.name}">'
            f"{card.symbol}</span>"
        )

    return mark_safe(_TAG_OR_CARD.sub(marked, html))
