"""The scorepad's pages. Every change locks the pad, so two tabs can't write one hand twice."""

from math import ceil
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from engine.rules import CLASSIC
from play.models import Player
from play.web.identity import current_player, ensure_player
from play.web.limits import LimitError
from play.web.links import handout
from play.web.shortcuts import page_with_form, posted
from spades_site.reference.entries import side_bid_text
from spades_site.reference.models import Scorepad, ScorepadHand
from spades_site.reference.scorepad.forms import HandForm, SetupForm
from spades_site.reference.scorepad.tally import Tally, tally

MOST_PADS = 200
MOST_HANDS = 200
FULL = f"You can keep {MOST_PADS} games on the scorepad. Delete an old one first."


def _own(request: HttpRequest, key: str, lock: bool = False) -> Scorepad:
    pads = Scorepad.objects.select_for_update() if lock else Scorepad.objects.all()
    return get_object_or_404(pads, key=key, player=current_player(request))


def _changed(pad: Scorepad) -> HttpResponse:
    Scorepad.objects.filter(pk=pad.pk).update(changed_at=timezone.now())
    return redirect(pad)


def _start(player: Player, fields: dict[str, Any]) -> Scorepad | None:
    """A new pad, or None past the limit. A second tap finds the pad that the first one made."""
    last = player.scorepads.first()
    same = ("names", "options", "first_dealer", "minutes")
    if last and all(getattr(last, key) == fields[key] for key in same) and not last.hands.exists():
        player.scorepads.filter(pk=last.pk).update(**fields)
        return last
    return player.scorepads.create(**fields) if player.scorepads.count() < MOST_PADS else None


@page_with_form
def latest(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    pad = player.scorepads.first() if player else None
    return redirect(pad) if pad and not (request.GET or request.POST) else setup(request)


@never_cache
@page_with_form
def setup(request: HttpRequest, key: str | None = None) -> HttpResponse:
    if request.method != "POST":
        pad = _own(request, key) if key else None
        linked = request.GET if request.GET and not pad else None
        return _setup_page(request, SetupForm(linked, pad, pad.rules if pad else CLASSIC))
    with transaction.atomic():
        pad = _own(request, key, lock=True) if key else None
        form = SetupForm(request.POST, pad, pad.rules if pad else CLASSIC)
        if form.is_valid():
            if pad:
                Scorepad.objects.filter(pk=pad.pk).update(**form.pad_fields())
            if pad := pad or _start(ensure_player(request), form.pad_fields()):
                return redirect(pad)
            form.add_error(None, FULL)
    return _setup_page(request, form)


def _setup_page(request: HttpRequest, form: SetupForm) -> HttpResponse:
    player = current_player(request)
    context = {"form": form, "pad": form.pad, "pads": player.scorepads.all() if player else []}
    return render(request, "reference/scorepad/setup.html", context)


def _next_form(data: QueryDict | None, pad: Scorepad, game: Tally) -> HandForm:
    scores = [sheet.total for sheet in game.standing.sheets] if game.standing else []
    return HandForm(data, pad, game.next_number, scores, game.in_play)


@never_cache
@page_with_form
def keep_score(request: HttpRequest, key: str) -> HttpResponse:
    if request.method != "POST":
        pad = _own(request, key)
        game = tally(pad, pad.hands.all())
        return _pad_page(request, pad, game, _next_form(None, pad, game))
    with transaction.atomic():
        pad = _own(request, key, lock=True)
        game = tally(pad, pad.hands.all())
        if _already_written(request.POST, pad, game):
            return redirect(pad)
        form = _next_form(request.POST, pad, game)
        if refusal := _refusal(request.POST, game):
            form.add_error(None, refusal)
        if form.is_valid():
            begun = game.in_play.pk if game.in_play else None
            scored_at = timezone.now() if form.entry["tricks"] else None
            ScorepadHand(pk=begun, pad=pad, scored_at=scored_at, **form.entry).save()
            return _changed(pad)
    return _pad_page(request, pad, game, form)


def _already_written(data: QueryDict, pad: Scorepad, game: Tally) -> bool:
    """Whether this is a second copy of a hand's post, as a double tap sends."""
    for row in game.rows:
        if data.get("number") == str(row.number):
            form = HandForm(data, pad, row.number, [sheet.before for sheet in row.sheets])
            return form.is_valid() and all(getattr(row.hand, k) == v for k, v in form.entry.items())
    return False


def _refusal(data: QueryDict, game: Tally) -> str | None:
    if game.winner:
        return "This game is over, so the hand wasn't added."
    if game.next_number > MOST_HANDS:
        return f"A scorepad holds {MOST_HANDS} hands. Start a new game."
    if data.get("number", str(game.next_number)) != str(game.next_number):
        return (
            "The score sheet has changed since this page was opened. Check it below, and save "
            f"again if these entries are hand {game.next_number}."
        )
    return None


def _pad_page(request: HttpRequest, pad: Scorepad, game: Tally, form: HandForm) -> HttpResponse:
    link = handout(request, reverse("reference:watch-pad", args=[pad.watch_key]))
    context = _scoreboard(pad, game) | link | {"form": form}
    return render(request, "reference/scorepad/pad.html", context)


def _scoreboard(pad: Scorepad, game: Tally) -> dict[str, Any]:
    standing = game.standing.sheets if game.standing else [None] * len(pad.side_names)
    context: dict[str, Any] = {
        "pad": pad,
        "game": game,
        "board": list(zip(pad.side_names, standing, strict=True)),
    }
    if pad.rings_at and not game.winner:
        seconds = max(0, ceil((pad.rings_at - timezone.now()).total_seconds()))
        context["clock"] = {"seconds": seconds, "minutes": ceil(seconds / 60)}
    return context


@never_cache
@require_safe
def watch(request: HttpRequest, watch_key: str) -> HttpResponse:
    """The score, for anyone with the link. Of a game and its rematches, it shows the newest."""
    pad = Scorepad.objects.filter(watch_key=watch_key).order_by("pk").last()
    if pad is None:
        raise Http404
    game = tally(pad, pad.hands.all())
    context = _scoreboard(pad, game) | {"dealer": pad.seat_names[pad.dealer(game.next_number)]}
    if (hand := game.in_play) and hand.bids:
        bids = (side_bid_text(pad.rules, side, hand.bids, hand.blind) for side in pad.rules.sides)
        context["bids"] = list(zip(pad.side_names, bids, strict=True))
    return render(request, "reference/scorepad/watch.html", context)


@never_cache
@page_with_form
def correct(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    with transaction.atomic():
        pad = _own(request, key, lock=request.method == "POST")
        row = next((r for r in tally(pad, pad.hands.all()).rows if r.hand.pk == pk), None)
        if row is None:
            raise Http404
        scores = [sheet.before for sheet in row.sheets]
        form = HandForm(posted(request), pad, row.number, scores, row.hand)
        if form.is_valid():
            pad.hands.filter(pk=pk).update(**form.entry)
            messages.success(request, f"Hand {row.number} is corrected, and the totals after it.")
            return _changed(pad)
    context = {"pad": pad, "row": row, "form": form}
    return render(request, "reference/scorepad/correct.html", context)


@require_POST
def remove(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    pad = _own(request, key)
    if pad.hands.filter(pk=pk).delete()[0]:
        messages.success(request, "The hand is removed.")
    return _changed(pad)


@require_POST
@transaction.atomic
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    old = _own(request, key, lock=True)
    dealer = old.dealer(tally(old, old.hands.all()).next_number)
    same = {"names": old.names, "options": old.options, "minutes": old.minutes}
    fresh = {"first_dealer": dealer, "clock_started_at": timezone.now()}
    pad = _start(old.player, same | fresh | {"watch_key": old.watch_key})
    if pad is None:
        raise LimitError(FULL, status=409)
    return redirect(pad)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    _own(request, key).delete()
    messages.success(request, "The game is deleted.")
    return redirect("reference:new-pad")
