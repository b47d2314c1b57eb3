"""The figures that the coach quotes."""

import statistics

import pytest
from hypothesis import given, settings

from engine import ai
from engine.cards import Card, cards
from engine.legal import honest_moves
from engine.rules import CLASSIC, PRESETS, Rules
from tests.games import deal, every_rules, random_states, seeds

HAND = "AS 5S 2S KH QH 3H JD 7D 4D 2D AC 6C 3C"


@settings(max_examples=15)
@given(every_rules, seeds)
def test_every_honest_move_gets_coherent_figures(rules, seed):
    for state in list(random_states(rules, seed))[seed % 13 : -1 : 13]:
        view = state.view(state.turn)
        found = ai.evaluate(view, effort=0)
        moves = [option.move for option in found.options]
        assert set(moves) <= set(honest_moves(view))
        assert len(moves) == (12 if view.pass_size else len(honest_moves(view)))
        points = [option.points for option in found.options]
        assert points == sorted(points, reverse=True)
        assert points[0] == 0
        for option in found.options:
            assert option.error >= 0
            assert all(0 <= chance <= 1 for chance in (option.win, *option.made))
            assert sum(option.my_tricks) == pytest.approx(1)
            assert not any(option.my_tricks[: view.taken[view.seat]])


def test_at_the_last_trick_the_figures_are_facts():
    *_, before, after = random_states(CLASSIC, 5)
    side, best = CLASSIC.side_of(before.turn), ai.evaluate(before.view(before.turn)).best
    assert best.margin == after.score.points[side] - after.score.points[1 - side]
    assert best.made == tuple(scored.made for scored in after.score.sides)
    assert best.my_tricks[after.taken[before.turn]] == 1


def test_equal_cards_share_their_figures():
    found = ai.evaluate(deal(HAND).play(3, 3, 3, 3).view(0), effort=0.1)
    king, queen = found.of(Card("KH")), found.of(Card("QH"))
    assert (king.points, king.error, king.made) == (queen.points, queen.error, queen.made)


def test_the_error_is_how_much_the_points_vary_between_seeds():
    view = deal(HAND, "8H", "2H", "5H", dealer=0).play(3, 3, 3, 3, *cards("8H 2H 5H")).view(0)
    gaps, errors = [], []
    for seed in range(100):
        found = ai.evaluate(view, seed=seed, effort=0.15)
        high, low = found.of(Card("QH")), found.of(Card("3H"))
        gaps.append(high.points - low.points)
        errors.append(high.error + low.error)
    assert statistics.fmean(errors) == pytest.approx(statistics.stdev(gaps), rel=0.35)


def test_a_move_that_is_dropped_early_ends_clearly_behind():
    view = deal(HAND).view(0)
    for seed in range(8):
        for option in ai.evaluate(view, seed=seed, effort=0.3).options:
            assert option.points > -50 or -option.points > 3 * option.error


def test_nil_with_the_ace_of_spades_has_no_chance():
    assert ai.evaluate(deal(HAND).view(0), effort=0.1).of(0).nil_made == (0, None, None, None)


@pytest.mark.parametrize("name", PRESETS)
def test_winning_chances_add_up_and_follow_the_score_and_the_bags(name):
    rules = PRESETS[name]
    rest = (100,) * (len(rules.sides) - 1)

    def chance(score, bags=0, side=0):
        return ai.win_chance(rules, (score, *rest), (bags, *(0 for _ in rest)), side)

    assert chance(100) == pytest.approx(1 / len(rules.sides))
    assert sum(chance(250, 4, side) for side in rules.sides) == pytest.approx(1)
    assert (
        chance(0) < chance(100, bags=9) < chance(100) < chance(300) < chance(rules.target - 10) < 1
    )


def test_a_lead_counts_for_more_near_the_target():
    short, long = (ai.win_chance(Rules(target=t), (200, 100), (0, 0), 0) for t in (250, 1000))
    assert short > long > 0.5
