import re
from io import StringIO

import pytest
from django.core.management import call_command

from lessons import shipping, transfer
from lessons.core.files import write_lesson
from lessons.core.sitting import Sitting
from lessons.hands import standing
from lessons.models import Lesson, Shipment
from play.models import Player
from play.web.identity import merge
from spades_site.accounts.data import export
from tests.hands.players import actions, hand
from tests.lessons.builders import published
from tests.lessons.test_pages import FINISH, Learner
from tests.studio.teacher import CARD_CODE, Editor

pytestmark = pytest.mark.django_db
NAMES = ("1-02", "1-05", "2-12")


@pytest.fixture
def _hands(tmp_path):
    for name in NAMES:
        (tmp_path / f"hand-{name}.yaml").write_text(write_lesson(hand(name)))
    shipping.load(tmp_path, shipping.HANDS / "catalogue.yaml")


def play(name, client=None, wrong=False):
    learner, start = Learner(f"/learn/hand-{name}/", client), Sitting.at(hand(name))
    for action, sitting in actions(start, start.step.to_master.traps[0] if wrong else None):
        learner.post(*action)
        hidden = set(sitting.run.shown.unseen)
        assert hidden.isdisjoint(re.findall(r'["#-]([2-9TJQKA][SHDC])\b', learner.html))
        assert "data-plan" not in learner.html
    return learner


@pytest.mark.usefixtures("_hands")
def test_a_hand_ends_on_its_plan_and_leads_to_the_next():
    learner = play("1-02").do("next")
    assert "Why not the" in learner.html
    assert "West bid 3" in learner.html
    assert "first try" in learner.do("next").html
    assert 'href="/learn/hand-1-05/"' in learner.html
    player = Player.objects.get()
    assert [(r.skill, r.right) for r in standing.results(player)] == [("covering-following", True)]
    assert export(player)["rows"]["lessons.steprecord"][0]["lesson_name"] == "To the rescue"
    merge(player, account := Player.objects.create())
    assert [each.mastered for each in standing.hands(account)] == [True, False, False]


@pytest.mark.usefixtures("_hands")
def test_the_next_hand_follows_the_last_played_and_the_path_ignores_them():
    published()
    assert standing.next_hand(None).title == "To the rescue"
    learner = play("2-12", wrong=True)
    assert "Wait for West to lead them" in learner.do("why").html
    listed = learner.client.get("/learn/hands/").context["next"]
    assert (listed.grade, listed.begun, listed.first_try) == (2, True, False)
    assert [lesson.slug for lesson in Lesson.objects.published()] == ["sample"]
    assert learner.up_next == "sample"


@pytest.mark.usefixtures("_hands")
def test_hands_are_exported_below_the_lessons_and_come_back_with_them(tmp_path):
    published()
    transfer.export_all(folder := tmp_path / "out")
    assert [path.name for path in folder.glob("*.yaml")] == ["sample.yaml"]
    call_command("lessons", "import", folder, stdout=(said := StringIO()))
    assert said.getvalue().count("unchanged") == 4


def test_a_lesson_called_hands_keeps_an_address_and_its_open_pages(client):
    lesson = published(slug="hands")
    assert lesson.get_absolute_url() in client.get("/learn/hands/").text
    learner = Learner(lesson.get_absolute_url())
    learner.url = "/learn/hands/"
    assert "Lesson complete" in learner.do(*FINISH).html


def test_a_teacher_makes_a_hand_in_the_studio(admin_client):
    lesson, model = published(course="hands-to-master-3"), hand("2-12").steps[0]
    editor = Editor(admin_client, lesson, kind="master")
    for seat, cards in model.hands.items():
        editor.press(f"brush:{seat}").type({f"typed.{seat}": " ".join(cards)})
    editor.type({f"table.bids.{seat}": str(bid) for seat, bid in model.bids.items()})
    editor.type({"table.dealer": model.dealer.value, "text": "Make it."})
    editor.press("tab:layouts", "add-layout")
    assert editor.context["faults"][0].startswith("Layout 2: name different cards in pairs")
    editor.type(
        {"to_master.layouts.0.swap": " ".join(c.symbol for c in model.to_master.layouts[0].swap)}
    )
    editor.press("tab:plan", "find-plan", "add-trap")
    assert "These cards lose at trick" in editor.said
    assert "say why it fails" in editor.context["faults"][0]
    editor.type({"to_master.traps.0.why": "Too soon.", "success": "Wait."})
    assert "One plan reaches the goal in all 2 layouts" in editor.page.text
    assert not editor.context["doubts"]
    assert not CARD_CODE.findall(editor.page.text)
    assert editor.save().stored["to_master"]["plan"]
    assert not editor.press("remove-part:traps:0").draft.to_master.traps


def test_the_studio_names_a_hands_lesson_by_the_slug_it_was_shipped_with(admin_client):
    Shipment.objects.create(slug="ruffing", lesson=published(slug="cutting"))
    editor = Editor(admin_client, published(course="hands-to-master-3"), kind="master")
    assert list(editor.press("tab:plan").context["skills"]) == ["ruffing"]
