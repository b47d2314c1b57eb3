"""What differs between two versions of a lesson, in words and card symbols."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from lessons.studio.describing import lesson_lines, step_lines, step_name
from lessons.studio.editor.actions import opened
from lessons.studio.editor.draft import Draft
from play.display.markup import plain

Data = Mapping[str, Any]
Lines = dict[str, str]


@dataclass(frozen=True)
class Change:
    """One step, or the lesson's own details."""

    name: str
    what: str  #: "added", "removed", "changed" or "moved"
    lines: list[tuple[str, SafeString]]


def changes(old: Data | None, new: Data) -> list[Change]:
    """Both are a lesson file's data. With no `old`, everything is added."""
    found = []
    if lines := compare(lesson_lines(old) if old else {}, lesson_lines(new)):
        found.append(Change("The lesson", "changed" if old else "added", lines))
    before, after = _steps(old), _steps(new)
    matcher = SequenceMatcher(None, list(before), list(after), autojunk=False)
    blocks = matcher.get_matching_blocks()
    in_order = {key for a, _, size in blocks for key in list(before)[a : a + size]}
    for key, (number, name, now) in after.items():
        was, _, then = before.get(key, (0, "", None))
        lines = compare_steps(then, now)
        what = "changed" if was else "added"
        if was and key not in in_order:
            what = what if lines else "moved"
            lines.insert(0, ("Place", _marked(f"Step {was}", f"Step {number}")))
        if lines:
            found.append(Change(f"Step {number}: {name}", what, lines))
    for key, (number, name, then) in before.items():
        if key not in after:
            found.append(
                Change(f"Former step {number}: {name}", "removed", compare_steps(then, None))
            )
    return found


def _steps(lesson: Data | None) -> dict[str, tuple[int, str, Draft]]:
    if lesson is None:
        return {}
    rules = lesson.get("rules", "classic")
    return {
        step["key"]: (number, step_name(step), opened(step, rules))
        for number, step in enumerate(lesson["steps"], 1)
    }


def compare_steps(old: Draft | None, new: Draft | None) -> list[tuple[str, SafeString]]:
    """Naming a card in the hand that it was being dealt to anyway is no change."""
    tables = [draft.table for draft in (old, new) if draft and draft.has_table]
    named = {card for table in tables for hand in table.hands.values() for card in hand}
    return compare(step_lines(old, named) if old else {}, step_lines(new, named) if new else {})


def compare(old: Lines, new: Lines) -> list[tuple[str, SafeString]]:
    pairs = ((label, old.get(label, ""), new.get(label, "")) for label in {**new, **old})
    return [(label, _marked(then, now)) for label, then, now in pairs if then != now]


def _marked(old: str, new: str) -> SafeString:
    return format_html_join("", "{}", ((part,) for part in _parts(old, new)))


def _parts(old: str, new: str) -> Iterator[SafeString]:
    before, after = re.findall(r"\S+\s*", f"{old} "), re.findall(r"\S+\s*", f"{new} ")
    for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind == "equal":
            yield plain("".join(after[c:d]))
            continue
        for tag, said, words in (("del", "removed", before[a:b]), ("ins", "added", after[c:d])):
            if words:
                html = '<{0}><span class="sr-only">{1}: </span>{2}</{0}> '
                yield format_html(html, tag, said, plain("".join(words).rstrip(" ")))
