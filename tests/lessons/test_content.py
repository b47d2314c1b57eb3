"""The shipped lessons' shape. `spades lessons check` checks what they teach."""

import random

import pytest

from engine.coach import Concept
from engine.coach.handcount import counted_bid
from engine.legal import legal_moves
from engine.public import Phase
from lessons import commentary
from lessons.core import checker, hindsight, hints
from lessons.core.files import read_lesson, write_lesson
from lessons.core.progress import Status, Tone
from lessons.core.runner import Run
from lessons.core.schema import Ask, Play
from lessons.core.sitting import Sitting
from lessons.placement import quiz
from tests.lessons.learners import ADVANCED, COURSES, SHIPPED, right_action, shipped, wrong_action


@pytest.mark.parametrize("slug", SHIPPED)
def test_a_lesson_meets_the_bar_and_round_trips(slug):
    lesson = shipped(slug)
    assert lesson.slug == slug
    assert slug in COURSES[lesson.course]
    assert lesson.summary
    assert 3 <= lesson.minutes <= 8
    assert len(lesson.steps) >= 6
    assert lesson.interactive_steps >= 4
    assert any(isinstance(step, Play) for step in lesson.steps)
    replies = [step.wrong for step in lesson.steps if isinstance(step, Ask)]
    replies += [d.wrong for step in lesson.steps if isinstance(step, Play) for d in step.decisions]
    assert any(replies)
    assert read_lesson(write_lesson(lesson)) == lesson


@pytest.mark.parametrize("slug", ADVANCED)
def test_an_advanced_lesson_refuses_its_typical_mistakes_and_can_be_finished(slug):
    sitting = Sitting.at(shipped(slug))
    while not sitting.finished:
        assert sitting.progress.status is not Status.FAILED, f"The hints miss {sitting.step.key}"
        if wrong := wrong_action(sitting):
            assert sitting.act(*wrong).progress.tone is Tone.WRONG
        sitting = sitting.act(*right_action(sitting))
    assert sitting.stars == 3


@pytest.mark.parametrize("slug", ["first-bid", *COURSES["bidding"]])
def test_the_lessons_that_teach_the_count_accept_the_bid_that_the_coach_counts(slug):
    lesson = shipped(slug)
    steps = map(lesson.step, range(len(lesson.steps)))
    runs = [Run.start(step) for step in steps if isinstance(step, Play)]
    bids = [run for run in runs if run.view.phase is Phase.BIDDING]
    refused = {run.step.key for run in bids if counted_bid(run.view) not in run.decision.accept}
    assert len(bids) >= 4
    assert refused <= {"with-the-spades"}  # It teaches where the count goes wrong.


def test_the_catalogue_lists_exactly_the_shipped_lessons():
    assert sorted(slug for slugs in COURSES.values() for slug in slugs) == SHIPPED


def test_every_concept_has_its_lesson_in_the_catalogue():
    listed = {slug for slugs in COURSES.values() for slug in slugs}
    assert {concept.lesson for concept in Concept} <= listed


def test_the_placement_quiz_is_sound():
    assert [problem for problem in checker.check(quiz()) if not problem.warning] == []
    assert {step.key.rpartition("-")[0] for step in quiz().steps} <= set(COURSES)


@pytest.mark.parametrize("bid", [0, 1, 4, 13])
def test_the_first_hand_copes_with_any_bid_and_cards(bid):
    lesson, rng = shipped("first-hand"), random.Random(bid)
    index = [step.key for step in lesson.steps].index("the-hand")
    sitting = Sitting.at(lesson, index).act("move", [str(bid)])
    while sitting.progress.status is Status.OPEN or sitting.run.paused:
        assert any(commentary.play_words(sitting.run).texts)
        if sitting.run.may_move:
            sitting = sitting.act("move", [rng.choice(legal_moves(sitting.run.view))])
        else:
            sitting = sitting.act("next")
    view, told = sitting.run.view, commentary.play_words(sitting.run).texts[0]
    assert (view.bids[0], len(view.tricks), sitting.slipped) == (bid, 13, set())
    for item in view.score.sides[0].items:
        assert item.label in told
        assert item.detail in told


def guided_hand(choose):
    """The first hand at its debrief, and all that the coach said on the way."""
    lesson, said = shipped("first-hand"), []
    sitting = Sitting.at(lesson, len(lesson.steps) - 1)
    while not sitting.progress.debriefing:
        said += commentary.play_words(sitting.run).texts
        move = [str(choose(sitting.run))] if sitting.run.may_move else []
        sitting = sitting.act("move" if move else "next", move)
    return sitting, " ".join(said)


def test_the_first_hand_introduces_each_label_once_and_ends_on_its_own_result():
    sitting, said = guided_hand(hints.advised)
    for label in ("**D**", "**Nil**", "**0 / ", "**Us**", "**bags**", "**Made**"):
        assert said.count(label) == 1, label
    result, well, to_try = commentary.play_words(sitting.run).texts
    assert result.endswith(f"took {sitting.run.view.taken[0]}.")
    assert "At trick" in well
    assert "Choose each card" in to_try
    assert (sitting.act("next").finished, sitting.act("next").stars) == (True, 3)


def test_random_play_in_the_first_hand_loses_a_star_and_gets_its_costliest_move():
    rng = random.Random(0)
    sitting, _ = guided_hand(lambda run: rng.choice(legal_moves(run.view)))
    grades = [choice.grade for choice in hindsight.choices(sitting.run)]
    costliest = max(grades, key=lambda grade: grade.loss)
    assert hints.for_beginner(costliest.reason) in commentary.play_words(sitting.run).texts[-1]
    assert sitting.act("next").stars == 2
