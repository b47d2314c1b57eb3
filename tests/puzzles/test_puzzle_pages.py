import random
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from engine.coach import Concept
from engine.legal import legal_moves
from lessons.puzzles import attempts, picking, ratings
from lessons.puzzles.collection.files import entries, offered, shipped
from lessons.puzzles.collection.themes import Theme, theme_of
from lessons.puzzles.models import Drill, Outcome, PuzzleAttempt, PuzzleRating, Solver, Tally
from play.models import Player
from tests.puzzles.solving import Page, a_puzzle, miss, solve, worst

pytestmark = pytest.mark.django_db
START = ratings.NEW_SOLVER.mu


def test_looking_stores_nothing_and_gives_nothing_away(client):
    puzzle = a_puzzle()
    page = Page(client, f"/puzzles/{puzzle.id}/")
    assert "data-my-turn" in page.html
    assert puzzle.theme.label not in page.text
    assert "marked" not in page.html
    assert not any(f"#c{card}" in page.html for card in puzzle.view.unseen)
    page.press(action="hint")
    assert not Player.objects.exists()


@pytest.mark.parametrize("bid", [False, True])
def test_a_solved_puzzle_raises_the_learner_and_lowers_the_puzzle(client, bid):
    puzzle = a_puzzle(bid)
    page = solve(client, puzzle)
    solver = Solver.objects.get()
    assert page.result == "solved"
    assert page.context["solving"].explanation in page.text
    assert f"Rating {solver.rating} (+{round(solver.mu) - START})" in page.text
    assert PuzzleRating.objects.get().mu < puzzle.rating
    assert solver.run == 1
    assert not Drill.objects.exists()


def test_a_beginner_has_an_untaught_term_explained_until_they_ask_for_the_terms(client):
    first, second = [p for p in picking.single_moves() if p.theme == "keep-nil"][:2]
    assert "Nil is a bid to win no tricks" in solve(client, first).text
    Player.objects.update(aids=["terms"])
    assert "Nil is a bid to win no tricks" not in solve(client, second).text


def test_every_equal_card_is_accepted(client):
    puzzle = next(p for p in picking.single_moves() if len(p.answers) > 1)
    for card in puzzle.answers:
        assert Page(client, f"/puzzles/{puzzle.id}/").press(move=card).result == "solved"


def test_a_miss_is_rated_once_joins_the_drills_and_allows_another_try(client):
    puzzle = a_puzzle()
    page = miss(client, puzzle)
    assert page.result is None
    assert "Try again" in page.text
    after_miss = Solver.objects.get().mu
    assert after_miss < START
    assert Drill.objects.due().get().key == puzzle.id

    page.press(move=puzzle.answers[0])
    assert page.result == "missed"
    assert f"You tried the {worst(puzzle).symbol}" in page.text
    assert Solver.objects.get().mu == after_miss


def test_an_illegal_card_gets_the_rule_and_costs_nothing(client):
    puzzle = a_puzzle()
    illegal = next(card for card in puzzle.view.hand if card not in legal_moves(puzzle.view))
    page = Page(client, f"/puzzles/{puzzle.id}/").press(move=illegal)
    assert "must follow suit" in page.text or "aren't broken" in page.text
    assert page.press(move=puzzle.answers[0]).result == "solved"


def test_after_a_hint_a_solve_is_unrated(client):
    puzzle = a_puzzle()
    page = Page(client, f"/puzzles/{puzzle.id}/").press(action="hint")
    assert "data-hint=" in page.html
    assert page.press(move=puzzle.answers[0]).result == "helped"
    assert (Solver.objects.get().mu, Solver.objects.get().run) == (START, 0)


def test_a_hint_outlasts_a_reload_and_reaches_another_tab(client):
    puzzle = a_puzzle()
    url = f"/puzzles/{puzzle.id}/"
    other_tab = Page(client, url)
    Page(client, url).press(action="hint")
    assert "data-hint=" in Page(client, url).html
    assert other_tab.press(move=puzzle.answers[0]).result == "helped"
    assert Solver.objects.get().mu == START
    assert "data-hint=" not in Page(client, url).html


def test_the_daily_puzzle_and_the_streak_turn_over_on_the_players_day(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 1, 1, 20, tzinfo=UTC))
    for zone, day in [("America/Chicago", date(2030, 1, 1)), ("Asia/Tokyo", date(2030, 1, 2))]:
        client = Client()
        client.cookies["time_zone"] = zone
        page = Page(client, "/puzzles/daily/").press(action="answer")
        assert picking.daily(day).id in page.address
        assert PuzzleAttempt.objects.latest("pk").day == day
        assert "Your streak is 1 day" in page.text


def test_giving_up_is_a_miss_and_shows_the_answer(client):
    puzzle = a_puzzle()
    page = Page(client, f"/puzzles/{puzzle.id}/").press(action="hint").press(action="answer")
    assert page.result == "missed"
    assert f'data-played="{puzzle.evaluation.best.move}"' in page.html
    assert Solver.objects.get().mu < START


def test_afterwards_any_card_gets_its_why_not(client):
    puzzle = a_puzzle()
    page = solve(client, puzzle).press(move=worst(puzzle))
    assert page.result == "solved"
    assert "is better" in page.text
    assert not Drill.objects.exists()


def test_show_me_waits_for_the_answer_and_then_plays_out_the_card_that_was_tried(client):
    puzzle = a_puzzle()
    show = f"show {worst(puzzle)}"
    assert "imagined" not in miss(client, puzzle).press(action=show).text
    page = miss(client, puzzle).press(move=puzzle.answers[0])
    assert f'value="{show}"' in page.html
    shown = page.press(action=show).context["solving"].demonstration
    assert (shown.advised[0], shown.instead[0]) == (puzzle.evaluation.best.move, worst(puzzle))
    assert shown.caption in page.text


def test_an_answer_sent_twice_or_on_another_day_is_rated_once(client, wait):
    puzzle = a_puzzle()
    solve(client, puzzle)
    once = Solver.objects.get().mu
    assert "(+" not in solve(client, puzzle).text
    wait(days=1)
    assert "unrated" in Page(client, f"/puzzles/{puzzle.id}/").text
    solve(client, puzzle)
    assert (Solver.objects.get().mu, PuzzleAttempt.objects.count()) == (once, 2)


def test_it_works_without_scripts(client):
    puzzle = a_puzzle()
    response = client.post(f"/puzzles/{puzzle.id}/", {"move": puzzle.answers[0]})
    assert "<html" in response.text
    assert 'data-result="solved"' in response.text


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"move": "ZZ"}, "is not a card"),
        ({"move": "<b>"}, "&lt;b&gt;"),
        ({"tried": "3", "action": "hint"}, "belong to this position"),
        ({"action": "win"}, "Send a move"),
        ({"action": "answer", "seq": "²"}, "whole number"),
    ],
)
def test_a_malformed_post_is_refused_with_its_cause(client, form, cause):
    response = client.post(f"/puzzles/{a_puzzle().id}/", form)
    assert response.status_code == 400
    assert cause in response.text
    assert not PuzzleAttempt.objects.exists()


@pytest.mark.parametrize("url", ["/puzzles/nonesuch/", "/puzzles/?theme=nonesuch"])
def test_an_unknown_puzzle_or_theme_is_named(client, url):
    response = client.get(url)
    assert response.status_code == 404
    assert "nonesuch" in response.text


@pytest.mark.parametrize("concept", [each for each in Concept if theme_of(each)])
def test_a_link_to_a_concept_gives_its_own_puzzles_or_else_its_themes(concept):
    puzzle = picking.next_puzzle(None, picking.topic(concept.value))
    assert theme_of(concept) in puzzle.themes
    assert puzzle.theme is concept or concept not in picking.themes()


def test_each_theme_on_the_list_opens_a_puzzle_of_its_own(client):
    links = re.findall(r'"(/puzzles/\?theme=([\w-]+))"', Page(client, "/puzzles/choose/").html)
    assert sorted(name for _, name in links) == sorted(Theme)
    for link, name in links:
        page = Page(client, link)
        assert name in offered()[page.address.split("/")[2]].themes
        assert page.context["next_url"] == link


def test_a_retired_puzzle_can_still_be_played_and_stores_nothing(client):
    key = next(key for key in entries() if key not in offered())
    page = Page(client, f"/puzzles/{key}/")
    assert "unrated" in page.text
    assert page.press(action="answer").result == "missed"
    assert not Player.objects.exists()


def test_the_streak_counts_days_and_lapses_after_a_day_off(player, wait):
    def play(day):
        attempts.record(player, a_puzzle(skip=day), Outcome.SOLVED)
        return attempts.standing(player).streak

    assert (play(0), play(1)) == (1, 1)
    wait(days=1)
    assert attempts.standing(player).streak == 1
    assert play(2) == 2
    wait(days=2)
    assert attempts.standing(player).streak == 0
    assert play(3) == 1


def test_a_miss_ends_the_run_but_not_the_best(player):
    for number, outcome in enumerate(["solved", "helped", "solved", "missed", "solved"]):
        attempts.record(player, a_puzzle(skip=number), Outcome(outcome))
    solver = Solver.objects.get()
    assert (solver.run, solver.best_run) == (1, 2)


def test_the_daily_puzzle_is_the_same_for_all_and_changes_each_day(client, player):
    Solver.objects.create(player=player, mu=2000)
    assert Page(client, "/puzzles/daily/").address == Page(Client(), "/puzzles/daily/").address
    assert len({picking.daily(date(2030, 1, 1) + timedelta(n)).id for n in range(30)}) == 30


def test_a_reload_keeps_the_puzzle_and_an_answer_brings_a_new_one(client, player):
    seen = set()
    for _ in range(8):
        page = Page(client, "/puzzles/")
        assert page.address == Page(client, "/puzzles/").address
        seen.add(page.press(action="answer").address)
    assert len(seen) == 8


def test_puzzles_are_pitched_at_the_learner(player):
    solver = Solver.objects.create(player=player, mu=900)
    easy = picking.next_puzzle(player)
    Solver.objects.filter(pk=solver.pk).update(mu=1900)
    assert picking.next_puzzle(player).rating > easy.rating + 400


def test_a_finished_theme_goes_round_again(player):
    theme, size = picking.themes().most_common()[-1]
    order = []
    for _ in range(size):
        order.append(picking.next_puzzle(player, theme))
        attempts.record(player, order[-1], Outcome.SOLVED)
    assert {puzzle.theme for puzzle in order} == {theme}
    assert len({puzzle.id for puzzle in order}) == size
    assert picking.next_puzzle(player, theme) is order[0]


@pytest.mark.parametrize("skill", [700, 1800])
def test_a_rating_finds_the_learners_level(skill):
    rng, rating = random.Random(skill), ratings.NEW_SOLVER
    for _ in range(100):
        puzzle = ratings.Rating(rating.mu - picking.EASIER_BY, ratings.NEW_PUZZLE_SIGMA)
        solved = rng.random() < 1 / (1 + 10 ** ((puzzle.mu - skill) / 400))
        rating, _ = ratings.rated(rating, puzzle, solved)
    assert abs(rating.mu - skill) < 100
    assert not rating.provisional


def test_logging_in_brings_a_guests_training_along(client):
    user = User.objects.create_user("ann", password="a long test password")
    account = Player.objects.create(user=user)
    attempts.record(account, a_puzzle(), Outcome.MISSED)
    Tally.objects.create(player=account, kind="trick", asked=3, right=2, best_run=2)
    for number in range(4):
        miss(client, a_puzzle(skip=number))
    Page(client, "/puzzles/quick/trick/1/").press(choice=0)
    surer = Solver.objects.exclude(player=account).get().mu

    client.post("/accounts/login/", {"username": "ann", "password": "a long test password"})
    assert Player.objects.get() == account
    assert Solver.objects.get(player=account).mu == surer
    assert (account.puzzle_attempts.count(), account.drills.count()) == (4, 4)
    assert (account.tallies.get().asked, account.tallies.get().best_run) == (4, 2)


@pytest.mark.parametrize("url", ["/puzzles/", "/puzzles/choose/", "/progress/"])
def test_queries_dont_grow_with_attempts(client, player, url):
    def queries_after(puzzles):
        for puzzle in puzzles:
            attempts.record(player, puzzle, Outcome.MISSED)
        with CaptureQueriesContext(connection) as made:
            Page(client, url)
        return len(made)

    puzzles = list(shipped().values())
    assert queries_after(puzzles[:2]) == queries_after(puzzles[2:40])
