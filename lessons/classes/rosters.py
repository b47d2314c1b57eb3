"""Finds the names in a list, as a teacher pastes it or a spreadsheet saves it."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence

import openpyxl

from engine.text import decoded, split_lines
from lessons.classes.models import ClassError
from lessons.classes.names import tidy

LARGEST_LIST = 512 * 1024
_LARGEST_UNPACKED = 20 * LARGEST_LIST
MOST_ROWS, _MOST_COLUMNS = 2000, 60

Row = list[str]

_WHO = r"(?:pupil|student|child|learner|member|player|participant)s?"
_HEADINGS = {
    "first": re.compile(rf"(?:{_WHO} )?(?:legal )?(?:(?:first|given|fore) ?names?|first)"),
    "last": re.compile(rf"(?:{_WHO} )?(?:legal )?(?:(?:last|family|sur) ?names?|last)"),
    "whole": re.compile(rf"(?:{_WHO} )?(?:full ?|display ?)?names?|(?:name of )?{_WHO}"),
}
_NOT_A_NAME = re.compile(r"[\W\d]+|\S+@\S+\.\S+|\S*\d\S*|\d.*")
_LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|[-*•–]) ")
_NOT_A_ROW = re.compile(r"(?:grand )?total\b.*|(?:# |```).*|[-=_: ]+", re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r"^=\"(.*)\"$|^'(.*)$")


def read_names(source: str | bytes) -> list[str]:
    """The names, in order. Raises `ClassError` if there are none or the file can't be read."""
    if len(source) > LARGEST_LIST:
        raise ClassError(f"The limit is {LARGEST_LIST // 1024} KB. Keep only the names' columns.")
    is_workbook = isinstance(source, bytes) and source.startswith(b"PK\x03\x04")
    raw = _sheet_rows(source) if isinstance(source, bytes) and is_workbook else _text_rows(source)
    rows = [row for row in ([_cell(cell) for cell in row] for row in raw) if any(row)]
    if len(rows) > MOST_ROWS:
        raise ClassError(f"The limit is {MOST_ROWS:,} rows. Keep only this class's.")
    rows = [
        row for row in rows if _columns(row) or not _NOT_A_ROW.fullmatch(" ".join(_filled(row)))
    ]
    found = _under_headings(rows)
    names = [name for name in (_without_headings(rows) if found is None else found) if name]
    if not names:
        raise ClassError("There are no names in that. Put one name on each line.")
    return names


def _unreadable() -> ClassError:
    return ClassError("That file can't be read. Save it as CSV or .xlsx, or paste the names.")


def _sheet_rows(source: bytes) -> list[Row]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(source)).infolist())
        if unpacked > _LARGEST_UNPACKED:
            raise _unreadable()
        book = openpyxl.load_workbook(io.BytesIO(source), read_only=True, data_only=True)
        sheet = book.active or book.worksheets[0]
        rows = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=_MOST_COLUMNS, values_only=True)
        return [["" if cell is None else str(cell) for cell in row] for row in rows]
    except Exception:  # openpyxl passes on whatever a damaged file makes its parsers raise.
        raise _unreadable() from None


def _text_rows(source: str | bytes) -> list[Row]:
    text = decoded(source).replace("\x1a", "")  # DOS programs end a file with Ctrl-Z.
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<")):
        raise _unreadable()
    lines = [line for line in split_lines(text) if not tidy(line).lower().startswith("sep=")]
    # Of two that are as common, the earlier wins: names have commas in them, but no tabs.
    delimiter = max("\t;|,", key=lambda mark: sum(mark in line for line in lines))
    whole = io.StringIO("\n".join(lines).lstrip("\ufeff"))
    try:
        return list(csv.reader(whole, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise _unreadable() from None


def _cell(text: str) -> str:
    return _LIST_MARK.sub("", _KEPT_AS_TEXT.sub(r"\1\2", tidy(text)))


def _filled(row: Row) -> Row:
    return [cell for cell in row if cell]


def _columns(row: Row) -> list[int]:
    """If this is a row of headings, the columns that make a name, in the order that it is said."""
    found: dict[str, int] = {}
    for index, cell in enumerate(row):
        words = " ".join(re.findall(r"[^\W_]+", re.sub(r"['’]s|\(.*\)", "", cell.casefold())))
        part = next((part for part, known in _HEADINGS.items() if known.fullmatch(words)), None)
        # "Student" may head a column of numbers, beside "Student name".
        if part and (part not in found or "name" in words):
            found[part] = index
    # Beside a first or last name alone, "Name" is the other one.
    first, last = found.get("first", found.get("whole")), found.get("last", found.get("whole"))
    return [index for index in dict.fromkeys((first, last)) if index is not None]


def _under_headings(rows: list[Row]) -> list[str] | None:
    """The names, if some row has headings. What stands above that row is a title."""
    starts = [number for number, row in enumerate(rows) if _columns(row)]
    if not starts:
        return None
    top = max(starts, key=lambda number: len(_filled(rows[number])))
    headings = rows[top]
    body = [row for row in rows[top + 1 :] if row != headings]
    if len(headings) == 1:  # A comma is then part of the name: "Lee, Ann".
        return [", ".join(_filled(row)) for row in body]
    return [_joined(row, _columns(headings)) for row in body]


def _without_headings(rows: list[Row]) -> list[str]:
    """Numbers, addresses and columns that never vary are left out; two columns make a name."""
    if len(rows) == 1:  # "Ann, Ben, Cy"
        return [cell for cell in rows[0] if len(rows[0]) == 1 or not _NOT_A_NAME.fullmatch(cell)]
    wide = [row for row in rows if len(_filled(row)) > 1]
    if len(wide) * 2 <= len(rows):
        return [", ".join(_filled(row)) for row in rows]
    columns = [index for index in range(_MOST_COLUMNS) if _holds_names(wide, index)]
    return [_joined(row, columns[:2]) for row in rows]


def _holds_names(rows: list[Row], index: int) -> bool:
    cells = [_joined(row, [index]) for row in rows]
    names = [cell for cell in cells if cell and not _NOT_A_NAME.fullmatch(cell)]
    varies = len(set(names)) > 2 or len(rows) <= 4
    return varies and len(names) * 2 > len(rows)


def _joined(row: Row, columns: Sequence[int]) -> str:
    parts = _filled([row[index] for index in columns if index < len(row)])
    # A whole name beside a surname has it already.
    if len(parts) == 2 and f" {parts[1]} " in f" {parts[0]} " and parts[0] != parts[1]:
        return parts[0]
    if len(parts) == 2 and parts[1].startswith(f"{parts[0]} "):
        return parts[1]
    return " ".join(parts)
