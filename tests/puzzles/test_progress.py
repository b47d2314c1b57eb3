import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from engine.coach import BidResult, Concept, Decision, Grade, Mark, Review
from engine.coach.review import VERSION
from lessons.models import Lesson
from lessons.progress import award
from lessons.puzzles import attempts, report
from lessons.puzzles.models import Outcome
from play.display import charts
from play.review.analysis import analyse
from tests.puzzles.hands import random_hand, stored_hand
from tests.puzzles.solving import Page, a_puzzle


def error(concept, cost, trick=1):
    return Decision(0, trick, "", "", Grade(3, Mark.MISTAKE, cost, 0, 2, "", concept), cost, 0)


def review(*decisions, bid=3, taken=3):
    return Review(0, decisions, (), None, BidResult(bid, bid == 0, taken, 3, 3, ""))


def add_hands(player, *reviews, **fields):
    for each in reviews:
        columns = {"version": VERSION, "result": each.to_json(), "points_lost": each.points_lost}
        stored_hand(player, random_hand(1), reviewed_at=timezone.now(), **columns, **fields)


@pytest.fixture
def _lessons(db):
    call_command("lessons", "load", verbosity=0)


@pytest.mark.usefixtures("_lessons")
def test_a_newcomer_is_told_how_to_fill_the_page(client):
    page = Page(client, "/progress/")
    assert "Start a practice game" in page.text
    assert page.context["advice"][0].lesson == Lesson.objects.published().first()
    assert "Points lost per hand" not in page.text


def test_points_lost_are_charted_in_order_from_the_hands_that_count(client, player):
    add_hands(player, *(review(error(Concept.RUFF, cost)) for cost in (30, 20, 40, 5, 10, 0)))
    add_hands(player, review(error(Concept.RUFF, 99)), counts=False)
    page = Page(client, "/progress/")
    assert [bar.value for bar in page.context["loss_chart"].bars] == [30, 20, 40, 5, 10, 0]
    assert "5.0 over your last 3 hands, against 30.0 in the 3 before" in page.text


def test_bidding_is_judged_by_the_coach_and_set_beside_the_tricks(client, player):
    bad_bid = error(Concept.COUNT_TRICKS, 12, trick=0)
    hands = [review(bad_bid, taken=7), review(error(Concept.RUFF, 9), taken=2)]
    add_hands(player, *hands, review(bid=0, taken=0), review(bid=0, taken=1))
    page = Page(client, "/progress/")
    assert "75% The coach agrees with 3 of your last 4 bids" in page.text
    assert [times for _, times in page.context["misses"]] == [0, 1, 0, 0, 1]
    assert "You made 1 of 2 Nils" in page.text


@pytest.mark.usefixtures("_lessons")
def test_the_costliest_idea_picks_the_lesson_until_it_is_taken(client, player):
    slips = [error(Concept.RUFF, 8), error(Concept.RUFF, 9), error(Concept.AVOID_BAGS, 20)]
    add_hands(player, review(*slips, error(Concept.NUMBERS, 50)))
    page = Page(client, "/progress/")
    weak = [(each.concept, each.errors, each.points) for each in page.context["weaknesses"]]
    assert weak == [(Concept.AVOID_BAGS, 1, 20), (Concept.RUFF, 2, 17)]
    first = page.context["advice"][0].lesson
    assert first.slug == Concept.AVOID_BAGS.lesson
    award(player, first.pk, 3)
    assert Page(client, "/progress/").context["advice"][0].lesson.slug == Concept.RUFF.lesson


@pytest.mark.usefixtures("_lessons")
def test_a_lesson_at_a_new_address_is_still_advised(client, player):
    add_hands(player, review(error(Concept.RUFF, 8)))
    Lesson.objects.filter(slug=Concept.RUFF.lesson).update(slug="cutting")
    assert Page(client, "/progress/").context["advice"][0].lesson.slug == "cutting"


def test_old_faults_fade(client, player):
    add_hands(player, review(error(Concept.RUFF, 50)), *[review()] * report.RECENT_HANDS)
    assert Page(client, "/progress/").context["weaknesses"] == []


@pytest.mark.usefixtures("_lessons")
def test_missed_puzzles_show_a_weakness_and_the_rating(client, player):
    puzzle = a_puzzle()
    attempts.record(player, puzzle, Outcome.MISSED)
    page = Page(client, "/progress/")
    assert [each.stop.lesson.slug for each in page.context["due_skills"]] == [puzzle.theme.lesson]
    assert "Needs work Puzzles: 0 of 1." in page.text
    assert f"went from 1100 to {player.solver.rating}" in page.html


def test_the_page_fills_in_once_the_hands_are_reviewed(client, player):
    hand, polled = stored_hand(player, random_hand(1)), {"HX-Request": "true"}
    assert "Still to go: 1" in Page(client, "/progress/").text
    assert client.get("/progress/", headers=polled).text == "1"
    analyse(hand.pk)
    done = client.get("/progress/", headers=polled).text
    assert "Points lost per hand" in done
    assert "hx-trigger" not in done


def test_queries_dont_grow_with_hands(client, player):
    def queries_after(hands):
        add_hands(player, *[review(error(Concept.RUFF, 9))] * hands)
        with CaptureQueriesContext(connection) as made:
            Page(client, "/progress/")
        return len(made)

    assert queries_after(1) == queries_after(60)


@pytest.mark.parametrize("losses", [[0], [0.4, 333], [7] * 41, list(range(2000))])
def test_a_chart_holds_any_history(losses):
    chart = charts.loss_chart(losses)
    assert len(chart.bars) <= charts.MOST_BARS
    assert chart.bars[-1].label.endswith(str(len(losses)))
    assert all(0 <= bar.y < 100 and bar.x + bar.width <= 100 for bar in chart.bars)
    assert 2 <= len(chart.ticks) <= 5


def test_a_flat_rating_still_has_an_axis():
    assert len(charts.rating_chart([1100, 1100]).ticks) == 2
