"""The grid as CSV that a spreadsheet opens without running or reinterpreting anyone's text."""

import csv
import io
import re
from collections.abc import Sequence

from lessons.classes import work
from lessons.classes.models import Assignment, Pupil

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_READ_AS_A_VALUE = re.compile(rf"true|false|(?:{_MONTH})[a-z]*\W*\d[\d\W]*", re.IGNORECASE)


def grid_csv(assignments: Sequence[Assignment], pupils: Sequence[Pupil]) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerow(["Pupil", *(_as_text(_heading(each)) for each in assignments)])
    for pupil, cells in zip(pupils, work.grid(assignments, pupils), strict=True):
        writer.writerow([_as_text(pupil.name), *(cell.standing for cell in cells)])
    return sheet.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _heading(assignment: Assignment) -> str:
    return f"{assignment} (due {assignment.due})" if assignment.due else str(assignment)


def _as_text(text: str) -> str:
    """An apostrophe goes before what would be a formula, a number or a date: "=1+1", "April 2"."""
    is_plain = text[:1].isalpha() and not _READ_AS_A_VALUE.fullmatch(text)
    return text if is_plain else f"'{text}"
