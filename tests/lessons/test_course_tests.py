import random

import pytest
from django.test import Client

from engine.legal import honest_moves
from lessons import progress, shipping
from lessons.core.questions import question
from lessons.core.schema import Ask
from lessons.core.sitting import Sitting
from lessons.mastery import drawing, sittings
from lessons.mastery.asking import PuzzleQuestion, StepQuestion, asked_by
from lessons.mastery.drills import DRILLS, drill_lesson
from lessons.models import Attempt, Completion, Course, CourseQuestion, CourseTest
from lessons.puzzles import runs
from lessons.puzzles.models import Run
from play.models import Player
from spades_site.accounts.data import export, forget
from tests.classes.school import assign, at, join, make_class, new_teacher, text
from tests.lessons.builders import ASK, published

pytestmark = pytest.mark.django_db
PASS = {"action": "pass"}


@pytest.fixture
def shipped_lessons(db):
    shipping.load()


@pytest.fixture
def course(db):
    """Eight lesson steps, to each of which the 9♣ is the answer."""
    return published(*({**ASK, "key": f"q{number}"} for number in range(8))).course


def begin(client, course):
    client.post(course.test_url)
    return list(CourseTest.objects.latest("pk").questions.all())


def sit(client, course, right):
    rows = begin(client, course)
    for row in rows:
        client.post(row.get_absolute_url(), {"answer": "9C"} if row.number <= right else PASS)
    return CourseTest.objects.get(pk=rows[0].test_id)


def right_answer(row):
    asked = asked_by(row)
    if isinstance(asked, PuzzleQuestion):
        return {"move": str(asked.puzzle.answers[0])}
    sitting = Sitting.at(asked.lesson, asked.index)
    if isinstance(sitting.step, Ask):
        found = question(sitting.step)
        return {"answer": found.answers if found.form == "cards" else found.answers[0]}
    return {"move": str(sitting.run.model_answer)}


@pytest.mark.sweep
def test_shipped_courses_can_be_tested_out_of(client, shipped_lessons):
    client.post(Course.objects.first().test_url)
    player = Player.objects.get()
    CourseTest.objects.all().delete()
    pools = {c.slug: drawing.candidates(c, random.Random(1)) for c in Course.objects.all()}
    assert min(map(len, pools.values())) >= 8
    assert [slug for slug, pool in pools.items() if any(each.step for each in pool)] == []
    for course in Course.objects.filter(slug__in=["basics", "real-table", "variants"]):
        rows = list(sittings.start(player, course, random.Random(1)).questions.all())
        assert len(rows) == 8
        assert {row.lesson.course for row in rows} == {course}
        for row in rows:
            page = text(client.get(row.get_absolute_url()))
            assert 'value="hint"' not in page
            assert "model answer" not in page
            page = text(client.post(row.get_absolute_url(), right_answer(row), follow=True))
            assert "<b>Right.</b>" in page, (course, row.ref)
    assert text(client.get("/learn/")).count("Tested out") == 3
    assert not Attempt.objects.exists()
    assert not Completion.objects.exists()
    assert not player.puzzle_attempts.exists()


def test_a_puzzle_takes_one_legal_move_and_a_miss_names_its_lesson(client, shipped_lessons):
    row = begin(client, Course.objects.get(slug="nil"))[0]
    puzzle, url = asked_by(row).puzzle, row.get_absolute_url()
    for junk in ("", "ZZ", "99"):
        assert "notice warning" in text(client.post(url, {"move": junk}))
    worst = puzzle.evaluation.options[-1].move
    assert worst in honest_moves(puzzle.view)
    client.post(url, {"move": str(worst)})
    page = text(client.post(url, right_answer(row), follow=True))
    assert "Missed." in page
    assert row.lesson.get_absolute_url() in page


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.slug)
def test_a_drill_keeps_its_answer_as_a_step(drill):
    for seed in range(30):
        spec = drill_lesson(drill.slug, seed)
        asked = question(spec.step(0))
        assert [option for option in asked.options if StepQuestion(spec).mark([option]).right] == [
            *asked.answers
        ]
        if drill.slug == "score":  # The picture, scored by itself, agrees with the drill.
            points = asked.facts.value("points")
            assert str(points).replace("−", "-") == str(int(asked.answers[0].replace("−", "-")))


@pytest.mark.parametrize(("right", "passed"), [(5, False), (6, True)])
def test_six_of_eight_passes(client, course, right, passed):
    test = sit(client, course, right)
    assert (test.right, test.passed) == (right, passed)
    assert ("Tested out" in text(client.get("/learn/"))) is passed
    assert bool(progress.lessons_taught(test.player_id)) is passed
    assert (progress.next_stop(test.player, progress.stops(test.player)) is None) is passed
    assert text(client.get(course.test_url)).count("Lesson: ") == 8 - right


def test_starting_or_answering_twice_changes_nothing(client, course):
    first = begin(client, course)[0]
    for _ in range(2):
        client.post(first.get_absolute_url(), {"answer": "9C"})
    client.post(first.get_absolute_url(), PASS)
    assert client.post(course.test_url).url.endswith("/2/")
    assert CourseTest.objects.get().right == 1
    assert CourseQuestion.objects.count() == 8


def test_nobody_else_can_answer(client, course):
    row = begin(client, course)[0]
    assert Client().post(row.get_absolute_url(), PASS).url == "/learn/"
    assert not CourseQuestion.objects.exclude(right=None).exists()


def test_a_short_course_has_no_test(client):
    course = published(ASK).course
    assert "too few questions" in text(client.post(course.test_url, follow=True))
    assert not CourseTest.objects.exists()
    teacher = new_teacher()
    reply = teacher.post(at(make_class(teacher), "assign/"), {"tests": course.pk})
    assert "too few questions" in text(reply)


def test_a_retired_puzzle_ends_its_test_without_a_result(client, course):
    row = begin(client, course)[0]
    CourseQuestion.objects.update(source="puzzle", ref="retired")
    assert "start a new one" in text(client.get(row.get_absolute_url(), follow=True))
    assert not CourseTest.objects.exists()


def test_a_second_sitting_asks_other_puzzles(shipped_lessons):
    rng = random.Random(2)
    pool = drawing.candidates(Course.objects.get(slug="nil"), rng)
    first = drawing.draw(pool, set(), random.Random(3))
    second = drawing.draw(pool, {each.key for each in first}, random.Random(3))
    assert not {each.ref for each in first} & {each.ref for each in second}
    assert len({each.lesson for each in first}) == 5


def test_a_puzzle_that_suits_two_lessons_is_asked_once(db):
    lessons = [published(slug=slug) for slug in ("one", "two")]
    pool = [drawing.Candidate(lesson, "puzzle", ref) for lesson in lessons for ref in "abcd"]
    assert sorted(each.ref for each in drawing.draw(pool, set(), random.Random(1))) == [*"abcd"]


def test_a_puzzle_met_under_another_lesson_or_in_a_run_is_asked_last(client, course):
    row, other = begin(client, course)[0], published(slug="other")
    player = row.test.player
    CourseQuestion.objects.filter(pk=row.pk).update(source="puzzle", ref="a")
    runs.start(player, Run.Pace.NO_CLOCK).steps.create(number=1, puzzle="b", move="2C")
    pool, seen = [drawing.Candidate(other, "puzzle", ref) for ref in "abc"], drawing.seen_by(player)
    firsts = {drawing.draw(pool, seen, random.Random(seed), 1)[0].ref for seed in range(20)}
    assert firsts == {"c"}


def test_tests_are_merged_downloaded_and_deleted(client, course):
    guest, other = sit(client, course, 8).player, Client()
    on_screen = begin(client, course)[0].test
    account = begin(other, course)[0].test.player
    progress.merge_players(guest, account)
    assert [test.passed for test in account.course_tests.all()] == [True, False]
    assert account.course_tests.last() == on_screen
    assert len(export(account)["rows"]["lessons.coursequestion"]) == 16
    forget(Player.objects.filter(pk=account.pk))
    assert not CourseQuestion.objects.exists()


def test_a_teacher_assigns_a_test_and_sees_the_answers(course):
    teacher = new_teacher()
    classroom = make_class(teacher)
    ana, ben, cy = (join(classroom, name) for name in ("Ana", "Ben", "Cy"))
    work = assign(teacher, classroom, tests=course.pk)
    assert ana.post(work.get_absolute_url() + "start/").url == course.test_url
    sit(ana, course, 2)
    sit(ana, course, 7)
    sit(ben, course, 3)
    row = begin(cy, course)[0]
    wrong = next(card for card in question(row.revision.spec.step(0)).options if card != "9C")
    cy.post(row.get_absolute_url(), {"answer": wrong})
    for path in ("", "grid.csv"):
        page = text(teacher.get(at(classroom, path)))
        for cell in ("7 of 8 right, best of 2 sittings", "Not passed: 3 of 8 right", "Under way"):
            assert cell in page
    questions = teacher.get(work.get_absolute_url()).context["questions"]
    assert sum(each.right for each in questions) == 10
    assert [pupils for each in questions for _, pupils in each.wrong] == [[cy.pupil]]
    assert teacher.get(f"{work.get_absolute_url()}steps/{questions[0].key}/").status_code == 200
    assert teacher.get(questions[0].projector).status_code == 200
    assert text(teacher.get(ben.pupil.get_absolute_url())).count("Missed") == 5


def test_a_teacher_can_project_a_made_question(shipped_lessons):
    teacher, course = new_teacher(), Course.objects.get(slug="variants")
    classroom = make_class(teacher)
    ana, work = join(classroom, "Ana"), assign(teacher, classroom, tests=course.pk)
    row = begin(ana, course)[0]
    ana.post(row.get_absolute_url(), PASS)
    (asked,) = teacher.get(work.get_absolute_url()).context["questions"]
    assert teacher.get(asked.projector).context["sitting"].lesson == asked_by(row).lesson
