import re

import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from lessons import publishing, shipping, views
from lessons.core.files import write_lesson
from lessons.core.sitting import Sitting
from lessons.models import Attempt, Completion, Lesson, Placement
from lessons.placement import quiz
from lessons.progress import lessons_taught
from lessons.statistics import step_statistics
from play.models import Player, Table
from play.tables.state import load
from tests.lessons.builders import ASK, COVER, EXPLAIN, GOAL, published, sitting_at, spec
from tests.lessons.learners import right_action

pytestmark = pytest.mark.django_db
FINISH = ("next", "answer 9C", "next", "move KH", "next")


class Learner:
    """Posts what the page in front of them would."""

    def __init__(self, url="/learn/sample/", client=None):
        self.client, self.url = client or Client(), url
        self.reload()

    def reload(self):
        self.html = self.client.get(self.url).text
        return self

    def field(self, name):
        return re.search(rf'name="{name}" value="([^"]*)"', self.html)[1]

    @property
    def step(self):
        return re.search(r'data-step="([^"]*)"', self.html)[1]

    def post(self, action, given=()):
        data = {name: self.field(name) for name in ("seq", "digest")}
        data[action if action in ("move", "answer") else "action"] = list(given) or action
        self.html = self.client.post(self.url, data, headers={"HX-Request": "true"}).text

    def do(self, *actions):
        for action in actions:
            name, *given = action.split()
            self.post(name, given)
        return self

    @property
    def up_next(self):
        return self.client.get("/learn/").context["next"].lesson.slug


def test_looking_stores_nothing_and_acting_survives_a_reload():
    published()
    learner = Learner()
    assert not Player.objects.exists()
    learner.do("next", "answer AH").reload()
    assert learner.step == "winner"
    assert "An ace in the wrong suit loses." in learner.html
    assert Learner().step == "intro"


def test_a_doubled_post_acts_once():
    published(EXPLAIN, {**EXPLAIN, "key": "two"}, {**EXPLAIN, "key": "three"}, ASK)
    learner = Learner().do("next")
    page = learner.html
    learner.do("next")
    learner.html = page
    assert learner.do("next").step == "three"


def test_it_works_without_javascript():
    published()
    response = Client().post("/learn/sample/", {"seq": "0", "action": "next"}, follow=True)
    assert 'data-step="winner"' in response.text


def test_no_hidden_card_or_answer_reaches_the_page():
    published(COVER)
    html, state = Learner().html, sitting_at(COVER).run.state
    assert "#cKH" in html
    for card in (card for seat in (1, 2, 3) for card in state.hand(seat)):
        assert f"#c{card}" not in html
    assert "Covered." not in html
    assert "highlighted" not in html


def test_an_authors_text_stays_text():
    evil = "<script>alert(1)</script> [x](javascript:alert(1))"
    ask = {**ASK, "choices": [evil, "b"], "answer": "b", "compute": None, "wrong": None}
    published({**ask, "text": evil, "title": evil}, title=evil, summary=evil)
    for html in (Learner().html, Client().get("/learn/").text):
        assert "<script>alert" not in html
        assert 'href="javascript' not in html


def test_a_learner_in_mid_lesson_keeps_their_revision_through_edits_and_archiving():
    published()
    learner = Learner().do("next")
    lesson = published({**EXPLAIN, "key": "rewritten"})
    assert Learner().step == "rewritten"
    publishing.archive(lesson)
    assert Client().get("/learn/sample/").status_code == 404
    assert "Lesson complete" in learner.reload().do(*FINISH[1:]).html
    publishing.archive(lesson, False)
    assert learner.reload().step == "rewritten"
    assert Completion.objects.get().stars == 3


def test_stars_never_go_down():
    published()
    learner = Learner().do(*FINISH, "restart", "next", "answer AH", "skip", "move 4H", "skip")
    assert "1 of 3 stars" in learner.html
    assert Completion.objects.get().stars == 3


def test_continue_resumes_then_finishes_the_course_before_the_next():
    for slug, course in [("one", "basics"), ("two", "basics"), ("three", "nil")]:
        published(slug=slug, course=course)
    learner = Learner("/learn/two/")
    assert learner.up_next == "one"
    assert learner.do("next").up_next == "two"
    assert learner.do(*FINISH[1:]).up_next == "one"
    assert Learner("/learn/one/", learner.client).do(*FINISH).up_next == "three"


def test_the_path_takes_no_more_queries_as_it_grows():
    client, counts = Client(), []
    for number in range(4):
        published(slug=f"lesson-{number}", course=f"course-{number}")
        Learner(f"/learn/lesson-{number}/", client).do("next")
        with CaptureQueriesContext(connection) as queries:
            client.get("/learn/")
        counts.append(len(queries))
    assert len(set(counts)) == 1


def test_a_guests_progress_joins_the_account():
    published(), published(slug="other")
    user, own = User.objects.create_user("sam"), Client()
    own.force_login(user)
    Learner(client=own).do("next")
    guest = Learner().do(*FINISH)
    Learner("/learn/other/", guest.client).do("next")
    guest.client.force_login(user)
    assert Completion.objects.get().player.user == user
    assert Attempt.objects.filter(player__user=user).count() == 2
    assert Learner("/learn/other/", own).step == "winner"


def test_statistics_count_each_learners_first_meeting():
    lesson = published()
    Learner().do(*FINISH, "restart", "next", "answer 2C")
    Learner().do("next", "answer AH", "answer AH", "answer 9C", "next", "move 4H")
    Learner().do("next", "answer AH")
    found = step_statistics(lesson)
    winner, cover = found["winner"], found["cover"]
    assert (winner.learners, winner.tries, winner.first_try, winner.left) == (3, 5, 1, 1)
    assert winner.wrong == {"A♥": 2}
    assert (cover.first_try / cover.judged, cover.left, cover.wrong) == (0.5, 1, {"4♥": 1})


@pytest.mark.parametrize(
    ("unsure", "course"),
    [
        ((), "strong-play"),
        (("basics-2",), "strong-play"),
        (("basics-1", "basics-3", "nil-1"), "basics"),
        (("nil-2",), "nil"),
    ],
)
def test_the_quiz_places_a_learner(unsure, course):
    for slug in ("basics", "nil", "strong-play"):
        published(EXPLAIN, slug=slug, course=slug)
    learner, sitting = Learner("/learn/placement/"), Sitting.at(quiz())
    while not sitting.finished:
        action = ("pass", []) if sitting.step.key in unsure else right_action(sitting)
        learner.post(*action)
        sitting = sitting.skipped() if action[0] == "pass" else sitting.act(*action)
    assert f'href="/learn/{course}/"' in learner.html
    assert learner.up_next == course


def test_a_preview_is_for_authors_shows_the_draft_and_records_nothing(client):
    lesson, url = published(), "/learn/sample/preview/"
    publishing.set_draft(lesson, spec({**EXPLAIN, "key": "drafted"}, ASK))
    assert client.get(url).status_code == 302
    author = User.objects.create_user("author", is_staff=True)
    client.force_login(author)
    assert client.get(url).status_code == 403
    author.user_permissions.add(Permission.objects.get(codename="change_lesson"))
    assert Learner(url, client).step == "drafted"
    assert Learner(f"{url}?revision=1", client).step == "intro"
    assert "nothing was recorded" in Learner(url, client).do(*FINISH[:3]).html
    assert not Attempt.objects.exists()
    publishing.set_draft(lesson, spec({**COVER, "accept": "QS"}))
    assert "is illegal" in client.get(url).text


def test_a_full_queue_gets_a_clear_refusal(client, monkeypatch):
    published()
    monkeypatch.setattr(views.LANE, "most_waiting", 0)
    response = client.get("/learn/sample/")
    assert response.status_code == 503
    assert "Try again in a moment" in response.text


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.mark.parametrize("guest_is_further", [False, True])
@pytest.mark.parametrize(
    ("nearer", "further"),
    [
        (["next"], ["next", "answer 9C", "next"]),
        (["next", "answer AH", "hint"], ["next", "answer 9C"]),
        (["next", "answer 9C", "next"], ["next", "answer 9C", "next", "move 5C"]),
        (["next"], ["next", "answer 9C", "next", "move 3S", "move AS", "next"]),
        # A hand in progress outweighs a finished lesson, whose stars are kept anyway.
        (
            ["next", "answer 9C", "next", "move 3S", "move AS", "next"],
            ["next", "answer 9C", "next", "move 3S"],
        ),
    ],
)
def test_logging_in_keeps_the_further_attempt_though_older(nearer, further, guest_is_further):
    published(EXPLAIN, ASK, GOAL)
    user = User.objects.create_user("sam")
    own, guest = Learner(client=logged_in(user)), Learner()
    ahead, behind = (guest, own) if guest_is_further else (own, guest)
    ahead.do(*further)
    kept = Attempt.objects.values("index", "progress").get()
    behind.do(*nearer)
    guest.client.force_login(user)
    assert Attempt.objects.values("index", "progress").get() == kept


def test_a_changed_address_still_reaches_the_lesson():
    lesson = published()
    learner = Learner().do("next")
    for slug in ("second", "third"):
        lesson.slug = slug
        lesson.save()
    assert 'data-reply="right"' in learner.do("answer 9C").html
    assert 'hx-post="/learn/third/"' in learner.html
    for old in ("sample", "second"):
        assert Client().get(f"/learn/{old}/").url == "/learn/third/"
    published(slug="second", title="Newcomer")
    assert "Newcomer" in Learner("/learn/second/").html


@pytest.mark.parametrize("change", ["archive", "delete", "move"])
def test_the_home_button_and_the_coachs_links_outlive_a_shipped_lesson(change, tmp_path, client):
    (tmp_path / "first-hand.yaml").write_text(write_lesson(spec(slug="first-hand")), "utf-8")
    shipping.load(tmp_path)
    lesson = Lesson.objects.get()
    if change == "archive":
        publishing.archive(lesson)
    elif change == "delete":
        lesson.delete()
    else:
        Lesson.objects.update(slug="moved")  # as an earlier release left it, with no former address
    followed = client.get("/learn/first-hand/", follow=True)
    assert followed.status_code == 200
    assert ("offered here any more" in followed.text) == (change != "move")
    button = re.search(r'class="button gold large"\s+href="([^"]*)"', client.get("/").text)[1]
    assert button == ("/learn/moved/" if change == "move" else "/learn/")


def test_a_page_left_open_on_an_archived_lesson_leads_to_the_path():
    lesson = published()
    learner = Learner()
    publishing.archive(lesson)
    response = learner.client.post(learner.url, {"seq": 0}, headers={"HX-Request": "true"})
    assert response["HX-Redirect"] == "/learn/"


def test_leaving_a_hand_in_progress_asks_first():
    published(EXPLAIN, GOAL)
    learner = Learner().do("next")
    assert "discards the hand" not in learner.html
    asks = re.findall(r"<summary[^>]*>(.*?)</summary>", learner.do("move 3S").html)
    assert asks == ["Previous step", "Replay this step", "Start over"]


def test_every_answer_to_a_step_with_two_decisions_is_counted():
    decisions = [{"accept": "legal"}, {"accept": "legal"}]
    lesson = published({**GOAL, "goal": None, "decisions": decisions, "teaches": "rule"})
    learner = Learner().do("move 3S")
    assert step_statistics(lesson)["make-it"].judged == 0
    learner.do("move AS")
    found = step_statistics(lesson)["make-it"]
    assert (found.tries, found.first_try) == (2, 1)


def test_the_table_can_ask_which_lessons_have_taught_a_player(tmp_path):
    (tmp_path / "bags.yaml").write_text(write_lesson(spec(EXPLAIN, slug="bags")), "utf-8")
    shipping.load(tmp_path)
    Lesson.objects.update(slug="renamed")
    published(slug="begun", course="bidding")
    later = published(slug="later", course="nil")
    learner = Learner("/learn/renamed/").do("next")
    Learner("/learn/begun/", learner.client).do("next")
    player = Player.objects.get()
    assert lessons_taught(player.pk) == {"bags"}
    Placement.objects.create(player=player, course=later.course)
    assert lessons_taught(player.pk) == {"bags", "begun"}


def test_a_guided_hand_leads_into_a_short_coached_game():
    published({**GOAL, "goal": "finish", "narrate": True, "success": None, "failure": None})
    learner = Learner()
    for card in ("3S", "AS", "5C"):
        learner.do(f"move {card}")
    assert "Play a short game" in learner.do("next", "next").html
    response = learner.client.post(learner.url, {"action": "game"})
    table = Table.objects.get()
    assert response.url == table.get_absolute_url()
    assert load(table.pk).rules.target == 150
    assert set(Player.objects.get().aids) == {"warn", "grade", "plan"}
