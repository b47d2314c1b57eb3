"""Hints and grades with the real search, at a small effort."""

import json
import random
from dataclasses import replace

import pytest

from engine import coach
from engine.cards import Card
from engine.coach import Concept, Mark
from engine.coach.search import forget
from engine.errors import IllegalMoveError
from engine.legal import honest_moves
from engine.moves import Offer, Pass
from engine.objections import ObjectionError
from engine.position import position_to_json
from engine.protocol import Engine
from engine.rules import CLASSIC, PRESETS, Renege, preset
from tests.engine.coach.positions import loose_states, position
from tests.engine.coach.truth import assert_facts_hold
from tests.games import EVERY_OPTION_VALUES, deal, random_rules

QUICK = 0.05
TABLES = {
    **PRESETS,
    "solo": preset("solo"),
    "tournament": preset("tournament"),
    "pass": replace(CLASSIC, nil_pass=2),
    **{f"random-{n}": random_rules(random.Random(n), EVERY_OPTION_VALUES) for n in range(5)},
}


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.sweep
def test_hints_and_grades_agree_and_state_only_facts(name):
    states = list(loose_states(TABLES[name], 3))[:-1]
    for state in states[:2] + states[3:6] + states[12::15]:
        view = state.view(state.turn)
        hint = coach.hint(view, effort=QUICK)
        points = [option.points for option in hint.options]
        moves = {option.move for option in hint.options}
        assert moves == set(honest_moves(view)) or (
            view.pass_size and moves <= set(honest_moves(view))
        )
        assert (hint.options[0].move, points[0]) == (hint.move, 0)
        assert points == sorted(points, reverse=True)
        assert_facts_hold(hint.claims, state, view.seat)
        assert len(hint.brief) <= len(hint.reason)
        for option in hint.options[:3] + hint.options[3:][-1:]:
            grade = coach.grade(view, option.move, effort=QUICK)
            assert grade.loss == -option.points
            assert grade.better == (None if grade.mark is Mark.BEST else hint.move)
            assert not (option.equal and grade.mark.is_error)
            reason = coach.reason_for(view, hint.move, option.move, effort=QUICK)
            assert_facts_hold(reason.claims, state, view.seat)


@pytest.mark.parametrize("name", PRESETS)
def test_the_line_protocol_hints_and_grades_under_every_preset(name):
    states = list(loose_states(PRESETS[name], 1))
    for state in (states[0], states[-12]):
        request = position_to_json(state.view(state.turn))
        hint = Engine().answer_line(json.dumps({**request, "ask": "hint"}))
        assert hint["reason"].endswith(".")
        assert Concept(hint["concept"]).lesson == hint["lesson"]
        for option in (hint["options"][0], worst := hint["options"][-1]):
            ask = {**request, "ask": "grade", "move": option["move"]}
            grade = json.loads(json.dumps(Engine().answer(ask), allow_nan=False))
            assert grade["loss"] == -option["points"]
            assert grade["grade"] == "best" or option is worst


def test_a_position_always_gets_the_same_hint_whatever_the_hidden_cards():
    mine = "AS KS 4S KH 9H 2H QC 8C 3C JD 7D 6D 2D"
    hints = []
    for seed in range(2):
        forget()
        hints.append(coach.hint(position(mine, seed=seed), effort=QUICK))
    assert hints[0] == hints[1]


MINE = "5S 4S 2S KH 7H 2H 9C 6C 3C 8D 5D 4D 2D"


@pytest.mark.parametrize(
    ("bids", "plays", "right", "wrong", "concept"),
    [
        ((0, 4, 4, 4), "4H 3H 9H", "7H 2H", "KH", Concept.KEEP_NIL),
        ((2, 5, 0, 5), "4H 9H 3H", "KH", "2H", Concept.COVER_NIL),
        ((2, 5, 4, 0), "4H 3H 9H", "7H 2H", "KH", Concept.DUCK_UNDER_NIL),
    ],
)
def test_a_clear_tactic_is_found_and_named(bids, plays, right, wrong, concept):
    view = position(MINE, *plays.split(), bids=bids, plays=plays, leader=1)
    assert coach.hint(view, effort=0.3).move in right.split()
    grade = coach.grade(view, Card(wrong), effort=0.3)
    assert (grade.mark, grade.concept) == (Mark.BLUNDER, concept)
    assert Card(wrong).symbol in grade.reason
    assert grade.better.symbol not in grade.warning


def test_a_bid_hint_counts_the_hand_draws_the_tricks_and_prices_nil():
    view = position("AS KS 4S AH 9H 2H QC 8C 3C JD 7D 6D 2D", bids=(None,) * 4)
    advice = coach.hint(view, effort=0.2).bid
    assert [suit.tricks for suit in advice.count] == [2, 1, 0, 0]
    assert sum(advice.tricks) == pytest.approx(1, abs=0.01)
    assert advice.tricks[:2] == (0, 0)
    assert advice.nil.chance == 0
    assert advice.nil.points < -50


def test_why_not_gives_the_rule_that_forbids_a_card():
    view = position(MINE, "4H", "3H", "9H", plays="4H 3H 9H", leader=1)
    spade = view.hand[0]
    answer = coach.why_not(view, spade)
    assert (answer.legal, answer.lesson) == (False, "following-suit")
    with pytest.raises(ObjectionError):
        coach.grade(view, spade)
    rules = replace(CLASSIC, renege=Renege.FORFEIT)
    loose = position(MINE, "4H", "3H", "9H", plays="4H 3H 9H", leader=1, rules=rules)
    grade = coach.grade(loose, spade, effort=QUICK)
    assert (grade.mark, grade.concept) == (Mark.BLUNDER, Concept.FOLLOW_SUIT)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(IllegalMoveError, match="your turn"):
        coach.hint(position(MINE, leader=1))


def test_the_coach_says_what_to_pass_and_what_to_give_back():
    rules, bids = replace(CLASSIC, nil_pass=2), (0, 4, 4, 3)
    state = deal("AS 3S 2S AH 7H 2H 6C 3C 2C 8D 5D 4D 2D", rules=rules).play(*bids)
    hint = coach.hint(state.view(0), effort=0.3)
    assert "AS" in hint.move.cards
    assert "The A♠ would win a trick for certain" in hint.reason
    careless = coach.grade(state.view(0), Pass(["2C", "2D"]), effort=0.3)
    assert (careless.mark, careless.better) == (Mark.BLUNDER, hint.move)
    back = coach.hint(state.play(hint.move).view(2), effort=0.3)
    assert back.concept is Concept.COVER_NIL
    assert all(card.symbol in back.reason.split(". ", 1)[1] for card in back.move.cards)


def test_a_team_bid_adds_partners_offer_and_knows_the_ending():
    state = deal(
        "", "", "AS KS 4S AH 9H 3H QC 8C 3C JD 7D 6D 3D", rules=preset("tournament"), sets=(1, 0)
    )
    assert coach.hint(state.view(0), effort=QUICK).reason.startswith("Offer ")
    reason = coach.hint(state.play(Offer(3, possible=True)).view(2), effort=QUICK).reason
    assert "Partner's offer adds 3½" in reason
    assert "a set now would lose you the game" in reason.lower()
