"""Revisions, upgrades, and the `lessons` command."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from lessons import publishing, shipping
from lessons.core.errors import LessonError
from lessons.core.files import write_lesson
from lessons.models import Course, Lesson, Revision
from tests.lessons.builders import ASK, COVER, EXPLAIN, published, spec

pytestmark = pytest.mark.django_db
ILLEGAL = {**COVER, "accept": "QS"}


def command(*arguments):
    out = io.StringIO()
    call_command("lessons", *map(str, arguments), stdout=out)
    return out.getvalue()


def saved(folder, lesson):
    path = folder / f"{lesson.slug}.yaml"
    path.write_bytes(write_lesson(lesson).encode())
    return path


def live_title(slug="sample"):
    return Lesson.objects.get(slug=slug).live.title


def test_a_draft_is_unseen_until_published_and_can_be_rolled_back():
    lesson = published()
    first = lesson.live
    publishing.set_draft(lesson, spec(title="Better"))
    assert (live_title(), publishing.has_unpublished_changes(lesson)) == ("Sample", True)
    assert publishing.publish(lesson).number == 2
    assert live_title() == "Better"
    assert publishing.roll_back(first).number == 3
    assert live_title() == "Sample"


def test_an_unplayable_draft_is_refused_with_the_step_and_cause():
    lesson = published()
    publishing.set_draft(lesson, spec(EXPLAIN, ILLEGAL))
    with pytest.raises(LessonError, match=r"step 2 \(cover\): The right answer Q♠ is illegal"):
        publishing.publish(lesson)
    assert lesson.revisions.count() == 1


def test_the_second_of_two_authors_is_told():
    lesson = published()
    seen = lesson.edition
    publishing.set_draft(lesson, spec(title="First"), seen)
    with pytest.raises(publishing.EditConflictError):
        publishing.set_draft(lesson, spec(title="Second"), seen)
    assert Lesson.objects.get().title == "First"


def test_an_import_keeps_unpublished_work_in_the_history():
    publishing.set_draft(published(), spec(title="My draft"))
    published(title="Imported")
    titles = Revision.objects.values_list("title", flat=True)
    assert list(titles) == ["Imported", "My draft", "Sample"]


def test_an_upgrade_refreshes_only_what_nobody_edited(tmp_path):
    slugs = ("untouched", "edited", "drafted", "archived", "deleted")
    for slug in slugs:
        saved(tmp_path, spec(EXPLAIN, slug=slug))
    assert set(shipping.load(tmp_path).values()) == {"added"}
    rows = {lesson.slug: lesson for lesson in Lesson.objects.all()}
    publishing.install(rows["edited"], spec(EXPLAIN, title="Ours"))
    publishing.set_draft(rows["drafted"], spec(EXPLAIN, title="Half done"))
    publishing.archive(rows["archived"])
    rows["deleted"].delete()
    assert shipping.load(tmp_path) == {}

    for slug in slugs:
        saved(tmp_path, spec(EXPLAIN, slug=slug, title="Newer"))
    shipping.load(tmp_path)
    titles = {lesson.slug: lesson.live.title for lesson in Lesson.objects.published()}
    assert titles == {"untouched": "Newer", "edited": "Ours", "drafted": "Sample"}
    assert Lesson.objects.get(slug="drafted").title == "Half done"
    assert not Lesson.objects.filter(slug="deleted").exists()
    assert shipping.offer_for(rows["untouched"]) is None
    assert shipping.offer_for(rows["edited"]).title == "Newer"

    shipping.settle_offer(rows["edited"], take=True)
    shipping.settle_offer(rows["drafted"], take=False)
    assert (live_title("edited"), live_title("drafted")) == ("Newer", "Sample")
    assert shipping.offer_for(rows["drafted"]) is None


def test_shipped_lessons_take_their_place_from_the_catalogue(tmp_path):
    for slug, course in [("bags", "basics"), ("suicide", "variants"), ("the-trick", "basics")]:
        saved(tmp_path, spec(EXPLAIN, slug=slug, course=course))
    shipping.load(tmp_path)
    path = [(lesson.slug, lesson.game_night) for lesson in Lesson.objects.published()]
    assert path == [("the-trick", True), ("bags", True), ("suicide", False)]


def test_list_gives_the_published_lessons():
    published()
    publishing.archive(published(slug="hidden"))
    assert json.loads(command("list", "--json")) == [
        {
            "slug": "sample",
            "title": "Sample",
            "course": "basics",
            "url": "/learn/sample/",
            "steps": 3,
            "interactive_steps": 2,
        }
    ]


def test_export_and_import_round_trip_exactly(tmp_path):
    published(title="Café “No”: 4")
    command("export", tmp_path / "one")
    assert "unchanged" in command("import", tmp_path / "one")
    Lesson.objects.all().delete()
    assert "added" in command("import", tmp_path / "one" / "sample.yaml")
    command("export", tmp_path / "two")
    one, two = ((tmp_path / name / "sample.yaml").read_bytes() for name in ("one", "two"))
    assert one == two


def test_an_import_is_all_or_nothing(tmp_path):
    good, bad = saved(tmp_path, spec(ASK, slug="good")), saved(tmp_path, spec(ILLEGAL, slug="bad"))
    with pytest.raises(CommandError, match=r"bad\.yaml: step 1 \(cover\): The right answer"):
        command("import", good, bad)
    with pytest.raises(CommandError, match=r"gone\.yaml: The file can't be read"):
        command("import", good, tmp_path / "gone.yaml")
    assert not Course.objects.exists()


def test_check_passes_true_teaching_and_names_the_rest(tmp_path):
    published()
    assert "sample.yaml: ok" in command("check")
    untrue = saved(tmp_path, spec({**COVER, "accept": "4H", "wrong": None, "watch": None}))
    out = io.StringIO()
    with pytest.raises(CommandError, match="1 of 1 lessons failed"):
        call_command("lessons", "check", str(untrue), stdout=out)
    assert "sample.yaml: step 1 (cover): 4♥ is accepted but loses" in out.getvalue()


def test_a_later_release_fits_its_lessons_and_courses_among_the_sites_own(tmp_path):
    def ship(*lessons):
        for slug, course in lessons:
            saved(tmp_path, spec(EXPLAIN, slug=slug, course=course))
        shipping.load(tmp_path)

    ship(("the-trick", "basics"), ("bags", "basics"), ("suicide", "variants"))
    published(slug="ours", course="basics")
    ship(("trumping", "basics"), ("playing-nil", "nil"), ("first-bid", "basics"))
    path = " ".join(lesson.slug for lesson in Lesson.objects.published())
    assert path == "the-trick trumping bags ours first-bid playing-nil suicide"
