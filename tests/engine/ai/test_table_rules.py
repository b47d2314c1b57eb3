"""The bots under tournament and family rules. The positions and answers are model-written."""

import pytest

from engine import ai
from engine.ai import Level
from engine.cards import cards
from engine.coach.search import evaluation_of
from engine.moves import LOOK, MISDEAL, NIL, Offer, Pass
from engine.rules import Rules, preset
from tests.engine.ai.test_partner import BOTH_MADE, position
from tests.games import deal

PASSING, TEAM = Rules(nil_pass=2), Rules(bidding="team")
TWO_DANGERS = "AS 3S 2S AH 6D 5D 3D 2D 7C 6C 5C 3C 2C"
THREE_TRICKS = "AS KS 4S AH 7H 4H 8D 6D 3D 9C 7C 5C 2C"


def choices(state, levels=Level):
    return {ai.choose(state.view(state.turn), level, effort=0.3) for level in levels}


def test_a_nil_is_bid_on_the_hand_that_the_pass_will_leave():
    assert NIL not in choices(deal(TWO_DANGERS, dealer=0).play(3, 4, 3))
    assert choices(deal(TWO_DANGERS, rules=PASSING, dealer=0).play(3, 4, 3)) == {NIL}


def test_a_nil_passes_its_dangers_and_gets_low_cards_back():
    state = deal(TWO_DANGERS, "", "KS QS 9S KH QH JH AD KD 4D AC KC QC 4C", rules=PASSING)
    state = state.play(0, 2, 7, 2)
    assert choices(state) == {evaluation_of(state.view(0)).best.move} == {Pass(cards("AS AH"))}
    state = state.play(Pass(cards("AS AH")))
    assert choices(state) == {evaluation_of(state.view(2)).best.move} == {Pass(cards("4D 4C"))}


def test_any_pass_can_be_graded():
    view, silly = deal(TWO_DANGERS, rules=PASSING).play(0, 2, 7, 2).view(0), Pass(cards("2C 2D"))
    graded = evaluation_of(view, effort=0.2, including=silly).of(silly)
    assert graded.points < -50
    assert graded.nil_made[0] == 0


def test_an_offer_describes_the_hand():
    for offer in choices(deal(THREE_TRICKS, rules=TEAM), set(Level) - {Level.BEGINNER}):
        assert offer in (Offer(2, possible=True), Offer(3), Offer(3, possible=True))


@pytest.mark.parametrize("level", [Level.CASUAL, Level.STRONG, Level.EXPERT])
def test_a_partner_hears_the_offer_and_its_possible(level):
    def bids(offer):
        states = (deal(rules=TEAM, seed=seed).play(offer) for seed in range(12))
        return sum(ai.choose(state.view(2), level, effort=0) for state in states)

    assert bids(Offer(2)) < bids(Offer(2, possible=True)) < bids(Offer(3))


def test_a_partner_goes_along_with_a_blind_offer():
    state = deal(rules=Rules(bidding="team", blind_bid=True, blind_minimum=7))
    assert choices(state) == {LOOK}
    assert choices(state.play(Offer(7))) == {7}


def test_a_hand_without_spades_is_thrown_in_unless_it_is_a_nil():
    rules = Rules(misdeal="no-spades")
    assert choices(deal("QH JH TH 9H KD QD JD TD 9D QC JC TC 9C", rules=rules)) == {MISDEAL}
    assert choices(deal("2H 3H 4H 5H 2D 3D 4D 5D 6D 2C 3C 4C 5C", rules=rules)) == {NIL}


def test_a_side_one_set_from_losing_minds_an_overbid_more():
    def cost(sets):
        state = deal(THREE_TRICKS, rules=Rules(sets_to_lose=2), dealer=0, sets=sets).play(3, 3, 3)
        found = ai.evaluate(state.view(0), effort=0.3)
        return found.of(2).win - found.of(4).win

    assert cost((1, 0)) > cost((0, 0)) + 0.02


def test_sets_and_the_limit_of_hands_move_the_chance_of_winning():
    def chance(rules, side=0, **standing):
        return ai.win_chance(rules, (150, 100), (0, 0), side, **standing)

    rules, limited = preset("tournament"), Rules(hand_limit=8)
    assert chance(rules, sets=(1, 0)) < chance(rules) < chance(rules, sets=(0, 1))
    assert chance(rules, sets=(1, 0)) + chance(rules, 1, sets=(1, 0)) == pytest.approx(1)
    assert chance(limited, hand_number=2) < chance(limited, hand_number=8)


def test_on_the_last_hand_a_trailing_side_bids_enough_to_win():
    def bid(hand_number):
        standing = {"scores": (200, 225), "hand_number": hand_number}
        state = deal(THREE_TRICKS, rules=Rules(hand_limit=8), dealer=0, **standing).play(2, 3, 2)
        return ai.choose(state.view(0), Level.EXPERT)

    assert bid(2) < 4 <= bid(8)


def test_an_overtrick_that_costs_a_point_is_ducked_though_bags_are_free():
    view = position(**BOTH_MADE, rules={"bag_limit": 0, "overtrick_points": -1})
    assert {ai.choose(view, level) for level in (Level.CASUAL, Level.EXPERT)} == set(cards("5H"))
