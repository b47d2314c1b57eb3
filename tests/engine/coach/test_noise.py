"""What the coach makes of a search's figures, given made-up ones."""

import pytest

from engine import ai, coach
from engine.cards import cards
from engine.coach import Concept, Mark
from engine.coach.search import forget, mark_of
from tests.engine.coach.positions import estimate, figures, position

QUEEN, SIX = cards("QH 6H")
MINE = "AS 5S 4S QH 6H 9C 6C 3C 2C 8D 5D 4D 2D"


def hint_after_search(view, found, monkeypatch):
    """Unlike `evaluation=`, this lets the coach choose its own advice from the figures."""
    monkeypatch.setattr(ai, "evaluate", lambda *given, **named: found)
    forget()
    hint = coach.hint(view)
    forget()
    return hint


@pytest.fixture
def under_the_ace():
    return position(MINE, "2H", "3H", "AH", bids=(3, 3, 4, 3), plays="2H 3H AH", leader=1)


@pytest.mark.parametrize(
    ("move", "loss", "error", "mark"),
    [
        (SIX, 0.9, 0.1, Mark.BEST),
        (SIX, 2.9, 0.1, Mark.GOOD),
        (SIX, 3, 0.1, Mark.INACCURACY),
        (SIX, 8, 0.1, Mark.MISTAKE),
        (SIX, 20, 0.1, Mark.BLUNDER),
        (SIX, 20, 9, Mark.GOOD),
        (4, 5.9, 0.1, Mark.GOOD),
        (4, 24, 0.1, Mark.MISTAKE),
    ],
)
def test_a_mark_needs_a_loss_that_is_both_large_and_clear(move, loss, error, mark):
    assert mark_of(estimate(move, -loss, error)) is mark


@pytest.mark.parametrize(("error", "advised"), [(3, SIX), (1, QUEEN)])
def test_noise_does_not_make_the_coach_throw_a_queen(under_the_ace, monkeypatch, error, advised):
    found = figures(estimate(QUEEN, 0, 0), estimate(SIX, -4, error))
    hint = hint_after_search(under_the_ace, found, monkeypatch)
    assert hint.move == advised
    assert [option.points for option in hint.options] == [0, 0 if advised == SIX else -4]


@pytest.mark.parametrize(("error", "advised"), [(2, SIX), (1, QUEEN)])
def test_only_a_clear_gap_makes_the_coach_give_up_a_nil(monkeypatch, error, advised):
    view = position(MINE, "2H", "3H", "9H", bids=(0, 3, 4, 3), plays="2H 3H 9H", leader=1)
    found = figures(estimate(QUEEN, 0, 0), estimate(SIX, -5, error))
    assert hint_after_search(view, found, monkeypatch).move == advised


def test_a_card_that_little_rides_on_gets_one_line(under_the_ace):
    found = figures(estimate(SIX), estimate(QUEEN, -0.4))
    hint = coach.hint(under_the_ace, evaluation=found)
    assert hint.reason == hint.brief == "Little rides on this: the 6♥ or Q♥ will do."


def test_a_wide_gap_lost_in_noise_is_not_called_as_good():
    view = position(MINE, bids=(None,) * 4)
    found = figures(estimate(2), estimate(3, -2, 3), estimate(1, -9, 4), estimate(4, -20))
    hint = coach.hint(view, evaluation=found)
    assert [option.unclear for option in hint.options] == [False, False, True, False]
    assert hint.reason.startswith("Bid 2: ")
    found = figures(estimate(2), estimate(1, -2, 3), estimate(3, -9, 4), estimate(4, -20))
    assert coach.hint(view, evaluation=found).reason.startswith("Bid 2 or 1: ")


def test_a_nil_bidders_high_lead_is_not_praised_for_being_low():
    view = position("3S JH QC 7C 5C 3C AD QD JD 9D 7D 5D 4D", bids=(0, 2, 6, 3), leader=0)
    reason = coach.reason_for(view, *cards("JH JD"), search=False)
    assert "below" not in reason.text
    assert "lower" not in reason.text


def test_a_card_that_surely_breaks_a_nil_is_never_called_best():
    view = position(MINE, "2H", "3H", "9H", bids=(0, 3, 4, 3), plays="2H 3H 9H", leader=1)
    alive, broken = ((chance, None, None, None) for chance in (0.05, 0.0))
    found = figures(estimate(SIX, nil_made=alive), estimate(QUEEN, -0.7, 2.4, nil_made=broken))
    grade = coach.grade(view, QUEEN, evaluation=found)
    assert (grade.mark, grade.better, grade.concept) == (Mark.GOOD, SIX, Concept.KEEP_NIL)
    assert "break your Nil" in grade.reason
    assert "5% of the time" in grade.figures
    assert "break your Nil" in coach.hint(view, evaluation=found).reason
