import pytest
from django.contrib.auth.models import User
from django.test import Client

from engine.legal import legal_moves
from lessons import practice
from lessons.puzzles import runs
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.models import Drill, Run, RunStep, Solver
from lessons.puzzles.ratings import NEW_SOLVER
from play.models import Player
from play.web.identity import merge
from spades_site.accounts.data import export
from tests.puzzles.solving import Page, a_puzzle, solve, worst
from tests.tables import guest

pytestmark = pytest.mark.django_db


def start(client, pace=180):
    return Page(client, client.post("/puzzles/run/", {"pace": pace}).url)


def shown(page):
    return shipped()[page.context["step"].puzzle]


def right(page, times=1):
    for _ in range(times):
        page.press(move=shown(page).answers[0])
    return page


def result(page):
    return Page(page.client, Run.objects.latest("pk").get_absolute_url())


def test_the_puzzles_get_harder_and_the_server_ends_the_run(client, player, wait):
    page = start(client)
    first, address = shown(page), page.address
    assert first.id not in page.html
    wait(seconds=179)
    right(page, 12)
    assert page.context["milliseconds_left"] == 1000
    assert shown(page).rating > first.rating
    assert len(set(RunStep.objects.values_list("puzzle"))) == 13
    wait(seconds=1)
    right(page)
    assert "Time’s up: 12 right" in Page(client, address).text
    assert practice.streak(player).today
    assert not Solver.objects.exists()


def test_the_third_miss_ends_it_and_each_miss_gets_its_reason(client):
    page = right(start(client))
    for _ in range(3):
        page.press(move=worst(shown(page)))
    page = result(page)
    assert "Three misses: 1 right" in page.text
    assert len(page.context["misses"]) == Drill.objects.count() == 3
    assert all(len(miss.reason) > 20 for miss in page.context["misses"])
    assert page.text.count("You chose") == 3


def test_a_reload_or_a_second_start_keeps_the_clock_the_score_and_the_puzzle(client, wait):
    page = right(start(client))
    wait(seconds=100)
    for again in (Page(client, page.address), start(client, pace=0)):
        assert shown(again) is shown(page)
        assert (again.context["run"].score, again.context["time_left"]) == (1, "1:20")
    assert "under way" in Page(client, "/puzzles/run/").text


def test_a_second_tab_cant_answer_again(client):
    page = start(client)
    other_tab, puzzle = Page(client, page.address), shown(page)
    page.press(move=worst(puzzle))
    other_tab.press(move=puzzle.answers[0])
    assert "answered already" in other_tab.text
    assert shown(other_tab) is shown(page)
    assert Run.objects.values_list("score", "misses").get() == (0, 1)


def test_an_illegal_card_costs_nothing(client):
    page, puzzle = start(client), a_puzzle()
    RunStep.objects.update(puzzle=puzzle.id)
    page.press(move=next(c for c in puzzle.view.hand if c not in legal_moves(puzzle.view)))
    assert "data-notice" in page.html
    assert (shown(page), Run.objects.get().misses) == (puzzle, 0)


def test_each_pace_has_its_own_best(client, wait):
    assert "Personal best" in result(right(start(client), 2).press(action="stop")).text
    assert "Your best is 2" in result(right(start(client)).press(action="stop")).text
    page = start(client, pace=0)
    wait(days=2)
    assert "Personal best" in result(right(page).press(action="stop")).text
    assert "Your best is 2" in Page(client, "/puzzles/choose/").text


def test_a_puzzle_met_in_a_run_is_unrated_afterwards(client):
    page = start(client)
    puzzle = shown(page)
    page.press(move=worst(puzzle))
    assert solve(client, puzzle).result == "solved"
    assert Solver.objects.get().mu == NEW_SOLVER.mu


def test_a_puzzle_retired_in_mid_run_is_replaced(client):
    page = start(client)
    RunStep.objects.update(puzzle="retired")
    assert right(Page(client, page.address)).context["run"].score == 1


def test_a_run_is_private_and_a_bad_form_is_named(client):
    page = start(client)
    assert Client().get(page.address).status_code == 404
    assert "Send a move" in client.post(page.address, {"action": "hint"}).text
    assert "No run lasts 7 seconds" in client.post("/puzzles/run/", {"pace": 7}).text
    assert client.get(f"/puzzles/run/{10**30}/").status_code == 404


def test_a_best_follows_a_guest_into_their_account_and_its_download(client):
    account = Player.objects.create(user=User.objects.create_user("ann", password="a long one"))
    right(start(client))
    client.post("/accounts/login/", {"username": "ann", "password": "a long one"})
    assert runs.bests(account)[180] == 1
    assert len(export(account)["rows"]["training.runstep"]) == 2


def test_an_open_run_outlasts_a_login_that_brings_a_later_finished_one(player):
    visitor, open_run = guest(), runs.start(player, Run.Pace.NO_CLOCK)
    runs.stop(runs.start(visitor, Run.Pace.NO_CLOCK))
    merge(visitor, player)
    assert runs.start(player, Run.Pace.THREE_MINUTES) == open_run
