from unittest.mock import Mock

import pytest

from lessons.core import staging
from lessons.core.checker import check, check_step
from lessons.core.validator import step_fault, validate, within_budget
from tests.lessons.builders import ASK, COVER, EXPLAIN, GOAL, spec, step

TWO_WINNERS = {"hands": {"you": "QS 8S KH QH 4H 5C 7D"}, "watch": None}
NO_CHOICE = {"hands": {"you": "QS 8S KH QH 9C 5C 7D"}, "watch": None, "wrong": None}


@pytest.mark.parametrize("base", [EXPLAIN, ASK, COVER, GOAL])
def test_a_sound_step_passes(base):
    assert list(check_step(step(base))) == []


@pytest.mark.parametrize(
    ("base", "change", "cause"),
    [
        (EXPLAIN, {"text": "You need {needed}."}, "{needed} means nothing here"),
        (EXPLAIN, {"text": "That is {score 4 x}."}, "can't be computed"),
        (EXPLAIN, {"show": [{"hand": "AH", "mark": "KH"}]}, "isn't in that picture"),
        (ASK, {"answer": "AH"}, "The answer is 9C, not AH"),
        (ASK, {"wrong": {"9C": "No."}}, "both a right answer and a wrong one"),
        (ASK, {"wrong": {"AS": "No."}}, "not among the cards on offer"),
        (COVER, {"accept": "QS"}, "The right answer Q♠ is illegal"),
        (COVER, {"wrong": {"2H": "No."}}, "isn't in your hand"),
        (COVER, {"script": "4H"}, "isn't accepted"),
        (COVER, {"success": "You score {points}."}, "{points} means nothing here"),
        (GOAL, {"goal": "cover"}, "It needs a Nil bid"),
    ],
)
def test_a_step_that_cannot_be_played_says_why(base, change, cause):
    assert cause in step_fault(step(base, **change))


@pytest.mark.parametrize(
    ("base", "change", "cause", "warning"),
    [
        (COVER, {"accept": "4H", "wrong": None, "watch": None}, "4♥ is accepted but loses", False),
        (COVER, {**TWO_WINNERS, "wrong": {"QH": "No."}}, "Q♥ is called wrong", False),
        (COVER, TWO_WINNERS, "accepted from a learner: Q♥", True),
        (COVER, NO_CHOICE, "can't go wrong", False),
        (COVER, {**NO_CHOICE, "teaches": "convention", "watch": "QH"}, "costs nothing", False),
        (
            COVER,
            {"hands": {"you": "QS KH QH JH 4H 5C 7D"}, "accept": "QH", "teaches": "rule"},
            "A rule's answers must be exactly",
            False,
        ),
        (GOAL, {"goal": "tricks 5"}, "reached the goal", False),
        (EXPLAIN, {"text": "A Nil is worth 100 points."}, "is typed in", True),
        (ASK, {"text": "East led a club."}, "East led, but West did", True),
    ],
)
def test_wrong_teaching_is_found(base, change, cause, warning):
    found = list(check_step(step(base, **change)))
    assert [only_warns for text, only_warns in found if cause in text] == [warning], found


@pytest.mark.parametrize("find", [validate, check])
def test_sixty_positions_that_cannot_be_dealt_are_refused_after_two(find, monkeypatch):
    fills = Mock(wraps=staging.fill)
    monkeypatch.setattr(staging, "fill", fills)
    voids = dict.fromkeys(["west", "partner", "east"], "clubs")
    tables = [{"voids": voids, "hands": {"you": "AH"}, "seed": seed} for seed in range(60)]
    lesson = spec(*({**EXPLAIN, "key": f"s{n}", "table": t} for n, t in enumerate(tables)))
    causes = [problem.cause.split(",")[0].split(".")[0] for problem in find(lesson)]
    assert causes == ["No deal fits this position"] * 2 + ["Checking stopped here"]
    assert {call.args[0].seed for call in fills.call_args_list} == {0, 1}


def test_hundreds_of_decisions_are_more_than_one_lesson_may_have_checked():
    whole_hand = {"kind": "play", "text": "Play.", "decisions": [{"accept": "legal"}] * 13}
    lesson = spec(*({**whole_hand, "key": f"s{n}", "leader": "you"} for n in range(60)))
    checked, [problem] = within_budget(lesson, range(60))
    assert (len(checked), problem.step) == (14, 15)
