"""The progress page."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import reswap, retarget
from django_htmx.middleware import HtmxDetails

from engine.words import count
from lessons.progress import Stop, Stretch, stops
from lessons.puzzles import attempts, report
from lessons.puzzles.quick import kinds
from lessons.puzzles.skills import skills
from lessons.puzzles.views.mistakes import drill_counts
from lessons.puzzles.views.screens import training_page
from play.display import charts
from play.models import Player
from play.review.analysis import catch_up
from play.review.habits import recent_hands
from play.review.models import ReviewedHand
from play.web.identity import current_player

CHARTED_HANDS, CHARTED_PUZZLES = 2000, 200
#: The other skills are folded away.
MOST_DUE = 4
_MISSES = {-2: "2 or more short", -1: "1 short", 0: "Exactly", 1: "1 over", 2: "2 or more over"}


@training_page
def progress(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    pending = catch_up(player) if player else 0
    if pending and HtmxDetails(request):
        return reswap(retarget(HttpResponse(str(pending)), "#pending-count"), "innerHTML")
    path = stops(player)
    context = _figures(player, path) if player else {}
    context |= {
        "pending": pending,
        "path": Stretch(path),
        "standing": attempts.standing(player),
        "drills": drill_counts(player),
        "tallies": [(kind, tally) for kind, tally in kinds.tallies(player) if tally.asked],
        "advice": report.advice(player, path, context.get("weaknesses", [])),
    }
    page = "report" if HtmxDetails(request) else "progress"
    return render(request, f"puzzles/{page}.html", context)


def _figures(player: Player, path: Sequence[Stop]) -> dict[str, Any]:
    latest = ReviewedHand.objects.counted(player).reverse()
    losses = list(latest.values_list("points_lost", flat=True)[:CHARTED_HANDS])[::-1]
    recent = recent_hands(player)
    reviews = [hand.review for hand in recent if hand.review]
    rated = player.puzzle_attempts.exclude(rating=None).order_by("-pk")[:CHARTED_PUZZLES]
    history = [(after or 0, change) for after, change in rated.values_list("rating", "change")]

    known = skills(player, path, recent)
    due = [skill for skill in known if skill.due][:MOST_DUE]
    figures: dict[str, Any] = {
        "weaknesses": report.weaknesses(player, recent),
        "due_skills": due,
        "other_skills": known[len(due) :],
    }
    if losses:
        figures |= {
            "hands": len(losses),
            "recent": len(reviews),
            "trend": report.trend(losses),
            "loss_chart": charts.loss_chart(losses),
        }
    if bidding := report.bidding(reviews):
        misses = [(label, bidding.misses[gap]) for gap, label in _MISSES.items()]
        figures |= {"bidding": bidding, "misses": misses, "number_bids": bidding.misses.total()}
    if history:
        first, first_change = history[-1]
        ratings = [first - first_change, *(after for after, _ in reversed(history))]
        figures |= {
            "rating_chart": charts.rating_chart(ratings),
            "rating_label": f"Your rating went from {ratings[0]} to {ratings[-1]} "
            f"over {count(len(history), 'puzzle')}.",
        }
    return figures
