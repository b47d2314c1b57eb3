"""What counting proves, and that the bots and the coach act on it."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from engine import ai, coach
from engine.ai import Level, certain
from engine.cards import cards
from engine.coach import Mark
from engine.coach.tactics import Kind, tactic_of, tactics
from engine.legal import honest_moves
from engine.round import Round, shuffled_hands
from tests.engine.ai.test_partner import NO_HEARTS, TEN_TRICKS, position
from tests.games import every_rules, seeds

ACE_WINS = position(
    "AD 3D", [3, 1, 2, 5], f"{TEN_TRICKS} QD 4D TD 5D KD", dealer=3, scores=[470, 200]
)
CASES = {
    "the ace wins the game from second seat": (ACE_WINS, Kind.WINS_GAME, "AD"),
    "one trick wins the game": (
        position(
            "5S 9H 8H 5H",
            [4, 2, 2, 3],
            "AD 6D 8D 3D 2D 7D KD 4D 3C AC 6C 2C KC JC 9C 5C 4C 7S TC 8C QD 3S TD JD AH TH "
            "4H 2H AS 2S 4S 8S 3H JH 7H 6H QC 7C 5D",
            seat=2,
            dealer=0,
            scores=[461, 292],
            bags=[1, 2],
        ),
        Kind.WINS_GAME,
        "5S",
    ),
    "either trump wins the game": (
        position(
            "TS 6S AC KC",
            [2, 4, 0, 3],
            "3C 7C 2C JC KH 5H 8H AH 3H QH TH 6H KD AD TD 5D 4D 3D JD 2D 4H JH 3S 2H 6C 8C "
            "9C 5C 6D QD 4S 9D TC QC 7H 4C 8D 7D 9H",
            seat=1,
            dealer=0,
            scores=[311, 474],
            bags=[1, 4],
        ),
        Kind.WINS_GAME,
        "TS 6S",
    ),
    "only trumping can reach the tenth bag": (
        position(
            "QS QH TH 8H TC",
            [2, 2, 4, 3],
            "2D 5D KD AD QD 6D 8D 4D AC 4C 2C 3C 2H JH AH 3H KC JC 7C 5C 4H KH 6H 6C JD 3D "
            "7D JS 5H 7H TD 9C 9D 8C QC",
            seat=0,
            dealer=2,
            scores=[465, 311],
            bags=[5, 1],
        ),
        Kind.WINS_GAME,
        "QH TH 8H TC",
    ),
    "a bag is no reason to wait": (
        position(
            "TS 9S 5S 3S JD 7D",
            [2, 3, 3, 2],
            "2C 3C AC 6C 4C 9C KC 8C 3D 2D 9D TD AD QD 4D 5D AH 4H 2H 6H 3H 5H KH 7H KD 8D "
            "6D 2S 9H TH QH",
            seat=1,
            dealer=1,
            scores=[156, 493],
            bags=[6, 3],
        ),
        Kind.WINS_GAME,
        "TS 9S 5S 3S",
    ),
    "a ten-bid among three players": (
        position(
            "TS 8S 5S JC 8C 5C",
            [5, 10, 2],
            "AH 4H 2H 4D AD 3D AC 2C 9C KC 3C TC KH 3H 6H 5D KD 6D QC 4S 6C QD 8D 3S 4C 9S "
            "7C JD 9D JH QH 5H TH 9H 8H 7H 7D TD",
            seat=2,
            dealer=2,
            scores=[236, 147, 124],
            bags=[6, 7, 4],
            rules={"preset": "jjdd", "players": 3, "ten_for_200": True},
        ),
        Kind.SETS_THEM,
        "TS 8S 5S",
    ),
    "a ten-bid at a cookout": (
        position(
            "8S 6S JD 2D",
            [1, 5, 3, 5],
            "3C AC 6C 9C AD 6D 3D 5D KD TS 4D 7D AH TH 4H JH 3H QH 7H KH QD JS 8D 9D 5H 3S "
            "9H 4C TC JC KC 7C BJ KS 4S 5S 5C 8C QC",
            seat=0,
            dealer=3,
            scores=[124, 242],
            bags=[4, 2],
            rules="cookout",
        ),
        Kind.SETS_THEM,
        "2D 8S 6S",
    ),
    "a Nil drops its higher spade": (
        position(
            "4S 2S AD 3D KC QC 3C",
            [0, 5, 2, 4],
            "AH 6H TH 9H 8H TS 7H 3H 6D 4D QD 5D JC 4C 8C 7C 2D JD 8D 7D JH 5S 5H 4H 6S",
            seat=0,
            dealer=1,
            scores=[234, 249],
            bags=[4, 9],
        ),
        Kind.SHEDS_HIGH,
        "4S",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_certain_card_is_found_advised_played_and_never_marked_down(name):
    view, kind, right = CASES[name]
    right = cards(right)
    assert (tactics(view)[0].kind, tactics(view)[0].cards) == (kind, right)
    levels = Level if kind is Kind.WINS_GAME else (Level.STRONG, Level.EXPERT)
    for seed in range(3):
        assert coach.hint(view, seed=seed, effort=0.3).move in right
        assert {ai.choose(view, level, seed) for level in levels} <= set(right)
    if kind is Kind.WINS_GAME:
        assert {coach.grade(view, card, effort=0.3).mark for card in right} == {Mark.BEST}


@pytest.mark.parametrize(
    ("hand", "bids", "plays", "kind", "right"),
    [
        (NO_HEARTS, [4, 3, 0, 4], "6H 9H 2H", Kind.COVERS_NIL, "AS QS 3S"),
        ("KH 2H " + NO_HEARTS[6:], [4, 5, 3, 0], "4H 3H 7H", Kind.SETS_NIL, "2H"),
        ("KH 2H " + NO_HEARTS[6:], [0, 5, 3, 3], "4H 3H 7H", Kind.KEEPS_NIL, "2H"),
    ],
)
def test_the_last_card_of_a_trick_settles_a_nil(hand, bids, plays, kind, right):
    view = position(hand, bids, plays)
    assert [(found.kind, found.cards) for found in tactics(view)] == [(kind, cards(right))]


def test_a_tactic_tells_two_cards_apart_only_if_one_misses_it():
    view = CASES["either trump wins the game"][0]
    ten, six, club = cards("TS 6S KC")
    assert tactic_of(view, ten, instead_of=club).kind is Kind.WINS_GAME
    assert tactic_of(view, ten, instead_of=six) is None


def test_the_only_card_that_stops_them_winning_is_played():
    view = replace(ACE_WINS, bids=(3, 2, 1, 5), scores=(200, 470), bags=(0, 0))
    assert certain.game_winner(view, *cards("AD")) == 1
    view = replace(view, bids=(3, 3, 1, 5))
    assert tactics(view)[0].kind is Kind.SAVES_GAME
    assert {ai.choose(view, level) for level in Level} == set(cards("AD"))


@pytest.mark.parametrize(
    ("hand", "bids", "bid"),
    [
        ("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", [None] * 4, 13),
        ("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S 2H", [None, 1, 0, 2], 11),
        ("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 4H 7D", [None, 2, 0, 4], 11),
    ],
)
def test_sure_tricks_are_bid(hand, bids, bid):
    view = position(hand, bids, dealer=3 if bids[1] is None else 0)
    assert {ai.choose(view, level, effort=0.3) for level in Level} == {bid}
    assert ai.evaluate(view, effort=0.1).best.move == bid


def test_a_gap_near_the_end_stays_within_the_points_at_stake():
    hand = "JS 5S AH QH JH 6H AD QD TD 6D TC 5C 3C"
    view = position(hand, [None, 3, 2, 4], scores=[461, 436], bags=[1, 6])
    options = ai.evaluate(view, effort=0.2).options
    margins = [option.margin for option in options]
    assert options[0].win - options[-1].win > 0.5
    assert -options[-1].points <= max(margins) - min(margins) + 25


@settings(max_examples=40)
@given(every_rules, seeds)
def test_what_is_called_certain_comes_true_under_any_play(rules, seed):
    rng = random.Random(seed)
    scores = [rules.target - rng.randrange(1, 150) for _ in rules.sides]
    state = Round.start(rules, shuffled_hands(rules, rng), 0, scores)
    winners, sets, takers = set(), set(), {}
    while state.turn is not None:
        view = state.view(state.turn)
        move = rng.choice(certain.playable(view) or honest_moves(view)[:5])
        if certain.playable(view):
            winners.add(certain.game_winner(view, move))
            sets |= {
                side for side in rules.sides if side != view.side and certain.sets(view, move, side)
            }
            takers[len(view.tricks), view.seat] = certain.trick_winners(view, move)
        state = state.play(move)
    assert winners <= {None, state.score.winner}
    assert not any(state.score.sides[side].made for side in sets)
    assert all(state.tricks[number].winner in seats for (number, _), seats in takers.items())
