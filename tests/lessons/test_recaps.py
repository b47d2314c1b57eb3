import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from engine.rules import CLASSIC, PRESETS
from lessons import publishing, shipping, transfer
from lessons.models import Lesson
from tests.classes.school import text
from tests.lessons.builders import EXPLAIN, published
from tests.lessons.learners import SHIPPED, shipped
from tests.lessons.test_pages import Learner

pytestmark = pytest.mark.django_db


def on_sheet(client, query=""):
    return re.findall(r'data-recap="([^"]*)"', client.get(f"/crib-sheet/{query}").text)


def test_every_shipped_lesson_has_a_short_recap_whose_figures_are_the_rules():
    recaps = {slug: shipped(slug).recap for slug in SHIPPED}
    assert all(40 < len(recap) < 260 and "{" not in recap for recap in recaps.values())
    assert CLASSIC.bag_limit == 10
    assert f"Ten bags cost {CLASSIC.bag_penalty}." in recaps["bags"]
    assert f"{CLASSIC.nil_points} if you win none" in recaps["what-nil-is"]
    assert f"wins or loses {2 * CLASSIC.nil_points}" in recaps["blind-bids"]
    assert f"to {CLASSIC.target}." in recaps["first-hand"]
    assert f"{PRESETS['cutthroat'].tricks} cards each" in recaps["cutthroat"]
    assert f"at least {PRESETS['suicide'].board}." in recaps["suicide"]


def test_a_lesson_ends_on_its_recap_as_text():
    published(EXPLAIN, recap="- Keep the **K♥**. <script>x</script>")
    learner = Learner()
    assert "Keep the" not in learner.html
    for html in (learner.do("next").html, Client().get("/crib-sheet/?of=all").text):
        assert "<li>Keep the <strong>" in html
        assert "&lt;script&gt;" in html


def test_a_recap_added_later_reaches_old_attempts_and_restarts_nobody():
    lesson = published(EXPLAIN, {**EXPLAIN, "key": "more"})
    assert not publishing.has_unpublished_changes(lesson)
    midway, finished = Learner().do("next"), Learner().do("next", "next")
    assert "To remember" not in finished.html
    published(EXPLAIN, {**EXPLAIN, "key": "more"}, recap="Spades win.")
    assert "Spades win." in midway.reload().do("next").html
    assert "Spades win." in finished.reload().html


def test_an_author_edits_a_recap_and_learners_see_it_once_published(client):
    lesson, author = published(recap="Old words."), Client()
    author.force_login(User.objects.create_superuser("author"))
    url = f"/admin/studio/{lesson.pk}/details/"
    assert "Old words." in author.get(url).text
    details = {"title": "Sample", "course": lesson.course_id, "minutes": 5}
    assert "longer than 4,000" in text(author.post(url, {**details, "recap": "x" * 4001}))
    author.post(url, {**details, "recap": "- New\r\n- words "})
    assert "Old words." in client.get("/crib-sheet/?of=all").text
    assert publishing.publish(lesson).recap == "- New\n- words"
    assert "<li>New</li>" in client.get("/crib-sheet/?of=all").text
    assert "- words" in transfer.export_text(lesson)
    assert publishing.duplicate(lesson).recap == "- New\n- words"


def test_the_crib_sheet_is_for_game_night_unless_asked_otherwise(client):
    shipping.load()
    track = Lesson.objects.published().filter(game_night=True)
    assert on_sheet(client) == [lesson.slug for lesson in track]
    assert sorted(on_sheet(client, "?of=all")) == SHIPPED
    assert "Nothing here yet" in client.get("/crib-sheet/?of=finished").text
    assert client.get("/crib-sheet/?of=nonesuch").url == "/crib-sheet/"
    published(EXPLAIN, recap="Ours.")
    published(EXPLAIN, slug="no-recap")
    for url in ("/learn/sample/", "/learn/no-recap/"):
        Learner(url, client).do("next")
    assert on_sheet(client, "?of=finished") == ["sample"]
