"""From a review to the analysis board, and a beginner's words in a review."""

from dataclasses import replace

import pytest

from engine.history import before
from engine.rules import CLASSIC
from play.review.models import ReviewedHand


@pytest.mark.parametrize("step", [0, 5, 23])
def test_a_step_opens_with_only_what_the_seat_knew(guest, played, step):
    client = guest()
    key = played({1: client}, rules=replace(CLASSIC, nil_pass=2)).table.key
    link = client.get(f"/review/{key}/1/?step={step}").context["analysis_url"]
    real = before(ReviewedHand.objects.get().round, step)
    state = client.get(link).context["board"].state
    assert (state.hand(0), state.plays) == (real.hand(1), real.plays)
    seen = {*real.dealt[1], *real.plays, *real.passed[3]}
    assert {card for hand in state.dealt for card in hand} == seen
    assert key not in link


def test_a_face_up_step_opens_with_the_whole_hand(guest, played):
    client = guest()
    key = played({2: client}).table.key
    link = client.get(f"/review/{key}/1/?step=9&hands=up").context["analysis_url"]
    board, real = client.get(link).context["board"], ReviewedHand.objects.get().round
    assert (board.here, board.face_up, board.entered.plays) == (9, True, real.plays)
    assert board.entered.dealt[1] == real.dealt[3]


@pytest.mark.parametrize("query", ["", "?step=5"])
def test_a_beginners_review_explains_its_terms(guest, played, lane, monkeypatch, query):
    plain = "play.templatetags.cards._plain_words"
    monkeypatch.setattr(plain, lambda text, taught: f"{text} (In plain words)")
    client = guest()
    url = f"/review/{played({0: client}).table.key}/1/"
    client.get(url)
    lane.finish()
    step = ReviewedHand.objects.get().review.decisions[1].step + 1
    assert "(In plain words)" in client.get(url + query.replace("5", str(step))).text
