import json
from dataclasses import replace

import pytest

from engine import coach
from engine.coach import Review
from engine.errors import MalformedError
from engine.history import before
from engine.legal import legal_moves
from engine.rules import CLASSIC, Renege
from tests.engine.coach.positions import loose_states

QUICK = 0.05
REAL_TABLE = replace(CLASSIC, renege=Renege.THREE_TRICKS, blind_nil=True)


@pytest.fixture(scope="module")
def played():
    return list(loose_states(CLASSIC, 2))[-1]


@pytest.fixture(scope="module")
def review(played):
    return coach.review_round(played, 1, effort=QUICK)


def test_a_grade_does_not_depend_on_what_happened_next(played, review):
    early = coach.review_round(before(played, 24), 1, effort=QUICK)
    assert len(early.decisions) == 6
    assert early.decisions == review.decisions[:6]
    assert early.luck is None


def test_the_moments_are_the_costliest_errors(review):
    costs = sorted((made.cost for made in review.errors), reverse=True)[:3]
    assert costs
    assert [made.cost for made in review.moments][: len(costs)] == costs


def test_hindsight_tells_the_tricks_as_they_went():
    notes = 0
    for seed in range(4):
        *_, played = loose_states(CLASSIC, seed)
        for note in coach.review_round(played, 0, effort=0).luck.hindsight:
            trick, notes = played.tricks[note.trick - 1], notes + 1
            assert f"trick {note.trick} with the {trick.winning_card.symbol}" in note.text
            assert ("your way" in note.text) == (note.points > 0)
    assert notes


def test_progress_counts_each_decision_even_among_reneges_and_blind_bids():
    *_, played = loose_states(REAL_TABLE, 1, legal_moves)
    heard = []
    review = coach.review_round(played, 0, progress=lambda *both: heard.append(both), effort=0)
    total = len(review.decisions)
    assert heard == [(done + 1, total) for done in range(total)]
    assert coach.Concept.FOLLOW_SUIT in {made.concept for made in review.errors}


def test_a_review_is_stored_with_its_version(review):
    stored = json.loads(json.dumps(review.to_json()))
    assert Review.from_json(stored) == review
    with pytest.raises(MalformedError, match="version is 2"):
        Review.from_json({**stored, "version": 2})
    with pytest.raises(MalformedError, match="damaged"):
        Review.from_json({"version": 1})
