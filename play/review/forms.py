from django import forms

from engine.partial import trickster
from engine.record import SEATS, read_record
from engine.round import Round
from engine.text import decoded
from engine.words import listed
from play.analysis.pasting import PastedForm


class ImportForm(PastedForm):
    """A record, pasted or uploaded. Once valid it has the finished `rounds`, `names` and `seat`."""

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

    def read(self, source: str | bytes) -> None:
        if trickster.is_export(decoded(source)):
            raise forms.ValidationError("A hand from Trickster opens on the analysis board.")
        record, data = read_record(source), self.cleaned_data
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
