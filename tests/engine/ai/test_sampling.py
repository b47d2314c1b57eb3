"""Guesses at the hidden hands."""

import numpy as np
import pytest
from hypothesis import given, settings

from engine.ai import encoding
from engine.ai.position import Position
from engine.ai.search import Search
from engine.cards import Card, Suit, cards
from engine.legal import honest_moves
from engine.rules import CLASSIC, Rules
from tests.games import deal, every_rules, random_states, seeds

HAND = "9S 5S 2S QH 8H 3H JD 7D 4D 2D TC 6C 3C"


def sampled(state, count):
    view = state.view(state.turn)
    position = Position(view, honest_moves(view), 0)
    return Search(position, position.moves).deals(count, steps=8)


def share(deals, seat, card):
    return np.mean(deals[:, seat] & encoding.bitboard(CLASSIC.pack, [Card(card)]) > 0)


@settings(max_examples=40)
@given(every_rules, seeds)
def test_every_deal_fits_what_the_seat_knows(rules, seed):
    pack, spades = rules.pack, encoding.bitboard(rules.pack, rules.pack.suits[Suit.SPADES])
    for state in list(random_states(rules, seed))[seed % 9 : -1 : 9]:
        view = state.view(state.turn)
        for hands in sampled(state, 4).tolist():
            assert sum(hands) == encoding.bitboard(pack, (*view.hand, *view.unseen))
            assert hands[view.seat] == encoding.bitboard(pack, view.hand) or not view.looked
            for seat in rules.seats:
                assert hands[seat].bit_count() == view.cards_held(seat)
                void = (card for suit in view.voids[seat] for card in pack.suits[suit])
                assert not hands[seat] & encoding.bitboard(pack, void)
                assert seat == view.seat or not hands[seat] & ~encoding.bitboard(
                    pack, view.may_hold(seat)
                )
                if rules.bids_count_spades and view.bids[seat] and seat not in view.passers:
                    dealt = hands[seat] | encoding.bitboard(pack, view.played_by(seat))
                    assert (dealt & spades).bit_count() == view.bids[seat]


def test_with_nothing_to_go_on_each_seat_is_as_likely_to_hold_a_card():
    deals = sampled(deal(HAND), 6000)
    for seat in (1, 2, 3):
        for card in ("AS", "2H"):
            assert share(deals, seat, card) == pytest.approx(1 / 3, abs=0.03)


def test_high_cards_go_with_high_bids():
    deals = sampled(deal(HAND, dealer=0).play(0, 6, 2), 2000)
    assert share(deals, 1, "AS") < 0.01
    assert share(deals, 2, "AS") > 2 * share(deals, 3, "AS")


def test_a_blind_bid_says_nothing_about_the_hand():
    state = deal(HAND, rules=Rules(blind_nil=True), dealer=2).play(0, "look")
    assert share(sampled(state, 4000), 3, "AS") == pytest.approx(1 / 3, abs=0.04)


def test_a_last_player_who_lets_a_cheap_trick_go_probably_could_not_win_it():
    hands = (HAND, "2C 4C", "QC 5C AD KS QS", "7C 8C")
    state = deal(*hands).play(2, 3, 4, 4, *cards("3C 2C QC 7C"))
    assert share(sampled(state, 2000), 3, "AC") < 0.15
