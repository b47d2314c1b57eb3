"""The step editor's page: questions, the coach, refusals and two authors at once."""

import pytest
from django.urls import reverse

from lessons import publishing
from lessons.core.schema import MOST_STEPS
from lessons.core.validator import validate
from lessons.models import Step
from tests.studio.teacher import Editor


def test_a_step_is_stored_only_when_saved_and_only_once(author, blank):
    editor = Editor(author, blank, kind="explain").type({"text": "Lead the **K♥**."})
    assert not blank.steps.exists()
    doubled = editor.page.fields | {"save": "close"}
    for _ in range(2):
        assert author.post(editor.page.action, doubled).status_code == 302
    assert editor.stored == {"kind": "explain", "text": "Lead the **K♥**."}


def test_the_preview_draws_markdown_cards_and_numbers_but_no_html(author, lesson):
    editor = Editor(author, lesson, "idea")
    text = "**{winner}** win with the K♥ <script>x</script>"
    page = author.post(editor.page.action, editor.page.fields | {"text": text}).content.decode()
    assert "<strong>You</strong> win with the <span" in page
    assert 'aria-label="king of hearts">K♥</span> &lt;script&gt;' in page
    assert "<script>x" not in page


def test_a_question_takes_several_right_cards_and_a_reply_for_each_wrong_one(author, blank):
    editor = Editor(author, blank, kind="ask").type({"text": "Which?", "form": "card"})
    editor.press("add-picture:hand").each("show:0", "AS KH 2D").press("tick:0", "tick:1")
    editor.type({"options.2.reply": "Too low.", "otherwise": "No."}).save()
    assert editor.stored["answer"] == ["AS", "KH"]
    assert (editor.stored["wrong"], editor.stored["otherwise"]) == ({"2D": "Too low."}, "No.")
    assert validate(publishing.draft_spec(blank)) == []


@pytest.mark.parametrize(("preset", "marked"), [("jjdd", True), ("classic", False)])
def test_the_editor_draws_the_two_of_diamonds_as_it_plays(author, blank, preset, marked):
    editor = Editor(author, blank, kind="play").type({"rules.preset": preset})
    page = author.post(editor.page.action, editor.page.fields).text
    assert ("#c2D-trump" in page, '#c2D"' in page) == (marked, not marked)


def test_the_engine_can_work_out_a_score_question(author, blank):
    editor = Editor(author, blank, kind="ask").type({"text": "Points?", "form": "number"})
    editor.press("add-picture:score")
    editor.type({"show.0.score.tricks.you": "5", "compute": "points"})
    assert "The engine’s answer: 62" in editor.page.text


def test_an_unfinished_step_is_saved_as_it_stands(author, blank):
    editor = Editor(author, blank, kind="ask").type({"options.1.value": "No"})
    editor.press("add-picture:trick").save()
    assert "needs every step finished. Step 1: Write" in editor.save("preview").said
    again = Editor(author, blank, editor.key)
    assert again.page.fields["options.0.value"] == "No"
    assert again.context["faults"] == [
        "Write what the learner reads.",
        "Choose the cards of picture 1, or remove it.",
        "Write at least two choices.",
    ]


def test_the_coach_values_each_card_and_warns_of_a_worse_answer(author, lesson):
    editor = Editor(author, lesson, "cover").press("tab:answers")
    king, four = editor.context["legal"]
    assert (king.worth, king.right) == ("Best", True)
    assert four.worth.startswith("−")
    assert "Nil" in four.wording
    assert not editor.context["turn_doubts"]
    editor.press("accept:0:4H", "accept:0:KH").save()
    (doubt,) = editor.context["turn_doubts"]
    assert doubt.startswith("You accept the 4♥, but the coach finds it about")
    assert "You accept" in author.get(reverse("studio:opinion", args=[lesson.pk])).text


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("table.scores.us", "lots", "not a whole number"),
        ("title", "x" * 201, "longer than 200"),
        ("title", "a\x00b", "control character"),
    ],
)
def test_a_refused_field_keeps_all_that_was_typed(author, lesson, hasty_coach, name, text, cause):
    editor = Editor(author, lesson, "cover")
    editor.page.fields |= {name: text, "text": "New words."}
    assert editor.save().said.startswith("Not saved")
    assert (editor.page.fields[name], editor.page.fields["text"]) == (text, "New words.")
    assert cause in editor.context["refused"][name][1]
    assert editor.stored["text"] == "Your play."


def test_house_rules_that_conflict_are_refused_with_the_cause(author, lesson):
    editor = Editor(author, lesson, "idea").type({"rules.preset": "whiz"})
    assert "needs Nil" in editor.type({"rules.nil": "no"}).page.text
    editor.type({"rules.nil": "", "rules.target": "300"}).save()
    assert editor.stored["rules"] == {"preset": "whiz", "target": 300}


@pytest.mark.parametrize(
    "sent", [{"state": "{"}, {"do": "explode"}, {"do": "mark:9:KH"}, {"kind": "play"}, {"a.b": "c"}]
)
def test_a_request_that_the_page_never_makes_changes_nothing(author, lesson, sent):
    editor = Editor(author, lesson, "idea")
    response = author.post(editor.page.action, editor.page.fields | sent | {"save": "stay"})
    assert response.status_code == 400
    assert not publishing.has_unpublished_changes(lesson)


def test_a_step_past_the_limit_is_refused_and_stays_on_the_page(author, blank):
    data = {"kind": "explain", "text": "x"}
    Step.objects.bulk_create(Step(lesson=blank, key=f"s{n}", data=data) for n in range(MOST_STEPS))
    editor = Editor(author, blank, kind="explain").type({"text": "One more."}).save()
    assert "at most 60 steps" in editor.said
    assert editor.page.fields["text"] == "One more."


@pytest.fixture
def second(author, colleague, lesson):
    """The editor of an author who saved just after another."""
    editor = Editor(colleague, lesson, "idea")
    Editor(author, lesson, "idea").type({"text": "The first words."}).save()
    return editor.type({"text": "The second words."}).save()


def test_the_second_author_is_told_and_loses_nothing(second):
    assert "someone else changed this step" in second.said
    assert "removed: first added: second words" in second.page.text
    assert second.page.fields["text"] == "The second words."
    assert second.save().stored["text"] == "The first words."


def test_the_second_author_can_replace_only_what_they_have_seen(second, author, lesson):
    (over,) = [value for value in second.page.buttons if value.startswith("over:")]
    Editor(author, lesson, "idea").type({"text": "Third."}).save()
    assert second.save(over).stored["text"] == "Third."
    (over,) = [value for value in second.page.buttons if value.startswith("over:")]
    assert second.save(over).stored["text"] == "The second words."


def test_the_second_author_can_keep_both(second, colleague, lesson):
    colleague.post(second.page.action, second.page.fields | {"save": "beside"})
    texts = [step.data["text"] for step in lesson.steps.all()]
    assert texts[:3] == ["The first words.", "The second words.", "Is that right?"]


def test_authors_of_different_steps_do_not_conflict(author, colleague, lesson):
    editor = Editor(colleague, lesson, "quiz")
    Editor(author, lesson, "idea").type({"text": "Mine."}).save()
    assert editor.type({"text": "Theirs?"}).save().stored["text"] == "Theirs?"


def test_a_step_deleted_meanwhile_can_be_saved_again(author, lesson):
    editor = Editor(author, lesson, "idea").type({"text": "Kept."})
    lesson.steps.filter(key="idea").delete()
    assert "Someone else deleted this step" in editor.save().page.text
    author.post(editor.page.action, editor.page.fields | {"save": "beside"})
    assert lesson.steps.last().data["text"] == "Kept."
