import pytest

from engine.ai import Estimate, Evaluation
from engine.cards import Card, cards
from engine.exercise import (
    Author,
    Coach,
    Exercise,
    Goal,
    Help,
    Outcome,
    Script,
    Status,
    as_good,
    verdict,
)
from tests.games import deal

ACE, KING, FOUR = cards("AH KH 4H")


def table(*bids):
    return deal("AH KH 4H 2C", "5H 6H 3C", "7H 8H", "9H TH").play(*(bids or (3, 3, 3, 3)))


def author(*answers, **options):
    return Author(answers=lambda view: answers, **options)


def estimate(move, points, error=0.0):
    return Estimate(move, points, error, 0, 0.5, (1, 1), (0, 0), (None,) * 4, ())


def test_a_wrong_move_changes_no_card_and_settles_the_outcome():
    judge = author(ACE, replies={FOUR: "Too low."})
    attempt = Exercise(table(), (judge,)).start().move(FOUR)
    assert (attempt.moves, attempt.ruling.text) == ((), "Too low.")
    assert (attempt.status, attempt.outcome) == (Status.OPEN, Outcome.MISSED)
    attempt = attempt.move(ACE)
    assert (len(attempt.moves), attempt.status) == (4, Status.DONE)
    assert attempt.outcome is Outcome.MISSED


@pytest.mark.parametrize("strict", [False, True])
def test_an_illegal_move_is_a_slip_only_where_the_rules_are_taught(strict):
    attempt = Exercise(table(), (author(ACE, strict=strict),)).start().move(Card("5H"))
    assert (attempt.ruling.legal, attempt.slips) == (False, strict)


def test_a_touching_card_is_right_unless_the_author_calls_it_wrong():
    view = table().view(0)
    assert author(ACE, lenient=True).rule(view, KING).right
    assert not author(ACE).rule(view, KING).right
    ruling = author(ACE, lenient=True, replies={KING: "Top first."}).rule(view, KING)
    assert (ruling.right, ruling.text) == (False, "Top first.")
    unexplained = author(ACE, lenient=True, replies={KING: ""}, otherwise="No.").rule(view, KING)
    assert (unexplained.right, unexplained.text) == (False, "No.")


def test_the_nudge_is_help_and_the_answer_is_one_slip():
    attempt = Exercise(table(), (author(ACE, help="Go high."),)).start().with_hint()
    assert (attempt.hint, attempt.move(ACE).outcome) == ("Go high.", Outcome.HELPED)
    told = attempt.with_hint().with_hint()
    assert (told.help, told.hint, told.slips) == (Help.ANSWER, "Try the A♥.", 1)
    shown = told.with_answer()
    assert (shown.moves[0], shown.slips, shown.status) == (ACE, 1, Status.DONE)


def test_the_others_follow_the_script_through_several_moves():
    line = tuple(zip([0, 1, 2, 3] * 2, cards("AH 5H 7H 9H KH 6H 8H TH"), strict=True))
    exercise = Exercise(table(), (author(ACE), author(KING)), script=Script(cards=line))
    attempt = exercise.start().move(ACE)
    assert attempt.status is Status.OPEN
    attempt = attempt.move(KING)
    assert attempt.moves == tuple(card for _, card in line)
    assert attempt.outcome is Outcome.SOLVED


def test_a_missed_goal_can_be_undone_or_retried_and_still_counts():
    exercise = Exercise(table(0, 3, 3, 3), (), (Goal("nil"),), script=Script(cards=((0, ACE),)))
    failed = exercise.start().move(ACE)
    assert (failed.status, failed.slips) == (Status.FAILED, 1)
    for again in (failed.undo(), failed.retry()):
        assert (again.moves, again.status, again.outcome) == ((), Status.OPEN, Outcome.MISSED)


def test_goals_are_the_learners_own_in_any_seat():
    state = table(0, 3, 3, 3).play(*cards("AH 5H 7H 9H"))
    assert verdict([Goal("cover")], state, seat=2) is False
    assert verdict([Goal("break-nil")], state, seat=1) is True
    assert verdict([Goal("tricks", 1)], state, seat=3) is None


@pytest.mark.parametrize(("points", "error"), [(-2.9, 0), (-3, 0), (-5, 2), (-5, 1), (-30, 1)])
def test_the_coach_and_an_author_draw_the_same_line(points, error):
    view = table().view(0)
    best, other = estimate(ACE, 0), estimate(FOUR, points, error)
    rest = (estimate(card, -50) for card in view.hand if card not in (ACE, FOUR))
    judge = Coach(evaluation=Evaluation((best, other, *rest), 100))
    attempt = Exercise(view, (judge,)).start().move(FOUR)
    assert attempt.ruling.right == as_good(other, best) == (-points < max(3, 3 * error))
    assert attempt.outcome is (Outcome.SOLVED if attempt.ruling.right else Outcome.MISSED)
