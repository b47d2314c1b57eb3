"""What the training pages share: refusals, the coach's search, and the table for one position."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from engine import coach
from engine.ai import Evaluation
from engine.coach.search import evaluation_of
from engine.describe import differences_in_words
from engine.errors import MalformedError, quoted
from engine.legal import objection
from engine.notation import parse_move
from engine.seats import seat_name
from engine.view import SeatView
from lessons.models import Lesson
from lessons.puzzles import picking
from lessons.puzzles.models import Outcome
from lessons.puzzles.solving import Solving
from play.display.presenter import present
from play.web import limits, thinking
from play.web.identity import ensure_player

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]
#: More than any hand has cards, or any auction bids.
MOST_TRIES = 20


class NotFoundError(Exception):
    """The address names nothing. The message says what is missing."""


def training_page(view: View[P]) -> View[P]:
    """Turns a refusal into a page that says why. Going back must not show a stale question."""

    @wraps(view)
    def page(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            posted_number(request, "seq")  # Refuse a bad one before anything is stored.
            return view(request, *args, **kwargs)
        except limits.LimitError as error:
            return error.page(request)
        except (MalformedError, NotFoundError) as error:
            status = 404 if isinstance(error, NotFoundError) else 400
            return render(request, "puzzles/refused.html", {"reason": error}, status=status)

    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(page))


def is_fragment(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def posted_number(request: HttpRequest, name: str) -> int:
    """A whole number from the form; 0 if it is absent."""
    text = request.POST.get(name, "0")
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 10):
        raise MalformedError(f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def search(request: HttpRequest, view: SeatView) -> Evaluation:
    limits.HINTS.spend(ensure_player(request).pk)
    return thinking.COACH.submit(lambda: evaluation_of(view)).result()


@dataclass(frozen=True)
class Step:
    """Where a request leaves a position. Before any POST there is no `solving`."""

    view: SeatView
    solving: Solving | None = None
    settled: Outcome | None = None  #: set by the one request that settles it


def advance(request: HttpRequest, view: SeatView, known: Evaluation | None = None) -> Step:
    """Apply the posted move or action to the tries that the page carried."""
    if request.method != "POST":
        return Step(view)
    form = request.POST
    tried = tuple(map(parse_move, form.getlist("tried")[:MOST_TRIES]))
    if any(objection(view, move) for move in tried):
        raise MalformedError("Those tries don't belong to this position. Reload the page.")
    move = parse_move(form["move"]) if "move" in form else None
    if move is None and form.get("action") not in ("hint", "answer"):
        raise MalformedError("Send a move, or ask for the hint or the answer.")
    before = Solving(view, known or search(request, view), tried, "hinted" in form, "shown" in form)
    if move is not None:
        after = before.after(move)
    else:
        after = before.with_hint() if form["action"] == "hint" else before.with_answer()
    return Step(view, after, None if before.outcome else after.outcome)


def table_response(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """The table alone for htmx, and otherwise the page around it."""
    page = template if is_fragment(request) else "puzzles/page.html"
    return render(request, page, {**context, "table_template": template})


def next_seq(request: HttpRequest) -> int:
    return posted_number(request, "seq") + (request.method == "POST")


def published(slug: str) -> Lesson | None:
    return Lesson.objects.published().filter(slug=slug).first()


def solving_context(request: HttpRequest, step: Step) -> dict[str, Any]:
    """What puzzles/solving.html needs."""
    view, solving = step.view, step.solving
    shown = solving.position if solving else view
    finished = bool(solving and solving.finished)
    context = {
        "table": present(
            shown, seq=next_seq(request), active=not finished, sweep=shown.tricks == view.tricks
        ),
        "view": view,
        "bidding": None in view.bids,
        "solving": solving,
        "finished": finished,
        "counter": coach.counter(view) if view.tricks else None,
        "differences": differences_in_words(view.rules),
        "tricks": [
            [
                (card, seat_name(view.rules, view.seat, seat), seat == trick.winner)
                for seat, card in trick.plays
            ]
            for trick in view.tricks
        ],
    }
    if solving and finished:
        concept = solving.hint.concept
        context |= {"lesson": published(concept.lesson), "has_puzzles": concept in picking.themes()}
    return context
