"""Requests with their right replies. Many are faults that other Spades programs have had."""

import json
from pathlib import Path

import pytest

from engine.protocol import Engine

LINES = Path(__file__).with_name("rule_cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=[case["why"] for case in CASES])
def test_case(case):
    reply = Engine().answer_line(json.dumps(case["request"]))
    assert {key: reply.get(key) for key in case["reply"]} == case["reply"], reply


@pytest.mark.parametrize("case", CASES, ids=[case["why"] for case in CASES])
def test_case_holds_from_every_seat(case):
    request, expected = case["request"], case["reply"]
    players = len(request["bids"])
    for steps in range(1, players):
        moved = {key: turned(key, value, steps, players) for key, value in request.items()}
        reply = Engine().answer(moved)
        for key, value in expected.items():
            assert reply[key] == turned(key, value, steps, players)


def turned(key, value, steps, players):
    """A request's or a reply's value, after everyone has moved `steps` seats to the left."""
    if key in ("bids", "tricks", "blind", "scores", "bags", "points"):
        return [value[(index - steps) % len(value)] for index in range(len(value))]
    if key in ("seat", "dealer"):
        return (value + steps) % players
    if key == "winner" and value is not None:
        return (value + steps) % (2 if players == 4 else players)
    return value
