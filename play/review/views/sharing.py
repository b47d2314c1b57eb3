"""Getting a review out: by a link, or as a text record."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from engine.game import Game
from engine.record import write_record
from play.review.access import Access, with_access
from play.review.models import Share


def share_panel(request: HttpRequest, access: Access, number: int) -> dict[str, Any]:
    """The context of review/share.html, for a hand or, with 0, for the game."""
    links = [] if access.share else list(access.game.shares.order_by("number"))
    made = next((link for link in links if link.number == number), None)
    # A link to the game opens each of its hands, and a link to a hand opens a part of the game.
    overlapping = [link for link in links if link != made and 0 in (number, link.number)]
    scope = [number] if number else []
    return {
        "access": access,
        "number": number,
        "link": request.build_absolute_uri(made.get_absolute_url()) if made else "",
        "other_links": overlapping,
        "share_url": "" if access.share else access.url("share", *scope),
        "export_url": access.url("export", *scope),
    }


@require_POST
@with_access
def share(request: HttpRequest, access: Access, number: int = 0) -> HttpResponse:
    game = access.game
    access.hand(number)
    if "withdraw" in request.POST:
        Share.objects.filter(game=game, number=number).delete()
    else:
        Share.objects.get_or_create(game=game, number=number, player_id=game.player_id)
    if HtmxDetails(request):
        context = {**share_panel(request, access, number), "changed": True}
        return render(request, "review/share.html", context)
    return redirect((access.url("hand", number) if number else access.url("game")) + "#share")


@require_safe
@with_access
def export(request: HttpRequest, access: Access, number: int = 0) -> HttpResponse:
    first = access.hand(number)
    hands = [first] if number else access.hands.only("record")
    rules = first.round.rules
    names = [access.names.get(seat, "") for seat in rules.seats]
    text = write_record(Game(rules, tuple(hand.round for hand in hands)), names)
    name = f"spades-{timezone.localdate(first.played_at)}{f'-hand-{number}' if number else ''}.txt"
    response = HttpResponse(text, content_type="text/plain; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
