import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lessons.core import files
from lessons.core.errors import LessonError
from lessons.core.files import read_lesson, write_lesson
from lessons.core.questions import question
from tests.lessons.builders import ASK, COVER, EXPLAIN, lesson_data, spec

HEAD = "format: 1\nslug: cafe\ntitle: Café\ncourse: basics\nsteps:\n"
SAVED = (
    HEAD
    + """\
  - key: count
    kind: ask
    text: How many?
    show:
      - hand: TS 2H
    answer: 4
  - key: legal
    kind: ask
    text: Is it?
    choices: [Yes, No]
    answer: No
"""
)


def refusal(content):
    with pytest.raises(LessonError) as raised:
        read_lesson(content, "mine.yaml")
    assert str(raised.value).startswith("mine.yaml: ")
    return str(raised.value)


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + SAVED.encode(),
        SAVED.replace("\n", "\r\n").encode(),
        SAVED.replace("\n", "\r").encode(),
        SAVED.encode("utf-16"),
        SAVED.encode("cp1252"),
        SAVED.replace("é", "e\u0301"),
        SAVED.replace("\n", "  \t\n"),
        SAVED.replace("  ", "\t"),
        SAVED.replace("  ", "\xa0\xa0"),
        SAVED.replace(" ", "\xa0"),
        f"```yaml\n{SAVED}```\n",
        f"Here is the lesson:\n\n```\n{SAVED}```\nEnjoy!",
        SAVED.replace("TS 2H", "10♠,  2♥"),
        SAVED.replace("TS 2H", "[10s, 2h]"),
        SAVED.replace("kind: ask", "Kind:  ASK"),
        f"---\n{SAVED}...\n",
    ],
    ids=lambda _: "",
)
def test_files_as_people_save_them_read_alike(content):
    assert read_lesson(content) == read_lesson(SAVED)


@pytest.mark.parametrize(
    "text",
    ["Play the 8♦.", "Lead 8♦ next", "8♦", "Is it K♥?", "Nobody played a ♠", "Take West's 10♣"],
)
def test_suits_lost_to_ansi_are_refused(text):
    saved = SAVED.replace("Is it?", text).encode("cp1252", errors="replace")
    assert "step 2 (legal)" in refusal(saved)
    assert "save it as UTF-8" in refusal(saved)


@pytest.mark.parametrize("text", ["Do you bid 4?", "3 or 4? Count first.", "Who has the K? Or ♠?"])
def test_a_real_question_mark_is_no_lost_suit(text):
    assert read_lesson(SAVED.replace("Is it?", text).encode()).steps[1].text == text


def test_an_export_that_looks_like_lost_suits_still_imports():
    lesson = spec({**EXPLAIN, "text": "Who has the K?"})
    assert read_lesson(write_lesson(lesson).encode()) == lesson


def test_no_and_4_stay_what_was_typed():
    lesson = read_lesson(SAVED)
    assert [question(lesson.step(n)).answers for n in (0, 1)] == [("4",), ("No",)]


@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("\n\t :#-'\"\xa0")))
def test_any_text_that_is_accepted_round_trips_exactly(text):
    try:
        lesson = spec({**EXPLAIN, "text": f"x{text}"}, summary=f"x{text}")
    except LessonError:
        return
    written = write_lesson(lesson)
    assert read_lesson(written.encode()) == lesson
    assert write_lesson(read_lesson(written)) == written


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": {"you": "1H"}}, "hands you: "),
        ({"hands": {"dummy": "AH"}}, "is not a seat"),
        ({"acept": "KH"}, "Did you mean accept?"),
        ({"kind": "quiz"}, "kind must be explain, ask or play"),
        ({"goal": "win"}, "is not a goal"),
        ({"rules": {"jokers": "yes"}}, "jokers"),
        ({"text": ["a"]}, "expected text"),
        ({"text": "x" * 4001}, "longer than 4,000"),
    ],
)
def test_an_error_names_the_step_and_the_cause(change, cause):
    with pytest.raises(LessonError) as raised:
        spec(EXPLAIN, {**COVER, **change})
    assert str(raised.value).startswith("step 2 (cover): ")
    assert cause in str(raised.value)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 8)}]\n" for n in range(1, 7)
)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("just words", "not a lesson"),
        ("title: x", "format is missing"),
        ("format: 2", "reads format 1"),
        (SAVED + "title: Again\n", "given twice"),
        (SAVED + "---\n" + SAVED, "one lesson"),
        (HEAD + "  - text: a: b\n", "Line 6 is not valid YAML"),
        (b"\x00\x81\x9d", "not text"),
        ("#" * (files.LARGEST_FILE + 1), "larger than 256 KB"),
        ("[" * 13 + "]" * 13, "nested more than 12"),
        ("[" * 100_000, "nest"),
        (BOMB, "more than 20,000 values"),
        ("a: &a x\nb: [" + "*a, " * 51 + "]", "more than 50 aliases"),
        ("a: &a [*a]", "refers to nothing"),
        (HEAD + "  - {}\n" * 61, "at most 60 steps"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    assert cause in refusal(content)


def test_a_tag_is_never_run():
    lesson = read_lesson(SAVED.replace("Is it?", "!!python/name:os.getcwd Is it?"))
    assert lesson.steps[1].text == "Is it?"


def test_keys_differ_and_the_quiz_keeps_its_address():
    with pytest.raises(LessonError, match="steps 1 and 2 have the same key"):
        spec(ASK, ASK)
    with pytest.raises(LessonError, match="is taken"):
        files.parse_lesson(lesson_data(slug="placement"))


def test_the_digest_follows_content_and_not_the_address():
    assert spec().digest == spec(slug="moved", course="nil").digest != spec(title="Other").digest
