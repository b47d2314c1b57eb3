"""The skill rating's page, and the leaderboards."""

from itertools import pairwise
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from engine.ai.levels import Level
from play.forms import ListingForm
from play.models import Player
from play.ratings import boards, skill
from play.ratings.hands import RatedHands, rated_hands
from play.ratings.models import Ranking
from play.ratings.ranked import close_deserted
from play.ratings.scale import FEWEST, WINDOW, Part, scales
from play.review.analysis import catch_up
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import posted


@never_cache
def skill_rating(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    pending = catch_up(player) if player else 0
    rated = rated_hands(player) if player else RatedHands()
    if HtmxDetails(request):
        return HttpResponse(str(pending)) if rated is None else HttpResponseClientRefresh()
    if rated is None:
        return render(request, "ratings/skill.html", {"waiting": True, "pending": pending})
    part = next((each for each in Part if each == request.GET.get("part")), Part.OVERALL)
    return render(request, "ratings/skill.html", _figures(rated, part))


def _figures(rated: RatedHands, part: Part) -> dict[str, Any]:
    history, parts = skill.history(rated, part), scales().values()
    return {
        "left_out": rated.left_out.most_common(),
        "profile": skill.profile(rated),
        "part": part,
        "history": history,
        "has_history": len(rated.costs) > FEWEST,
        "chart": skill.chart([each for _, each in history]) if len(history) > 1 else None,
        "fewest": FEWEST,
        "window": WINDOW,
        "to_tell": [
            (weaker, stronger, [scale.hands_to_tell[weaker] for scale in parts])
            for weaker, stronger in pairwise(Level)
        ],
    }


@never_cache
def leaderboards(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = ListingForm(posted(request), initial={"name": player.name if player else ""})
    if form.is_valid():
        player = ensure_player(request)
        form.remember(player)
        Player.objects.filter(pk=player.pk).update(listed=True)
        messages.success(request, f"You are on the leaderboards as {player.name}.")
        return redirect("ratings:leaderboards")
    close_deserted()
    context = {
        "form": form,
        "player": player,
        "ranking": Ranking.objects.filter(player=player, games__gt=0).first(),
        "ranked_rows": boards.ranked_board(),
        "daily_rows": boards.daily_board(),
    }
    return render(request, "ratings/leaderboards.html", context)


@require_POST
def unlist(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        Player.objects.filter(pk=player.pk).update(listed=False)
    messages.success(request, "You are off the leaderboards.")
    return redirect("ratings:leaderboards")
