import csv
import io
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lessons.classes import membership
from lessons.classes.rosters import read_names
from lessons.models import Attempt, Completion, Lesson, StepRecord
from lessons.puzzles import attempts, picking
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import Outcome
from tests.classes.school import assign, at, join, make_class, text
from tests.lessons.builders import ASK, COVER, published

pytestmark = pytest.mark.django_db


@pytest.fixture
def lesson(db):
    return published(ASK, COVER)


@pytest.fixture
def puzzles():
    """Several of one theme."""
    return picking.puzzles_on(Theme.TRUMPING)


def work_through(client, lesson, *presses):
    url = lesson.get_absolute_url()
    for press in presses:
        client.post(url, {"seq": client.get(url).context["seq"], **press})


def finish(client, lesson, *wrong):
    answers = [{"answer": card} for card in (*wrong, "9C")]
    onward = {"action": "next"}
    work_through(client, lesson, *answers, onward, {"move": "KH"}, onward, onward)


def exported(teacher, classroom):
    return list(csv.reader(io.StringIO(teacher.get(at(classroom, "grid.csv")).text[1:])))


def test_work_heads_the_home_page_soonest_first_until_it_is_done(
    teacher, classroom, lesson, puzzles
):
    ann, soon = join(classroom, "Ann"), timezone.localdate() + timedelta(days=2)
    theme = assign(teacher, classroom, themes=Theme.TRUMPING)
    due = assign(teacher, classroom, lessons=lesson.pk, due=soon)
    main = text(ann.get("/")).split("<main")[1]
    assert main.index(str(due)) < main.index(str(theme)) < main.index("<h1")
    assert ann.post(at(classroom, f"work/{due.pk}/start/")).url == lesson.get_absolute_url()
    finish(ann, lesson)
    assert f'id="work-{due.pk}"' not in text(ann.get("/"))
    assert "Done: 3 stars" in text(ann.get(at(classroom)))
    teacher.post(at(classroom, "archive/"))
    assert "data-class-work" not in text(ann.get("/")) + text(Client().get("/"))


def test_the_grid_and_the_answers_show_this_class_alone(teacher, classroom, lesson):
    work = assign(teacher, classroom, lessons=lesson.pk)
    ann, ben, _ = (join(classroom, name) for name in ("Ann", "Ben", "Cy"))
    finish(ann, lesson, "AH")
    work_through(ben, lesson, {"answer": "AH"}, {"answer": "2C"})
    finish(join(make_class(teacher, "Other club"), "Out"), lesson, "6C")
    assert exported(teacher, classroom)[1:] == [
        ["Ann", "Done: 2 stars"],
        ["Ben", "Step 1 of 2"],
        ["Cy", "Not started"],
    ]
    assert "1 of 3 done" in text(teacher.get(at(classroom)))
    step = teacher.get(at(classroom, f"work/{work.pk}/steps/winner/")).context["question"]
    assert step.wrong == [("A♥", [ann.pupil, ben.pupil]), ("2♣", [ben.pupil])]
    page = text(teacher.get(ann.pupil.get_absolute_url()))
    assert page.index("Right after a miss") < page.index("A♥") < page.index("Right first time")
    assert f'href="{ann.pupil.get_absolute_url()}remove/"' in page
    page = text(teacher.get(work.get_absolute_url()))
    assert "0 of 2" in page
    assert f'href="{work.get_absolute_url()}remove/"' in page


def test_the_projector_opens_at_the_step_and_records_nothing(teacher, classroom, lesson):
    work = assign(teacher, classroom, lessons=lesson.pk)
    finish(join(classroom, "Annabel"), lesson)
    url = teacher.get(at(classroom, f"work/{work.pk}/steps/cover/")).context["question"].projector
    page = teacher.get(url)
    assert 'data-card="KH"' in text(page)
    assert "Annabel" not in text(page)
    form = {"seq": page.context["seq"], "digest": page.context["digest"], "move": "4H"}
    assert "That sinks the Nil" in text(teacher.post(url, form, headers={"HX-Request": "true"}))
    assert not StepRecord.objects.filter(player=classroom.teacher).exists()


def test_only_the_puzzles_that_were_asked_for_are_seen(teacher, classroom, puzzles):
    ann = join(classroom, "Ann").pupil
    before, first, second, extra = puzzles[:4]
    other = next(puzzle for puzzle in shipped().values() if puzzle not in puzzles)
    attempts.record(ann.player, before, Outcome.MISSED)
    assign(teacher, classroom, themes=Theme.TRUMPING, puzzles=2)
    attempts.record(ann.player, other, Outcome.SOLVED)
    attempts.record(ann.player, first, Outcome.SOLVED)
    assert exported(teacher, classroom)[1] == ["Ann", "Tried 1 of 2"]
    attempts.record(ann.player, second, Outcome.MISSED)
    attempts.record(ann.player, extra, Outcome.SOLVED)
    assert exported(teacher, classroom)[1] == ["Ann", "Done: 1 of 2 right"]
    page = text(teacher.get(ann.get_absolute_url()))
    assert [p for p in (before, other, first, second, extra) if p.id in page] == [first, second]


@pytest.mark.parametrize("name", ["cover-lead", "nil-lead", "several-moves", "who-holds-it"])
def test_an_assignment_may_name_a_concept_or_a_kind_of_puzzle(teacher, classroom, name):
    ann, fitting = join(classroom, "Ann").pupil, picking.puzzles_on(picking.topic(name))
    classroom.assignments.create(kind="puzzles", theme=name, puzzles=2)
    other = next(each for each in picking.puzzles_on(Theme.COVERING) if each not in fitting)
    attempts.record(ann.player, other, Outcome.SOLVED)
    for _ in range(2):
        puzzle = picking.next_puzzle(ann.player, picking.topic(name))
        attempts.record(ann.player, puzzle, Outcome.MISSED)
    assert exported(teacher, classroom)[1] == ["Ann", "Done: 0 of 2 right"]


def test_a_lesson_that_is_not_assigned_is_not_seen(teacher, classroom, lesson):
    ann = join(classroom, "Ann")
    finish(ann, lesson, "AH")
    assert lesson.title not in text(teacher.get(ann.pupil.get_absolute_url()))


def test_the_grids_queries_do_not_grow_with_the_class(teacher, classroom, lesson, puzzles):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert teacher.get(at(classroom)).status_code == 200
            teacher.get(at(classroom, "grid.csv"))
            teacher.get(at(classroom, "pupils/"))
        return len(made)

    def enrol(name):
        player = join(classroom, name).pupil.player
        Completion.objects.create(player=player, lesson=lesson, stars=2)
        Attempt.objects.create(player=player, lesson=lesson, revision=lesson.live, key="cover")
        attempts.record(player, puzzles[0], Outcome.SOLVED)

    lesson.refresh_from_db()
    assign(teacher, classroom, lessons=lesson.pk, themes=Theme.TRUMPING)
    enrol("First")
    few = queries()
    more = [published(ASK, slug=f"more-{n}", title=f"More {n}").pk for n in range(3)]
    assign(teacher, classroom, lessons=more, themes=Theme.TRUMPING)
    for number in range(39):
        enrol(f"Pupil {number}")
    assert classroom.assignments.count() == 6
    assert queries() == few


def test_names_stay_text_in_the_export_and_come_back_as_they_were(teacher, classroom):
    risky = ["=1+1", "+SUM(A1)", "-2", "@cmd", "007", "1/2", "April 2", "TRUE"]
    plain = ["Zoë", 'Lee, "Ann"', "April", "Pupil 2", "李明"]
    membership.add(classroom, risky + plain)
    cells = {row[0] for row in exported(teacher, classroom)[1:]}
    assert cells == {*plain, *(f"'{name}" for name in risky)}
    assert set(read_names(teacher.get(at(classroom, "grid.csv")).content)) == {*risky, *plain}


def test_assigning_again_changes_only_the_date(teacher, classroom, lesson):
    today = timezone.localdate()
    assign(teacher, classroom, lessons=lesson.pk)
    assert assign(teacher, classroom, lessons=lesson.pk, due=today).due == today
    assert classroom.assignments.count() == 1


@pytest.mark.parametrize(
    ("due", "fault"), [("2001-01-01", "has passed"), ("01/02/2040", "year-month-day")]
)
def test_a_bad_date_keeps_the_ticks(teacher, classroom, lesson, due, fault):
    page = text(teacher.post(at(classroom, "assign/"), {"lessons": lesson.pk, "due": due}))
    assert fault in page
    assert page.count(" checked") == 1


def test_late_work_is_marked_and_a_withdrawn_lesson_is_not_asked_for(teacher, classroom, lesson):
    ann, work = join(classroom, "Ann"), assign(teacher, classroom, lessons=lesson.pk)
    classroom.assignments.update(due=timezone.localdate() - timedelta(days=1))
    assert "Late: not started" in text(teacher.get(at(classroom)))
    assert "Was due" in text(ann.get("/"))
    Lesson.objects.update(archived=True)
    assert "Nothing is left" in text(ann.get("/"))
    assert "no longer offers" in text(teacher.get(work.get_absolute_url()))
