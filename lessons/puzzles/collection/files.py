"""The puzzle file: a header line, then one JSON object a puzzle. See docs/puzzles.md."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path

from engine.coach import Concept
from engine.errors import MalformedError, quoted
from lessons.puzzles.collection.puzzle import Puzzle

SHIPPED = Path(__file__).with_name("puzzles.jsonl")
FORMAT = 1


@cache
def shipped() -> Mapping[str, Puzzle]:
    """The puzzles that the site serves, by id."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED)}


def read_puzzles(path: Path) -> list[Puzzle]:
    """Raises `MalformedError`, naming the line, for a file that isn't a puzzle file."""
    puzzles, number = [], 1
    try:
        header, *lines = path.read_text("utf-8-sig").splitlines() or [""]
        version = json.loads(header)["spades-puzzles"]
        if version != FORMAT:
            raise ValueError(f"its format is {quoted(version)}, and this release reads {FORMAT}")
        for line in lines:
            number += 1
            if line.strip():
                fields = json.loads(line)
                puzzles.append(Puzzle(**{**fields, "theme": Concept(fields["theme"])}))
    except KeyError as error:
        raise MalformedError(f"{path}, line {number}: {error} is missing.") from None
    except (TypeError, ValueError) as error:
        raise MalformedError(f"{path}, line {number}: {error}.") from None
    return puzzles


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    """Replace the file in one step. Lines are in order of id, so that a change is a small diff."""
    rows = [{"spades-puzzles": FORMAT}, *map(asdict, sorted(puzzles, key=lambda p: p.id))]
    draft = path.with_name(f"{path.name}.tmp")
    draft.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))
    draft.replace(path)
