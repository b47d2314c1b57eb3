"""Taking in a record, pasted or uploaded, for the analysis board or for a review."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest

from engine.partial.importing import import_notes
from engine.partial.notes import Notes
from engine.record import LARGEST_RECORD, RecordError
from engine.text import decoded, split_lines
from play.web import limits

IMPORTS = limits.Rate(200, 600, "imports in 10 minutes from one address")
TOO_LARGE = f"The record is too large: the limit is {LARGEST_RECORD // 1024} KiB."


def is_too_large(request: HttpRequest) -> bool:
    """Whether Django would refuse to read this request's form, with a vaguer message."""
    return int(request.META.get("CONTENT_LENGTH") or 0) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE


class PastedForm(forms.Form):
    """Render it with `analysis/pasted.html`. A subclass says how to `read` the text."""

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

    bad_text = ""  #: the line that an error names

    def read(self, source: str | bytes) -> None:
        """Raise `RecordError` or `ValidationError`, or else keep what the text says."""
        raise NotImplementedError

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
                self.data = dict(self.data.items()) | {"text": "" if "\0" in text else text}
        elif not source.strip():
            raise forms.ValidationError("Paste a record, or choose a file.")
        try:
            self.read(source)
        except RecordError as error:
            lines = split_lines(decoded(source))
            if error.line and error.line <= len(lines):
                self.bad_text = lines[error.line - 1]
            raise forms.ValidationError(str(error)) from None
        return data


class ImportNotesForm(PastedForm):
    """Once valid it has the `notes` on a hand, and `remarks` on how they were read."""

    notes: Notes
    remarks: list[str]

    def read(self, source: str | bytes) -> None:
        self.notes, self.remarks = import_notes(source)
