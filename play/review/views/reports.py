"""The summaries of a hand and of a game, and the wait for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from engine.coach.costs import near_the_end
from engine.coach.review import VERSION
from engine.describe import rules_name
from engine.notation import call_text
from engine.record import SEATS
from play.display.presenter import TableView, present
from play.models import Table
from play.review import analysis, graphs, habits
from play.review.access import Access, NotHereError, with_access
from play.review.models import ReviewedHand
from play.review.verdicts import loss_text, moments, verdicts
from play.review.views import board
from play.review.views.sharing import share_panel
from play.web.limits import LimitError


@dataclass(frozen=True, slots=True)
class Wait:
    done: int
    total: int
    percent: int
    failed: bool
    delay: str  #: why nothing more could be started just now


@require_safe
@with_access
def hand(request: HttpRequest, access: Access, number: int) -> HttpResponse:
    found = access.hand(number)
    if "step" in request.GET or "seq" in request.GET:
        return board.step_through(request, access, found)
    context: dict[str, Any] = {"access": access, "hand": found, "wait": _wait_for([found])}
    if found.review:
        decided, habit = verdicts(found), _habit(access)
        # A hand's page names the habit only where this hand shows it.
        shown_here = habit and any(error.hand == found for error in habit.errors)
        runs = groupby(decided, lambda verdict: verdict.decision.grade.forced)
        context |= {
            "graph": graphs.hand_graph(found, access.url("hand", number)),
            "moments": moments(found),
            "habit": habit if shown_here else None,
            "names": _final_table(access, found).names,
            "verdicts": decided,
            "runs": [(forced, list(run)) for forced, run in runs],
            "split": graphs.hand_split(found),
            "loss": loss_text(found),
            "loss_title": "Winning chances lost" if near_the_end(found.round) else "Points lost",
            **_totals([found]),
        }
    if HtmxDetails(request):
        return render(request, "review/hand_report.html", context)
    context |= _frame(request, access, found, number)
    return render(request, "review/hand.html", context)


@require_safe
@with_access
def game(request: HttpRequest, access: Access) -> HttpResponse:
    if access.one_hand:
        return redirect(access.url("hand", access.one_hand))
    states = list(access.hands.defer("record", "result", "comparisons"))
    if not states:
        raise NotHereError("No hand of this game has been finished yet. Play one, then come back.")
    context: dict[str, Any] = {"access": access, "wait": _wait_for(states)}
    if context["wait"] is None:
        # A hand scored since `states` was read has no review yet.
        hands = list(access.hands.filter(number__lte=states[-1].number))
        lucks = [each.review.luck for each in hands if each.review and each.review.luck]
        context |= {
            "graph": graphs.game_graph([(each, access.url("hand", each.number)) for each in hands]),
            "moments": moments(*hands),
            "split": graphs.split(lucks),
            "habit": _habit(access),
            "names": _final_table(access, hands[0]).names,
            "rows": [_row(access, each) for each in hands],
            "loss": round(-sum(luck.skill for luck in lucks) / len(hands)),
            "loss_title": "Points lost a hand",
            **_totals(hands),
        }
    if HtmxDetails(request):
        return render(request, "review/game_report.html", context)
    context |= _frame(request, access, access.hand(states[-1].number), 0)
    return render(request, "review/game.html", context)


@require_POST
@with_access
def again(request: HttpRequest, access: Access) -> HttpResponse:
    """Give the hands whose analysis failed another chance."""
    access.hands.update(failures=0)
    return redirect(access.url("game"))


def _wait_for(hands: Sequence[ReviewedHand]) -> Wait | None:
    """Start on what is missing and say how far it has come, or None once all is done."""
    missing = [each for each in hands if each.version != VERSION]
    if not missing:
        return None
    if any(each.version > VERSION for each in missing):
        raise NotHereError("This review was made by a later release. Upgrade the site to open it.")
    possible, delay = [each for each in missing if not each.failed], ""
    try:
        for each in possible[: analysis.AT_ONCE]:
            analysis.start(each)
    except LimitError as error:
        delay = str(error)
    done = len(hands) - len(missing)
    percent = (100 * done + sum(each.percent for each in missing)) // len(hands)
    return Wait(done, len(hands), percent, failed=not possible, delay=delay)


def _habit(access: Access) -> habits.Habit | None:
    """It draws on all of a player's games, so neither a link nor an import shows it."""
    own = access.share is None and access.game.table_id is not None
    return habits.costliest(access.game.player) if own else None


def _row(access: Access, found: ReviewedHand) -> dict[str, Any]:
    played = found.round
    bid = "A bot’s" if found.bid is None else call_text(played, access.game.seat)
    return {
        "hand": found,
        "table": _final_table(access, found),
        "bid": "None" if played.bids_itself else bid,
        "loss": loss_text(found),
    }


def _totals(hands: Sequence[ReviewedHand]) -> dict[str, float]:
    errors, decisions = sum(h.errors for h in hands), sum(h.decisions for h in hands)
    return {
        "points_lost": sum(each.points_lost for each in hands) / len(hands),
        "errors": errors,
        "decisions": decisions,
        "sound": decisions - errors,
    }


def _final_table(access: Access, found: ReviewedHand) -> TableView:
    return present(found.round.view(access.game.seat), seq=0, active=False, names=access.names)


def _frame(
    request: HttpRequest, access: Access, found: ReviewedHand, number: int
) -> dict[str, Any]:
    """What a page shows at once, around its report. `number` is 0 for the whole game."""
    played, seat = found.round, access.game.seat
    seats = SEATS[played.rules.players]
    live = None if access.share else access.game.table
    return {
        "hand": found,
        "table_url": live.get_absolute_url() if live and live.status != Table.Status.OVER else "",
        "table": _final_table(access, found),
        "dealt": played.dealt[seat],
        "rules_name": rules_name(played.rules),
        "numbers": list(access.hands.values_list("number", flat=True)),
        "seat_name": seats[seat],
        "other_seats": [
            (index, name, access.names.get(index))
            for index, name in enumerate(seats)
            if index != seat
        ],
        **share_panel(request, access, number),
    }
