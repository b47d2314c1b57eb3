"""Preparing a deal, and sending one to the room."""

from typing import Any

from django import forms

from engine.cards import Card
from engine.describe import PRESET_NAMES
from engine.errors import SpadesError
from engine.record import LARGEST_RECORD, read_record
from engine.round import Round
from engine.rules import PRESETS, nearest_preset
from lessons.classes import deals, room
from lessons.classes.deals import EAST, SEAT_NAMES
from lessons.classes.models import LONGEST_TITLE, Classroom, Deal
from lessons.studio.editor.typed import hand_text, read_cards


class HandField(forms.CharField):
    def __init__(self, label: str) -> None:
        typing = forms.TextInput({"autocomplete": "off", "spellcheck": "false"})
        super().__init__(label=label, required=False, max_length=200, widget=typing)

    def clean(self, value: object) -> tuple[Card, ...]:
        try:
            return read_cards(super().clean(value))
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class DealForm(forms.Form):
    """Once valid, it has the round as `dealt`."""

    title = forms.CharField(max_length=LONGEST_TITLE, help_text="Pupils see this.")
    south, west, north, east = (HandField(name) for name in SEAT_NAMES)
    dealer = forms.TypedChoiceField(
        choices=list(enumerate(SEAT_NAMES)),
        coerce=int,
        initial=EAST,
        help_text="The seat on the dealer’s left bids and leads first.",
    )
    rules = forms.ChoiceField(
        choices=[(key, PRESET_NAMES[key]) for key, rules in PRESETS.items() if rules.players == 4]
    )
    record = forms.CharField(
        label="Game record",
        required=False,
        strip=False,  # Leading blank lines count towards an error's line number.
        max_length=LARGEST_RECORD,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        help_text="Its first hand is used, with its own dealer, rules and score.",
    )
    dealt: Round

    @property
    def hands(self) -> list[forms.BoundField]:
        return [self[name.lower()] for name in SEAT_NAMES]

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        hands = [data[field.name] for field in self.hands]
        try:
            if not data["record"].strip():
                self.dealt = deals.filled(PRESETS[data["rules"]], hands, data["dealer"])
            elif any(hands):
                raise forms.ValidationError("Type the hands or paste a record, but not both.")
            else:
                self.dealt = _first_hand(data["record"])
        except SpadesError as error:
            raise forms.ValidationError(str(error)) from None


def copy_of(deal: Deal) -> dict[str, Any]:
    """A `DealForm`'s values. House rules or a score have no boxes, so they go as a record."""
    start = deal.start
    preset = nearest_preset(start.rules)
    if start != Round.start(PRESETS[preset], start.dealt, start.dealer):
        return {"title": deal.title, "record": deal.record}
    hands = zip(map(str.lower, SEAT_NAMES), map(hand_text, start.dealt), strict=True)
    return {"title": deal.title, "dealer": start.dealer, "rules": preset, **dict(hands)}


def _first_hand(record: str) -> Round:
    game = read_record(record).game
    if not game.rounds:
        raise forms.ValidationError("That record has no hand in it.")
    if game.rules.players != len(SEAT_NAMES):
        raise forms.ValidationError("That game has three players, and a class’s tables have four.")
    return game.rounds[0]


class SendForm(forms.Form):
    per_table = forms.TypedChoiceField(
        label="Pupils at a table",
        choices=[(4, "Four"), (2, "Two, as partners against bots"), (1, "One, with three bots")],
        coerce=int,
    )
    hints = forms.BooleanField(label="Allow hints", required=False)
    new_seats = forms.BooleanField(label="Mix up the seats", required=False)

    def __init__(self, classroom: Classroom, data: Any, deal: str) -> None:
        """It opens as the room stands, so the next deal goes to the same tables."""
        joined, current = classroom.pupils.exclude(player=None), room.open_tables(classroom).first()
        initial: dict[str, Any] = {"deal": deal, "absent": []}
        if current and current.sending:
            initial |= {"per_table": current.sending.per_table, "hints": current.table.hints}
            initial["absent"] = list(current.sending.absent.all())
        super().__init__(data, initial=initial)
        self.joined = joined
        self.fields["deal"] = forms.ModelChoiceField(
            classroom.deals.all(), required=False, empty_label="A fresh shuffle"
        )
        # Not "who is here": a pupil who joins while this page is open must get a seat.
        self.fields["absent"] = forms.ModelMultipleChoiceField(
            joined, required=False, widget=forms.CheckboxSelectMultiple
        )

    def clean(self) -> None:
        if not self.errors:
            self.present = [each for each in self.joined if each not in self.cleaned_data["absent"]]
            if not self.present:
                raise forms.ValidationError("There is nobody to seat. Pupils need to join first.")
