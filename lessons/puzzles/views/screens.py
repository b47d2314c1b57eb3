"""What the training pages share: refusals, and the table for one position."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.middleware import HtmxDetails

from engine.ai import Evaluation
from engine.errors import MalformedError, quoted
from engine.notation import parse_move
from engine.view import SeatView
from lessons.addresses import lesson_at
from lessons.models import Lesson
from lessons.puzzles import picking
from lessons.puzzles.collection.puzzle import position_id
from play import solving
from play.solving import Solving, Tries

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]
#: The session's list of unsettled positions whose hint has been seen, and how many it keeps.
HINTED, MOST_HINTED = "hinted_positions", 200


class NotFoundError(Exception):
    """The address names nothing. The message says what is missing."""


def training_page(view: View[P]) -> View[P]:
    """Turns a refusal into a page that says why. Going back must not show a stale question."""

    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            posted_number(request, "seq")  # Refuse a bad one before anything is stored.
            return view(request, *args, **kwargs)
        except (MalformedError, NotFoundError) as error:
            status = 404 if isinstance(error, NotFoundError) else 400
            return render(request, "puzzles/refused.html", {"reason": error}, status=status)

    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(page))


def posted_number(request: HttpRequest, name: str) -> int:
    """A whole number from the form; 0 if it is absent."""
    text = request.POST.get(name, "0")
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise MalformedError(f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def advance(request: HttpRequest, view: SeatView, known: Evaluation | None = None) -> Solving:
    """Apply the posted move or action. A hint is remembered through a reload, and across tabs."""
    form, key, hinted = request.POST, position_id(view), request.session.get(HINTED, [])
    tries, action = Tries.read(form, view), form.get("action", "")
    move = parse_move(form["move"]) if "move" in form else None
    known_action = action in ("hint", "answer") or action.startswith(solving.SHOW)
    if request.method == "POST" and move is None and not known_action:
        raise MalformedError("Send a move, or ask for the hint or the answer.")
    tries = replace(tries, hinted=tries.hinted or key in hinted)
    after = solving.advance(request, view, tries, move, action, known)
    if after.settled and key in hinted:
        request.session[HINTED] = [other for other in hinted if other != key]
    elif after.tries.hinted and not after.outcome and key not in hinted:
        request.session[HINTED] = [*hinted, key][-MOST_HINTED:]
    return after


def table_response(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """The table alone for htmx, and otherwise the page around it."""
    page = template if HtmxDetails(request) else "puzzles/page.html"
    return render(request, page, {**context, "table_template": template})


def next_seq(request: HttpRequest) -> int:
    return posted_number(request, "seq") + (request.method == "POST")


def published(slug: str) -> Lesson | None:
    """The lesson that the coach knows by this slug, at whatever address it has now."""
    found = lesson_at(slug)
    return Lesson.objects.published().filter(pk=found.pk).first() if found else None


def solving_context(request: HttpRequest, step: Solving) -> dict[str, Any]:
    """What puzzles/solving.html needs."""
    context = solving.context(step, next_seq(request))
    if step.finished and step.hint:
        concept = step.hint.concept
        context |= {"lesson": published(concept.lesson), "has_puzzles": concept in picking.themes()}
    return context
