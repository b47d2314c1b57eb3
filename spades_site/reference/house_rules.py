"""“How does your table play?”: plain questions, a saved set of rules, and its rule card."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from engine.describe import PRESET_NAMES, rules_name, top_trumps
from engine.rules import CLASSIC, Rules
from play.models import Player
from play.rules_form import RulesForm, rules_query
from play.rules_options import OPTIONS, AnswerField, spelled
from play.web.identity import current_player, ensure_player
from play.web.shortcuts import page_with_form, posted
from spades_site.reference.models import HouseRules

MOST_SETS = 50
USUAL_NAME = "Our table"
SOLO = "solo"
#: Each question, with its answers in the order of the option's own; a number has a hint instead.
QUESTIONS: dict[str, tuple[str, tuple[str, ...] | str]] = {
    "players": ("Who plays?", ("Four, in two teams", "Three, each alone")),
    "deck": (
        "Which cards are highest?",
        (
            "The A♠. We don't use jokers",
            "Two jokers, then the A♠",
            "Two jokers, the 2♠, then the A♠",
            "Two jokers, 2♦ and 2♠, then the A♠",
        ),
    ),
    "top_deuce": ("Which deuce is higher?", ("The 2♦", "The 2♠")),
    "bidding": (
        "How do you bid?",
        (
            "Each player says a number",
            "Whiz: your spades, or Nil",
            "Mirror: always your spades",
            "Suicide: one partner bids Nil",
            "Both partners bid Nil, or neither",
            "Partners talk, then make one bid",
        ),
    ),
    "nil": ("Can you bid Nil?", ("Yes: a bonus for taking no tricks", "No: 0 is only a number")),
    "nil_pass": ("How many cards does a Nil bidder swap with partner?", ""),
    "board": ("What is the least that a team may bid?", "Often 4, called board. 0 if no least."),
    "bag_limit": ("How many bags bring a penalty?", "Bags are extra tricks. 0 if you ignore them."),
    "target": ("What score wins?", "Often 250, 300 or 500."),
}


class QuestionsForm(RulesForm):
    """Every option is spelled out over Classic, so no answer depends on a preset.

    "Who plays?" answers two options: its extra answer, `SOLO`, is four players without partners.
    """

    up_front = (*QUESTIONS, "partners")
    name = forms.CharField(label="What shall we call these rules?", max_length=40, required=False)

    def __init__(self, data: Mapping[str, Any] | None, rules: Rules, name: str) -> None:
        answers = {option: spelled(value) for option, value in rules.to_json().items()}
        if answers.pop("partners") == "no":
            answers["players"] = SOLO
        super().__init__(data, allow_blind=True, initial=answers | {"name": name})
        self.fields["name"].widget.attrs["placeholder"] = USUAL_NAME
        for option, usual in CLASSIC.to_json().items():
            field = self.fields[option]
            if isinstance(field, AnswerField):
                field.choices = list((OPTIONS[option].answers or {}).items())
            else:
                field.widget.attrs["placeholder"] = spelled(usual) or "None"
        for option in QUESTIONS:
            self._ask(option)

    def _ask(self, option: str) -> None:
        field = self.fields[option]
        field.label, words = QUESTIONS[option]
        field.help_text = words if isinstance(words, str) else ""
        if isinstance(field, AnswerField) and not isinstance(words, str):
            choices = list(zip(OPTIONS[option].answers or {}, words, strict=True))
            if option == "players":
                choices.insert(1, (SOLO, "Four, each alone"))
            field.widget = forms.RadioSelect(field.widget.attrs)
            field.choices = choices

    def chosen(self) -> dict[str, Any]:
        answers = super().chosen()
        if answers.get("players") == SOLO:
            answers |= {"players": 4, "partners": False}
        return answers

    def questions(self) -> list[forms.BoundField]:
        return [self[option] for option in QUESTIONS]

    def others_matter(self) -> bool:
        """Whether a folded option has an error, or isn't as in Classic."""
        return any(topic.unfolded for topic in self.topics())


def saved_for(player: Player | None) -> list[HouseRules]:
    """A player's house rules, the latest first. Each has `.name` and `.rules`."""
    return list(player.house_rules.all()) if player else []


def _own(request: HttpRequest, key: str) -> HouseRules:
    return get_object_or_404(HouseRules, key=key, player=current_player(request))


@page_with_form
def questions(request: HttpRequest, key: str | None = None) -> HttpResponse:
    saved = _own(request, key) if key else None
    linked = RulesForm(request.GET, allow_blind=True)
    start = linked.rules if linked.is_valid() else CLASSIC
    if saved:
        start = saved.rules
    data = posted(request)
    form = QuestionsForm(data, start, saved.name if saved else "")
    if form.is_valid() and (kept := _keep(ensure_player(request), form, saved)):
        return redirect(kept)
    context = {"form": form, "saved": saved, "linked": linked, "games": PRESET_NAMES}
    return render(request, "reference/house_rules.html", context)


def _keep(player: Player, form: QuestionsForm, saved: HouseRules | None) -> HouseRules | None:
    name = form.cleaned_data["name"] or USUAL_NAME
    if saved is None:
        sets = saved_for(player)
        for other in sets:
            if (other.name, other.rules) == (name, form.rules):
                return other
        if len(sets) >= MOST_SETS:
            form.add_error(None, f"You can keep {MOST_SETS} sets of rules. Delete one first.")
            return None
        saved = HouseRules(player=player)
    saved.name, saved.options, saved.changed_at = name, form.rules.to_json(), timezone.now()
    saved.save()
    return saved


def _card(request: HttpRequest, rules: Rules, saved: HouseRules | None = None) -> HttpResponse:
    context = {
        "saved": saved,
        "rules": rules,
        "rules_name": rules_name(rules),
        "title": saved.name if saved else rules_name(rules),
        "trumps": top_trumps(rules),
        "query": rules_query(rules),
    }
    return render(request, "reference/rule_card.html", context)


@require_safe
def saved_card(request: HttpRequest, key: str) -> HttpResponse:
    saved = _own(request, key)
    return _card(request, saved.rules, saved)


@require_safe
def shared_card(request: HttpRequest) -> HttpResponse:
    """The card of the rules in the query string, for anyone who is sent the link."""
    linked = RulesForm(request.GET, allow_blind=True)
    return _card(request, linked.rules) if linked.is_valid() else questions(request)


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    saved = _own(request, key)
    saved.delete()
    messages.success(request, f"Deleted “{saved.name}”.")
    return redirect("reference:house-rules")
