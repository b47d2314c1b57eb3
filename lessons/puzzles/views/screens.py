"""What the training pages share: refusals, and the table for one position."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django_htmx.middleware import HtmxDetails

from engine.ai import Evaluation
from engine.coach import Concept
from engine.describe import differences_in_words
from engine.errors import MalformedError, quoted
from engine.notation import parse_move
from engine.view import SeatView
from lessons.addresses import lesson_at
from lessons.models import Lesson
from lessons.puzzles.collection.puzzle import position_id
from lessons.puzzles.collection.themes import theme_of
from lessons.puzzles.models import Outcome
from lessons.puzzles.quick.question import Question
from play import solving
from play.display.presenter import present
from play.solving import Solving, Tries
from play.web.shortcuts import page_with_form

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

    return never_cache(page_with_form(page))


def posted_number(request: HttpRequest, name: str) -> int:
    """A whole number from the form; 0 if it is absent."""
    text = request.POST.get(name, "0")
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise MalformedError(f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def advance(request: HttpRequest, view: SeatView, known: Evaluation | None = None) -> Solving:
    """Apply the posted move or action. A hint is remembered through a reload, and across tabs."""
    form, key = request.POST, position_id(view)
    tries, action = Tries.read(form, view), form.get("action", "")
    move = parse_move(form["move"]) if "move" in form else None
    known_action = action in ("hint", "answer") or action.startswith(solving.SHOW)
    if request.method == "POST" and move is None and not known_action:
        raise MalformedError("Send a move, or ask for the hint or the answer.")
    tries = replace(tries, hinted=tries.hinted or was_hinted(request, key))
    after = solving.advance(request, view, tries, move, action, known)
    if after.settled:
        set_hinted(request, key, False)
    elif after.tries.hinted and not after.outcome:
        set_hinted(request, key, True)
    return after


def was_hinted(request: HttpRequest, key: str) -> bool:
    return key in request.session.get(HINTED, [])


def set_hinted(request: HttpRequest, key: str, hinted: bool) -> None:
    if hinted != was_hinted(request, key):
        others = [other for other in request.session.get(HINTED, []) if other != key]
        request.session[HINTED] = [*others, key][-MOST_HINTED:] if hinted else others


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


def solving_context(
    request: HttpRequest, step: Solving, idea: Concept | None = None
) -> dict[str, Any]:
    """What puzzles/solving.html needs. Its links follow the `idea`, or else the coach's."""
    context = solving.context(step, next_seq(request))
    if step.finished and step.hint:
        concept = idea or step.hint.concept
        context |= {"lesson": published(concept.lesson), "theme": theme_of(concept)}
    return context


def ask(
    request: HttpRequest, asked: Question, lesson: str
) -> tuple[Outcome | None, dict[str, Any]]:
    """The outcome if this request answers the question, and what quick/question.html needs."""
    last = len(asked.scenes) - 1
    scene, given = max(0, min(posted_number(request, "scene"), last)), None
    if "choice" in request.POST:
        scene, given = last, posted_number(request, "choice")
        if given not in asked.choices:
            raise MalformedError(f"{given} isn't one of the answers on offer.")
    view = asked.scenes[scene]
    table = present(view, seq=next_seq(request), active=False)
    table = replace(table, seats=tuple(replace(seat, on_turn=False) for seat in table.seats))
    context = {
        "table": asked.conceal(table, view, given is not None),
        "played": list(zip(asked.choices.items(), table.trick, strict=False)),
        "question": asked,
        "view": view,
        "scene": scene,
        "asking": scene == last and given is None,
        "finished": given is not None,
        "differences": differences_in_words(view.rules),
    }
    if given is None:
        return None, context
    right = given == asked.answer
    context |= {
        "right": right,
        "given": asked.choices[given],
        "answer": asked.choices[asked.answer],
        "reply": asked.replies.get(given, ""),
        "lesson": published(lesson),
    }
    return Outcome.SOLVED if right else Outcome.MISSED, context
