"""A reviewed hand on the card table: stepping through it, retrying a move, and playing on."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from secrets import token_hex
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_POST
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from engine import coach
from engine.errors import SpadesError
from engine.history import before, step_of
from engine.notation import parse_move
from engine.partial.round import PartialRound
from engine.public import Phase
from engine.round import Round
from engine.view import SeatView
from play import solving
from play.analysis.board import Board
from play.analysis.links import link_to
from play.review import analysis, graphs
from play.review.access import Access, NotHereError, with_access
from play.review.models import ReviewedHand
from play.review.stepping import Step, step_at
from play.review.verdicts import Badge, moments, position_of, verdicts
from play.solving import Solving, Tries
from play.tables.opening import practice_from
from play.web import limits
from play.web.identity import ensure_player
from play.web.shortcuts import page_with_form


def step_through(request: HttpRequest, access: Access, hand: ReviewedHand) -> HttpResponse:
    with suppress(limits.LimitError):  # The cards can be shown meanwhile.
        analysis.start(hand)
    query, url = request.GET, access.url("hand", hand.number)
    came_from, face_up = _whole(query.get("seq")), query.get("hands") == "up"
    number = _whole(query.get("step"))
    step = step_at(
        hand,
        access,
        (came_from or 0) if number is None else number,
        face_up=face_up,
        came_from=came_from,
    )
    context = {
        "access": access,
        "hand": hand,
        "step": step,
        "table": step.table,
        "face_up": face_up,
        "graph": graphs.hand_graph(hand, url, step.number),
        "touched": "move" in query,
        **_aids(request, step),
        "analysis_url": _analysis_url(hand.round, access.game.seat, step.position, face_up),
        "lesson_url": _lesson_url(request, hand, access.game.seat, step.position),
    }
    if not HtmxDetails(request):
        return render(request, "review/step_page.html", context)
    ticked = {name: query[name] for name in ("hands", "read") if name in query}
    here = f"{url}?{urlencode({'step': str(step.number), **ticked})}"
    return replace_url(render(request, "review/step.html", context), here)


def _aids(request: HttpRequest, step: Step) -> dict[str, Any]:
    """ "Who holds what" if it is ticked, and "Show me" for the verdict that the query names."""
    aids: dict[str, Any] = {"reading": "read" in request.GET}
    if aids["reading"] and step.view.phase is Phase.PLAYING:
        aids["holdings"] = solving.consult(request, lambda: coach.who_holds_what(step.view))
    index = _whole(request.GET.get("show"))
    if asked := next((v for v in step.verdicts if v.index == index and v.can_be_shown), None):
        shown = solving.consult(request, lambda: coach.show(asked.view, asked.cards[0]))
        # The sheet opens when its id is new, and asking again doesn't change the step.
        aids |= {"demonstration": shown, "shown_view": asked.view, "asked": token_hex(4)}
    return aids


def _analysis_url(played: Round, seat: int, step: int, face_up: bool) -> str:
    """This step on the analysis board. Face down, its link has only what the seat knew by then."""
    shown = played if face_up else before(played, step)
    known = PartialRound.seen(shown, played.rules.seats if face_up else [seat])
    return link_to(Board(known.turned_to(seat), step, face_up=face_up, advice=True))


def _lesson_url(request: HttpRequest, hand: ReviewedHand, seat: int, step: int) -> str:
    """Where an author starts a lesson from this position. Empty for anyone else."""
    user = request.user
    if not (user.is_staff and user.has_perms(["lessons.add_lesson", "lessons.change_lesson"])):
        return ""
    query = {"record": hand.record, "seat": seat, "step": step}
    return reverse("studio:from-position", query=query)


@page_with_form
@with_access
def retry(request: HttpRequest, access: Access, number: int, index: int) -> HttpResponse:
    """A decision again. GET tries a `move` and stores nothing; POST plays on from it."""
    hand, seat = access.hand(number), access.game.seat
    if hand.review is None:
        return redirect(access.url("hand", number))
    verdict = next((each for each in verdicts(hand) if each.index == index), None)
    if verdict is None:
        raise NotHereError("This hand has no such decision to retry.")
    position = position_of(hand.round, verdict.decision)
    if request.method == "POST":
        with suppress(SpadesError):  # With no legal move, play goes on from the decision itself.
            position = position.after(seat, parse_move(request.POST.get("move", "")))
        return _play(request, position, seat)
    step = _tried(request, position.view(seat))
    if step.rival and verdict.can_be_shown and not (step.post_mortem or step.aside):
        step = replace(step, rival=verdict.cards[0])  # the card played in the game
    seq = (_whole(request.GET.get("seq")) or 0) + bool(request.GET)
    following = dict(pairwise(each.index for each in moments(hand))).get(index)
    onward = access.url("retry", number, following) if following else access.url("hand", number)
    context = {
        **solving.context(step, seq, names=access.names),
        "access": access,
        "hand": hand,
        "verdict": verdict,
        "badge": step.grade and Badge.of(step.grade),
        "latest": step.answer if step.finished else step.grade and step.grade.move,
        "next_url": onward,
        "next_label": "Next moment" if following else "Done",
    }
    return render(
        request, f"review/{'retry' if HtmxDetails(request) else 'retry_page'}.html", context
    )


def _tried(request: HttpRequest, view: SeatView) -> Solving:
    """Apply the query's `move` or `action`. `reveal` tries a move and then shows the answer."""
    query = request.GET
    try:
        tries = Tries.read(query, view)
        move = parse_move(text) if (text := query.get("move") or query.get("reveal")) else None
    except SpadesError as error:
        return Solving(view, Tries(), aside=str(error))
    step = solving.advance(request, view, tries, move, query.get("action", ""))
    return (
        solving.advance(request, view, step.tries, action="answer") if "reveal" in query else step
    )


@require_POST
@with_access
def play_on(request: HttpRequest, access: Access, number: int) -> HttpResponse:
    """A practice table at one step of the hand. Step 0 replays the deal."""
    played = access.hand(number).round
    step = _whole(request.POST.get("step", "0"))
    if step is None or step >= step_of(played):
        raise NotHereError(f"This hand can be played on from steps 0 to {step_of(played) - 1}.")
    return _play(request, before(played, step, looked=False), access.game.seat)


def _play(request: HttpRequest, position: Round, seat: int) -> HttpResponse:
    return redirect(practice_from(ensure_player(request), position, seat))


def _whole(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 9 else None
