"""Starting a step from what the teacher means: typed hands, ideas and the coach's proposals."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.coach import Concept
from engine.rules import PRESETS
from lessons.core.errors import LessonError
from lessons.studio.editor import recording
from lessons.studio.editor.actions import edit
from lessons.studio.editor.faults import faults
from lessons.studio.editor.opinion import doubts, opinions
from lessons.studio.editor.starters import STARTERS, started
from lessons.studio.editor.typed import hand_text, read_cards
from tests.lessons.builders import COVER, EXPLAIN, published, spec
from tests.studio.teacher import Editor
from tests.studio.test_deal import Desk, fresh

STRONG, WEAK = "AKQJ10♠ AK♥ AK♦ A32♣", "32♠ 5432♥ 432♦ 5432♣"


@pytest.mark.parametrize(
    "text",
    [
        "AKQ2 ♠ 10 3 ♥",
        "akq2s t3h",
        "AKQ2!s 103!h",
        "A-K-Q-2 of spades, 10-3 hearts",
        "♠AKQ2 ♥103",
        "S: A K Q 2  H: 10 3",
        "AKQ2.T3..",
        "A♠️ K♠️ Q♠️ 2♠️ 10♥️ 3♥️",
    ],
)
def test_a_hand_is_read_as_people_type_it(text):
    assert " ".join(read_cards(text)) == "AS KS QS 2S TH 3H"


@given(st.lists(st.sampled_from(sorted(PRESETS["jjdd"].pack.cards)), unique=True, max_size=13))
def test_a_hand_reads_back_as_it_is_shown(cards):
    assert read_cards(hand_text(cards)) == tuple(cards)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AKQ", "is not a card"),
        ("AKA♠", "the A♠ twice"),
        (f"{WEAK} A♦", "14 cards, and a hand has 13"),
        ("Big Joker", "played without the Big Joker"),
    ],
)
def test_a_hand_that_cannot_be_dealt_stays_in_its_field_with_the_cause(text, cause):
    typed, why = edit(fresh().draft, {"typed.you": text}).refused["typed.you"]
    assert typed == text
    assert cause in why


def test_a_typed_hand_replaces_the_old_one_and_takes_cards_from_others():
    desk = fresh().do(typed={"typed.you": "AKQ♠"}).do(typed={"typed.west": "A♠ 2♥"})
    assert "Moved the A♠ to West's hand" in desk.said
    assert desk.do(typed={"typed.you": "K♠ 3♥"}).data["hands"] == {"you": "KS 3H", "west": "AS 2H"}


def test_a_bid_steps_answer_follows_the_hand_until_the_author_edits_it():
    desk = Desk(started("bid", "classic"))
    assert int(desk.do(typed={"typed.you": STRONG}).data["decisions"][0]["accept"]) >= 8
    assert desk.do(typed={"typed.you": WEAK}).data["decisions"][0]["accept"] == "0"
    assert faults(desk.draft) == []
    desk.do(typed={"decisions.0.right": "Mine."}).do(typed={"typed.you": "AKQJ10♠ AK♥"})
    assert desk.data["decisions"][0].items() >= {"accept": "0", "right": "Mine."}.items()
    assert "You accept" in doubts(desk.draft.step, opinions(desk.draft))[0]


def test_the_authors_marks_and_cards_are_never_redone():
    desk = Desk(started("bid", "classic")).do(typed={"typed.you": WEAK}).do("accept:0:1")
    assert desk.data["decisions"][0]["accept"] == "0 1"
    desk = Desk(started("bid", "classic")).do(typed={"typed.you": STRONG}).do("play:2C")
    assert desk.data["decisions"][1] == {"accept": "2C"}


def test_a_saved_proposal_still_follows_the_hand(author, blank):
    key = Editor(author, blank, kind="bid").type({"typed.you": STRONG}).save().key
    (decision,) = Editor(author, blank, key).type({"typed.you": WEAK}).save().stored["decisions"]
    assert decision["accept"] == "0"
    assert "Nil" in decision["right"]


def test_the_coach_proposes_an_answer_and_leaves_the_authors_words():
    desk = fresh().do(typed={"table.bids.partner": "0", "table.dealer": "you"})
    desk.do(typed={"typed.you": "K4♥ AKQ♠ AKQJ♦ AKQJ♣", "typed.west": "6♥", "typed.partner": "9♥"})
    desk.do(typed={"typed.east": "7♥"}).each("play", "6H 9H 7H 4H")
    desk.do(typed={"decisions.0.help": "Mine."}).do("propose:0")
    (decision,) = desk.data["decisions"]
    assert (decision["accept"], decision["help"], desk.data["script"]) == ("KH", "Mine.", "KH")
    assert "Nil" in decision["wrong"]["4H"]
    assert faults(desk.draft) == []


def test_the_coach_plays_on_to_the_learners_turn_to_propose(hasty_coach):
    desk = fresh().do(typed={"table.dealer": "you"}).do("propose")
    assert (len(desk.draft.table.played), len(desk.draft.decisions)) == (3, 1)
    assert faults(desk.draft) == []


@pytest.mark.parametrize(
    ("start", "rules", "idea"),
    [("play", "classic", "cover-nil"), ("play", "cutthroat", "ruff"), ("bid", "jjdd", "bid-nil")],
)
def test_a_deal_fits_the_idea_that_was_asked_for(start, rules, idea):
    random.seed(1)
    draft = edit(started(start, rules), {"idea": idea}, "deal-idea").draft
    assert faults(draft) == []
    assert opinions(draft)[0].shows(Concept(idea))
    assert not recording.staged(draft).start.tricks[sum(draft.table.taken.values()) :]


def test_a_new_question_has_no_answer_marked(author, blank):
    editor = Editor(author, blank, kind="ask").type(
        {"options.0.value": "A", "options.1.value": "B"}
    )
    assert editor.press("tick:1").save().stored["answer"] == ["B"]


@pytest.mark.parametrize(
    "rules", [*PRESETS, {"nil_pass": 2}, {"first_hand": "bids-itself"}], ids=str
)
@pytest.mark.sweep
def test_every_kind_of_step_starts_under_every_game(author, blank, hasty_coach, rules):
    blank.rules = rules
    blank.save()
    for kind in STARTERS if rules == "classic" else ["bid"]:
        assert not Editor(author, blank, kind=kind).context["unsaved"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"nil_pass": 2}, "a card pass"),
        ({"bidding": "team"}, "team bidding"),
        ({"first_hand": "bids-itself"}, "bids itself"),
        ({"first_trick": "lowest-club"}, "first trick"),
        ({"misdeal": "no-spades"}, "misdeals"),
    ],
)
def test_a_table_under_rules_that_lessons_cannot_deal_is_refused(db, rules, cause):
    assert spec(EXPLAIN, rules=rules).rules == rules
    with pytest.raises(LessonError, match=f"step 1 .* can't play .*{cause}"):
        published(COVER, rules=rules)


def test_the_editor_deals_solo_with_north_opposite(author, blank, hasty_coach):
    blank.rules = {"partners": False}
    blank.save()
    editor = Editor(author, blank, kind="play").type({"text": "Your lead."}).press("propose")
    assert editor.context["faults"] == []
    assert "North" in editor.press("tab:deal").page.text
    assert "Partner" not in editor.page.text.split("Who leads")[1].split("Rules")[0]


def test_the_admins_home_leads_with_lessons_and_folds_the_logs_away(author, admin_client):
    page = admin_client.get("/admin/").text
    assert page.index('href="/classes/"') < page.index("Access")
    assert page.index("New lesson") < page.index('<details id="operators"') < page.index("Access")
    assert "operators" not in author.get("/admin/").text
