"""Lesson files: YAML as people save it in, one exact form out."""

import codecs
import difflib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.errors import quoted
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
        return parse_lesson(read_yaml(content))
    except LessonError as error:
        raise LessonError(error.problems, name) from None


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
    text = _decoded(content) if isinstance(content, bytes) else content
    # Word processors put in no-break spaces, and YAML forbids tabs for indenting.
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = "\n".join(map(_indented, text.split("\n")))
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


def _indented(line: str) -> str:
    body = line.lstrip(" \t\xa0")
    return line[: len(line) - len(body)].replace("\xa0", " ").expandtabs(2) + body.rstrip(" \t")


def _decoded(content: bytes) -> str:
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8", "cp1252"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise LessonError("The file is not text. Save it as UTF-8.")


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
        # Reading tidies each line's indent, which would change a tab at the start of one.
        odd = "\t" in data or "\xa0" in data
        style = '"' if odd else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_lesson(lesson: LessonSpec) -> str:
    """The lesson as YAML. Reading it gives the same lesson, and writing that the same text."""
    return yaml.dump(
        lesson.to_json(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )
