"""A reviewed hand on the card table: stepping through it, retrying a move, and playing on."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import replace_url

from engine import coach
from engine.coach.phrases import label
from engine.errors import SpadesError
from engine.history import before, step_of
from engine.moves import Move
from engine.notation import parse_move
from engine.round import Round
from play.display.presenter import present
from play.review import analysis, graphs
from play.review.access import Access, NotHereError, with_access
from play.review.models import ReviewedHand
from play.review.stepping import step_at
from play.review.verdicts import Badge, cost_in_words, moments, verdicts
from play.tables.opening import practice_from
from play.web import limits, thinking
from play.web.identity import current_player, ensure_player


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
    }
    if not request.headers.get("HX-Request"):
        return render(request, "review/step_page.html", context)
    here = f"{url}?step={step.number}{'&hands=up' if face_up else ''}"
    return replace_url(render(request, "review/step.html", context), here)


@require_http_methods(["GET", "HEAD", "POST"])
@with_access
def retry(request: HttpRequest, access: Access, number: int, index: int) -> HttpResponse:
    """A decision again. GET grades a `move` and stores nothing; POST plays on from it."""
    hand, seat = access.hand(number), access.game.seat
    if hand.review is None:
        return redirect(access.url("hand", number))
    verdict = next((each for each in verdicts(hand) if each.index == index), None)
    if verdict is None:
        raise NotHereError("This hand has no such decision to retry.")
    position = analysis.position_of(hand.round, verdict.decision)
    query = request.POST if request.method == "POST" else request.GET
    chosen = query.get("move") or query.get("reveal")
    context: dict[str, Any] = {"access": access, "hand": hand, "verdict": verdict}
    context["plan"] = coach.plan(position.view(seat))
    state, marked = position, []
    try:
        if chosen:
            move = parse_move(chosen)
            state = position.after(seat, move)
    except SpadesError as error:
        context["objection"] = str(error)
    if request.method == "POST":
        return _play(request, state, seat)
    if state is not position:
        context |= _graded(request, position, seat, move, reveal="reveal" in query)
        better = context["grade"].better
        marked = [better] if context["revealed"] and better is not None else []
        order = [each.index for each in moments(hand)]
        context["following"] = dict(pairwise(order)).get(index)
    table = present(
        state.view(seat),
        seq=int(state is not position),
        active=state is position,
        marked=marked,
        sweep=state is position,
        names=access.names,
        notes=access.places(state.rules),
    )
    # The moves before the position are no news, and the panel says what has just changed.
    context["table"] = replace(table, events=())
    page = "retry" if request.headers.get("HX-Request") else "retry_page"
    return render(request, f"review/{page}.html", context)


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


def _graded(
    request: HttpRequest, position: Round, seat: int, move: Move, *, reveal: bool
) -> dict[str, Any]:
    player, view = current_player(request), position.view(seat)
    limits.HINTS.spend(player.pk if player else limits.address(request))
    grade, hint = thinking.COACH.submit(
        lambda: (coach.grade(view, move), coach.hint(view))
    ).result()
    return {
        "grade": grade,
        "label": label(view, move),
        "nudge": grade.warning if grade.concept is coach.Concept.FOLLOW_SUIT else hint.nudge,
        "badge": Badge.of(grade),
        "cost": "" if move in hint.equally_good else cost_in_words(grade.loss),
        "options": hint.options,
        # After an error the answer stays hidden, so that another try is still a test.
        "revealed": reveal or not grade.mark.is_error,
    }


def _whole(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 9 else None
