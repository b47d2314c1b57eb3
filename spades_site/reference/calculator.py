"""One hand's score from sliders. The page holds no scoring of its own: it asks again."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from engine.describe import rules_name
from engine.errors import ImpossibleError, RulesError
from engine.rules import CLASSIC, PRESETS, Rules
from engine.scoring import score_round
from play.rules_form import RulesForm
from play.rules_options import WholeNumberField
from spades_site.reference.sheets import Sheet, sheets, usual_names

#: Where the bag slider ends when no limit starts the count again.
MOST_BAGS = 30


class SliderForm(forms.Form):
    def __init__(self, rules: Rules, data: Mapping[str, Any]) -> None:
        self.rules = rules
        self.seat_names, self.side_names = usual_names(rules)
        self.sheets: list[Sheet] = []
        super().__init__(self._with_defaults(data))
        for seat, name in enumerate(self.seat_names):
            self._slider(f"bid{seat}", f"{name} bid", rules.tricks)
            self._slider(f"tricks{seat}", f"{name} took", rules.tricks)
            for key, label in self._ticks().items():
                self.fields[f"{key}{seat}"] = forms.BooleanField(label=label, required=False)
        most_bags = rules.bag_limit - 1 if rules.bag_limit else MOST_BAGS
        for side in rules.sides:
            self._slider(f"bags{side}", "Bags before", most_bags)

    def _with_defaults(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Sliders drawn for another number of tricks or bags start again."""
        rules, given = self.rules, dict(data.items())
        share, spare = divmod(rules.tricks, rules.players)
        hand = {f"bid{seat}": share for seat in rules.seats}
        hand |= {f"tricks{seat}": share + (seat < spare) for seat in rules.seats}
        bags = {f"bags{side}": 0 for side in rules.sides}
        if given.get("drawn_tricks", str(rules.tricks)) != str(rules.tricks):
            given = {}
        if given.get("drawn_bags", str(rules.bag_limit)) != str(rules.bag_limit):
            given |= bags
        return hand | bags | given

    def _slider(self, name: str, label: str, most: int) -> None:
        widget = forms.NumberInput({"type": "range"})
        self.fields[name] = WholeNumberField(0, most, label=label, widget=widget)

    def _ticks(self) -> dict[str, str]:
        rules = self.rules
        ticks = [
            ("nil", "Nil", rules.nil),
            ("blind_nil", "Blind Nil", rules.blind_nil),
            ("blind", "Blind bid", rules.blind_bid),
            ("renege", "Reneged", rules.renege != "blocked"),
        ]
        return {key: label for key, label, offered in ticks if offered}

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data

        def each(key: str, places: range = self.rules.seats) -> list[Any]:
            return [self.cleaned_data.get(f"{key}{place}", False) for place in places]

        calls = list(zip(each("bid"), each("nil"), each("blind_nil"), each("blind"), strict=True))
        bids = [0 if nil or blind_nil else bid for bid, nil, blind_nil, _ in calls]
        blind = [
            blind_nil or bool(unseen and bid and not nil) for bid, nil, blind_nil, unseen in calls
        ]
        bags = each("bags", self.rules.sides)
        try:
            score = score_round(self.rules, bids, each("tricks"), None, bags, blind, each("renege"))
        except ImpossibleError as error:
            raise forms.ValidationError(str(error)) from None
        self.sheets = sheets(score, self.seat_names, self.side_names)
        return self.cleaned_data

    def sides(self) -> list[dict[str, Any]]:
        def seat_fields(seat: int) -> dict[str, Any]:
            return {
                "name": self.seat_names[seat],
                "bid": self[f"bid{seat}"],
                "tricks": self[f"tricks{seat}"],
                "ticks": [self[f"{key}{seat}"] for key in self._ticks()],
            }

        return [
            {
                "name": name,
                "seats": [seat_fields(seat) for seat in self.rules.seats_of(side)],
                "bags": self[f"bags{side}"],
                "sheet": self.sheets[side] if self.sheets else None,
            }
            for side, name in enumerate(self.side_names)
        ]


def _faults(form: forms.Form) -> list[str]:
    named = [f"{field.label}: {error}" for field in form for error in field.errors]
    return [*named, *map(str, form.non_field_errors())]


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    chosen = RulesForm(request.GET, allow_blind=True)
    faults = _faults(chosen)
    rules = PRESETS.get(chosen.cleaned_data.get("preset", ""), CLASSIC) if faults else chosen.rules
    name = rules_name(rules)
    if chosen.cleaned_data.get("blind_nil") is None:
        # People come here to price a Blind Nil, so it is on wherever it means anything.
        with suppress(RulesError):
            rules = replace(rules, blind_nil=True)
    sliders = SliderForm(rules, request.GET)
    faults += _faults(sliders)
    context = {"rules_form": chosen, "rules_name": name, "sliders": sliders, "faults": faults}
    return render(request, "reference/calculator.html", context)
