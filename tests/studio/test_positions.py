"""Starting a lesson from a position in a review."""

import random
from dataclasses import replace

import pytest
from django.urls import reverse

from engine.game import Game
from engine.legal import honest_moves
from engine.moves import LOOK
from engine.record import write_record
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, PRESETS
from lessons import publishing
from lessons.models import Lesson
from lessons.studio.editor import recording
from lessons.studio.editor.faults import faults
from lessons.studio.positions import draft_from, moment
from tests.studio.teacher import words

RULES = {name: rules for name, rules in PRESETS.items() if rules.bidding != "team"}
RULES["blind"] = replace(CLASSIC, blind_nil=True)


def finished_round(rules):
    rng = random.Random(3)
    scores = [120, -40, 60, 0][: len(rules.sides)]
    state = Round.start(rules, shuffled_hands(rules, rng), 2, scores, [7, 1, 0, 0][: len(scores)])
    while state.turn is not None:
        moves = honest_moves(state.view(state.turn))
        state = state.play(LOOK if LOOK in moves else rng.choice(moves[:5]))
    return state


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize(("seat", "step"), [(1, 0), (2, 21), (0, 999)])
@pytest.mark.sweep
def test_the_learner_meets_what_the_reviewed_seat_met(hasty_coach, name, seat, step):
    played = finished_round(RULES[name])
    draft, then = draft_from(played, seat, step), moment(played, seat, step)[0].view(seat)
    assert faults(draft) == []
    now = recording.runs(draft)[-1].view
    assert (now.hand, now.plays, now.rules) == (then.hand, then.plays, then.rules)
    assert now.bids == then.bids[seat:] + then.bids[:seat]
    assert (now.scores[0], now.bags[0]) == (then.scores[then.side], then.bags[then.side])


def test_a_review_position_becomes_a_draft_that_can_be_published(author, lesson):
    record = write_record(Game(CLASSIC, (finished_round(CLASSIC),)))
    source = {"record": record, "seat": 1, "step": 14}
    url = reverse("studio:from-position")
    assert "Its first step is this position: trick" in words(author.post(url, source))
    assert Lesson.objects.count() == 1
    details = {"title": "From my game", "course": lesson.course_id, "minutes": 3}
    editor = author.post(url, source | details, follow=True)
    assert editor.context["draft"].decisions[0].right
    assert publishing.publish(Lesson.objects.get(slug="from-my-game")).step_count == 1


def test_a_broken_record_gets_its_cause(author):
    source = {"record": "hello", "seat": 0, "step": 0}
    response = author.get(reverse("studio:from-position"), source, follow=True)
    assert "A game record starts with" in words(response)
