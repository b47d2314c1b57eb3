"""The line protocol's errors and limits, through a real process."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol import LONGEST_LINE, Engine
from engine.round import Round
from engine.rules import CLASSIC, OPTIONS
from tests.engine.test_position import POSITION

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "engine.cli"]
SCORE = {"ask": "score", "bids": [3, 3, 3, 3], "tricks": [4, 3, 3, 3]}
GOOD = json.dumps(SCORE).encode()
BAD_LINES = [
    (b"hello", "Bad JSON"),
    (b"", "Bad JSON"),
    (b'{"ask": "score"', "Bad JSON"),
    (b'"\xff\xfe"', "Bad JSON"),
    (b"[" * 30_000, "nested too deeply"),
    (b"9" * 5000, "Bad JSON"),
    (b"[]", "JSON object"),
    (b'{"ask": "dance"}', "Unknown ask 'dance'"),
    (b'{"ask": "\\ud800"}', "Unknown ask"),
    (b'{"ask": "score", "rules": {"bord": 4}}', "Unknown option 'bord'"),
    (b'{"ask": "score", "bids": [NaN]}', "bids: nan is not a whole number"),
    (json.dumps(SCORE | {"tricks": [3] * 4}).encode(), "add up to 12"),
    (json.dumps(POSITION | {"ask": "legal", "seat": 2}).encode(), "not seat 2's"),
    (json.dumps(POSITION | {"ask": "grade", "move": "AS"}).encode(), "aren't broken"),
    (json.dumps(POSITION | {"ask": "grade"}).encode(), '"move" is missing'),
    (json.dumps(POSITION | {"ask": "show", "move": 3}).encode(), "move: 3 is not a card"),
    (GOOD.ljust(LONGEST_LINE + 1), "64 KiB"),
    (GOOD.ljust(LONGEST_LINE + 2), "64 KiB"),
    (b"x" * 3_000_000, "64 KiB"),
]


@pytest.fixture(scope="module")
def ask():
    """Send a line and wait for its reply, which comes only if the process flushes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(COMMAND, cwd=ROOT, **pipes) as process:

        def exchange(line):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        yield exchange


@pytest.mark.parametrize(("line", "cause"), BAD_LINES, ids=[cause for _, cause in BAD_LINES])
def test_a_bad_line_gets_one_error_and_the_process_reads_on(ask, line, cause):
    assert cause in ask(line)["error"]
    assert ask(GOOD)["points"] == [61, 60]


@pytest.mark.parametrize(
    "line",
    [GOOD.ljust(LONGEST_LINE), GOOD.ljust(LONGEST_LINE) + b"\r", b"\xef\xbb\xbf" + GOOD],
    ids=["at the limit", "at the limit with CRLF", "byte order mark"],
)
def test_lines_that_are_odd_but_good(ask, line):
    assert ask(line)["points"] == [61, 60]


def test_end_of_input_ends_the_process_after_an_unfinished_line():
    done = subprocess.run(COMMAND, cwd=ROOT, input=GOOD + b"\n" + GOOD, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [json.loads(line)["bags"] for line in done.stdout.splitlines()] == [[1, 0]] * 2


def test_the_documented_examples_get_their_replies():
    lines = (ROOT / "docs/protocol.md").read_text(encoding="utf-8").splitlines()
    requests = [line[2:] for line in lines if line.startswith("> ")]
    replies = [json.loads(line[2:]) for line in lines if line.startswith("< ")]
    assert requests
    assert [Engine().answer_line(request) for request in requests] == replies


def test_show_plays_one_imagined_deal_out_twice():
    reply = Engine().answer(POSITION | {"ask": "show", "move": "3C"})
    advised = Engine().answer(POSITION | {"ask": "hint"})["move"]
    assert sorted(reply["hands"][0]) == sorted(POSITION["hand"])
    for line, first in ((reply["advised"], advised), (reply["instead"], "3C")):
        assert line[0] == first
        assert Round.start(CLASSIC, reply["hands"], 3).play(*POSITION["bids"], *line).score


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3)
values = (
    scalars | st.lists(scalars, max_size=5) | st.dictionaries(st.sampled_from(OPTIONS), scalars)
)
keys = st.sampled_from(
    [
        *POSITION,
        "rules",
        "tricks",
        "scores",
        "bags",
        "blind",
        "target",
        "sets",
        "hand_number",
        "offers",
        "gave",
        "received",
    ]
)


@settings(max_examples=300)
@given(st.sampled_from([SCORE, POSITION | {"ask": "legal"}]), keys, values)
def test_any_value_under_any_key_gets_an_answer_or_a_short_error(base, key, value):
    reply = Engine().answer_line(json.dumps(base | {key: value}))
    assert "points" in reply or "legal" in reply or len(reply["error"]) < 400
