import re
from datetime import timedelta

import pytest
from django.utils import timezone

from lessons import practice, shipping
from lessons.hands.standing import next_hand
from lessons.models import Attempt, Practice, StepRecord
from lessons.puzzles import drills
from lessons.puzzles.models import Drill, Outcome
from lessons.today.models import Agenda
from play.models import Player, Table
from play.web.identity import merge
from spades_site.accounts.data import export, forget
from tests.lessons.builders import published
from tests.lessons.test_course_tests import PASS
from tests.lessons.test_pages import Learner
from tests.puzzles.solving import Page, a_puzzle, worst
from tests.tables import any_move, finish_hand, guest, play_until, private_game
from tests.today.test_skills import sit_review, standing

pytestmark = pytest.mark.usefixtures("lessons")


def finish(client, slug):
    Learner(f"/learn/{slug}/", client).do("answer 9C", "next")
    # A field's default reads the real clock, and not the one that `wait` moves.
    done = Player.objects.get().completions.filter(lesson__slug=slug)
    done.update(completed_at=timezone.now())


def tasks(client):
    return {task.name: task for task in client.get("/").context["today"].tasks}


def ticks(client):
    return {name: task.done for name, task in tasks(client).items()}


def miss(client, puzzle):
    client.post(f"/puzzles/{puzzle.id}/", {"move": str(worst(puzzle))})


def test_a_visitor_who_has_not_practised_gets_the_welcome(client, player):
    assert "Learn Spades by playing it" in client.get("/").text
    assert not Agenda.objects.exists()


def test_a_day_is_worked_through_and_its_list_never_grows(client, player, wait):
    finish(client, "trumping")
    miss(client, a_puzzle())
    wait(days=3)
    names = ["lesson", "skill", "mistakes", "puzzle", "hand"]
    assert ticks(client) == dict.fromkeys(names, False)
    assert [task.title for task in tasks(client).values()][:2] == ["Bags", "Review: Trumping"]

    finish(client, "bags")
    sit_review(client, "trumping", lambda row: PASS)
    assert ticks(client) == dict(zip(names, [True, True, False, False, False], strict=True))
    assert tasks(client)["lesson"].title == "Bags"
    drills.practise(Drill.objects.get(), Outcome.MISSED, 0)
    miss(client, a_puzzle(skip=1))  # This makes a new drill, which waits for tomorrow.
    table = Table.objects.get(key=client.post(tasks(client)["hand"].url).url.split("/")[2])
    assert tasks(client)["hand"].url == table.get_absolute_url()
    finish_hand(table)
    wait(minutes=11)
    assert ticks(client) == dict.fromkeys(names, True)
    assert "Done for today" in Page(client, "/").text

    wait(days=1)
    assert not any(ticks(client).values())
    assert tasks(client)["lesson"].title == "Forcing"
    assert tasks(client)["mistakes"].title == "2 positions to try again"
    assert tasks(client)["hand"].url == "/daily/"


def test_the_day_turns_at_the_learners_midnight(client, player, monkeypatch):
    midnight = timezone.now().replace(hour=10, minute=0)  # In Honolulu, which has no summer time.

    def at(**since):
        monkeypatch.setattr(timezone, "now", lambda: midnight + timedelta(**since))
        return ticks(client)["lesson"], re.findall(r'data-streak="(\d+)"', client.get("/").text)

    client.cookies["time_zone"] = "Pacific/Honolulu"
    monkeypatch.setattr(timezone, "now", lambda: midnight - timedelta(hours=11))
    finish(client, "trumping")
    assert at(minutes=-1) == (True, ["1"])
    assert at(minutes=0) == (False, ["1"])
    finish(client, "bags")
    assert at(hours=23) == (True, ["2"])


def test_each_kind_of_practice_keeps_the_streak(client, player, wait):
    ways = [
        lambda: Learner("/learn/bags/", client).do("answer 6C"),
        lambda: sit_review(client, "bags"),
        lambda: miss(client, a_puzzle()),
        lambda: client.post("/puzzles/quick/trick/7/", {"choice": "0"}),
        lambda: client.post(
            player.drills.get().get_absolute_url(), {"move": str(worst(a_puzzle())), "tries": 0}
        ),
        lambda: any_move(play_until(private_game(player), lambda now: now.turn == 0).table),
    ]
    for days, way in enumerate(ways):
        assert practice.streak(player) == practice.Streak(days, today=False)
        way()
        assert practice.streak(player) == practice.Streak(days + 1, today=True)
        wait(days=1)
    wait(days=1)
    assert practice.streak(player).days == 0


def test_days_are_merged_downloaded_and_deleted(client, player):
    other, today = guest(), timezone.localdate()
    for who, ago in [(player, 0), (player, 2), (other, 1), (other, 2)]:
        Practice.objects.create(player=who, day=today - timedelta(days=ago), kind="lesson")
    merge(other, player)
    assert "Your streak: 3 days" in Page(client, "/").text
    rows = export(player)["rows"]
    assert (len(rows["lessons.practice"]), len(rows["today.agenda"])) == (3, 1)
    forget(Player.objects.all())
    assert not Practice.objects.exists()
    assert not Agenda.objects.exists()


def test_the_hand_alternates_and_a_hand_to_master_counts(client, player, wait):
    shipping.load()
    shipping.load_hands()
    miss(client, a_puzzle())
    offered = set()
    for _ in range(2):
        offered.add(tasks(client)["hand"].url)
        wait(days=1)
    hand = next_hand(player)
    assert offered == {"/daily/", hand.url}
    attempt = {"player": player, "lesson": hand.lesson}
    Attempt.objects.create(**attempt, revision=hand.lesson.live)
    StepRecord.objects.create(**attempt, key=hand.lesson.live.spec.steps[-1].key, first_try=False)
    assert "Hands to master: 0 of 1." in standing(player)[hand.skill].record


def test_a_beginners_guided_hand_leaves_the_days_lesson_in_place(client, player):
    published(slug="first-hand", title="Your first hand")
    Learner("/learn/trumping/", client).do("answer 6C")
    before = {name: task.url for name, task in tasks(client).items()}
    assert (before["lesson"], before["hand"]) == ("/learn/trumping/", "/learn/first-hand/")
    Learner("/learn/first-hand/", client).do("next")
    assert {name: task.url for name, task in tasks(client).items()} == before


def test_the_guided_hand_is_offered_at_a_new_address(client, player):
    guided = published(slug="first-hand", title="Your first hand")
    guided.slug = "a-whole-hand"
    guided.save()
    Learner("/learn/trumping/", client).do("answer 6C")
    assert tasks(client)["hand"].url == "/learn/a-whole-hand/"
