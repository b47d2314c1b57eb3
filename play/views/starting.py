"""Choosing, making and joining games."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_POST

from engine.describe import rules_name
from engine.pack import Deck
from engine.rules import CLASSIC
from play.forms import BotsForm, JoinForm, PrivateForm, QuickForm
from play.live.screen import lobby
from play.models import CODE_LENGTH, Table
from play.ratings.ranked import close_deserted
from play.rules_form import RulesForm
from play.tables import capacity, opening, seating
from play.tables.listing import games_of
from play.tables.state import RefusedError, load
from play.web import limits
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import refused


def home(request: HttpRequest, **forms: object) -> HttpResponse:
    rules_form = RulesForm(request.GET) if request.GET else None
    linked = rules_form.rules if rules_form and rules_form.is_valid() else CLASSIC
    context = {
        # The page keeps the blank form's HTML, so it seldom needs the form.
        "rules_form": rules_form or SimpleLazyObject(RulesForm),
        "linked_rules": None if linked == CLASSIC else linked,
        "linked_label": f"Start {rules_name(linked)}",
        "bots_form": BotsForm(initial=request.GET.dict()),
        "quick_form": QuickForm(initial={"name": _name(request)}),
        "customised": bool(request.GET),
        **games_of(current_player(request)),
    }
    return render(request, "play/home.html", context | forms)


def practice(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("play:home")
    rules_form, bots_form = RulesForm(request.POST), BotsForm(request.POST)
    if not (rules_form.is_valid() and bots_form.is_valid()):
        return home(request, rules_form=rules_form, bots_form=bots_form, customised=True)
    capacity.check_room()
    return redirect(opening.practice(ensure_player(request), rules_form.rules, *bots_form.levels))


def create(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        rules_form, form = RulesForm(request.POST, allow_blind=True), PrivateForm(request.POST)
        if rules_form.is_valid() and form.is_valid():
            capacity.check_room()
            player, hints = ensure_player(request), form.cleaned_data["hints"] == "yes"
            form.remember(player)
            return redirect(opening.private(player, rules_form.rules, *form.levels, hints=hints))
    else:
        rules_form = RulesForm(request.GET or None, allow_blind=True)
        form = PrivateForm(initial={"name": _name(request), "opponents": "strong"})
    return render(request, "play/create.html", {"rules_form": rules_form, "form": form})


@require_POST
def quick(request: HttpRequest) -> HttpResponse:
    form = QuickForm(request.POST)
    if not form.is_valid():
        return home(request, quick_form=form)
    player = ensure_player(request)
    form.remember(player)
    deck, ranked = Deck(form.cleaned_data["deck"]), form.cleaned_data["ranked"]
    if ranked:
        close_deserted()  # So that this game starts from true ratings.
    return redirect(opening.quick_match(player, deck, ranked=ranked))


def join(request: HttpRequest, code: str = "") -> HttpResponse:
    typed = code or request.GET.get("code", "")
    # People paste the whole link, or type the code in lower case or with a space in it.
    tidy = re.sub(r"[^0-9A-Z]", "", typed.strip().rstrip("/").rsplit("/", 1)[-1].upper())
    table = Table.objects.filter(code=tidy).first() if len(tidy) == CODE_LENGTH else None
    if table is None:
        limits.WRONG_CODES.spend(limits.address(request))
        fault = f"No table has that code. A code is {CODE_LENGTH} letters and digits."
        response = home(request, code=typed[:100], code_error=fault)
        response.status_code = 404
        return response
    if code != tidy:
        return redirect("play:join", code=tidy)

    player = current_player(request)
    if player and table.seats.filter(player=player).exists():
        return redirect(table)
    form = JoinForm(request.POST or None, initial={"name": _name(request)})
    if form.is_valid():
        player = ensure_player(request)
        form.remember(player)
        try:
            seating.sit(table.pk, player.pk, form.cleaned_data["seat"])
        except RefusedError as error:
            form.add_error(None, str(error))
        else:
            return redirect(table)
    state = load(table.pk)
    if state.log is not None:
        reason = "This game has already started. Ask the host for a new table."
        return refused(request, "Too late for this one", reason, status=409)
    details = {"game": table, "form": form, "rules_name": rules_name(state.rules)}
    return render(request, "play/join.html", details | lobby(state, None))


def _name(request: HttpRequest) -> str:
    player = current_player(request)
    return player.name if player else ""
