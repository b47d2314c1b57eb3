"""Who holds what, and why."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings

from engine.ai.beliefs import beliefs
from engine.ai.odds import plain_chances
from engine.cards import Card, Suit, cards
from engine.legal import legal_moves
from engine.moves import Pass
from engine.rules import CLASSIC, Rules
from tests.engine.ai.test_sampling import HAND
from tests.games import deal, every_rules, random_states, seeds

ACE = Card("AS")


@settings(max_examples=15)
@given(every_rules, seeds)
def test_chances_add_up_and_are_zero_only_where_a_card_cannot_be(rules, seed):
    for state in list(random_states(rules, seed))[seed % 17 :: 17]:
        view = state.view(seed % rules.players)
        found = beliefs(view)
        assert tuple(found.holders) == view.unseen
        for card, chances in found.holders.items():
            assert sum(chances) == pytest.approx(1)
            for seat, chance in enumerate(chances):
                if card in state.hand(seat):
                    assert chance > 0
                if card not in view.may_hold(seat) or rules.pack.suit(card) in view.voids[seat]:
                    assert chance == 0
        for seat, suit in product(rules.seats, Suit):
            held = rules.pack.holding(state.hand(seat), suit)
            assert found.voids[seat][suit] != (1 if held else 0)
            assert found.voids[seat][suit] == 1 or suit not in view.voids[seat]


def test_a_hidden_renege_still_leaves_every_card_somewhere():
    for state in list(random_states(Rules(renege="forfeit"), 3, legal_moves))[30:-1:4]:
        for chances in beliefs(state.view(state.turn)).holders.values():
            assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("seed", range(3))
def test_the_plain_guess_is_the_share_of_all_the_deals_that_fit(seed):
    state = list(random_states(CLASSIC, seed))[-11]
    view = state.view(state.turn)
    sizes = Counter({seat: view.cards_held(seat) for seat in range(4) if seat != view.seat})
    homes = [[seat for seat in sizes if card in view.may_hold(seat)] for card in view.unseen]
    deals = [seats for seats in product(*homes) if Counter(seats) == sizes]
    found = plain_chances(view)
    for index, card in enumerate(view.unseen):
        shares = [sum(seats[index] == seat for seats in deals) / len(deals) for seat in range(4)]
        assert found[card] == pytest.approx(shares)


def test_a_nil_is_the_reason_that_the_ace_is_elsewhere():
    found = beliefs(deal(HAND, dealer=0).play(0, 4, 4).view(0))
    assert found.holders[ACE][1] < 0.05
    clue = found.why(ACE, 2)
    assert (clue.seat, clue.move, clue.trick) == (1, 0, None)
    assert clue.without < found.holders[ACE][2] - 0.1
    assert found.why(ACE, 1) is None


def test_a_cheap_trick_let_go_is_the_reason_that_a_higher_card_is_elsewhere():
    state = deal(HAND, "2C 4C", "QC 5C AD KS QS", "7C 8C").play(2, 3, 4, 4, *cards("3C 2C QC 7C"))
    found = beliefs(state.view(0))
    assert found.holders[Card("KC")][3] < 0.15
    clue = found.why(Card("KC"), 1)
    assert (clue.seat, clue.move, clue.trick) == (3, Card("7C"), 0)


def test_with_nothing_to_go_on_no_reason_is_made_up():
    found = beliefs(deal(HAND).view(0))
    assert not any(found.why(card, seat) for card in found.holders for seat in range(4))


def test_passed_cards_are_known_to_the_partners_and_nobody_else():
    state = deal("AS KH", "", "2C 3D", rules=Rules(nil_pass=2)).play(0, 3, 4, 3)
    state = state.play(Pass(cards("AS KH")), Pass(cards("2C 3D")))
    assert beliefs(state.view(0)).holders[ACE] == (0, 0, 1, 0)
    assert beliefs(state.view(2)).holders[Card("2C")] == (1, 0, 0, 0)
    assert 0 < beliefs(state.view(1)).holders[Card("2C")][0] < 0.9
