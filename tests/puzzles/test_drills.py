import random
from dataclasses import replace
from datetime import timedelta

import pytest
from django.test import Client

from engine import coach
from engine.position import position_from_json
from engine.rules import CLASSIC, PRESETS, Renege
from lessons.puzzles import drills
from lessons.puzzles.models import Drill
from play.review.analysis import analyse, position_of
from play.web import limits
from tests.games import deal, random_states
from tests.puzzles.hands import random_hand, reviewed_hand, stored_hand
from tests.puzzles.solving import Page, a_puzzle, miss, worst

pytestmark = pytest.mark.django_db
MISTAKES = "/puzzles/mistakes/"


def test_a_reviewed_hands_costliest_errors_become_drills(client, player):
    hand = reviewed_hand(player, random_hand(1))
    errors = {position_of(hand.round, made).view(0): made for made in hand.review.errors}
    drilled = [errors[position_from_json(d.position)] for d in player.drills.order_by("pk")]
    assert 0 < len(drilled) <= drills.MOST_A_HAND
    assert drilled[0].cost == max(made.cost for made in errors.values())

    page = Page(client, MISTAKES)
    assert "From one of your games" in page.text
    assert "Try again" in page.press(move=drilled[0].move).text
    assert "That’s it" in page.press(move=drilled[0].grade.better).text


def test_a_hand_that_doesnt_count_makes_no_drill(player):
    assert reviewed_hand(player, random_hand(1), counts=False).errors
    assert not player.drills.exists()


def test_right_answers_space_a_drill_out_and_a_miss_brings_it_back(client, player, wait, now):
    puzzle = a_puzzle()
    miss(client, puzzle)

    def gap_after(move):
        Page(client, MISTAKES).press(move=move)
        gap = Drill.objects.get().due - now()
        assert "All caught up" in Page(client, MISTAKES).text
        wait(seconds=gap.total_seconds())
        return gap

    gaps = [gap_after(puzzle.answers[0]) for _ in range(3)]
    assert timedelta(days=1) <= gaps[0] < gaps[1] < gaps[2]
    assert gap_after(worst(puzzle)) == timedelta(minutes=10)


def test_only_the_first_try_schedules_a_drill(client):
    puzzle = a_puzzle()
    miss(client, puzzle)
    page, other_tab = Page(client, MISTAKES), Page(client, MISTAKES)
    page.press(move=worst(puzzle)).press(move=puzzle.answers[0])
    other_tab.press(move=puzzle.answers[0])
    assert Drill.objects.get().tries == 1
    assert "Back in 10 minutes" in page.text


def test_going_back_to_a_missed_drill_doesnt_turn_it_into_a_right_answer(client):
    puzzle = a_puzzle()
    miss(client, puzzle)
    address = Page(client, MISTAKES).press(action="answer").address
    assert "Back in 10 minutes" in Page(client, address).press(move=puzzle.answers[0]).text
    assert Drill.objects.get().tries == 1


def test_practising_early_takes_each_drill_in_turn(client):
    for number in range(2):
        miss(client, a_puzzle(skip=number))
    seen = [Page(client, f"{MISTAKES}?early=1").press(action="answer").address for _ in range(4)]
    assert seen[0] == seen[2] != seen[1] == seen[3]


def test_nobody_else_can_open_a_drill(client):
    miss(client, a_puzzle())
    url, stranger = Drill.objects.get().get_absolute_url(), Client()
    miss(stranger, a_puzzle(skip=1))
    assert stranger.get(url).status_code == 404
    assert Client().post(url, {"action": "answer"}).status_code == 404


@pytest.mark.parametrize("rules", [*PRESETS.values(), replace(CLASSIC, renege=Renege.FORFEIT)])
@pytest.mark.sweep
def test_a_drill_can_be_solved_under_any_rules(client, player, rules):
    state = random.Random(0).choice(list(random_states(rules, 3))[20:40])
    view = state.view(state.turn)
    drills.add(player, [view], Drill.Source.HAND)
    assert Page(client, MISTAKES).press(move=coach.hint(view).move).result == "solved"


def test_a_blind_decision_is_drilled_without_showing_the_cards(client, player):
    view = deal(rules=replace(CLASSIC, blind_nil=True), scores=(0, 200)).view(0)
    drills.add(player, [view], Drill.Source.HAND)
    page = Page(client, MISTAKES)
    assert 'data-action="look"' in page.html
    assert page.press(move=coach.hint(view).move).result == "solved"
    assert "data-card=" not in page.html


def test_the_page_waits_for_hands_under_review(client, player):
    assert "No mistakes to mend" in Page(client, MISTAKES).text
    hand, polled = stored_hand(player, random_hand(1)), {"HX-Request": "true"}
    assert "Looking through your hands" in Page(client, MISTAKES).text
    assert "HX-Refresh" not in client.get(MISTAKES, headers=polled)
    analyse(hand.pk)
    assert client.get(MISTAKES, headers=polled)["HX-Refresh"] == "true"


def test_past_the_limit_on_hints_a_drill_is_refused_and_unchanged(client, player, monkeypatch):
    drills.add(player, [deal().view(0)], Drill.Source.HAND)
    monkeypatch.setattr(limits, "HINTS", limits.Rate(1, 3600, "hint an hour"))
    page = Page(client, MISTAKES).press(action="hint")
    assert client.post(page.address, page.form(move=3)).status_code == 429
    assert Drill.objects.get().tries == 0
