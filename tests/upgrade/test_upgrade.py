"""What release c34ff26 stored opens whole, and everybody carries on where they left off."""

import json
import re

import pytest
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import Client
from websockets.sync.client import connect

from engine import ai
from engine.public import Phase
from engine.record import read_record
from engine.rules import PRESETS
from lessons import attempts, practice
from lessons.core import checker
from lessons.core.progress import Status
from lessons.glossary.models import Term
from lessons.models import Attempt, Completion, Lesson
from lessons.puzzles.models import Drill, Solver
from play.models import Table
from play.tables import moves
from play.tables.state import load
from spades_site.reference.models import HouseRules
from tests.lessons.learners import SHIPPED, right_action
from tests.lessons.test_pages import Learner
from tests.servers import Server
from tests.upgrade.folders import LEFT, STORED, contents, opened, unpack
from tests.visitors import Visitor, answer

pytestmark = pytest.mark.django_db(transaction=True)

#: A release may refresh these where nobody has edited them, or they are Django's bookkeeping.
REFRESHED = re.compile(
    r"lessons_(course|lesson|step|shipment)|glossary_.*|reference_.*page|sqlite_.*"
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(unpack(tmp_path_factory.mktemp("upgraded")), SECRET_KEY="") as running:
        yield running


@pytest.fixture(scope="module")
def upgraded(server, tmp_path_factory):
    """A copy of the folder as the start left it."""
    folder = tmp_path_factory.mktemp("copy")
    with opened(server.data_dir) as live, opened(folder) as copy:
        live.backup(copy)
    return folder


@pytest.fixture
def back(upgraded, settings):
    """Loads the upgraded database, and gives `back(name)`: that person's browser."""
    settings.SECRET_KEY = (STORED / "secret_key").read_text()
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    connection.ensure_connection()
    with opened(upgraded) as database:
        database.backup(connection.connection)
    ContentType.objects.clear_cache()

    def browser(name):
        client = Client()
        client.cookies["sessionid"] = LEFT["cookies"][name]
        return client

    return browser


def page(client, url):
    response = client.get(url, follow=True)
    assert response.status_code == 200, url
    return response.text


def test_every_row_that_people_made_is_as_it_was(upgraded, tmp_path):
    now = contents(upgraded)
    for table, rows in contents(unpack(tmp_path)).items():
        if rows and not REFRESHED.fullmatch(table):
            kept = [{column: row[column] for column in rows[0]} for row in now[table]]
            assert [row for row in rows if row not in kept] == [], table


def test_a_game_goes_on_at_the_real_table(server, upgraded):
    member, game = Visitor(), LEFT["games"][1]
    member.post(server, "/accounts/login/", username="member", password=LEFT["password"])
    with connect(**member.socket(server, f"/play/{game['key']}/")) as socket:
        frame = json.loads(socket.recv(60))
        assert frame["seq"] == game["seq"]
        socket.send(json.dumps(answer(frame)))
        while frame.get("seq", 0) < game["seq"] + 2:  # Our card, and a bot's after it.
            frame = json.loads(socket.recv(60))
            assert "error" not in frame


@pytest.mark.parametrize("game", LEFT["games"], ids=["friends", "jokers", "blind"])
def test_a_game_in_mid_hand_is_played_to_its_end(back, game):
    member, state = back("member"), load(Table.objects.get(key=game["key"]).pk)
    assert [card.code for card in state.round.view(0).hand] == game["hand"]
    assert len(state.round.plays) == game["plays"]
    assert f'data-seq="{game["seq"]}"' in page(member, f"/play/{game['key']}/")
    while state.round.phase is not Phase.OVER:
        table, seat = state.table, state.round.turn
        assert table.round < 40
        if seat is None:
            state = moves.deal_on(table.pk, table.seq)
        else:
            move = ai.choose(state.round.view(seat), "expert", effort=0)
            state = moves.submit(table.pk, seat, move, table.seq)
    assert 'data-phase="over"' in page(member, f"/play/{game['key']}/")


@pytest.mark.parametrize(("slug", "step"), LEFT["steps"].items())
def test_a_guest_finishes_the_lesson_that_they_began(back, slug, step):
    learner, attempt = Learner(f"/learn/{slug}/", back("pupil")), Attempt.objects.filter(key=step)
    assert learner.step == step
    attempt, line = attempt.get(), []
    for _ in range(200):
        attempt.refresh_from_db()
        if attempt.finished:
            break
        sitting = attempts.resume(attempt, attempt.lesson)[1]
        action, given = right_action(sitting)
        if sitting.progress.status is Status.FAILED:
            # Newer bots' hints can miss an old revision's goal, but it must still be within reach.
            line = checker.route(sitting.step)[0]
        elif action == "move" and line:
            given = [str(line.pop(0))]
        learner.post(action, given)
    assert Completion.objects.filter(player=attempt.player, lesson__slug=slug).exists()


def test_a_teachers_edits_and_drafts_stand_beside_the_new_content(back):
    teacher, lessons = back("teacher"), {lesson.slug: lesson for lesson in Lesson.objects.all()}
    assert lessons["bags"].live.title == "Bags at our club"
    assert (lessons["bags"].live.recap, bool(lessons["trumping"].live.recap)) == ("", True)
    assert lessons["ruffing"].title == "Ruffing, not yet published"
    assert [step.key for step in lessons["club-night"].steps.all()] == ["hello", "unfinished"]
    assert "Bring a pen." in page(teacher, f"/admin/studio/{lessons['club-night'].pk}/")
    assert Term.objects.get(slug="bag").definition == "What our club calls a sandbag."
    assert "Our club plays ten" in page(teacher, "/rules/bags/")
    assert set(SHIPPED) <= {lesson.slug for lesson in Lesson.objects.published()}


def test_a_review_and_its_links_open(back, monkeypatch):
    monkeypatch.setattr("play.review.analysis._submit", lambda pk: None)  # No second analysis.
    member, review = back("member"), LEFT["review"]
    assert "Every decision" in page(member, f"{review['url']}1/")
    for link in review["links"]:
        assert "Every decision" in page(Client(), f"{link}1/")
    record = page(member, f"{review['url']}1/record.txt")
    assert read_record(record).game == read_record(review["record"]).game


def test_an_account_keeps_its_stars_rating_and_drills(back):
    member, player = back("member"), User.objects.get(username="member").player
    assert player.completions.get().lesson.slug == "the-trick"
    assert Solver.objects.get(player=player).mu == LEFT["puzzle_rating"]
    assert set(player.drills.values_list("source", flat=True)) == {"hand", "puzzle"}
    for drill in Drill.objects.all():
        assert "data-table" in page(member, drill.get_absolute_url())
    assert str(round(LEFT["puzzle_rating"])) in page(member, "/progress/")


def test_an_account_keeps_its_streak_and_is_given_a_day(back, monkeypatch):
    member, player = back("member"), User.objects.get(username="member").player
    assert 'data-task="mistakes"' in page(member, "/")
    assert 'data-skill="the-trick"' in page(member, "/progress/")
    last_day = player.puzzle_attempts.latest("day").day
    monkeypatch.setattr("django.utils.timezone.localdate", lambda: last_day)
    assert practice.streak(player) == practice.Streak(1, today=True)


def test_a_guest_keeps_their_scorepad_and_house_rules(back):
    friend = back("friend")
    bids = {f"bid{seat}": 3 for seat in range(4)}
    tricks = {f"tricks{seat}": won for seat, won in enumerate((4, 3, 3, 3))}
    after = friend.post(LEFT["scorepad"], bids | tricks, follow=True).text
    assert "Ann &amp; Cy win" in after
    assert "203" in after
    link = re.search(r"/scorepad/watch/\w+/", after)[0]
    assert "Ann &amp; Cy win" in page(Client(), link)
    assert "Cookout" in page(friend, LEFT["house_rules"])
    assert HouseRules.objects.get().rules == PRESETS["cookout"]
