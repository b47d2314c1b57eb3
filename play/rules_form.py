"""Choosing rules: a preset, and any house rules laid over it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms

from engine.describe import PRESET_BLURBS, PRESET_NAMES
from engine.errors import RulesError
from engine.rules import CLASSIC, PRESETS, Rules, nearest_preset
from play.rules_options import GROUPS, OPTIONS, AnswerField, in_words, option_field, spelled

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


class RulesForm(forms.Form):
    """Render it with `play/rules_fields.html`.

    A house rule left blank follows the preset, so no script is needed to keep the two in step.
    Data that names no preset is laid over `initial_rules`.
    """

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
        offered = initial_rules if allow_blind else replace(initial_rules, blind_nil=False)
        self._rules = None if self.is_bound else offered
        start = rules_data(initial_rules)
        self.initial = {**start, **self.initial}
        if data is not None and not data.get(self.add_prefix("preset")):
            given = {key: value for key, value in data.items() if value != ""}
            self.data = {self.add_prefix(name): value for name, value in start.items()} | given
        for name in OPTIONS:
            if allow_blind or name != "blind_nil":
                self.fields[name] = option_field(name)

    @property
    def rules(self) -> Rules:
        """The chosen rules: `initial_rules` if the form is unbound, and an error if invalid."""
        if self.errors or self._rules is None:
            raise ValueError("The form has errors, so it has no rules.")
        return self._rules

    def clean(self) -> dict[str, Any]:
        if not self.allow_blind and self._asks_for_blind_nil():
            self.add_error(None, NO_BLIND_NIL)
        names = ("preset", *OPTIONS)
        if not any(name in self.errors for name in names):
            chosen = {name: self.cleaned_data.get(name) for name in names}
            try:
                self._rules = Rules.from_json({k: v for k, v in chosen.items() if v is not None})
            except RulesError as error:
                self.add_error(error.option if error.option in self.fields else None, str(error))
        return self.cleaned_data

    def _asks_for_blind_nil(self) -> bool:
        asked = option_field("blind_nil").to_python(self.data.get(self.add_prefix("blind_nil")))
        return asked not in ("", "no")

    def presets(self) -> list[tuple[Any, str]]:
        """Each preset's radio button, with its one-line description."""
        return [(radio, PRESET_BLURBS[radio.data["value"]]) for radio in self["preset"]]

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (title, [self[name] for name in group if name in self.fields])
            for title, group in GROUPS.items()
        ]

    def changed_rules(self) -> list[forms.BoundField]:
        """The house rules that have a value or an error. They are never folded out of sight."""
        shown = (field for _, fields in self.groups() for field in fields)
        return [field for field in shown if field.value() or field.errors]

    def usual_values(self) -> str:
        """JSON of each preset's values in words, for the script that shows what blank means."""
        usual = {
            preset: {name: in_words(name, rules.to_json()[name]) for name in OPTIONS}
            for preset, rules in PRESETS.items()
        }
        classic = usual["classic"].items()
        changes = {preset: dict(usual[preset].items() - classic) for preset in PRESETS}
        offered = {name: words for name, words in classic if name in self.fields}
        return json.dumps(changes | {"classic": offered}, sort_keys=True)
