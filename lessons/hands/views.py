from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from lessons import addresses, views
from lessons.hands import standing
from lessons.models import HANDS_SLUG
from play.web.identity import current_player
from play.web.shortcuts import page_with_form


@page_with_form
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """A lesson may have had this address first. Its open pages still post here."""
    if request.method == "POST":
        return views.lesson(request, slug=HANDS_SLUG)
    every = standing.hands(current_player(request))
    grades = [list(some) for _, some in groupby(every, key=lambda hand: hand.grade)]
    context = {
        "grades": [(some[0], some, sum(hand.mastered for hand in some)) for some in grades],
        "next": standing.up_next(every),
        "namesake": addresses.offered_at(HANDS_SLUG),
    }
    return render(request, "hands/index.html", context)
