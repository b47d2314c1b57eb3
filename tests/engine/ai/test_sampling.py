"""Guesses at the hidden hands."""

import numpy as np
import pytest
from hypothesis import given, settings

from engine import ai
from engine.ai import Level, encoding
from engine.ai.expert import is_guided
from engine.ai.kernels.layout import HABITUAL_SEATS
from engine.ai.position import Position
from engine.ai.search import Search
from engine.cards import Card, Suit, cards
from engine.legal import honest_moves
from engine.rules import CLASSIC, Rules
from tests.games import deal, every_rules, random_states, seeds

HAND = "9S 5S 2S QH 8H 3H JD 7D 4D 2D TC 6C 3C"


def sampled(state, count, guided=False):
    view = state.view(state.turn)
    position = Position(view, honest_moves(view), 0)
    position.opinions()
    return Search(position, position.moves, guided=guided).deals(count, steps=8)


def share(deals, seat, card):
    return np.mean(deals[:, seat] & encoding.bitboard(CLASSIC.pack, [Card(card)]) > 0)


@settings(max_examples=40)
@given(every_rules, seeds)
def test_every_deal_fits_what_the_seat_knows(rules, seed):
    pack, spades = rules.pack, encoding.bitboard(rules.pack, rules.pack.suits[Suit.SPADES])
    for state in list(random_states(rules, seed))[seed % 9 : -1 : 9]:
        view = state.view(state.turn)
        guided = seed % 2 == 1 and is_guided(view)
        for hands in sampled(state, 4, guided)[:, :HABITUAL_SEATS].tolist():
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


def midway(levels, seed, cards_played=28):
    state = deal(seed=seed)
    while len(state.plays) < cards_played or state.turn != 0:
        state = state.play(ai.choose(state.view(state.turn), levels[state.turn], effort=0))
    return state


def test_the_large_networks_proposals_do_not_bend_the_chances():
    state = midway([Level.EXPERT] * 4, seed=1)
    plain, guided = sampled(state, 12_000), sampled(state, 12_000, guided=True)
    for card in state.view(0).unseen:
        assert share(guided, 2, card) == pytest.approx(share(plain, 2, card), abs=0.06)


def test_a_partner_who_plays_by_habit_is_told_from_an_expert():
    def taken_for_habitual(level):
        levels = [Level.EXPERT, Level.EXPERT, level, Level.EXPERT]
        deals = (sampled(midway(levels, seed), 40, guided=True) for seed in range(20))
        return np.mean([each[:, HABITUAL_SEATS] >> 2 & 1 for each in deals])

    assert taken_for_habitual(Level.CASUAL) > 0.5
    assert taken_for_habitual(Level.EXPERT) < 0.2
