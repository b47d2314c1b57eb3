"""Reviews under the rules that real tables play."""

import re
from dataclasses import replace

import pytest
from django.test import Client
from django.utils.html import strip_tags
from pytest_django.asserts import assertContains

from engine.game import Game, redealt
from engine.history import step_of
from engine.moves import MISDEAL, Pass
from engine.record import SEATS, read_record, write_record
from engine.rules import CLASSIC, FirstHand, MisdealRule, preset
from lessons.puzzles.collection.puzzle import position_id
from play.review.models import ReviewedHand, Share
from play.review.verdicts import verdicts
from tests.games import deal
from tests.puzzles.hands import played_out

PASSING = replace(CLASSIC, nil_pass=2)
HANDS = {
    "pass": deal(rules=PASSING).play(0, 3, 4, 3),
    "team": deal(rules=preset("tournament")),
    "solo": deal(rules=preset("solo")),
    "no bidding": deal(rules=replace(CLASSIC, first_hand=FirstHand.BIDS_ITSELF)),
    "last set": deal(rules=replace(CLASSIC, sets_to_lose=2), sets=(1, 0)).play(9, 1, 4, 1),
    "last hand": deal(rules=replace(CLASSIC, hand_limit=3), scores=(90, 61), hand_number=3),
}


def imported(client, *rounds, seat=0):
    text = write_record(Game(rounds[0].rules, rounds))
    return client.post("/review/import/", {"text": text, "seat": SEATS[4][seat]}).url


@pytest.mark.parametrize("name", HANDS)
@pytest.mark.sweep
def test_a_hand_is_imported_reviewed_stepped_through_retried_and_exported(name, client, reviewed):
    played = played_out(HANDS[name])
    url = imported(client, played)
    assertContains(reviewed(client, url), "Hand by hand")
    assertContains(client.get(url + "1/"), "Every decision")
    assert read_record(client.get(url + "record.txt").content).game.rounds == (played,)

    stops = client.get(url + "1/?step=0").context["step"].stops
    steps = [client.get(url + "1/", {"step": stop}).context["step"] for stop in stops]
    opening = {"pass": ["Bidding", "The pass"], "no bidding": []}.get(name, ["Bidding"])
    tricks = [f"Trick {number}" for number in range(1, 14)]
    assert [step.stage for step in steps] == ["The deal", *opening, *tricks, "The score"]
    assert all(len(step.verdicts) == 1 for step in steps[1:-1])

    for verdict in verdicts(ReviewedHand.objects.get())[:3]:
        retry, made = f"{url}1/retry/{verdict.index}/", verdict.decision
        assertContains(client.get(retry, {"move": made.move}), f'data-grade="{made.mark}"')
        assertContains(client.get(retry, {"reveal": made.move}), "data-result")
        assert client.post(retry, {"move": made.move}).url.startswith("/play/")


@pytest.mark.parametrize("name", ["last set", "last hand"])
def test_a_hand_that_can_end_the_game_is_priced_in_chances(name, client, reviewed):
    played = played_out(HANDS[name])
    page = reviewed(client, imported(client, played) + "1/")
    assert page.context["loss"].endswith("%")
    assert page.context["graph"].points[-1].win == (played.score.winner == 0)


@pytest.mark.parametrize(("seat", "knows"), [(1, False), (2, True)])
def test_a_shared_review_hides_the_opponents_pass_until_hands_are_face_up(
    seat, knows, client, reviewed
):
    played = played_out(HANDS["pass"])
    url = imported(client, played, seat=seat)
    reviewed(client, url)
    client.post(url + "share/")
    link = Share.objects.get().get_absolute_url() + "1/"

    def shows_the_pass(**query):
        page = Client().get(link, {"step": 5, "read": "on", **query}).text
        drawn, said = re.findall(r'#c(\w\w)"', page), strip_tags(page)
        return [
            card in drawn or card.symbol in said or card.name in page for card in played.passed[0]
        ]

    assert shows_the_pass() == [knows, knows]
    assert shows_the_pass(hands="up") == [True, True]


def test_a_thrown_in_hand_is_passed_over_without_a_warning(client, reviewed):
    spadeless = "2H 3H 4H 5H 6H 7H 8H 2C 3C 4C 5C 6C 7C"
    thrown = deal(spadeless, rules=replace(CLASSIC, misdeal=MisdealRule.NO_SPADES)).play(MISDEAL)
    played = played_out(redealt(thrown, deal().dealt))
    page = reviewed(client, imported(client, thrown, played))
    assert "left out" not in page.text
    assert step_of(ReviewedHand.objects.get().round) == 56


def test_positions_that_differ_only_in_the_pass_are_different_drills():
    start = HANDS["pass"]
    ids = set()
    for cards in (start.hand(0)[:2], start.hand(0)[2:4]):
        ids.add(position_id(start.play(Pass(cards), Pass(cards)).view(0)))
    assert len(ids) == 2
