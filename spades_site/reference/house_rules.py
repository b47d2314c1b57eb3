"""“How does your table play?”: plain questions, a saved set of rules, and its rule card."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.describe import rules_in_words, rules_name, top_trumps
from engine.rules import CLASSIC, Rules
from play.models import Player
from play.rules_form import RulesForm, rules_query
from play.rules_options import OPTIONS, AnswerField, spelled
from play.web.identity import current_player, ensure_player
from spades_site.reference.models import HouseRules

MOST_SETS = 50
USUAL_NAME = "Our table"
#: Each question, with its answers in the order of the option's own; a number has a hint instead.
QUESTIONS: dict[str, tuple[str, tuple[str, ...] | str]] = {
    "players": ("How many of you play?", ("Four, in two teams", "Three, each alone")),
    "deck": (
        "Which cards are highest?",
        (
            "The A♠. We don't use jokers",
            "Two jokers, then the A♠",
            "Two jokers, the 2♠, then the A♠",
            "Two jokers, the 2♦, the 2♠, then the A♠",
        ),
    ),
    "nil": (
        "Can you bid Nil?",
        ("Yes: a bonus for taking no tricks", "No: 0 is only a number"),
    ),
    "board": ("What is the least that a team may bid?", "Often 4, called board. 0 if no least."),
    "bag_limit": ("How many bags bring a penalty?", "Bags are extra tricks. 0 if you ignore them."),
    "ten_for_200": ("Is a bid of ten worth 200?", ("No: 10 a trick, as usual", "Yes")),
    "renege": (
        "What if someone reneges (doesn't follow suit when they could)?",
        ("They take the card back", "They give up three tricks", "Their team is set"),
    ),
    "target": ("What score wins?", "Often 250, 300 or 500."),
}


class QuestionsForm(RulesForm):
    """Every option is spelled out over Classic, so no answer depends on a preset."""

    name = forms.CharField(label="What shall we call these rules?", max_length=40, required=False)

    def __init__(self, data: Mapping[str, Any] | None, rules: Rules, name: str) -> None:
        answers = {option: spelled(value) for option, value in rules.to_json().items()}
        super().__init__(data, allow_blind=True, initial=answers | {"name": name})
        self.fields["name"].widget.attrs["placeholder"] = USUAL_NAME
        for option in OPTIONS:
            usual = CLASSIC.to_json()[option]
            field, values = self.fields[option], OPTIONS[option].answers or {}
            if isinstance(field, AnswerField):
                field.choices = list(values.items())
            else:
                field.widget.attrs["placeholder"] = spelled(usual) or "None"
            if option not in QUESTIONS:
                continue
            field.label, words = QUESTIONS[option]
            field.help_text = words if isinstance(words, str) else ""
            if isinstance(field, AnswerField):
                field.widget = forms.RadioSelect()
                field.choices = list(zip(values, words, strict=True))

    def questions(self) -> list[forms.BoundField]:
        return [self[option] for option in QUESTIONS]

    def others(self) -> list[forms.BoundField]:
        return [self[option] for option in OPTIONS if option not in QUESTIONS]

    def others_matter(self) -> bool:
        """Whether a folded option has an error, or isn't as in Classic."""
        usual = CLASSIC.to_json()
        return any(
            field.errors or (field.value() or "") not in ("", spelled(usual[field.name]))
            for field in self.others()
        )


def saved_for(player: Player | None) -> list[HouseRules]:
    """A player's house rules, the latest first. Each has `.name` and `.rules`."""
    return list(player.house_rules.all()) if player else []


def _own(request: HttpRequest, key: str) -> HouseRules:
    return get_object_or_404(HouseRules, key=key, player=current_player(request))


@require_http_methods(["GET", "HEAD", "POST"])
def questions(request: HttpRequest, key: str | None = None) -> HttpResponse:
    saved = _own(request, key) if key else None
    linked = RulesForm(request.GET, allow_blind=True)
    start = saved.rules if saved else linked.rules if linked.is_valid() else CLASSIC
    data = request.POST if request.method == "POST" else None
    form = QuestionsForm(data, start, saved.name if saved else "")
    if form.is_valid() and (kept := _keep(ensure_player(request), form, saved)):
        return redirect(kept)
    context = {"form": form, "saved": saved, "linked": linked}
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
        "lines": rules_in_words(rules),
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
