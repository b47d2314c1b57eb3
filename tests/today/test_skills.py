from dataclasses import replace
from datetime import date, timedelta

from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from engine.coach import Concept, Mark
from lessons import progress, shipping
from lessons.models import CourseTest, Lesson
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import Outcome, PuzzleAttempt
from lessons.puzzles.picking import puzzles_on
from lessons.puzzles.skills import Result, Source, remembered, skills
from play.review.habits import recent_hands
from tests.lessons.builders import EXPLAIN, published
from tests.lessons.test_course_tests import PASS, right_answer
from tests.puzzles.solving import Page
from tests.puzzles.test_progress import add_hands, error, review

START = date(2026, 1, 1)


def day(number):
    return START + timedelta(days=number)


def results(*pairs):
    return [Result(day(number), right, Source.TEST) for number, right in pairs]


def standing(player):
    found = skills(player, progress.stops(player), recent_hands(player))
    return {skill.stop.lesson.slug: skill for skill in found}


def sound(concept, stake):
    made = error(concept, 0)
    return replace(made, grade=replace(made.grade, mark=Mark.BEST), stake=stake)


def sit_review(client, slug, answer=right_answer):
    client.post(f"/course-tests/skills/{slug}/")
    for row in CourseTest.objects.latest("pk").questions.all():
        client.post(row.get_absolute_url(), answer(row))


def test_the_worked_example_in_the_docs():
    history = results((0, True))
    assert [remembered(history).on(day(n)) < 0.4 for n in (2, 3)] == [False, True]
    for reviewed, strength, due in [(3, 92, 20), (20, 92, 54), (54, 92, 122)]:
        history += results(*[(reviewed, True)] * 3)
        memory = remembered(history)
        assert round(100 * memory.strength) == strength
        assert memory.on(day(due)) < 0.4 <= memory.on(day(due - 1))


@given(st.lists(st.tuples(st.integers(0, 60), st.booleans()), min_size=1), st.integers(60, 400))
def test_a_right_answer_never_lowers_a_skill_and_a_miss_or_time_never_raises_it(pairs, now):
    history = results(*pairs)
    memory = remembered(history)
    assert 0 <= memory.on(day(now + 1)) <= memory.on(day(now)) <= 1
    assert remembered(reversed(history)) == memory
    assert remembered(history + results((now, True))).strength >= memory.on(day(now)) - 1e-9
    assert remembered(history + results((now, False))).strength <= memory.on(day(now)) + 1e-9


def test_tests_puzzles_and_games_add_up_in_one_skill(client, player, lessons):
    Lesson.objects.filter(slug="trumping").update(slug="moved")
    add_hands(
        player,
        review(sound(Concept.RUFF, 9), error(Concept.DISCARD_A_LOSER, 9)),
        review(sound(Concept.RUFF, 9), sound(Concept.RUFF, 9), sound(Concept.AVOID_BAGS, 1)),
    )
    add_hands(player, review(error(Concept.AVOID_BAGS, 50)), counts=False)
    for outcome in Outcome:
        tried = {"puzzle": outcome, "theme": "ruff", "outcome": outcome}
        PuzzleAttempt.objects.create(player=player, day=timezone.localdate(), **tried)
    sit_review(client, "moved")
    assert list(standing(player)) == ["moved"]
    assert "Tests: 3 of 3. Puzzles: 1 of 2. Games: 1 of 2." in Page(client, "/progress/").text


def test_a_skill_fades_until_it_is_reviewed(client, player, lessons, wait):
    sit_review(client, "trumping")
    assert standing(player)["trumping"].standing == "Strong"
    wait(days=4)
    assert standing(player)["trumping"].standing == "Fair"
    wait(days=6)
    page = Page(client, "/progress/")
    assert "Trumping Faded Tests: 3 of 3. Last used 10 days ago." in page.text
    assert 'href="/learn/trumping/"' in page.html
    assert 'action="/course-tests/skills/trumping/"' in page.html
    sit_review(client, "trumping", lambda row: PASS)
    assert standing(player)["trumping"].standing == "Needs work"
    wait(days=1)
    sit_review(client, "trumping")
    page = Page(client, "/course-tests/skills/trumping/")
    assert "Latest review: 3 of 3 right Strong" in page.text
    assert "All of trumping." in page.text


def test_a_review_finishes_no_course_and_starts_once(client, player, lessons):
    first = [client.post("/course-tests/skills/bags/").url for _ in range(2)]
    assert first[0] == first[1]
    sit_review(client, "bags")
    assert CourseTest.objects.get().finished_at
    assert all(stop.to_do for stop in progress.stops(player))
    assert not progress.lessons_taught(player.pk)


def test_a_lesson_with_no_questions_is_its_own_review(client, player):
    published(EXPLAIN)
    assert client.post("/course-tests/skills/sample/").url == "/learn/sample/"
    assert client.get("/course-tests/skills/nonesuch/").status_code == 404


def test_card_reading_and_setting_puzzles_count_for_their_lessons(player):
    shipping.load()
    setting = next(p for p in puzzles_on(Theme.SETTING) if p.theme is not Concept.SET_THEM)
    for puzzle, theme in [("reading", Theme.WHO_HOLDS_IT), (setting.id, setting.theme)]:
        tried = {"puzzle": puzzle, "theme": theme, "outcome": Outcome.SOLVED}
        PuzzleAttempt.objects.create(player=player, day=timezone.localdate(), **tried)
    assert set(standing(player)) == {"what-a-card-says", "set-or-duck", setting.theme.lesson}


def test_a_hand_to_master_counts_toward_an_authors_own_lesson(player, monkeypatch):
    lesson = published(slug="squeezes")
    result = ("squeezes", True, timezone.now())
    monkeypatch.setattr("lessons.hands.standing.results", lambda player: [result])
    assert standing(player)["squeezes"].record == "Hands to master: 1 of 1."
    lesson.slug = "pressure"
    lesson.save()
    assert standing(player)["pressure"].record == "Hands to master: 1 of 1."
