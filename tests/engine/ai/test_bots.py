"""What every level promises: a legal move, the same one again, and no sight of hidden cards."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings

from engine import ai
from engine.ai import Level
from engine.ai.matches import Interval, Match, Team
from engine.errors import IllegalMoveError
from engine.legal import honest_moves, legal_moves
from engine.moves import LOOK
from engine.round import Round
from engine.rules import CLASSIC, PRESETS, Rules
from tests.games import deal, every_rules, random_states, seeds

QUICK = 0.05


def reshuffled(state, rng):
    """The same history, with the other seats' cards dealt again inside each suit, honestly."""
    pack, others = state.rules.pack, [seat for seat in state.rules.seats if seat != state.turn]
    swap = {}
    for suit in pack.suits.values():
        hidden = [card for seat in others for card in state.hand(seat) if card in suit]
        swap.update(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    hands = [[swap.get(card, card) for card in hand] for hand in state.dealt]
    calls = (state.offers[seat] or state.bids[seat] for seat in state.bidding_order)
    bids = [call for call in calls if call is not None]
    return Round.start(state.rules, hands, state.dealer).play(*bids, *state.plays)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.sweep
def test_reshuffling_the_hidden_cards_changes_no_decision(name):
    for state in list(random_states(PRESETS[name], 7))[1:40:7]:
        other = reshuffled(state, random.Random(1))
        assert other.dealt != state.dealt
        view, other_view = state.view(state.turn), other.view(other.turn)
        for level in Level:
            assert ai.choose(view, level, 3, QUICK) == ai.choose(other_view, level, 3, QUICK)
        assert ai.evaluate(view, effort=QUICK) == ai.evaluate(other_view, effort=QUICK)


@settings(max_examples=25)
@given(every_rules, seeds)
def test_every_level_makes_an_honest_move_even_after_others_renege(rules, seed):
    for state in list(random_states(rules, seed, legal_moves))[seed % 7 : -1 : 7]:
        view = state.view(state.turn)
        for level in Level:
            assert ai.choose(view, level, seed, effort=QUICK * (seed % 2)) in honest_moves(view)


def test_threads_do_not_disturb_each_other():
    views = [state.view(state.turn) for state in list(random_states(CLASSIC, 2))[:16]]

    def think(view):
        return ai.evaluate(view, effort=QUICK)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(think, views)) == [think(view) for view in views]


@pytest.mark.sweep
def test_the_policy_beats_the_rules_of_thumb_without_searching():
    match = Match(CLASSIC, Team((Level.STRONG,), effort=0), Team((Level.CASUAL,)))
    margin = Interval.of([match.deal(number) for number in range(40)])
    assert margin.mean > margin.reach


@pytest.mark.parametrize("level", [Level.STRONG, Level.EXPERT])
def test_blind_nil_is_for_when_nothing_else_can_win(level):
    def first_move(scores):
        state = deal(rules=Rules(blind_nil=True), dealer=1, scores=scores).play(
            "look", 5, "look", 2
        )
        return ai.choose(state.view(0), level)

    assert first_move((0, 0)) == first_move((450, 250)) == LOOK
    assert first_move((340, 490)) == 0


def test_a_bot_is_asked_only_on_its_turn():
    with pytest.raises(IllegalMoveError, match="isn't seat 1's turn"):
        ai.choose(deal().view(1), Level.CASUAL)


@pytest.mark.parametrize("effort", [-1, 101, float("nan")])
def test_effort_has_limits(effort):
    with pytest.raises(ValueError, match="effort must be from 0 to 100"):
        ai.evaluate(deal().view(0), effort=effort)
