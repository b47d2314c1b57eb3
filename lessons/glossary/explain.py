"""Explaining a term where it is met: the word becomes a button that opens its definition."""

import re
import secrets
from collections.abc import Iterable, Iterator
from html import escape

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from lessons.glossary.models import Term
from play.display.markup import plain

MOST_TERMS = 3
_TAG = re.compile(r"""(<(?:"[^"]*"|'[^']*'|[^"'>])*>)""")
#: A button can't go inside a control, and would be noise in a heading or a card's symbol.
_CLOSED = re.compile(r"<(/?)(?:a|button|label|summary|h[1-6]|code|pre|span|svg)[\s>]", re.I)
#: When a text has too many terms, the ones that a reader is least likely to know come first.
_RARITY: list[str] = [Term.Kind.SLANG, Term.Kind.TACTICS, Term.Kind.RULES]


class Explainer:
    """Explains each term once, however many texts it is called on. Make one for each page."""

    def __init__(self, terms: Iterable[Term] | None = None) -> None:
        terms = list(Term.objects.exclude(spellings="") if terms is None else terms)
        self._terms = {escape(word, quote=False): term for term in terms for word in term.words}
        # A phrase in another sense is matched like a spelling, and then has no term to explain.
        others = [escape(phrase, quote=False) for term in terms for phrase in term.other_senses]
        longest_first = sorted([*self._terms, *others], key=len, reverse=True)
        words = "|".join(r"\s+".join(map(re.escape, word.split())) for word in longest_first)
        self._pattern = re.compile(rf"(?<![\w&#'’-])(?:{words or '(?!)'})(?![\w'’-])", re.I)
        self._explained: set[str] = set()

    def __call__(self, html: str, most: int = MOST_TERMS) -> SafeString:
        """Mark up to `most` terms. Text that isn't marked safe is escaped first."""
        pieces = _TAG.split(conditional_escape(html))
        first: dict[str, tuple[int, re.Match[str], Term]] = {}
        for index in _open_text(pieces):
            for match in self._pattern.finditer(pieces[index]):
                term = self._terms.get(" ".join(match[0].lower().split()))
                if term and term.slug not in self._explained:
                    first.setdefault(term.slug, (index, match, term))
        chosen = sorted(first.values(), key=lambda found: _RARITY.index(found[2].kind))[:most]
        # From the end backwards, so that the earlier matches keep their places.
        for index, match, term in sorted(chosen, key=lambda found: -found[1].start()):
            text = pieces[index]
            pieces[index] = text[: match.start()] + _button(match[0], term) + text[match.end() :]
            self._explained.add(term.slug)
        return mark_safe("".join(pieces))


def explain_terms(html: str, most: int = MOST_TERMS) -> SafeString:
    """Sanitised HTML with its glossary terms explained. The page links `glossary/terms.css`."""
    return Explainer()(html, most)


def _open_text(pieces: list[str]) -> Iterator[int]:
    """The indices of the text pieces that may hold a button. Tags are at the odd ones."""
    depth = 0
    for index, piece in enumerate(pieces):
        if index % 2 == 0:
            if not depth:
                yield index
        elif tag := _CLOSED.match(piece):
            depth = max(0, depth + (-1 if tag[1] else 1))


def _button(word: str, term: Term) -> SafeString:
    # The browser's own popover needs no script, and works by touch, keyboard and screen reader.
    return format_html(
        '<button type="button" class="term" popovertarget="{id}" title="What this means">{word}'
        '</button><span class="term-note" id="{id}" popover role="note">'
        '<span id="{id}-text"><b>{name}</b> {definition}</span> <button type="button" autofocus '
        'popovertarget="{id}" popovertargetaction="hide" aria-describedby="{id}-text">'
        "Close</button></span>",
        id=f"term-{term.slug}-{secrets.token_hex(3)}",
        word=mark_safe(word),
        name=term.name,
        definition=plain(term.definition),
    )
