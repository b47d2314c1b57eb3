"""The daily deal, the result of any deal, and challenges."""

from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from engine.describe import rules_name
from play.compare import challenges, daily, tries
from play.compare.models import CHALLENGE_DAYS, Challenge, Deal, Entry, Try
from play.compare.result_page import result_page
from play.forms import NameForm
from play.models import Player
from play.review.access import Access, with_access
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import page_with_form, refused

DAYS_SHOWN = 7
CHALLENGES_SHOWN = 2 * challenges.MOST_OPEN


@page_with_form
@never_cache
def daily_deal(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _play(ensure_player(request), daily.todays_deal())
    player, today = current_player(request), timezone.localdate()
    days = Try.objects.filter(player=player, first=True, deal__day__isnull=False)
    earlier = days.exclude(deal__day=today).select_related("deal").order_by("-deal__day")
    begun = daily.try_of(player)
    context = {"today": today, "begun": begun, "earlier": earlier[:DAYS_SHOWN]}
    if begun and begun.finished:
        return result_page(request, begun.player, begun.deal, context)
    return render(request, "compare/daily.html", context)


@page_with_form
@never_cache
def deal(request: HttpRequest, key: str) -> HttpResponse:
    """A deal's results, for those who have one. A POST replays it."""
    own = Try.objects.filter(player=current_player(request), deal__key=key)
    first = own.filter(first=True).select_related("player", "deal", "table").first()
    if first is None:
        reason = "A deal's results open once you have played it. If you have, log in."
        return refused(request, "No results here", reason)
    if request.method == "POST" or not first.finished:
        return _play(first.player, first.deal, again=True)
    return result_page(request, first.player, first.deal)


@require_POST
@with_access
def replay_hand(request: HttpRequest, access: Access, number: int) -> HttpResponse:
    hand, player = access.hand(number), ensure_player(request)
    return _play(player, tries.of_hand(player, hand).deal, again=True)


@require_POST
@with_access
def challenge_hand(request: HttpRequest, access: Access, number: int) -> HttpResponse:
    return redirect(challenges.with_result(tries.of_hand(access.game.player, access.hand(number))))


@page_with_form
@never_cache
def challenge_list(request: HttpRequest) -> HttpResponse:
    """A player's challenges. A POST makes a set of new deals."""
    sizes = {str(size): size for size in challenges.SET_SIZES}
    if request.method == "POST":
        if size := sizes.get(request.POST.get("hands", "")):
            return redirect(challenges.with_new_deals(ensure_player(request), size))
        return refused(request, "No such set", f"A set has {' or '.join(sizes)} hands.", 400)
    player = current_player(request)
    entered = Challenge.objects.filter(
        pk__in=Entry.objects.filter(player=player).values("challenge")
    )
    counted = entered.annotate(
        hands=Count("deals", distinct=True), players=Count("entries", distinct=True)
    )
    latest = counted.select_related("player").order_by("-created_at")[:CHALLENGES_SHOWN]
    context = {"sizes": sizes, "challenges": latest, "player": player, "days": CHALLENGE_DAYS}
    return render(request, "compare/challenges.html", context)


@page_with_form
@never_cache
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    """The invitation, and the scores so far. A POST enters it, and plays the next hand if any."""
    found = Challenge.objects.filter(token=token).select_related("played").first()
    if found is None:
        reason = "This challenge has been deleted, or its link wasn't copied whole."
        return refused(request, "No challenge here", reason)
    player = current_player(request)
    form = NameForm(initial={"name": player.name if player else ""})
    if request.method == "POST" and found.is_open:
        form = NameForm(request.POST)
        if form.is_valid():
            player = ensure_player(request)
            challenges.enter(player, found)
            form.remember(player)
            following = challenges.next_deal(player, found)
            return _play(player, following) if following else redirect(found)
    context = {"form": form, **_scores(request, found, player)}
    response = render(request, "compare/challenge.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_POST
def delete_challenge(request: HttpRequest, token: str) -> HttpResponse:
    if Challenge.objects.filter(token=token, player=current_player(request)).delete()[0]:
        messages.success(request, "The challenge was deleted. Everyone keeps their own results.")
    return redirect("compare:challenges")


def _scores(request: HttpRequest, found: Challenge, player: Player | None) -> dict[str, Any]:
    """What a challenge's page shows this visitor. It has no result of a hand still to play."""
    everyone, deals = challenges.entrants(found), list(found.deals.all())
    me = challenges.entrant_of(player, everyone)
    following = challenges.next_deal(player, found)
    return {
        "challenge": found,
        "link": request.build_absolute_uri(found.get_absolute_url()),
        "maker": everyone[0],
        "me": me,
        "is_maker": me is everyone[0],
        "size": len(deals),
        "rules_name": rules_name(deals[0].start.rules),
        "next_number": deals.index(following) + 1 if following else None,
        "duels": challenges.duels(me, everyone, deals) if me else [],
    }


def _play(player: Player, which: Deal, again: bool = False) -> HttpResponse:
    """On to the player's table for this deal or, if their try is over, to its results."""
    return redirect(tries.play(player, which, again) or which)
