"""The shipped hands as a learner meets them. `spades lessons check` proves each of them."""

import os
from collections import Counter

import pytest

from engine.exercise import Status
from lessons.core import checker
from lessons.core.files import read_path
from lessons.core.layouts import layouts_of
from lessons.core.sitting import Sitting
from lessons.core.validator import step_fault
from tests.hands.players import FILES, hand, played
from tests.lessons.builders import after, step
from tests.lessons.learners import SHIPPED


def test_there_are_twelve_hands_a_grade_with_every_goal_and_a_lesson_behind_each():
    lessons = [read_path(path) for path in FILES]
    assert set(Counter(lesson.course for lesson in lessons).values()) == {12}
    assert len({lesson.title for lesson in lessons}) == len(lessons) == 60
    steps = [lesson.steps[0] for lesson in lessons]
    assert len({each.goal[0].aim for each in steps}) == 5
    assert all(each.to_master.skill in SHIPPED and each.to_master.layouts for each in steps)


@pytest.mark.parametrize(
    "path", FILES if os.environ.get("EVERY_HAND") else FILES[::7], ids=lambda path: path.stem
)
@pytest.mark.sweep
def test_the_plan_wins_and_each_trap_loses_is_explained_and_can_be_mended(path):
    start = Sitting.at(read_path(path))
    assert after(played(start), "next", "next").stars == 3
    for trap in start.step.to_master.traps:
        lost = after(played(start, trap), "why")
        assert lost.progress.status is Status.FAILED
        assert lost.progress.reply.startswith(f"At trick {trap.trick} ")
        assert lost.progress.reply.endswith(trap.why)
        mended = after(played(after(lost, "next")), "next", "next")
        assert (mended.finished, mended.stars) == (True, 1)


def test_a_card_that_would_get_away_with_it_meets_the_layout_that_punishes_it():
    start = Sitting.at(hand("2-12"))
    trap, layouts = start.step.to_master.traps[0], layouts_of(start.step)
    assert played(start).run.state.dealt == layouts.rounds[0].dealt
    assert played(start, trap).run.state.dealt != layouts.rounds[0].dealt
    assert "isn't punished" in fault("2-12", layouts=[])


def test_the_hints_are_a_nudge_and_then_the_card_or_the_truth():
    start = Sitting.at(hand("1-01"))
    assert after(start, "hint").progress.hint == start.step.failure
    assert after(start, "hint", "hint").progress.hint == "Try the Q♥."
    assert "slipped away" in after(start, "move 4H", "next", "hint", "hint").progress.hint


@pytest.mark.parametrize("back", ["undo", "retry"])
def test_taking_cards_back_spoils_a_first_try(back):
    assert after(Sitting.at(hand("1-01")), "move QH", back).progress.slips == 1


def test_the_plan_is_shown_only_at_the_end_and_a_hand_cannot_be_skipped():
    start = Sitting.at(hand("1-02"))
    assert after(start, "plan") == start
    lost = after(start, "move 4C")
    assert after(lost, "skip") == lost
    assert after(lost, "plan").progress.debriefing
    assert after(lost, "plan", "next").run.view == start.run.view


def test_the_authors_reason_is_kept_for_the_position_that_it_was_written_for():
    start = Sitting.at(hand("2-02"))
    trap = start.step.to_master.traps[0]
    other = trap.model_copy(update={"cards": ("7C",)})
    reply = after(played(start, other), "why").progress.reply
    assert "At trick 2 you played the 7♣. The way to the goal was **the K♣**." in reply
    assert trap.why not in reply


def changed(name, fields, parts):
    data = hand(name).steps[0].to_json()
    return step(data, **fields, to_master=data["to_master"] | parts)


def fault(name, fields=(), **parts):
    return step_fault(changed(name, dict(fields), parts))


@pytest.mark.parametrize(
    ("fields", "parts", "cause"),
    [
        ({}, {"layouts": [{"swap": "AC"}]}, "Layout 2: name different cards in pairs"),
        ({}, {"layouts": [{"swap": "AH AC"}]}, "the A♥ isn't in a hidden hand"),
        ({}, {"layouts": [{"swap": "AC AS"}]}, "East holds both"),
        ({}, {"plan": "4H"}, "The plan's 4♥, at trick 1, loses the goal."),
        ({}, {"plan": "2C"}, "The plan's 2♣, at trick 1, can't be played."),
        ({}, {"traps": [{"trick": 1, "cards": "QH", "why": "No."}]}, "isn't punished"),
        ({}, {"traps": [{"trick": 1, "cards": "4H"}]}, "say why it fails"),
        ({}, {"traps": [{"trick": 14, "cards": "4H", "why": "No."}]}, "doesn't play"),
        ({"goal": "no-bags"}, {}, "The goal of a hand to master"),
        ({"narrate": True}, {}, "the learner plays freely"),
        ({"rules": "solo"}, {}, "needs rules with partners"),
        ({"played": "2H KH TH 4H"}, {"plan": "", "traps": []}, "No way of playing reaches"),
    ],
)
def test_a_hand_that_does_not_do_what_its_author_says_is_refused(fields, parts, cause):
    assert cause in fault("1-01", fields, **parts)


def test_the_checker_warns_of_a_hand_that_belies_its_bid_or_names_no_mistake():
    bids = {"you": 0, "west": 6, "partner": 4, "east": 3}
    found = list(checker.check_step(changed("1-01", {"bids": bids}, {"traps": []})))
    assert all(warning for _, warning in found)
    assert "No tempting mistake" in found[0][0]
    assert "In layout 1, West bid 6 on a hand that counts as 2" in found[1][0]
