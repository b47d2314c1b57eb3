"""The puzzle file: a header line, then one JSON object a puzzle. See docs/puzzles.md."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from engine.cards import Card
from engine.coach import Concept
from engine.errors import MalformedError, quoted
from lessons.puzzles.collection.puzzle import Puzzle, Retired
from lessons.puzzles.collection.reading import Reading

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
FORMAT = 2
#: What a learner can be offered, and all that a line of the file can be.
Offered = Puzzle | Reading
Entry = Offered | Retired


@cache
def entries() -> Mapping[str, Entry]:
    """Every puzzle that has an address, by id."""
    return {entry.id: entry for entry in read_entries(SHIPPED)}


@cache
def offered() -> Mapping[str, Offered]:
    """The puzzles of every kind that aren't retired, by id."""
    return {key: entry for key, entry in entries().items() if not isinstance(entry, Retired)}


@cache
def shipped() -> Mapping[str, Puzzle]:
    """The puzzles that ask for a bid or a card, by id."""
    return {key: entry for key, entry in entries().items() if isinstance(entry, Puzzle)}


def read_puzzles(path: Path) -> list[Puzzle]:
    """Those of the file's puzzles that ask for a bid or a card."""
    return [entry for entry in read_entries(path) if isinstance(entry, Puzzle)]


def read_entries(path: Path) -> list[Entry]:
    """Raises `MalformedError`, naming the line, for a file that isn't a puzzle file."""
    found, number = [], 1
    try:
        header, *lines = path.read_text("utf-8-sig").splitlines() or [""]
        version = json.loads(header)["spades-puzzles"]
        if version not in range(1, FORMAT + 1):
            raise ValueError(
                f"its format is {quoted(version)}, and this release reads 1 to {FORMAT}"
            )
        for line in lines:
            number += 1
            if line.strip():
                found.append(_entry(json.loads(line)))
    except KeyError as error:
        raise MalformedError(f"{path}, line {number}: {error} is missing.") from None
    except (TypeError, ValueError) as error:
        raise MalformedError(f"{path}, line {number}: {error}.") from None
    return found


def _entry(fields: dict[str, Any]) -> Entry:
    if "card" in fields:
        return Reading(**{**fields, "card": Card(fields["card"])})
    return Retired(**fields) if set(fields) == {"id", "position"} else _puzzle(fields)


def _puzzle(fields: dict[str, Any]) -> Puzzle:
    theme = Concept(fields["theme"])
    return Puzzle(**{**fields, "theme": theme, "then": tuple(map(_puzzle, fields.get("then", ())))})


def write_puzzles(path: Path, puzzles: Iterable[Entry]) -> None:
    """Replace the file in one step. Lines are in order of id, so that a change is a small diff."""
    rows = [asdict(each, dict_factory=_filled) for each in sorted(puzzles, key=lambda p: p.id)]
    lines = (json.dumps(row, separators=(",", ":")) for row in ({"spades-puzzles": FORMAT}, *rows))
    draft = path.with_name(f"{path.name}.tmp")
    draft.write_text("".join(f"{line}\n" for line in lines))
    draft.replace(path)


def _filled(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, value in fields if value or name not in ("then", "sets")}
