import random
import re

import pytest

from engine import coach
from engine.bidding import check_auction
from engine.cards import Suit
from engine.rules import FailedNil
from engine.scoring import Kind, score_round
from lessons.puzzles.models import Tally
from lessons.puzzles.quick import scores, spades, tricks
from lessons.puzzles.quick.kinds import KINDS, RULES
from tests.puzzles.solving import Page

each_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


@each_rules
def test_the_trick_goes_to_the_highest_spade_or_else_the_highest_of_the_suit_led(rules):
    for seed in range(12):
        question = tricks.ask(rules, random.Random(seed))
        trick = question.scenes[-1].tricks[-1]
        order = (*rules.pack.suits[Suit.SPADES], *rules.pack.suits[trick.led_suit])
        best = next(card for card in order if card in trick.cards)
        assert trick.card_of(question.answer) == best
        assert best.symbol in question.explanation
        assert {*question.replies, question.answer} == set(question.choices) == set(rules.seats)


@each_rules
def test_a_score_question_is_a_possible_hand_with_one_right_choice(rules):
    assert rules.failed_nil is FailedNil.HELPS  # as the prompt says
    for seed in range(12):
        question = scores.ask(rules, random.Random(seed))
        view = question.scenes[-1]
        check_auction(rules, view.dealer, view.bids, view.blind, view.scores)
        assert (
            question.answer == score_round(rules, view.bids, view.taken, bags=view.bags).points[0]
        )
        assert len(question.choices) == scores.CHOICES
        assert question.answer in set(question.choices) - set(question.replies)


def test_score_questions_cover_each_kind_of_line_and_hide_the_answer_among_the_choices():
    questions = [scores.ask(RULES["classic"], random.Random(seed)) for seed in range(60)]
    kinds = {item.kind for q in questions for item in q.scenes[-1].score.sides[0].items}
    assert kinds == {
        Kind.CONTRACT,
        Kind.SET,
        Kind.NIL,
        Kind.FAILED_NIL,
        Kind.BAGS,
        Kind.BAG_PENALTY,
    }
    assert {list(q.choices).index(q.answer) for q in questions} == set(range(scores.CHOICES))


@each_rules
def test_the_spades_can_be_counted_from_the_tricks_shown(rules):
    for seed in range(5):
        question = spades.ask(rules, random.Random(seed))
        shown = [card for scene in question.scenes for card in scene.tricks[-1].cards]
        seen = {*shown, *question.scenes[-1].hand}
        assert question.answer == len(set(rules.pack.suits[Suit.SPADES]) - seen)
        assert question.answer in question.choices


@pytest.mark.django_db
class TestPages:
    @pytest.mark.parametrize("slug", KINDS)
    @pytest.mark.parametrize("preset", ["classic", "cookout", "cutthroat"])
    def test_each_drill_can_be_answered_and_leads_to_another(self, client, slug, preset):
        page = Page(client, f"/puzzles/quick/{slug}/4/?rules={preset}")
        if slug == "bid":
            page.press(move=coach.hint(page.context["view"]).move)
        else:
            page.press(choice=page.context["question"].answer)
        assert page.result == "solved"
        assert (Tally.objects.get().right, Tally.objects.get().asked) == (1, 1)
        assert Page(client, page.context["next_url"]).context["preset"] == preset

    def test_the_start_of_a_drill_picks_a_question_that_a_reload_keeps(self, client):
        page = Page(client, "/puzzles/quick/trick/")
        assert Page(client, page.address).text == page.text

    def test_a_question_doesnt_give_its_answer_away(self, client):
        trick = Page(client, "/puzzles/quick/trick/3/")
        assert not re.search(r"\bwon\b|wins? the trick|(West|East|Partner) wins|took", trick.html)
        score = Page(client, "/puzzles/quick/score/3/")
        assert not re.search(r"points|Made \d|Set in", score.html)

    def test_the_tricks_go_by_before_the_spades_are_asked_for(self, client):
        page = Page(client, "/puzzles/quick/spades/3/")
        for scene in range(1, len(page.context["question"].scenes)):
            assert 'name="choice"' not in page.html
            page.press(scene=scene)
        assert 'name="choice"' in page.html

    def test_a_wrong_answer_gets_its_own_reply_and_counts_once(self, client):
        page = Page(client, "/puzzles/quick/trick/3/")
        question = page.context["question"]
        wrong, reply = next(iter(question.replies.items()))
        assert reply in page.press(choice=wrong).text
        page.press(choice=question.answer)
        assert (Tally.objects.get().right, Tally.objects.get().asked) == (0, 1)

    def test_going_back_to_an_earlier_question_doesnt_count_it_again(self, client):
        for seed in (3, 4, 3, 4):
            page = Page(client, f"/puzzles/quick/trick/{seed}/")
            page.press(choice=page.context["question"].answer)
        assert "not counted" in page.text
        assert (Tally.objects.get().asked, Tally.objects.get().run) == (2, 2)

    @pytest.mark.parametrize(
        ("url", "form", "status", "cause"),
        [
            ("poker/1/", {}, 404, "poker"),
            (f"trick/{10**30}/", {}, 404, "numbered below"),
            ("trick/1/?rules=whiz", {}, 400, "whiz"),
            ("trick/1/", {"choice": "9"}, 400, "on offer"),
            ("trick/1/", {"choice": "West"}, 400, "whole number"),
            ("trick/1/", {"choice": "1", "seq": "9" * 5000}, 400, "whole number"),
        ],
    )
    def test_bad_input_is_refused_with_its_cause(self, client, url, form, status, cause):
        response = client.post(f"/puzzles/quick/{url}", form)
        assert (response.status_code, cause in response.text) == (status, True)
        assert not Tally.objects.exists()
