"""Starting, ordering, publishing and restoring lessons."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lessons import publishing, shipping
from lessons.models import Course, Lesson
from lessons.statistics import StepStatistics, most_left, step_statistics
from play.models import Player
from tests.lessons.builders import COVER, spec
from tests.studio.conftest import LESSON
from tests.studio.teacher import CARD_CODE, Editor, words


def url(name, *args):
    return reverse(f"studio:{name}", args=args)


def post(client, name, lesson, *args, **data):
    """With the edition that a freshly opened page would send, unless given another."""
    lesson.refresh_from_db()
    data = {"edition": lesson.edition, **data}
    response = client.post(url(name, lesson.pk, *args), data, follow=True)
    lesson.refresh_from_db()
    return response


def reword(lesson, key, **changes):
    with publishing.editing(lesson):
        step = lesson.steps.get(key=key)
        step.data |= changes
        step.save()


def details(lesson, **changes):
    return {"title": "Covering", "course": lesson.course_id, "minutes": 5, **changes}


@pytest.mark.parametrize(
    ("title", "slug"),
    [("Café ♠ night", "cafe-night"), ("Covering", "covering-2"), ("Placement", "placement-2"),
     ("♠♥", "lesson")],
)  # fmt: skip
def test_a_title_is_enough_to_start_a_lesson(author, lesson, title, slug):
    author.post(url("new"), details(lesson, title=title, **{"rules-preset": "jjdd"}))
    made = Lesson.objects.get(slug=slug)
    assert (made.title, made.rules, made.live) == (title, "jjdd", None)


def test_a_refused_lesson_form_keeps_what_was_typed(author, lesson):
    typed = details(lesson, slug="covering", summary="My summary", **{"rules-board": "lots"})
    page = author.post(url("new"), typed).text
    for kept in ("Another lesson has that address", 'value="My summary"', 'value="lots"'):
        assert kept in page


def test_the_second_author_of_the_details_is_told_and_loses_nothing(author, colleague, lesson):
    base = author.get(url("details", lesson.pk)).context["base"]
    post(author, "details", lesson, **details(lesson, title="First", base=base))
    told = post(colleague, "details", lesson, **details(lesson, title="Second", base=base))
    assert (told.status_code, lesson.title) == (409, "First")
    assert 'value="Second"' in told.text
    post(colleague, "details", lesson, **details(lesson, title="Second", base=told.context["base"]))
    assert (lesson.title, lesson.slug, lesson.live.title) == ("Second", "covering", "Covering")


def test_learners_see_an_edit_only_once_it_is_published(author, client, lesson):
    reword(lesson, "idea", text="Fresh words.")
    assert "Fresh words." not in client.get("/learn/covering/").text
    assert "Published as version 2" in words(post(author, "publish", lesson, note="Tidied"))
    assert "Fresh words." in client.get("/learn/covering/").text
    assert (lesson.live.note, lesson.live.author.username) == ("Tidied", "first")


def test_an_unplayable_lesson_is_refused_with_the_step_and_the_cause(author, lesson):
    reword(lesson, "cover", script="AS", decisions=[{"accept": "AS"}])
    refused = post(author, "publish", lesson, note="My note")
    assert "Not published. Step 3: You can't play the" in words(refused)
    assert not CARD_CODE.search(words(refused))
    assert 'value="My note"' in refused.text
    assert lesson.live.number == 1


def test_an_empty_lesson_is_refused(author, blank):
    assert "Not published. Add a step." in words(post(author, "publish", blank))


@pytest.mark.parametrize(("name", "args"), [("publish", ()), ("restore", (1,)),
                                            ("delete-step", ("idea",))])  # fmt: skip
def test_nothing_acts_on_changes_that_the_author_has_not_seen(author, lesson, name, args):
    seen = lesson.edition
    reword(lesson, "idea", text="Unseen.")
    assert "Someone else changed" in words(post(author, name, lesson, *args, edition=seen))
    assert (lesson.live.number, lesson.steps.first().data["text"]) == (1, "Unseen.")


def test_a_learner_in_mid_lesson_keeps_their_version(author, client, lesson):
    client.post("/learn/covering/", {"seq": 0, "action": "next"})
    post(author, "delete-step", lesson, "quiz")
    post(author, "publish", lesson)
    post(author, "archive", lesson, archived=1)
    assert lesson.live.step_count == 2
    assert "Is that right?" in client.get("/learn/covering/").text
    assert "Covering" not in client.get("/learn/").text


def test_history_shows_each_difference_in_words_and_rolls_back(author, lesson):
    first = lesson.live.digest
    reword(
        lesson, "cover", script="KH", decisions=[{"accept": "KH", "wrong": {"4H": "It is gone."}}]
    )
    post(author, "order-steps", lesson, step="cover", place=0)
    post(author, "delete-step", lesson, "quiz")
    post(author, "publish", lesson)
    page = author.get(url("revision", lesson.pk, 2))
    assert [change.what for change in page.context["changes"]] == ["changed", "removed"]
    assert "Place Step removed: 3 added: 1" in words(page)
    assert "removed: The Nil added: It is gone." in words(page)
    assert not CARD_CODE.search(words(page))
    post(author, "restore", lesson, 1)
    assert (lesson.live.number, lesson.live.digest) == (3, first)
    assert not publishing.has_unpublished_changes(lesson)


def test_steps_lessons_and_courses_are_reordered(author, client, lesson, blank):
    post(author, "copy-step", lesson, "idea")
    post(author, "order-steps", lesson, step="quiz", place=99)
    assert [step.data["kind"] for step in lesson.steps.all()] == ["explain"] * 2 + ["play", "ask"]
    other = publishing.course_for("other")
    author.post(url("order"), {"lesson": blank.pk, "course": lesson.course_id, "place": 0})
    assert list(lesson.course.lessons.all()) == [blank, lesson]
    author.post(url("order"), {"lesson": lesson.pk, "course": other.pk, "place": 0})
    author.post(url("order"), {"course": other.pk, "place": 0})
    assert list(Course.objects.first().lessons.all()) == [lesson]


def test_a_duplicate_is_a_draft_and_only_a_draft_can_be_deleted(author, lesson):
    copy = post(author, "duplicate", lesson).context["lesson"]
    assert (copy.steps.count(), copy.live) == (3, None)
    for each in (copy, lesson):
        author.post(url("delete", each.pk))
    assert list(Lesson.objects.all()) == [lesson]


def test_statistics_show_tries_wrong_answers_and_where_learners_leave(author, lesson, log_in):
    for name, answers in {"a": ["Yes"], "b": ["No", "Yes"], "c": ["No"]}.items():
        learner = log_in(name)
        learner.post("/learn/covering/", {"seq": 0, "action": "next"})
        for seq, answer in enumerate(answers, 1):
            learner.post("/learn/covering/", {"seq": seq, "answer": answer})
    page = words(author.get(url("statistics", lesson.pk)))
    assert "3 learners began this lesson, and 0 finished it" in page
    assert "Reached 3 Attempts 4 Right first time 33% Left here 3 most" in page
    assert "Commonest wrong answers: No · 2 learners" in page


def test_statistics_drop_an_answer_that_was_made_right(author, lesson):
    for key, wrong in [("quiz", ["No"]), ("cover", ["4♥", "Missed the goal"])]:
        lesson.step_records.create(player=Player.objects.create(), key=key, wrong=wrong)
    assert set(step_statistics(lesson)["cover"].wrong) == {"4♥", "Missed the goal"}
    reword(lesson, "quiz", answer=["Yes", "No"])
    reword(lesson, "cover", script="KH", decisions=[{"accept": "KH 4H"}])
    post(author, "publish", lesson)
    found = step_statistics(lesson)
    assert (set(found["quiz"].wrong), set(found["cover"].wrong)) == (set(), {"Missed the goal"})


def test_tied_steps_are_not_where_most_learners_leave():
    found = {key: StepStatistics(left=left) for key, left in zip("abc", (2, 2, 1), strict=True)}
    assert (most_left(found, ["a", "b", "c"]), most_left(found, ["b", "c"])) == (None, "b")


def test_history_lists_only_what_the_author_changed(author, blank, hasty_coach):
    publishing.install(blank, spec(COVER))
    Editor(author, blank, "cover").press("tab:answers", "accept:0:4H").save()
    (change,) = author.get(url("history", blank.pk)).context["changes"]
    assert {label.split(":")[0] for label, _ in change.lines} == {"Decision 1"}


def test_a_stale_page_does_not_delete_a_colleagues_new_step(author, colleague, blank):
    seen = blank.edition
    Editor(colleague, blank, kind="explain").type({"text": "New."}).save()
    assert "Someone else changed" in words(post(author, "delete", blank, edition=seen))
    assert blank.steps.count() == 1


def test_publishing_twice_publishes_once_and_says_so_both_times(author, lesson):
    reword(lesson, "idea", text="Fresh words.")
    seen = lesson.edition
    for _ in range(2):
        assert "Published as version 2" in words(post(author, "publish", lesson, edition=seen))


@pytest.mark.parametrize(("button", "text"), [("take", "A better idea."), ("keep", "My idea.")])
def test_an_upgrade_offers_its_difference(author, tmp_path, button, text):
    (tmp_path / "covering.yaml").write_text(LESSON)
    shipping.load(tmp_path)
    lesson = Lesson.objects.get()
    reword(lesson, "idea", text="My idea.")
    post(author, "publish", lesson)
    newer = LESSON.replace("Beat your partner's card.", "A better idea.")
    (tmp_path / "covering.yaml").write_text(newer)
    shipping.load(tmp_path)
    assert "Newer version" in author.get(url("index")).text
    assert "removed: My added: A better idea." in words(author.get(url("offer", lesson.pk)))
    post(author, "offer", lesson, **{button: ""})
    assert lesson.live.spec.steps[0].text == text
    assert "Newer version" not in author.get(url("index")).text


def test_the_list_of_lessons_takes_no_more_queries_as_it_grows(author, lesson):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            author.get(url("index"))
        return len(seen)

    few = queries()
    for number in range(4):
        copy = publishing.new_lesson(f"l{number}", "L", publishing.course_for(f"c{number}"))
        publishing.install(copy, lesson.live.spec)
    assert queries() == few
