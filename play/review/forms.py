from typing import Any

from django import forms

from engine.record import LARGEST_RECORD, SEATS, RecordError, read_record
from engine.round import Round
from engine.text import decoded, split_lines
from engine.words import listed


class ImportForm(forms.Form):
    """A record, pasted or uploaded. Once valid it has the finished `rounds`, `names` and `seat`."""

    text = forms.CharField(
        label="Paste a record",
        required=False,
        strip=False,  # Leading blank lines count towards an error's line number.
        widget=forms.Textarea(
            {"rows": 10, "spellcheck": "false", "wrap": "off", "data-largest": LARGEST_RECORD}
        ),
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text="A file is read instead of the pasted text.",
        widget=forms.FileInput({"data-largest": LARGEST_RECORD}),
    )
    seat = forms.ChoiceField(
        label="Whose play should be reviewed?",
        choices=[(name, name) for name in SEATS[4]],
        initial="South",
        widget=forms.RadioSelect,
    )

    rounds: list[Round]
    names: tuple[str, ...]
    seat_index: int
    unfinished = False
    bad_line = 0
    bad_text = ""

    def clean(self) -> dict[str, Any] | None:
        data = self.cleaned_data
        if "text" in self.errors or "file" in self.errors:
            return data
        source = data["text"]
        if data["file"]:
            source = data["file"].read(LARGEST_RECORD + 1)
            if not data["text"].strip() and len(source) <= LARGEST_RECORD:
                # A browser forgets the file, so hand it back as text that can be corrected.
                text = decoded(source)
                self.data = {"seat": self.data.get("seat"), "text": "" if "\0" in text else text}
        elif not source.strip():
            raise forms.ValidationError("Paste a record, or choose a file.")
        try:
            record = read_record(source)
        except RecordError as error:
            self._blame(error.line, source)
            raise forms.ValidationError(str(error)) from None
        self.rounds = [played for played in record.game.rounds if played.score]
        self.names = record.names
        self.unfinished = any(played.turn is not None for played in record.game.rounds)
        if not self.rounds:
            raise forms.ValidationError(
                "This record has no finished hand. A review needs every trick of at least one."
            )
        seats = SEATS[record.game.rules.players]
        if data.get("seat") in seats:
            self.seat_index = seats.index(data["seat"])
        elif "seat" in data:
            self.add_error("seat", f"This game has three players: choose {listed(seats, 'or')}.")
        return data

    def _blame(self, line: int | None, source: str | bytes) -> None:
        lines = split_lines(decoded(source))
        if line and line <= len(lines):
            self.bad_line, self.bad_text = line, lines[line - 1]
