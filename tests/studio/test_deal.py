"""Dealing and recording. These skip the page, which the other tests draw."""

import pytest
import yaml

from lessons.core.files import read_lesson
from lessons.studio.editor import recording
from lessons.studio.editor.actions import edit, opened
from lessons.studio.editor.draft import new_draft, step_data
from lessons.studio.editor.faults import faults
from lessons.studio.editor.seating import fits_rules
from tests.studio.conftest import LESSON


class Desk:
    def __init__(self, draft):
        self.draft, self.said = draft, ""

    def do(self, *actions, typed=None):
        for action in actions or [""]:
            outcome = edit(self.draft, typed or {}, action)
            self.draft, self.said = outcome.draft, " ".join([outcome.refusal, *outcome.notes])
        return self

    def each(self, action, codes):
        return self.do(*(f"{action}:{code}" for code in codes.split()))

    @property
    def line(self):
        return " ".join(self.draft.line)

    @property
    def data(self):
        return step_data(self.draft)


@pytest.fixture
def desk():
    return Desk(opened(read_lesson(LESSON).steps[2].to_json(), "classic"))


def fresh(rules="classic"):
    return Desk(new_draft("play", rules)).do(typed={"text": "Your play."})


def test_a_recorded_card_of_the_learners_becomes_the_right_answer():
    desk = fresh().do(typed={"table.dealer": "you"}).each("give", "KH 4H")
    desk.do("brush:west", "give:6H", "brush:partner", "give:9H", "brush:east", "give:7H")
    desk.each("play", "6H 9H 7H KH")
    assert (desk.data["played"], desk.data["script"]) == ("6H 9H 7H", "KH")
    assert desk.data["decisions"] == [{"accept": "KH"}]
    assert faults(desk.draft) == []


@pytest.mark.parametrize("rules", ["classic", "jjdd", "whiz", "mirror", "suicide", "cutthroat"])
def test_filling_in_keeps_the_chosen_cards_and_gives_a_hand_that_plays(rules):
    desk = fresh(rules).each("give", "AS KS QS JS 9S 8S AH").do("fill")
    pack, hands = desk.draft.game_rules.pack, desk.draft.table.hands
    assert sorted(card for hand in hands.values() for card in hand) == sorted(pack.cards)
    assert {"AS", "8S", "AH"} < set(hands["you"])
    assert faults(desk.do("play:AH").draft) == []


def test_the_other_hands_stay_put_while_a_partial_deal_is_played():
    desk = fresh().do("give:AH")
    dealt = recording.now(desk.draft).dealt
    assert recording.now(desk.do("play:AH", "bots").draft).dealt == dealt


def test_an_illegal_card_is_refused_with_the_rule(desk):
    desk.do("play:QH", "play:AS")
    assert "You can't play the A♠. Hearts were led, and you must follow suit" in desk.said
    assert desk.line.endswith("AD QH")


def test_swapping_cards_that_were_not_played_keeps_the_whole_recording(desk):
    before = desk.line
    assert desk.do("lift:QS", "lift:KS").line == before
    assert desk.draft.holder("KS") == "you"
    assert "ropped" not in desk.said


def test_a_swapped_card_takes_the_place_of_the_old_one_with_its_replies(desk):
    desk.do("lift:KH", "give:AH")
    assert desk.line == "6H 9H 7H AH AC 8C 7C TC KD 8D 4D AD"
    assert desk.data["decisions"][0] == {"accept": "AH", "wrong": {"4H": "The Nil is gone."}}


def test_a_swap_drops_only_what_is_no_longer_legal_and_says_so(desk):
    desk.do("lift:8C", "lift:5H")
    assert desk.line == "6H 9H 7H KH AC"
    assert (
        "Kept 5 recorded cards and dropped 7, because West must now follow suit with the "
        "K♣ or J♣: 5♥, 7♣, 10♣, K♦, 8♦, 4♦ and A♦. Dropped decision 3."
    ) in desk.said
    assert desk.data["decisions"][1]["right"] == "A sure winner."
    assert faults(desk.draft) == []


def test_a_new_trick_winner_keeps_each_seats_cards_in_the_new_order(desk):
    desk.do("lift:AC", "lift:JC")
    assert desk.line == "6H 9H 7H KH JC 8C 7C TC KD 8D 4D AD"
    desk.do("lift:TC", "lift:KC")
    assert desk.line == "6H 9H 7H KH JC 8C 7C KC AD KD 8D 4D"


def test_a_spade_lead_that_became_illegal_is_dropped(desk):
    desk.do("lift:AC", "lift:KS")
    assert desk.line == "6H 9H 7H KH"
    assert "the K♠ can't be played there now" in desk.said
    assert faults(desk.draft) == []


def test_replacing_a_card_drops_its_reply_and_says_so(desk):
    assert "Dropped decision 1's reply to the 4♥." in desk.do("give:4H", "give:KS").said
    assert len(desk.draft.line) == 12


@pytest.mark.parametrize("rules", ["jja", "cutthroat"])
def test_a_deal_can_be_fitted_to_the_lessons_new_rules(rules):
    desk = Desk(opened(read_lesson(LESSON).steps[2].to_json(), rules))
    assert not fits_rules(desk.draft)
    assert faults(desk.do("fit").draft) == []


def test_a_card_for_a_full_hand_waits_to_be_swapped(desk):
    assert "Your hand is full" in desk.do("give:KS").said
    assert desk.do("lift:8S").draft.holder("8S") == "west"


def test_a_new_dealer_replays_the_cards_from_the_new_leader(desk):
    desk.do(typed={"table.dealer": "west"})
    assert desk.line.startswith("9H 7H KH 6H AC")
    assert desk.data["played"] == "9H 7H"


def test_new_rules_take_out_the_cards_and_the_seat_that_they_lack(desk):
    assert "without the 2♥ and 2♦" in desk.do(typed={"rules.preset": "jja"}).said
    assert len(desk.draft.line) == 12
    desk.do(typed={"rules.preset": "cutthroat"})
    assert "partner" not in yaml.dump(desk.data)


def test_unmarking_the_recorded_answer_moves_the_recording_to_another(desk):
    assert "needs a right answer" in desk.do("accept:2:KD").said
    desk.do("accept:2:5D", "accept:2:7D", "accept:2:KD")
    assert desk.data["decisions"][2] == {"accept": "5D 7D"}
    assert desk.line.endswith("5D 8D 4D AD")
    assert faults(desk.draft) == []


def test_a_reply_is_kept_back_while_its_card_is_marked_right(desk):
    assert "wrong" not in desk.do("accept:0:4H").data["decisions"][0]
    assert desk.do("accept:0:4H").data["decisions"][0]["wrong"] == {"4H": "The Nil is gone."}


def test_answers_can_follow_a_rule_and_go_back_to_being_marked(desk):
    assert desk.do(typed={"decisions.0.rule": "legal"}).data["decisions"][0] == {"accept": "legal"}
    assert desk.do(typed={"decisions.0.rule": ""}).data["decisions"][0] == {"accept": "KH 4H"}
    assert "No legal move fits" in desk.do(typed={"decisions.1.rule": "losing"}).said


def test_the_learner_can_come_in_later_and_skip_the_tricks_before(desk):
    desk.do("start-at:AC")
    assert desk.data["played"] == "6H 9H 7H KH"
    assert [decision["accept"] for decision in desk.data["decisions"]] == ["AC", "KD"]
    desk.do("skip-tricks")
    assert (desk.data["taken"], desk.data.get("played")) == ({"you": 1}, None)
    assert faults(desk.draft) == []


def test_the_learner_can_be_asked_for_the_bid_and_given_it_back(desk):
    before = desk.data
    desk.do("ask-bid")
    assert [d["accept"] for d in desk.data["decisions"]] == ["4", "KH", "AC", "KD"]
    assert faults(desk.draft) == []
    assert desk.do("ask-bid").data == before | {"leader": "west"}


def test_taking_back_the_learners_card_takes_its_decision(desk):
    assert "and 1 decision" in desk.do(*["take-back"] * 4).said
    assert len(desk.data["decisions"]) == 2


def test_starting_in_mid_hand_shortens_the_hands_and_moves_the_lead():
    desk = fresh().do("fill").do(typed={"table.taken.west": "4", "table.taken.east": "4"})
    assert len(desk.draft.hand("you")) == 5
    assert desk.data["leader"] == "west"
    assert recording.now(desk.draft).taken == (0, 4, 0, 4)
