"""The page after a deal: how everyone did, and your play beside any one of theirs."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.middleware import HtmxDetails

from engine.describe import rules_name
from play import solving
from play.compare import challenges, field, results, side_by_side
from play.compare.models import Challenge, Deal
from play.compare.results import Result
from play.display.presenter import present
from play.models import Player
from play.web.limits import LimitError


def result_page(
    request: HttpRequest, player: Player, deal: Deal, extra: dict[str, Any] | None = None
) -> HttpResponse:
    """Only for a player who has finished the deal. `?with=` picks the result to compare with."""
    bots, delay = results.bots(deal), ""
    if not bots:
        try:
            field.start(deal, player.pk)
        except LimitError as error:
            delay = str(error)
        if HtmxDetails(request):  # The page asks until they are in.
            return HttpResponse(status=HTTPStatus.NO_CONTENT)

    own = results.own(deal, player)
    first, latest = next(iter(own)), next(reversed(own))
    entered = list(Challenge.objects.filter(deals=deal, entries__player=player))
    friends = results.friends(deal, player, entered)
    everyone = [*own.values(), *friends, *bots]
    rivals = [each for each in everyone if each != own[latest]]
    asked = [each for each in rivals if each.key == request.GET.get("with")]
    rival = next(iter(asked + rivals), None)
    shown = friends.get(rival, latest) if rival else latest
    mine = own[shown]
    final = mine.round.view(deal.seat)
    context = {
        "deal": deal,
        "rules_name": rules_name(final.rules),
        "dealt": mine.round.dealt[deal.seat],
        "table": present(final, seq=0, active=False),
        "shown": shown,
        "mine": mine,
        "rival": rival,
        "ranking": sorted(everyone, key=lambda each: -each.points),
        "friends": friends,
        "first": own[first],
        "standing": results.standing(first, bots),
        "waiting": not bots,
        "delay": delay,
        "challenges": [(each, challenges.next_deal(player, each)) for each in entered],
        **(_compared(request, mine, rival, deal.seat) if rival else {}),
        **(extra or {}),
    }
    return render(request, "compare/result.html", context)


def _compared(request: HttpRequest, mine: Result, rival: Result, seat: int) -> dict[str, Any]:
    parting = side_by_side.parting(mine.round, rival.round, seat)
    try:
        reasons = solving.consult(request, parting.reasons) if parting else []
    except LimitError as error:  # The rest of the page needs no coach.
        reasons = [str(error)]
    return {
        "pair": (mine, rival),
        "parting": parting,
        "reasons": reasons,
        "rows": side_by_side.rows(mine.round, rival.round, seat),
    }
