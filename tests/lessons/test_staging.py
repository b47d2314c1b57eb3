import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.cards import Card, Suit
from engine.rules import CLASSIC, Rules
from lessons.core.errors import StepError
from lessons.core.schema import Position
from lessons.core.staging import stage
from lessons.core.values import seats_at, spaced
from tests.lessons.builders import COVER, step


def staged(rules=CLASSIC, **fields):
    return stage(Position.model_validate(fields), rules).start


def test_the_filling_never_changes():
    """Published lessons and stored attempts rely on it."""
    start = stage(step(COVER), CLASSIC).start
    assert spaced(start.plays) == (
        "JC AC 3C 8C KC 6C TC 4C QH AH JH TH 8D 9D AD JD KD 6D 4D 3D 5D 2D QD TD 6H 9H 7H"
    )
    assert spaced(start.hand(1)) == "AS 6S 5S 8H 3H QC"


@settings(max_examples=25)
@given(
    st.sampled_from(["classic", "jjdd", "cutthroat"]),
    st.lists(st.integers(0, 3), min_size=4, max_size=4),
    st.integers(0, 1000),
)
def test_a_filled_position_is_the_one_written(preset, tricks, seed):
    rules = Rules.from_json(preset)
    taken = dict(zip(seats_at(rules), [tricks[0] or 1, *tricks[1:]], strict=False))
    assume(3 <= sum(taken.values()) <= 10)
    start = staged(
        rules, taken=taken, hands={"you": "AH 4C"}, gone="KH", broken=True, leader="you", seed=seed
    )
    assert (list(start.taken), start.turn) == (list(taken.values()), 0)
    assert {Card("AH"), Card("4C")} <= set(start.hand(0))
    assert Card("KH") in start.plays
    assert start.spades_broken


def test_a_written_void_has_been_shown():
    start = staged(taken={"you": 3, "west": 3}, voids={"west": "clubs"}, leader="you")
    assert Suit.CLUBS in start.voids[1]


def test_in_mirror_each_seat_holds_the_spades_that_it_bid():
    bids = {"you": 5, "west": 1, "partner": 3, "east": 4}
    start = staged(Rules.from_json("mirror"), bids=bids, leader="you")
    held = [len(start.view(seat).holding(Suit.SPADES)) for seat in range(4)]
    assert held == list(bids.values())


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": {"you": "AH", "west": "AH"}}, "A♥"),
        ({"hands": {"you": "BJ"}}, "Big Joker"),
        ({"hands": {"you": "KH"}, "played": "KH"}, "falls to east"),
        ({"hands": {"east": "2H"}, "played": "KH 4C"}, "East can't play the 4♣"),
        ({"taken": {"you": 13}}, "leaves no trick"),
        ({"taken": {"west": 2}, "leader": "you"}, "must have won the trick before"),
        ({"taken": {"you": 12}, "hands": {"you": "AH KH"}}, "a hand has 1"),
        ({"gone": "AS"}, "give those with taken"),
        ({"voids": {"you": "hearts"}, "hands": {"you": "2H"}}, "has no hearts"),
        ({"voids": dict.fromkeys(["you", "west", "partner", "east"], "clubs")}, "No deal fits"),
        ({"bids": {"you": 9, "partner": 9}}, "can't bid 9"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(fields, cause):
    with pytest.raises(StepError, match=cause):
        staged(**fields)
