"""Choosing rules: a preset, and any house rules laid over it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms

from engine.describe import PRESET_BLURBS, PRESET_NAMES
from engine.errors import RulesError
from engine.rules import CLASSIC, PRESETS, Rules, nearest_preset
from play.rules_options import (
    COMMON,
    FOR_PARTNERS,
    GROUPS,
    OPTIONS,
    AnswerField,
    option_field,
    spelled,
)

_BLIND_NIL = ("blind_nil", "blind_nil_pass")
NO_BLIND_NIL = (
    "Blind Nil is played only at a private table, which may be all bots. "
    "Create one, or start here without it."
)


def rules_data(rules: Rules) -> dict[str, str]:
    """Rules as the form's values: the nearest preset, and what differs from it."""
    preset = nearest_preset(rules)
    changes = rules.differences(PRESETS[preset])
    return {"preset": preset} | {name: spelled(value) for name, value in changes.items()}


def rules_query(rules: Rules) -> str:
    """A query string that `RulesForm` reads back, such as `preset=jjdd&board=4`."""
    return urlencode(rules_data(rules))


class Topic(NamedTuple):
    """Options that are folded away together. It is `unfolded` if one is changed or wrong."""

    title: str
    fields: list[forms.BoundField]
    unfolded: bool


class RulesForm(forms.Form):
    """Render it with `play/rules_fields.html`.

    A house rule left blank follows the preset, so no script is needed to keep the two in step.
    Data that names no preset is laid over `initial_rules`.
    """

    #: The options shown outside the folded topics.
    up_front: tuple[str, ...] = COMMON

    preset = AnswerField(
        PRESET_NAMES, choices=list(PRESET_NAMES.items()), label="Game", widget=forms.RadioSelect
    )

    def __init__(
        self,
        data: Mapping[str, Any] | None = None,
        *,
        initial_rules: Rules = CLASSIC,
        allow_blind: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(data, **kwargs)
        self.allow_blind = allow_blind
        offered = initial_rules
        if not allow_blind:
            offered = replace(initial_rules, blind_nil=False, blind_nil_pass=0)
        self._rules = None if self.is_bound else offered
        start = rules_data(initial_rules)
        self.initial = {**start, **self.initial}
        if data is not None and not data.get(self.add_prefix("preset")):
            given = {key: value for key, value in data.items() if value != ""}
            self.data = {self.add_prefix(name): value for name, value in start.items()} | given
        for name in OPTIONS:
            if allow_blind or name not in _BLIND_NIL:
                self.fields[name] = option_field(name)
                self.fields[name].widget.attrs["data-option"] = name

    @property
    def rules(self) -> Rules:
        """The chosen rules: `initial_rules` if the form is unbound, and an error if invalid."""
        if self.errors or self._rules is None:
            raise ValueError("The form has errors, so it has no rules.")
        return self._rules

    def clean(self) -> dict[str, Any]:
        if not self.allow_blind and self._asks_for_blind_nil():
            self.add_error(None, NO_BLIND_NIL)
        if not any(name in self.errors for name in ("preset", *OPTIONS)):
            try:
                self._rules = Rules.from_json(self.chosen())
            except RulesError as error:
                self.add_error(error.option if error.option in self.fields else None, str(error))
        return self.cleaned_data

    def chosen(self) -> dict[str, Any]:
        """The preset and each option that was answered, as `Rules.from_json` takes them."""
        answers = {name: self.cleaned_data.get(name) for name in ("preset", *OPTIONS)}
        return {name: answer for name, answer in answers.items() if answer is not None}

    def _asks_for_blind_nil(self) -> bool:
        asked = option_field("blind_nil").to_python(self.data.get(self.add_prefix("blind_nil")))
        return asked not in ("", "no")

    def presets(self) -> list[tuple[Any, str]]:
        """Each preset's radio button, with its one-line description."""
        return [(radio, PRESET_BLURBS[radio.data["value"]]) for radio in self["preset"]]

    def shown_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.up_front if name in self.fields]

    def topics(self) -> list[Topic]:
        """Every option that isn't up front, by topic."""
        changed = [field.name for field in self.changed_rules()]
        topics = []
        for title, group in GROUPS.items():
            names = [name for name in group if name in self.fields and name not in self.up_front]
            unfolded = any(name in changed for name in names)
            topics.append(Topic(title, [self[name] for name in names], unfolded))
        return topics

    def changed_rules(self) -> list[forms.BoundField]:
        """The house rules that differ from the chosen game, or have an error."""
        usual = PRESETS.get(self["preset"].value(), CLASSIC).to_json()
        fields = (self[name] for name in OPTIONS if name in self.fields)
        return [
            field
            for field in fields
            if field.errors or spelled(field.value()) not in ("", spelled(usual[field.name]))
        ]

    def script_data(self) -> str:
        """JSON for rules_fields.js: each game's values, and what each option needs."""
        offered = [name for name in OPTIONS if name in self.fields]
        classic = CLASSIC.to_json()

        def needs(name: str) -> list[list[str]]:
            """An option that the form lacks is off, so it can't meet a need."""
            choices = (need.split("|") for need in OPTIONS[name].needs)
            return [
                [t for t in terms if t.split("=")[0].rstrip("!") in offered] for terms in choices
            ]

        games = {
            preset: {name: spelled(value) for name, value in rules.differences(CLASSIC).items()}
            for preset, rules in PRESETS.items()
        }
        options = {
            name: {"usual": spelled(classic[name]), "needs": needs(name)} for name in offered
        }
        return json.dumps({"games": games, "options": options, "forPartners": FOR_PARTNERS})
