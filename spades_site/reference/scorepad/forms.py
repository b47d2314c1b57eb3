"""The scorepad's two forms: who plays by what rules, and one hand."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django import forms
from django.utils import timezone

from engine.errors import ImpossibleError, SpadesError
from engine.notation import bid_text
from engine.rules import CLASSIC, Bidding, Renege, Rules
from engine.scoring import score_round
from play.models import LONGEST_NAME
from play.rules_form import RulesForm
from play.rules_options import WholeNumberField
from spades_site.reference.entries import bid_faults, read_bid, read_tricks
from spades_site.reference.models import Scorepad, ScorepadHand
from spades_site.reference.scorepad.tally import tally

T = TypeVar("T")
MOST_MINUTES = 600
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
    minutes = WholeNumberField(
        0,
        MOST_MINUTES,
        label="Time limit, in minutes",
        help_text="When it rings, the hand in progress is the last.",
        required=False,
    )

    def __init__(self, data: Mapping[str, Any] | None, pad: Scorepad | None, rules: Rules) -> None:
        initial: dict[str, Any] = {}
        if pad:
            initial = {"dealer": pad.first_dealer, "minutes": pad.minutes or None}
            initial |= {f"name{seat}": name for seat, name in enumerate(pad.names)}
        super().__init__(data, initial_rules=rules, allow_blind=True, initial=initial)
        self.pad = pad
        self.fields["minutes"].widget.attrs["placeholder"] = "None"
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
        if rules.players == 3 and self.cleaned_data["name3"]:
            self.add_error("name3", "This game is for three players. Leave this one empty.")
        if self.cleaned_data["dealer"] not in rules.seats:
            self.add_error("dealer", "This game is for three players. Choose one of them.")
        if self.pad and not self.errors and (hands := list(self.pad.hands.all())):
            self._check_hands_fit(self.pad.rules, hands)
        return self.cleaned_data

    def _check_hands_fit(self, before: Rules, hands: list[ScorepadHand]) -> None:
        if before.players != self.rules.players:
            raise forms.ValidationError("The number of players can't change during a game.")
        if before.bidding is Bidding.TEAM and (self.rules.nil or not self.rules.partnerships):
            raise forms.ValidationError(
                "The hands so far have one bid a team, so they can't be scored player by player."
            )
        try:
            tally(Scorepad(**self.pad_fields()), hands)
        except ImpossibleError as error:
            raise forms.ValidationError(str(error)) from None

    def pad_fields(self) -> dict[str, Any]:
        """The fields of a `Scorepad`. A clock starts now, unless it is already running."""
        running = self.pad.clock_started_at if self.pad and self.pad.minutes else None
        return {
            "minutes": self.cleaned_data["minutes"] or 0,
            "clock_started_at": running or timezone.now(),
            "options": self.rules.to_json(),
            "names": [" ".join(self.cleaned_data[f"name{s}"].split()) for s in self.rules.seats],
            "first_dealer": self.cleaned_data["dealer"],
            "changed_at": timezone.now(),
        }


class HandForm(forms.Form):
    """One hand's bids and tricks. The tricks may wait, unless `hand` already has them.

    A team has one box of each kind, named for its first seat.
    """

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
        self.team, self.unbid = pad.rules.bidding is Bidding.TEAM, pad.rules.bids_itself(number)
        #: Whose each seat's boxes are.
        self.labels = pad.side_names * 2 if self.team else pad.seat_names
        self.number, self.scores, self.hand = number, scores, hand
        self.dealer = pad.dealer(number)
        #: Once valid, the fields of a `ScorepadHand`.
        self.entry: dict[str, Any] = {}
        for seat, name in enumerate(self.labels):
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
        rows = {
            "bid": hand.bids,
            "tricks": hand.tricks,
            "blind": hand.blind,
            "renege": hand.reneges,
        }
        if self.team:  # the hand may have been written before the rules changed
            rows = {key: [sum(row[0::2]), sum(row[1::2])] for key, row in rows.items() if row}
        rows["bid"] = [bid_text(self.rules, bid) for bid in rows.get("bid", ())]
        rows["blind"] = [bool(blind) for blind in rows["blind"]]
        return {f"{key}{seat}": v for key, row in rows.items() for seat, v in enumerate(row)}

    def rows(self) -> dict[str, list[forms.BoundField]]:
        """Each kind of field that the page shows, with partners next to each other."""
        seats = [seat for side in self.rules.sides for seat in self.rules.seats_of(side)]
        if self.team:
            seats = list(self.rules.sides)
        keys = ("tricks", "renege") if self.unbid else ("bid", "tricks", "blind", "renege")
        return {
            key: [self[f"{key}{seat}"] for seat in seats]
            for key in keys
            if f"{key}0" in self.fields
        }

    def turns(self) -> str:
        dealer, first = self.names[self.dealer], self.rules.left_of(self.dealer)
        if self.unbid:
            return f"{dealer} deals, and nobody bids"
        return f"{dealer} deals, {self.labels[first]} {'bid' if self.team else 'bids'} first"

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        calls = [] if self.unbid else [self._call(seat) for seat in self.rules.seats]
        tricks = [self._read("tricks", seat, read_tricks) for seat in self.rules.seats]
        if self.errors:
            return self.cleaned_data
        bids = [bid for bid, _ in calls]
        blind = [unseen for _, unseen in calls] or [False] * self.rules.players
        self._check_bids(bids, blind)
        reneges = [self.cleaned_data.get(f"renege{seat}", 0) for seat in self.rules.seats]
        typed = any(taken is not None for taken in tricks)
        finished = typed or self.unbid or (self.hand and self.hand.tricks)
        taken = self._all_tricks(bids, tricks) if finished else []
        if taken and not self.errors:
            try:
                score_round(
                    self.rules, bids, taken, blind=blind, reneges=reneges, hand_number=self.number
                )
            except ImpossibleError as error:
                self.add_error(None, str(error))
        self.entry = {"bids": bids, "blind": blind, "tricks": taken, "reneges": reneges}
        return self.cleaned_data

    def _call(self, seat: int) -> tuple[int, bool]:
        """A seat's bid, and whether it was blind."""
        has_box = not self.team or seat in self.rules.sides
        if has_box and not self.cleaned_data[f"bid{seat}"]:
            self._fault("bid", seat, "The bid is missing.")
        bid, blind = self._read("bid", seat, read_bid) or (0, False)
        return bid, blind or self.cleaned_data.get(f"blind{seat}", False)

    def _check_bids(self, bids: list[int], blind: list[bool]) -> None:
        """Bids that were once accepted stand, though a correction has since moved the score."""
        hand = self.hand
        if self.unbid or (hand and (hand.bids, hand.blind) == (bids, blind)):
            return
        excused = [seat for seat in self.rules.seats if hand and hand.blind[seat]]
        for seat, fault in bid_faults(self.rules, self.dealer, bids, blind, self.scores, excused):
            self._fault("bid", seat, fault)

    def _all_tricks(self, bids: list[int], tricks: list[int | None]) -> list[int]:
        """Partners often keep one pile, so one of their boxes may be empty unless Nil was bid."""
        for side in self.rules.sides:
            seats = self.rules.seats_of(side)
            empty = [seat for seat in seats if tricks[seat] is None]
            nil = len(seats) > 1 and any(map(self.rules.is_nil, bids[side::2]))
            if nil or len(empty) == len(seats):
                why = " With a Nil, each partner's own tricks matter." if nil else ""
                for seat in empty[:1] if self.team else empty:
                    self._fault("tricks", seat, f"The tricks are missing.{why}")
        return [taken or 0 for taken in tricks]

    def _read(self, key: str, seat: int, read: Callable[[Rules, str], T]) -> T | None:
        """What is in one box; None if it is empty, or unreadable and marked so."""
        try:
            text = self.cleaned_data.get(f"{key}{seat}")
            return read(self.rules, text) if text else None
        except SpadesError as error:
            self._fault(key, seat, str(error))
            return None

    def _fault(self, key: str, seat: int | None, message: str) -> None:
        if seat is None:
            self.add_error(None, message)
        else:
            self.add_error(f"{key}{seat}", f"{self.labels[seat]}: {message}")
