"""The form in which a hand is entered. A link to a board is read through it too."""

from collections.abc import Iterable
from dataclasses import dataclass

from django import forms
from django.core.validators import MaxLengthValidator
from django.http import QueryDict

from engine.cards import BIG_JOKER, LITTLE_JOKER, Card, Suit
from engine.errors import MalformedError
from engine.partial import trickster
from engine.partial.notes import STANDING, NoteError, Notes, seat_parts
from engine.partial.round import PartialRound
from engine.rules import CLASSIC
from engine.typed import read_cards, read_with_small_cards
from play.rules_form import RulesForm

LONGEST_FIELD, LONGEST_PLAY = 200, 2000
_SEAT_LABELS = dict(zip(seat_parts(CLASSIC), ("You", "West", "North", "East"), strict=True))
#: Every card that any game has. The jokers go where a phone's rows of seven have room.
PACK = [
    (*CLASSIC.pack.suits[suit], *jokers)
    for suit, jokers in zip(Suit, ((), (), (BIG_JOKER,), (LITTLE_JOKER,)), strict=True)
]
_NUMBERS = [str(tricks) for tricks in range(1, CLASSIC.tricks + 1)]
_USUAL_BIDS = ["Nil", *_NUMBERS]
_OTHER_BIDS = {
    "Blind": [f"Blind {bid}" for bid in _USUAL_BIDS],
    "In other games": [
        *("0", "14", "15", "16", "17", "18"),
        *(f"{tricks} and a possible" for tricks in range(CLASSIC.tricks)),
    ],
}
_STANDING_FIELDS = {
    "score": ("Score before this hand", "Yours first: 340 to 275"),
    "bags": ("Bags", "Yours first: 7, 2"),
    "sets": ("Sets so far", "If sets can lose the game"),
    "hand": ("Hand number", "If the rules count hands"),
}


@dataclass(frozen=True)
class HandFields:
    title: str
    field: forms.BoundField
    tapped: list[str]

    @property
    def is_used(self) -> bool:
        return bool(self.tapped or self.field.value())


def _whose(seat: str) -> str:
    return "your" if seat == "south" else f"{_SEAT_LABELS[seat]}’s"


def _text_field(label: str, help_text: str = "", longest: int = LONGEST_FIELD) -> forms.CharField:
    # Not `max_length`: a browser would cut a long paste short without a word.
    limit = MaxLengthValidator(longest, f"The limit here is {longest:,} characters.")
    field = forms.CharField(label=label, help_text=help_text, required=False)
    field.validators[:0] = [_not_an_export, limit]
    field.widget.attrs |= {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
    return field


def _not_an_export(text: str) -> None:
    if trickster.is_export(text):
        raise forms.ValidationError("This is a Trickster export. Paste it under “Import a hand”.")


def _bid_widget(chosen: str) -> forms.Select:
    """It offers whatever was chosen, so that a bid from a link or a record is never lost."""

    def choices(bids: Iterable[str]) -> list[tuple[str, str]]:
        return [(bid, bid) for bid in bids]

    offered = {"", *_USUAL_BIDS, *(bid for bids in _OTHER_BIDS.values() for bid in bids)}
    usual = choices([*_USUAL_BIDS, *({chosen} - offered)])
    others = [(title, choices(bids)) for title, bids in _OTHER_BIDS.items()]
    return forms.Select(choices=[("", "None yet"), *usual, *others])


class EntryForm(forms.Form):
    """Its fields are the parts of `Notes`. A hand's cards may also be tapped, as `south_card`."""

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data := data.copy())
        self.rules_form = RulesForm(data, allow_blind=True)
        self.tapped = {seat: _tap_what_was_typed(data, seat) for seat in _SEAT_LABELS}
        for seat, name in _SEAT_LABELS.items():
            self.fields[seat] = _text_field(f"Or type {_whose(seat)} cards")
            self.fields[seat].widget.attrs["placeholder"] = "AQ73s K82h J94c xxxd"
            self.fields[bid := f"{seat}_bid"] = _text_field(name)
            self.fields[bid].widget = _bid_widget(str(data.get(bid, "")))
        self.fields["first"] = _text_field("Who bids and leads first?")
        self.fields["first"].widget = forms.Select(
            choices=[("", "Work it out"), *_SEAT_LABELS.items()]
        )
        self.fields["tricks"] = _text_field(
            "Tricks",
            "A trick a line from the first, in the order played. Write x for a small card that "
            "you forget. You can also tap them in on the board.",
            LONGEST_PLAY,
        )
        attrs = {"rows": 5, "placeholder": "Ac 8c x 3c\nKc 10c"}
        self.fields["tricks"].widget = forms.Textarea(self.fields["tricks"].widget.attrs | attrs)
        for part in STANDING:
            self.fields[part] = _text_field(*_STANDING_FIELDS[part])

    def entered(self) -> PartialRound | None:
        """The hand, or None once the field at fault has its error."""
        if not (self.is_valid() & self.rules_form.is_valid()):
            return None
        try:
            hands = {seat: self._hand(seat) for seat in _SEAT_LABELS}
            return Notes(self.rules_form.rules, self.cleaned_data | hands).replay()
        except NoteError as error:
            self.add_error(error.part, str(error))
            return None

    def _hand(self, seat: str) -> str:
        """The cards tapped and those typed, as one text."""
        try:
            typed = read_with_small_cards(self.cleaned_data[seat])
        except MalformedError as error:
            raise NoteError(str(error), seat) from None
        codes = [card if isinstance(card, Card) else f"x{card}" for card in typed]
        return " ".join([card for card in self.tapped[seat] if card not in codes] + codes)

    @property
    def hands(self) -> list[HandFields]:
        return [
            HandFields(f"{_whose(seat).capitalize()} cards", self[seat], self.tapped[seat])
            for seat in _SEAT_LABELS
        ]

    @property
    def faulty(self) -> list[forms.BoundField]:
        return [field for field in self if field.errors]

    @property
    def bids(self) -> list[forms.BoundField]:
        return [self[f"{seat}_bid"] for seat in _SEAT_LABELS]

    @property
    def standing(self) -> list[forms.BoundField]:
        return [self[part] for part in STANDING]

    @property
    def used(self) -> dict[str, bool]:
        """Which of the page's folded sections have something in them."""
        return {
            "play": any(field.value() for field in (*self.bids, self["first"], self["tricks"])),
            "others": any(hand.is_used for hand in self.hands[1:]),
            "standing": any(field.value() for field in self.standing),
            "rules": bool(self.rules_form.errors or self.rules_form.rules != CLASSIC),
        }


def _tap_what_was_typed(data: QueryDict, seat: str) -> list[str]:
    """A seat's tapped cards, with those typed if they can be read. A whole hand replaces them."""
    tapped, text = data.getlist(f"{seat}_card"), str(data.get(seat, ""))
    try:
        typed = read_cards(text) if len(text) <= LONGEST_FIELD else ()
    except MalformedError:
        return tapped
    if typed:
        data[seat] = ""
    return list(dict.fromkeys(typed if len(typed) >= CLASSIC.tricks else (*tapped, *typed)))
