from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django import forms
from django.utils import timezone

from engine.errors import ImpossibleError, SpadesError
from engine.notation import bid_text
from engine.rules import CLASSIC, Renege, Rules
from engine.scoring import score_round
from play.models import LONGEST_NAME
from play.rules_form import RulesForm
from spades_site.reference.entries import bid_faults, read_bid, read_tricks
from spades_site.reference.models import Scorepad, ScorepadHand
from spades_site.reference.scorepad.tally import tally

T = TypeVar("T")
_SEAT_LABELS = ("Player 1", "Player 2", "Player 3", "Player 4")
_PARTNERS = ("", "", "Partner of player 1", "Partner of player 2")
_TIMES = [(0, "No"), (1, "Once"), (2, "Twice"), *((n, f"{n} times") for n in range(3, 13))]
_BOX = {"inputmode": "numeric", "autocomplete": "off", "autocapitalize": "off", "size": "3"}


class SetupForm(RulesForm):
    """The names and rules of a new pad, or of `pad`."""

    dealer = forms.TypedChoiceField(
        label="Who deals first?",
        choices=list(enumerate(_SEAT_LABELS)),
        coerce=int,
        required=False,
        empty_value=0,  # type: ignore[arg-type]  # the stubs allow only text
    )

    def __init__(self, data: Mapping[str, Any] | None, pad: Scorepad | None, rules: Rules) -> None:
        initial: dict[str, Any] = {"dealer": pad.first_dealer} if pad else {}
        initial |= {f"name{seat}": name for seat, name in enumerate(pad.names if pad else ())}
        super().__init__(data, initial_rules=rules, allow_blind=True, initial=initial)
        self.pad = pad
        for seat, label in enumerate(_SEAT_LABELS):
            self.fields[f"name{seat}"] = forms.CharField(
                label=label,
                help_text=_PARTNERS[seat],
                max_length=LONGEST_NAME,
                required=False,
                widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
            )

    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name{seat}"] for seat in CLASSIC.seats]

    def clean(self) -> dict[str, Any]:
        super().clean()
        if self.errors:
            return self.cleaned_data
        rules = self.rules
        if not rules.partnerships and self.cleaned_data["name3"]:
            self.add_error("name3", "This game is for three players. Leave this one empty.")
        if self.cleaned_data["dealer"] not in rules.seats:
            self.add_error("dealer", "This game is for three players. Choose one of them.")
        hands = list(self.pad.hands.all()) if self.pad else []
        if hands and len(hands[0].bids) != rules.players:
            self.add_error(None, "The number of players can't change during a game.")
        if hands and not self.errors:
            try:
                tally(Scorepad(**self.pad_fields()), hands)
            except ImpossibleError as error:
                self.add_error(None, str(error))
        return self.cleaned_data

    def pad_fields(self) -> dict[str, Any]:
        return {
            "options": self.rules.to_json(),
            "names": [" ".join(self.cleaned_data[f"name{s}"].split()) for s in self.rules.seats],
            "first_dealer": self.cleaned_data["dealer"],
            "changed_at": timezone.now(),
        }


class HandForm(forms.Form):
    """One hand's bids and tricks. The tricks may wait, unless `hand` already has them."""

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        pad: Scorepad,
        number: int,
        scores: Sequence[int],
        hand: ScorepadHand | None = None,
    ) -> None:
        super().__init__(data, use_required_attribute=False)
        self.rules, self.names = pad.rules, pad.seat_names
        self.number, self.scores, self.hand = number, scores, hand
        self.dealer = pad.dealer(number)
        #: Once valid, the fields of a `ScorepadHand`.
        self.entry: dict[str, Any] = {}
        for seat, name in enumerate(self.names):
            for key in ("bid", "tricks"):
                box = forms.TextInput(_BOX)
                self.fields[f"{key}{seat}"] = forms.CharField(
                    label=name, required=False, widget=box
                )
            if self.rules.blind_nil or self.rules.blind_bid:
                self.fields[f"blind{seat}"] = forms.BooleanField(label=name, required=False)
            if self.rules.renege is not Renege.BLOCKED:
                self.fields[f"renege{seat}"] = forms.TypedChoiceField(
                    label=name,
                    required=False,
                    choices=_TIMES,
                    coerce=int,
                    empty_value=0,  # type: ignore[arg-type]
                )
        if hand:
            self.initial = self._written(hand)

    def _written(self, hand: ScorepadHand) -> dict[str, Any]:
        bids = [bid_text(self.rules, bid) for bid in hand.bids]
        rows = {"bid": bids, "tricks": hand.tricks, "blind": hand.blind, "renege": hand.reneges}
        return {f"{key}{seat}": v for key, row in rows.items() for seat, v in enumerate(row)}

    def rows(self) -> dict[str, list[forms.BoundField]]:
        """Each kind of field, with partners next to each other."""
        seats = [seat for side in self.rules.sides for seat in self.rules.seats_of(side)]
        keys = [key for key in ("bid", "tricks", "blind", "renege") if f"{key}0" in self.fields]
        return {key: [self[f"{key}{seat}"] for seat in seats] for key in keys}

    def turns(self) -> str:
        first = self.names[self.rules.left_of(self.dealer)]
        return f"{self.names[self.dealer]} deals, {first} bids first"

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        calls, tricks = self._read("bid", read_bid), self._read("tricks", read_tricks)
        for seat, call in enumerate(calls):
            if call is None and f"bid{seat}" not in self.errors:
                self._fault("bid", seat, "The bid is missing.")
        if self.errors:
            return self.cleaned_data
        bids = [call[0] for call in calls if call]
        ticked = [self.cleaned_data.get(f"blind{seat}", False) for seat in self.rules.seats]
        blind = [call[1] or tick for call, tick in zip(calls, ticked, strict=True) if call]
        for bidder, fault in bid_faults(self.rules, self.dealer, bids, blind, self.scores):
            self._fault("bid", bidder, fault)
        reneges = [self.cleaned_data.get(f"renege{seat}", 0) for seat in self.rules.seats]
        finished = any(taken is not None for taken in tricks) or (self.hand and self.hand.tricks)
        taken = self._all_tricks(bids, tricks) if finished else []
        if taken and not self.errors:
            try:
                score_round(self.rules, bids, taken, blind=blind, reneges=reneges)
            except ImpossibleError as error:
                self.add_error(None, str(error))
        self.entry = {"bids": bids, "blind": blind, "tricks": taken, "reneges": reneges}
        return self.cleaned_data

    def _all_tricks(self, bids: list[int], tricks: list[int | None]) -> list[int]:
        """Partners often keep one pile, so one of their boxes may be empty unless Nil was bid."""
        for side in self.rules.sides:
            seats = self.rules.seats_of(side)
            empty = [seat for seat in seats if tricks[seat] is None]
            nil = len(seats) > 1 and any(self.rules.is_nil(bids[seat]) for seat in seats)
            if nil or len(empty) == len(seats):
                why = " With a Nil, each partner's own tricks matter." if nil else ""
                for seat in empty:
                    self._fault("tricks", seat, f"The tricks are missing.{why}")
        return [taken or 0 for taken in tricks]

    def _read(self, key: str, read: Callable[[Rules, str], T]) -> list[T | None]:
        values: list[T | None] = [None] * self.rules.players
        for seat in self.rules.seats:
            if text := self.cleaned_data[f"{key}{seat}"]:
                try:
                    values[seat] = read(self.rules, text)
                except SpadesError as error:
                    self._fault(key, seat, str(error))
        return values

    def _fault(self, key: str, seat: int | None, message: str) -> None:
        if seat is None:
            self.add_error(None, message)
        else:
            self.add_error(f"{key}{seat}", f"{self.names[seat]}: {message}")
