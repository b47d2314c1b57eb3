"""Lesson files: YAML as people save it in, one exact form out."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.errors import quoted
from engine.text import decoded, split_lines
from lessons.core import schema
from lessons.core.errors import LessonError, Problem
from lessons.core.schema import FORMAT, MOST_STEPS, STEP, LessonSpec, Step

LARGEST_FILE = 256 * 1024
DEEPEST = 12
MOST_ALIASES = 50
MOST_VALUES = 20_000
MOST_PROBLEMS = 20

T = TypeVar("T")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LESSON = TypeAdapter(LessonSpec)
_SUIT = re.compile("[♠♥♦♣♤♡♢♧]")
# "Do you bid 4?" is a real question, so a number needs more evidence than a K does.
_LOST_SUIT = re.compile(
    r"""
      \b[AKQJ]\?
    | \b(?:10|[2-9])\?(?=[,.;:!?*-]|\s+[a-z]|\s*[AKQJ\d]+\?)
    | (?:^|\b(?i:the|an?|your|my|their|\w+['’]s|play(?:s|ed)?|leads?|led)\s+)\**(?:10|[2-9])\?
    | \ban?\ \?
    """,
    re.VERBOSE,
)
_KINDS = ("explain", "ask", "play")
_PARTS = (LessonSpec, schema.Ask, schema.Play, schema.Decision, schema.Figure, schema.Result)
_FIELDS = sorted({name for part in _PARTS for name in part.model_fields})
_PLAINLY = {
    "missing": "this is missing.",
    "union_tag_not_found": "kind is missing. It is explain, ask or play.",
    "union_tag_invalid": "kind must be explain, ask or play.",
    "dict_type": "expected names with values, such as {you: 3, west: 2}.",
    "model_type": "expected fields, each as name: value.",
    "model_attributes_type": "expected fields, each as name: value.",
    "tuple_type": "expected a list, each entry on a line that starts with a dash.",
    "too_short": "this can't be empty.",
}


def read_path(path: Path) -> LessonSpec:
    return read_lesson(file_bytes(path), str(path))


def file_bytes(path: Path) -> bytes:
    """No more of a file than it takes to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise LessonError(f"The file can't be read: {error.strerror}.", str(path)) from None


def read_lesson(content: bytes | str, name: str = "") -> LessonSpec:
    """Read a lesson file. Raises `LessonError`, naming the file, the step and the cause."""
    try:
        lesson = parse_lesson(read_yaml(content))
        if not _SUIT.search(decoded(content)) and (lost := _lost_suits(lesson)):
            raise LessonError(lost[:MOST_PROBLEMS])
        return lesson
    except LessonError as error:
        raise LessonError(error.problems, name) from None


def _lost_suits(lesson: LessonSpec) -> list[Problem]:
    """Where the text looks as if saving as ANSI had turned its suits into question marks."""
    data = lesson.to_json()
    steps = [(number, step["key"], step) for number, step in enumerate(data.pop("steps"), 1)]
    problems = []
    for number, key, part in [(None, "", data), *steps]:
        if found := next(filter(None, map(_LOST_SUIT.search, _texts(part))), None):
            cause = (
                f"{quoted(found[0].strip())} looks like a suit that was lost when the file was "
                "saved as ANSI. Put the suits back, and save it as UTF-8. If the question mark "
                "is meant, add this line and save as UTF-8: # ♠"
            )
            problems.append(Problem(cause, number, key))
    return problems


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _texts(part)


def parse_lesson(data: object) -> LessonSpec:
    """Read a lesson from plain data, such as `LessonSpec.to_json` gives."""
    if not isinstance(data, dict):
        raise LessonError("This is not a lesson: expected fields such as format, title and steps.")
    fields = {str(name).strip().lower(): value for name, value in data.items()}
    if "format" not in fields:
        raise LessonError(f"The format is missing. Start the file with the line format: {FORMAT}")
    if str(fields["format"]).strip() != str(FORMAT):
        raise LessonError(f"This release reads format {FORMAT}, not {quoted(fields['format'])}.")
    steps = fields.get("steps")
    if isinstance(steps, list) and len(steps) > MOST_STEPS:
        raise LessonError(f"A lesson has at most {MOST_STEPS} steps, not {len(steps)}.")
    return _validated(_LESSON, data, steps)


def parse_step(data: object) -> Step:
    """Read one step from plain data. Raises `LessonError`."""
    return _validated(STEP, data, None)


def _validated(adapter: TypeAdapter[T], data: object, steps: Any) -> T:
    try:
        return adapter.validate_python(data)
    except ValidationError as error:
        found = error.errors()
        # A list whose entries all failed is also reported as empty, which would mislead.
        causes = [detail for detail in found if detail["type"] != "too_short"] or found
        raise LessonError(_problem(detail, steps) for detail in causes[:MOST_PROBLEMS]) from None


def _problem(detail: ErrorDetails, steps: Any) -> Problem:
    path, number, key = list(detail["loc"]), None, ""
    if len(path) > 1 and path[0] == "steps" and isinstance(path[1], int):
        step = steps[path[1]]
        number, path = path[1] + 1, path[2:]
        given = step.get("key") if isinstance(step, dict) else None
        key = given.strip()[:50] if isinstance(given, str) else ""
    cause = _PLAINLY.get(detail["type"], detail["msg"].removeprefix("Value error, "))
    if detail["type"] == "extra_forbidden":
        close = difflib.get_close_matches(str(path[-1]), set(_FIELDS) - {path[-1]}, 1, 0.75)
        cause = "there is no such field here." + (f" Did you mean {close[0]}?" if close else "")
    where = " ".join(str(p + 1 if isinstance(p, int) else p) for p in path if p not in _KINDS)
    return Problem(f"{where}: {cause}" if where else cause, number, key)


def read_yaml(content: bytes | str) -> Any:
    """YAML with every scalar left as text, so that `No` and `4` stay what was typed."""
    if len(content) > LARGEST_FILE:
        raise LessonError(f"The file is larger than {LARGEST_FILE // 1024} KB.")
    text = decoded(content)
    if "\0" in text:
        raise LessonError("The file is not text. Save it as UTF-8.")
    # Web pages and word processors put in no-break spaces, and YAML forbids tabs for indenting.
    text = "\n".join(map(_indented, _unfenced(split_lines(text.replace("\xa0", " ")))))
    try:
        return _Builder(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        where = f"Line {error.problem_mark.line + 1}" if error.problem_mark else "The file"
        raise LessonError(
            f"{where} is not valid YAML: {error.problem}. Check the indenting, and put text "
            "that has a colon in it in quotes."
        ) from None
    except (yaml.YAMLError, UnicodeError):
        raise LessonError("The file holds characters that aren't text.") from None


def _unfenced(lines: list[str]) -> list[str]:
    """What is inside a Markdown code fence, if there is one. Lines keep their numbers."""
    fences = [number for number, line in enumerate(lines) if line.startswith("```")]
    if len(fences) > 2:
        raise LessonError("A file holds one lesson, but this has several blocks of code.")
    if len(fences) < 2:
        return ["" if number in fences else line for number, line in enumerate(lines)]
    return [line if fences[0] < number < fences[1] else "" for number, line in enumerate(lines)]


def _indented(line: str) -> str:
    body = line.lstrip(" \t")
    return line[: len(line) - len(body)].expandtabs(2) + body.rstrip(" \t")


class _Builder:
    """Builds plain data from the parser's events, so that a limit stops the reading at once."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self.events = events
        self.anchors: dict[str | None, tuple[Any, int]] = {}
        self.values = self.aliases = 0

    def document(self) -> Any:
        found = [self.node(e, 1) for e in self.events if isinstance(e, yaml.NodeEvent)]
        found = [document for document in found if document != ""]
        if len(found) != 1:
            raise LessonError("A file holds one lesson." if found else "The file is empty.")
        return found[0]

    def node(self, event: yaml.NodeEvent, depth: int) -> Any:
        if depth > DEEPEST:
            raise self.refusal(event, f"the file is nested more than {DEEPEST} deep.")
        before = self.values
        value = self.alias(event) if isinstance(event, yaml.AliasEvent) else self.own(event, depth)
        self.values += 1
        if self.values > MOST_VALUES:
            raise self.refusal(event, f"the file holds more than {MOST_VALUES:,} values.")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.values - before
        return value

    def alias(self, event: yaml.AliasEvent) -> Any:
        self.aliases += 1
        if self.aliases > MOST_ALIASES:
            raise self.refusal(event, f"the file has more than {MOST_ALIASES} aliases.")
        if event.anchor not in self.anchors:
            cause = (
                f"*{event.anchor} refers to nothing above. Put text that starts with * in quotes."
            )
            raise self.refusal(event, cause)
        value, size = self.anchors[event.anchor]
        self.values += size
        return value

    def own(self, event: yaml.NodeEvent, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.node(child, depth + 1) for child in self.children()]
        mapping = {}
        children = self.children()
        for child in children:
            name = self.node(child, depth + 1)
            if not isinstance(name, str):
                raise self.refusal(child, "a field's name must be plain text.")
            if name in mapping:
                raise self.refusal(child, f"{quoted(name)} is given twice.")
            mapping[name] = self.node(next(children), depth + 1)
        return mapping

    def children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    @staticmethod
    def refusal(event: yaml.Event, cause: str) -> LessonError:
        return LessonError(f"Line {event.start_mark.line + 1 if event.start_mark else 1}: {cause}")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Reading tidies tabs and no-break spaces, unless they are escaped.
        odd = "\t" in data or "\xa0" in data
        style = '"' if odd else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_lesson(lesson: LessonSpec) -> str:
    """The lesson as YAML. Reading it gives the same lesson, and writing that the same text."""
    text: str = yaml.dump(
        lesson.to_json(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )
    # A suit anywhere in the file shows that its question marks are meant.
    return f"# ♠\n{text}" if not _SUIT.search(text) and _lost_suits(lesson) else text
