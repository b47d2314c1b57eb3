from datetime import timedelta
from unittest.mock import Mock

from django.utils import timezone
from pytest_django.asserts import assertContains

from engine import coach
from play.review import analysis
from play.review.collecting import collect
from play.review.models import ReviewedHand
from play.review.signals import hand_reviewed
from play.web import limits


def test_catching_up_reviews_each_hand_once(guest, played, lane):
    me, heard = guest(), []
    played({0: me}, hands=4, more=3)

    def listen(hand, **rest):
        heard.append(hand.number)

    hand_reviewed.connect(listen)
    pending = []
    for _ in range(3):
        pending.append(analysis.catch_up(me.player))
        lane.finish()
    assert pending == [4, 1, 0]
    assert sorted(heard) == [1, 2, 3, 4]


def test_a_dead_processes_claim_lapses(guest, played):
    me = guest()
    hands = collect(played({0: me}).people[0]).hands
    for seconds, done in [(5, False), (-1, True)]:
        hands.update(claimed_until=timezone.now() + timedelta(seconds=seconds))
        analysis.analyse(hands.get().pk)
        assert bool(hands.get().review) == done


def test_a_failing_analysis_stops_and_can_be_tried_again(guest, played, reviewed, monkeypatch):
    me = guest()
    url = f"/review/{played({0: me}).table.key}/"
    with monkeypatch.context() as broken:
        broken.setattr(coach, "review_round", Mock(side_effect=RuntimeError))
        assertContains(reviewed(me, url), "couldn’t finish")
    me.post(url + "again/")
    assertContains(reviewed(me, url), "Hand by hand")


def test_past_the_limit_the_page_says_so_and_keeps_waiting(guest, played, lane):
    me = guest()
    url = f"/review/{played({0: me}).table.key}/1/"
    for _ in range(limits.REVIEWS.most):
        limits.REVIEWS.spend(me.player.pk)
    assertContains(me.get(url), "The limit is")
    assert not lane.jobs


def test_what_a_bot_played_for_an_absent_player_is_not_graded(guest, played, reviewed):
    for bot_moves, decisions, counts in [(8, 12, True), (40, 4, False), (99, 0, False)]:
        me = guest()
        url = f"/review/{played({0: me}, bot_moves=bot_moves).table.key}/"
        assertContains(reviewed(me, url), "A bot’s")
        assertContains(me.get(url + "1/"), "Every decision")
        hand = ReviewedHand.objects.get(player=me.player)
        assert (len(hand.review.decisions), hand.counts, hand.bid) == (decisions, counts, None)
