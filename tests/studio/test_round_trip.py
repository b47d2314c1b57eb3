"""The editor understands everything that a lesson file can say."""

import os
import random

import pytest

from lessons import publishing, shipping
from lessons.core.files import parse_step, read_lesson, read_path
from lessons.core.questions import question
from lessons.core.schema import Ask, Play
from lessons.studio.editor.actions import opened
from lessons.studio.editor.draft import step_data
from tests.studio.teacher import CARD_CODE, Editor

SHIPPED = sorted(shipping.CONTENT.glob("*.yaml"))
UNUSUAL = read_lesson("""
format: 1
slug: unusual
title: Unusual
course: nil
rules: {preset: jjdd, blind_nil: yes}
steps:
  - {key: loose, kind: ask, text: A, choices: ["{score 4 6}", "Sixty."], answer: "42",
     wrong: {sixty: "No."}}
  - {key: numbers, kind: ask, text: "Two\\n\\nparagraphs", answer: [3, 4], wrong: {"5, 6": High.}}
  - {key: offered, kind: ask, text: C, cards: BJ 2D AH, answer: BJ 2D, wrong: {2D AH: Look.}}
  - {key: table, kind: explain, text: D, rules: cutthroat, table: {scores: {west: -40}}}
  - key: score
    kind: ask
    text: E
    compute: score 4 6
    show: [{score: {bids: {you: nil, partner: 4}, tricks: {you: 0, partner: 5}, blind: you}}]
  - key: blind
    kind: play
    text: F
    scores: {you: 120, east: 300}
    bids: {west: 3, partner: 4, east: 3}
    decisions: [{accept: look}, {accept: 3 4, wrong: {nil 1: Too low.}}]
    goal: make, bags 2
  - {key: cost, kind: play, text: G, hands: {you: KH 4H}, played: 9H, accept: KH, watch: 4H,
     wrong: {4H: "It costs {cost 4H}."}, voids: {west: clubs}, taken: {east: 3, west: 2},
     gone: AH, broken: no, seed: 4}
""")


def meaning(step):
    """A step as a learner meets it, however its answers are spelled and grouped."""
    data = step.to_json()
    if isinstance(step, Ask):
        asked = question(step)
        data |= {"answer": set(asked.answers), "wrong": asked.replies, "pick": asked.form}
    if isinstance(step, Play):
        for written, decision in zip(data.get("decisions", ()), step.decisions, strict=True):
            written["wrong"] = decision.replies
    return data


@pytest.mark.parametrize("path", [*SHIPPED, None], ids=lambda path: path and path.stem)
def test_a_step_written_back_by_the_editor_means_the_same(path):
    spec = read_path(path) if path else UNUSUAL
    for index, step in enumerate(spec.steps):
        data = step_data(opened(step.to_json(), spec.rules))
        again = parse_step({**data, "key": step.key, "rules": data.get("rules", spec.rules)})
        assert meaning(again) == meaning(spec.step(index))


def sample():
    """Every shipped step with STUDIO_THOROUGH=1, which takes minutes; else a few."""
    every = os.environ.get("STUDIO_THOROUGH")
    for path in SHIPPED if every else SHIPPED[::5]:
        spec = read_path(path)
        steps = spec.steps if every else [random.Random(path.stem).choice(spec.steps)]
        yield pytest.param(spec, [step.key for step in steps], id=path.stem)
    yield pytest.param(UNUSUAL, [step.key for step in UNUSUAL.steps], id="unusual")


@pytest.mark.parametrize(("spec", "keys"), list(sample()))
@pytest.mark.sweep
def test_a_step_opens_without_card_codes_and_saves_unchanged(
    author, blank, hasty_coach, spec, keys
):
    publishing.set_draft(blank, spec)
    for key in keys:
        editor = Editor(author, blank, key)
        for tab in ("tab:play", "tab:answers", "tab:goal", None):
            assert not CARD_CODE.findall(editor.page.text), key
            assert editor.context["faults"] == [], key
            if tab in editor.page.buttons:
                editor.press(tab)
        assert editor.save().said == "Saved in the draft."
    assert publishing.draft_digest(blank) == spec.digest


@pytest.mark.parametrize(
    ("data", "fields", "fault"),
    [
        (
            {"kind": "explain", "show": [{"trick": "", "caption": "Soon"}, {"hand": "AS"}]},
            {"show.0.caption": "Soon", "show.0.leader": ""},
            "Choose the cards of picture 1, or remove it.",
        ),
        (
            {"kind": "ask", "text": "Q ", "choices": ["Yes", ""], "wrong": {"": "Why?"}},
            {"text": "Q", "options.0.value": "Yes", "options.1.reply": "Why?"},
            "Write at least two choices.",
        ),
        (
            {"kind": "ask", "text": "Q", "cards": "AS KH", "pick": "one", "wrong": {"KH": "Low."}},
            {"form": "card", "options.1.reply": "Low."},
            "Mark a right answer.",
        ),
        (
            {"kind": "play", "teaches": "judgement", "dealer": "east", "bids": {"you": 2}},
            {"table.bids.you": "2"},
            "Write what the learner reads.",
        ),
    ],
)
def test_an_unfinished_step_stored_by_the_first_release_opens(author, blank, data, fields, fault):
    blank.steps.create(key="old", data=data)
    editor = Editor(author, blank, "old")
    assert fields.items() <= editor.page.fields.items()
    assert fault in editor.context["faults"]
    assert editor.save().stored == data
