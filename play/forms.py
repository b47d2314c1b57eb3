"""Starting and joining games."""

import re
import unicodedata
from typing import Any

from django import forms

from engine.ai.levels import Level
from engine.describe import PRESET_NAMES
from engine.pack import Deck
from play.models import LEVELS, LONGEST_NAME, Player

_TABLE_WORDS = re.compile(r"you|us|them|partner|west|north|east|guest [1-4]", re.IGNORECASE)


class DefaultingChoice(forms.ChoiceField):
    """Left out, it takes its initial value, so a bare POST starts an ordinary game."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)

    def clean(self, value: object) -> str:
        return str(super().clean(value) or self.initial)


class BotsForm(forms.Form):
    partner = DefaultingChoice(choices=LEVELS, initial=Level.EXPERT.value, label="Partner bot")
    opponents = DefaultingChoice(choices=LEVELS, initial=Level.CASUAL.value, label="Opponent bots")

    @property
    def levels(self) -> tuple[Level, Level]:
        return Level(self.cleaned_data["partner"]), Level(self.cleaned_data["opponents"])


class NameForm(forms.Form):
    name = forms.CharField(
        label="Your name at the table",
        required=False,
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        if any(
            unicodedata.category(letter) == "Cc" or "\u202a" <= letter <= "\u202e"
            for letter in name
        ):
            raise forms.ValidationError("A name can't contain control characters.")
        if _TABLE_WORDS.fullmatch(name):
            raise forms.ValidationError(f"The table uses “{name}” for a seat. Pick another name.")
        return name

    def remember(self, player: Player) -> None:
        """Store the name. An emptied box clears it, and a POST without the box keeps it."""
        if "name" in self.data and self.cleaned_data["name"] != player.name:
            player.name = self.cleaned_data["name"]
            player.save(update_fields=["name"])


class PrivateForm(NameForm, BotsForm):
    hints = DefaultingChoice(
        choices=[("yes", "Allowed"), ("no", "Off")], initial="yes", label="Hints and coaching"
    )


class JoinForm(NameForm):
    seat = forms.IntegerField(required=False)


class QuickForm(NameForm):
    deck = DefaultingChoice(
        choices=[(deck.value, PRESET_NAMES[deck]) for deck in Deck], initial=Deck.CLASSIC.value
    )
    ranked = forms.BooleanField(required=False)


class ListingForm(NameForm):
    """Joining the leaderboards, which takes a name."""

    def clean_name(self) -> str:
        if name := super().clean_name():
            return name
        raise forms.ValidationError("Type the name to show on the leaderboards.")
