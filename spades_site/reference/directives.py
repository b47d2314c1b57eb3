"""A rules page is Markdown with figures between `:::` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from engine.errors import MalformedError, SpadesError, quoted
from engine.rules import OPTIONS, Rules
from engine.words import listed
from lessons.glossary.explain import Explainer
from play.display import markup
from play.rules_form import RulesForm
from spades_site.reference.figures import FIGURES

_FENCE = re.compile(r"\s*:::+(.*)")


class PageError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")


@dataclass
class Directive:
    name: str
    line: int
    values: dict[str, str] = field(default_factory=dict)

    def add(self, number: int, line: str) -> None:
        key, colon, value = line.partition(":")
        key = "_".join(key.lower().split())
        if not colon:
            raise PageError(
                number,
                f"{quoted(line.strip())} should be a name, a colon and a value, such as "
                f"“cards: AS KH”. If the figure from line {self.line} has ended, close it with :::",
            )
        figure = FIGURES[self.name]
        known = (*figure.needs, *figure.takes, "caption", "rules")
        if key not in (*known, *OPTIONS):
            raise PageError(
                number,
                f"A “{self.name}” figure has no {quoted(key)}. "
                f"It takes {listed(known)}, and any house rule.",
            )
        if key in self.values:
            raise PageError(number, f"This figure already has “{key}”.")
        self.values[key] = value.strip()

    def rules(self) -> Rules:
        options = {key: value for key, value in self.values.items() if key in OPTIONS}
        form = RulesForm(options | {"preset": self.values.get("rules", "")}, allow_blind=True)
        for name, errors in form.errors.items():
            raise MalformedError(f"{'rules' if name == 'preset' else name}: {errors[0]}")
        return form.rules

    def html(self) -> SafeString:
        figure = FIGURES[self.name]
        try:
            for key in figure.needs:
                if not self.values.get(key):
                    raise MalformedError(f"It needs a “{key}:” line.")
            rules = self.rules()
            context = {"rules": rules, **figure.compute(rules, self.values)}
        except SpadesError as error:
            raise PageError(self.line, f"This “{self.name}” figure is wrong. {error}") from None
        context["caption"] = self.values.get("caption", "")
        return mark_safe(render_to_string(f"reference/figures/{figure.template}.html", context))


def blocks(body: str) -> Iterator[str | Directive]:
    """A page's stretches of Markdown and its figures, in order."""
    prose: list[str] = []
    directive = None
    for number, line in enumerate(body.splitlines(), 1):
        fence = _FENCE.fullmatch(line)
        name = fence[1].strip().lower() if fence else ""
        if directive is None and not fence:
            prose.append(line)
        elif directive is None:
            if name not in FIGURES:
                kinds = listed(FIGURES, "or")
                raise PageError(number, f"After ::: write {kinds}, not {quoted(name)}.")
            yield "\n".join(prose)
            prose, directive = [], Directive(name, number)
        elif fence and name:
            break
        elif fence:
            yield directive
            directive = None
        elif line.strip():
            directive.add(number, line)
    if directive:
        raise PageError(directive.line, "This figure needs a line of just ::: to close it.")
    yield "\n".join(prose)


def page_faults(body: str) -> list[str]:
    """What is wrong with a page's figures; nothing if it can be shown."""
    faults = []
    try:
        for block in blocks(body):
            try:
                if isinstance(block, Directive):
                    block.html()
            except PageError as error:
                faults.append(str(error))
    except PageError as error:
        faults.append(str(error))
    return faults


def render_page(body: str) -> SafeString:
    """The page as HTML. A fault that got past the admin is shown where the page stops."""
    explain, parts = Explainer(), []
    try:
        for block in blocks(body):
            html = explain(markup.render(block), 2) if isinstance(block, str) else block.html()
            parts.append(html)
    except PageError as error:
        parts.append(format_html('<p class="notice error">This page has a fault. {}</p>', error))
    return mark_safe("".join(parts))
