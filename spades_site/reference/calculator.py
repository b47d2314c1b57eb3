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
from engine.rules import CLASSIC, PRESETS, Bidding, Renege, Rules
from engine.scoring import score_round
from play.rules_form import RulesForm
from play.rules_options import WholeNumberField
from spades_site.reference.sheets import Sheet, sheets, usual_names

#: Where the bag slider ends when no limit starts the count again.
MOST_BAGS = 30


class SliderForm(forms.Form):
    """A pair of sliders for each bidder. A team bids once, so its pair sits at its first seat."""

    def __init__(self, rules: Rules, data: Mapping[str, Any]) -> None:
        self.rules = rules
        self.seat_names, self.side_names = usual_names(rules)
        self.bidders = ["We", "They"] if rules.bidding is Bidding.TEAM else self.seat_names
        self.sheets: list[Sheet] = []
        super().__init__(self._with_defaults(data))
        for seat, name in enumerate(self.bidders):
            self._slider(f"bid{seat}", f"{name} bid", rules.tricks)
            self._slider(f"tricks{seat}", f"{name} took", rules.tricks)
            for key, label in self._ticks().items():
                self.fields[f"{key}{seat}"] = forms.BooleanField(label=label, required=False)
        most_bags = rules.bag_limit - 1 if rules.bag_limit else MOST_BAGS
        for side in rules.sides:
            self._slider(f"bags{side}", "Bags before", most_bags)
            if rules.sets_to_lose > 1:
                self._slider(f"sets{side}", "Sets before", rules.sets_to_lose - 1)
        if rules.bids_itself(1):
            label = "This is the first hand, which bids itself"
            self.fields["unbid"] = forms.BooleanField(label=label, required=False)

    def scales(self) -> dict[str, str]:
        """What the sliders are drawn for. The page sends these back with their values."""
        rules = self.rules
        team = " team" if rules.bidding is Bidding.TEAM else ""
        return {
            "drawn_tricks": f"{rules.tricks}{team}",
            "drawn_bags": str(rules.bag_limit),
            "drawn_sets": str(rules.sets_to_lose),
        }

    def _with_defaults(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Sliders that were drawn for other rules start again."""
        given, seats = dict(data.items()), range(len(self.bidders))
        share, spare = divmod(self.rules.tricks, len(seats))
        hand = {f"bid{seat}": share for seat in seats}
        hand |= {f"tricks{seat}": share + (seat < spare) for seat in seats}
        bags = {f"bags{side}": 0 for side in self.rules.sides}
        sets = {f"sets{side}": 0 for side in self.rules.sides}
        stale = [key for key, scale in self.scales().items() if given.get(key, scale) != scale]
        if "drawn_tricks" in stale:
            given = {}
        if "drawn_bags" in stale:
            given |= bags
        if "drawn_sets" in stale:
            given |= sets
        return hand | bags | sets | given

    def _slider(self, name: str, label: str, most: int) -> None:
        widget = forms.NumberInput({"type": "range"})
        self.fields[name] = WholeNumberField(0, most, label=label, widget=widget)

    def _ticks(self) -> dict[str, str]:
        rules = self.rules
        ticks = [
            ("nil", "Nil", rules.nil),
            ("blind_nil", "Blind Nil", rules.blind_nil),
            ("blind", "Blind bid", rules.blind_bid),
            ("renege", "Reneged", rules.renege is not Renege.BLOCKED),
        ]
        return {key: label for key, label, offered in ticks if offered}

    def _each(self, key: str, places: range) -> list[Any]:
        return [self.cleaned_data.get(f"{key}{place}", 0) for place in places]

    def _call(self, seat: int) -> tuple[int, bool]:
        """A seat's bid, and whether it was blind. A ticked Nil overrules the slider."""
        bid, nil, blind_nil, blind = (
            self.cleaned_data.get(f"{key}{seat}", 0) for key in ("bid", "nil", "blind_nil", "blind")
        )
        if nil or blind_nil:
            return 0, bool(blind_nil)
        return bid, bool(blind and bid)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        rules = self.rules
        bids, blind = zip(*map(self._call, rules.seats), strict=True)
        try:
            score = score_round(
                rules,
                bids,
                self._each("tricks", rules.seats),
                bags=self._each("bags", rules.sides),
                blind=blind,
                reneges=self._each("renege", rules.seats),
                sets=self._each("sets", rules.sides),
                hand_number=1 if self.cleaned_data.get("unbid") else 2,
            )
        except ImpossibleError as error:
            raise forms.ValidationError(str(error)) from None
        self.sheets = sheets(rules, score, self.seat_names, self.side_names)
        return self.cleaned_data

    def sides(self) -> list[dict[str, Any]]:
        """For the template: each side's fields, and its score."""

        def seat_fields(seat: int) -> dict[str, Any]:
            return {
                "name": self.bidders[seat],
                "bid": self[f"bid{seat}"],
                "tricks": self[f"tricks{seat}"],
                "ticks": [self[f"{key}{seat}"] for key in self._ticks()],
            }

        return [
            {
                "name": name,
                "seats": [
                    seat_fields(s) for s in self.rules.seats_of(side) if f"bid{s}" in self.fields
                ],
                "before": [
                    self[key] for key in (f"bags{side}", f"sets{side}") if key in self.fields
                ],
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
