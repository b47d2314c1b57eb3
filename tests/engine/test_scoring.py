import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from engine.errors import ImpossibleError
from engine.rules import CLASSIC, PRESETS, Rules
from engine.scoring import Kind, game_winner, score_round, score_side
from tests.games import any_rules, seeds


def lines(score):
    return [(item.kind, item.points) for item in score.items]


def test_tenth_bag_costs_a_hundred():
    score = score_side(CLASSIC, bids=(3, 2), tricks=(4, 2), bags=9)
    assert lines(score) == [(Kind.CONTRACT, 50), (Kind.BAGS, 1), (Kind.BAG_PENALTY, -100)]
    assert score.bags == 0


def test_every_contract_is_made_or_set_on_the_sides_total():
    for contract, taken in product(range(2, 14), range(14)):
        score = score_side(replace(CLASSIC, bag_limit=0), (1, contract - 1), (taken, 0))
        made = 10 * contract + taken - contract
        assert score.points == (made if taken >= contract else -10 * contract)


@pytest.mark.parametrize(("limit", "carry"), list(product([1, 3, 5, 10], [True, False])))
def test_bags_are_charged_as_if_counted_one_at_a_time(limit, carry):
    rules = Rules(bag_limit=limit, bag_penalty=70, bag_carry=carry)
    for held, extra in product(range(limit), range(12)):
        count, charged = held, 0
        for _ in range(extra):
            count += 1
            if count == limit:
                count, charged = 0, charged + 70
        score = score_side(rules, (1, 1), (2, extra), held)
        assert score.points == 20 + extra - charged
        assert score.bags == (0 if charged and not carry else count)


@pytest.mark.parametrize("before", [-203, -47, -1, 0, 9, 127, 340])
def test_bags_never_come_from_the_scores_last_digit(before):
    score = score_round(CLASSIC, [2, 3, 2, 3], [4, 3, 3, 3], [before, 0], [6, 0])
    assert (score.scores[0], score.bags[0]) == (before + 43, 9)


def test_a_bag_limit_of_nought_keeps_counting_without_a_penalty():
    score = score_side(Rules(bag_limit=0), (1, 1), (6, 1), bags=28)
    assert (score.points, score.bags) == (25, 33)


@pytest.mark.parametrize(
    ("failed_nil", "tricks", "points", "bags"),
    [
        ("helps", (2, 2), -60, 0),
        ("helps", (2, 5), -57, 3),
        ("helps", (1, 2), -140, 0),
        ("bags", (2, 2), -138, 2),
        ("bags", (2, 5), -57, 3),
        ("ignored", (2, 2), -140, 0),
        ("ignored", (2, 5), -59, 1),
    ],
)
def test_a_failed_nils_tricks_from_either_partner(failed_nil, tricks, points, bags):
    for order in (1, -1):
        score = score_side(Rules(failed_nil=failed_nil), (0, 4)[::order], tricks[::order])
        assert (score.points, score.bags) == (points, bags)


def test_each_nil_is_judged_alone_at_its_own_stake():
    rules = Rules(blind_nil=True, nil_points=60, failed_nil="ignored")
    for tricks, blind in product(product([0, 2], repeat=2), product([False, True], repeat=2)):
        stakes = [120 if unseen else 60 for unseen in blind]
        expected = sum(-s if taken else s for s, taken in zip(stakes, tricks, strict=True))
        assert score_side(rules, (0, 0), tricks, 0, blind).points == expected


def test_a_nil_is_paid_even_when_partner_is_set():
    assert lines(score_side(CLASSIC, (0, 5), (0, 4))) == [(Kind.SET, -50), (Kind.NIL, 100)]


@pytest.mark.parametrize("failed_nil", ["helps", "bags", "ignored"])
def test_with_nil_off_a_zero_bidders_tricks_simply_count(failed_nil):
    rules = Rules(nil=False, failed_nil=failed_nil)
    assert score_side(rules, (0, 4), (0, 4)).points == 40
    assert score_side(rules, (0, 4), (2, 3)).points == 41


@pytest.mark.parametrize(
    ("options", "bids", "tricks", "blind", "points"),
    [
        ({"blind_bid": True}, (4, 3), (1, 7), (True, False), 111),
        ({"blind_bid": True}, (4, 3), (6, 0), (True, False), -110),
        ({"blind_bid": True}, (4, 3), (4, 3), (True, True), 140),
        ({"blind_bid": True, "set_penalty": False}, (4, 3), (3, 3), (True, False), 0),
        ({"blind_bid": True, "ten_for_200": True}, (6, 4), (6, 4), (True, False), 260),
        ({"set_penalty": False}, (0, 4), (1, 2), None, -100),
        ({"ten_for_200": True}, (5, 4), (5, 5), None, 91),
        ({"ten_for_200": True}, (6, 5), (6, 6), None, 201),
        ({"ten_for_200": True}, (5, 5), (5, 4), None, -200),
        ({"ten_for_200": True, "set_penalty": False}, (5, 5), (5, 4), None, 0),
        ({"boston": 200}, (4, 4), (7, 6), None, 285),
        ({"boston": 200}, (6, 6), (6, 6), None, 120),
        ({"boston": 200}, (0, 13), (0, 13), None, 430),
        ({"boston": 200, "players": 3}, (13,), (13,), None, 130),
        ({"boston": 200, "players": 3}, (13,), (17,), None, 334),
    ],
)
def test_scoring_options(options, bids, tricks, blind, points):
    assert score_side(Rules(**options), bids, tricks, 0, blind).points == points


@pytest.mark.parametrize(
    ("options", "scores", "winner"),
    [
        ({}, (499, 0), None),
        ({}, (500, 499), 0),
        ({}, (510, 511), 1),
        ({}, (520, 520), None),
        ({}, (-900, 0), None),
        ({"target": 250}, (100, 250), 1),
        ({"floor": -200}, (-199, 0), None),
        ({"floor": -200}, (-200, -150), 1),
        ({"floor": -200}, (-210, -260), 0),
        ({"floor": -200}, (-210, -210), None),
        ({"players": 3}, (300, 300, 500), 2),
        ({"players": 3}, (510, 510, 500), None),
        ({"players": 3, "floor": -200}, (-200, 40, 30), 1),
    ],
)
def test_who_has_won(options, scores, winner):
    assert game_winner(Rules(**options), scores) == winner


@pytest.mark.parametrize(
    ("renege", "tricks", "reneges", "points"),
    [
        ("three-tricks", (4, 2, 4, 3), (1, 0, 0, 0), (-60, 62)),
        ("three-tricks", (5, 2, 4, 2), (0, 0, 1, 0), (60, 61)),
        ("three-tricks", (1, 6, 0, 6), (1, 0, 0, 0), (-60, 67)),
        ("three-tricks", (4, 3, 3, 3), (1, 1, 0, 0), (61, 60)),
        ("three-tricks", (5, 1, 6, 1), (1, 0, 1, 0), (-60, 62)),
        ("forfeit", (5, 2, 4, 2), (1, 0, 0, 0), (-60, 60)),
        ("forfeit", (2, 5, 2, 4), (1, 0, 0, 0), (-60, 63)),
        ("forfeit", (4, 3, 3, 3), (1, 0, 0, 1), (-60, -60)),
    ],
)
def test_renege_penalties(renege, tricks, reneges, points):
    assert score_round(Rules(renege=renege), [3] * 4, tricks, reneges=reneges).points == points


def test_a_side_that_reneged_gets_no_boston():
    rules = Rules(renege="three-tricks", boston=100)
    assert score_round(rules, [5, 1, 5, 1], [7, 0, 6, 0], reneges=[1, 0, 0, 0]).points == (100, 21)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"tricks": [3, 3, 3, 3]}, "add up to 12"),
        ({"tricks": [-1, 8, 3, 3]}, "not -1"),
        ({"bids": [14, 1, 0, 1]}, "not 14"),
        ({"bids": [7, 1, 7, 1]}, "add up to 14"),
        ({"bids": [3, 3, 3]}, "each of 4 seats"),
        ({"scores": [0, 0, 0]}, "each of 2 sides"),
        ({"bags": [10, 0]}, "starts again at 10"),
        ({"bags": [0, -1]}, "-1 bags"),
        ({"blind": [True, False, False, False]}, "blind_bid is off"),
        ({"blind": [False, False, True, False]}, "blind_nil is off"),
        ({"blind": [False, False, True, False], "rules": PRESETS["cookout"]}, "no Nil"),
        ({"reneges": [1, 0, 0, 0]}, "renege is blocked"),
    ],
)
def test_a_result_that_no_hand_gives_is_refused(changes, cause):
    hand = {"rules": CLASSIC, "bids": [3, 3, 0, 3], "tricks": [4, 3, 3, 3]}
    with pytest.raises(ImpossibleError, match=cause):
        score_round(**hand | changes)


def plain_points(rules, bids, tricks, blind, bags):
    """The scoring rules written out a second time, without items."""
    nils = [rules.nil and bid == 0 for bid in bids]
    spilt = sum(taken for nil, taken in zip(nils, tricks, strict=True) if nil)
    contract, counted = sum(bids), sum(tricks) - (0 if rules.failed_nil == "helps" else spilt)
    stake = 200 if rules.ten_for_200 and contract >= 10 else 10 * contract
    stake += sum(10 * bid for bid, unseen in zip(bids, blind, strict=True) if unseen)
    points = stake if counted >= contract else -stake * rules.set_penalty
    extra = max(0, counted - contract) + (spilt if rules.failed_nil == "bags" else 0)
    for nil, taken, unseen in zip(nils, tricks, blind, strict=True):
        points += nil * rules.nil_points * (1 + unseen) * (-1 if taken else 1)
    if rules.bag_limit:
        points -= (bags + extra) // rules.bag_limit * rules.bag_penalty
    return points + extra + (rules.boston if sum(tricks) == rules.tricks else 0)


@settings(max_examples=200)
@given(any_rules, seeds)
def test_options_combine_as_the_rules_say(rules, seed):
    rng = random.Random(seed)
    for _ in range(10):
        bids = [rng.choice([0, 0, 1, 3, 4, 6]) for _ in rules.seats_of(0)]
        tricks = [rng.choice([0, 0, 1, 3, 6]), rng.choice([0, 2, 4, 7])][: len(bids)]
        blind = [rng.random() < 0.4 and (rules.blind_bid if b else rules.blind_nil) for b in bids]
        bags = rng.randrange(rules.bag_limit or 30)
        expected = plain_points(rules, bids, tricks, blind, bags)
        assert score_side(rules, bids, tricks, bags, blind).points == expected
