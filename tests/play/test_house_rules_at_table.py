"""Passes, team bids, Solo, misdeals and other endings, at a stored table."""

import random
import re
from dataclasses import replace

import pytest

from engine.coach import narrate
from engine.moves import MISDEAL, Offer, Pass
from engine.rules import CLASSIC, Rules, preset
from play.display.presenter import present
from play.display.score_sheet import score_sheet
from play.live.coaching import Coaching
from play.live.screen import screen
from play.tables import moves, opening, state
from play.tables.history import finished_rounds
from play.tables.listing import game_row
from play.tables.state import RefusedError, load
from tests.games import EVERY_OPTION_VALUES, deal, random_move, random_rules
from tests.tables import cards_in, finish_hand, guest, private_game

pytestmark = pytest.mark.django_db
RULES_NOTE = re.compile(r'id="differences".*?</p>', re.DOTALL)  # It may name a deck's cards.
NO_SPADE = "AH KH QH JH TH 9H 8H AD KD QD AC KC QC"


def from_disk(table):
    state._kept.clear()
    return load(table.pk)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.sweep
def test_under_any_rules_a_seat_sees_only_its_own_and_the_log_replays(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, EVERY_OPTION_VALUES)
    player = guest()
    now = load(opening.practice_from(player, deal(rules=rules, seed=seed), 0).pk)
    while (turn := now.round.turn) is not None:
        move = random_move(rng, now.round.view(turn))
        now = moves.submit(now.table.pk, turn, move, now.table.seq)
        view = now.round.view(0)
        shown = cards_in(RULES_NOTE.sub("", screen(now, 0, Coaching(player.pk))), rules)
        assert set(view.hand) <= shown <= {*view.hand, *view.gave, *view.plays}
        assert narrate(view).now
    assert from_disk(now.table).round == now.round


def test_only_the_two_partners_are_told_which_cards_were_passed():
    bid = deal("AS KS", "", "2C 3C", rules=replace(CLASSIC, nil_pass=2)).play(0, 3, 4, 3)
    asked = present(bid.view(0), seq=1)
    assert (asked.phase, asked.question) == ("passing", "Pass 2 cards to Partner.")
    passed = bid.play(Pass(["AS", "KS"]), Pass(["2C", "3C"]))
    told = [
        [line.text for line in present(passed.view(seat), seq=1).events if line.kind == "pass"]
        for seat in (0, 1)
    ]
    assert told == [
        [
            "You passed the ace of spades and king of spades.",
            "Partner passed you the 3 of clubs and 2 of clubs.",
        ],
        ["East passed 2 cards to West.", "West passed 2 cards to East."],
    ]
    assert present(passed.view(1), seq=1).exchange == ""


def test_a_team_hears_the_offer_and_the_sheet_has_one_bid():
    offered = deal(rules=preset("tournament")).play(Offer(3, possible=True))
    table = present(offered.view(2), seq=1)
    assert table.question == "Partner offers 3 and a possible. Your side's bid?"
    assert table.bids[0].bid == 4
    game = opening.practice_from(guest(), offered.play(7, Offer(2), 5), 0)
    finish_hand(game)
    (row,) = score_sheet(offered.rules, finished_rounds(game), 0, {})["hands"]
    assert [cell["notes"][0] for cell in row] == ["Bid 7", "Bid 5"]


def test_a_misdeal_is_dealt_again_by_the_same_dealer_as_the_same_hand():
    start = deal(NO_SPADE, rules=Rules.from_json({"misdeal": "no-spades"}))
    player = guest()
    table = opening.practice_from(player, start, 0)
    assert 'data-action="misdeal"' in screen(load(table.pk), 0, Coaching(player.pk))
    thrown = moves.submit(table.pk, 0, MISDEAL, table.seq)
    assert "Deal again" in screen(thrown, 0, Coaching(player.pk))
    with pytest.raises(RefusedError, match="thrown in"):
        moves.ask_undo(table.pk, 0, thrown.table.seq)
    again = moves.go_on(table.pk, 0, thrown.table.seq)
    assert (again.table.round, again.round.dealer) == (1, start.dealer)
    assert again.round == from_disk(table).round != start
    scored = finish_hand(table).round
    assert finished_rounds(table) == [scored]


def test_only_the_first_hand_bids_itself_and_the_limit_ends_the_game():
    rules = Rules.from_json({"first_hand": "bids-itself", "hand_limit": 2, "partners": False})
    table = private_game(guest(), rules=rules)
    first = present(load(table.pk).round.view(0), seq=1)
    assert first.stakes == "Nobody bids on this hand: each trick scores 10. Hand 1 of 2."
    assert [side.name for side in first.sides] == ["You", "West", "North", "East"]
    moves.deal_on(table.pk, finish_hand(table).table.seq)
    second = present(from_disk(table).round.view(0), seq=1)
    assert (second.phase, second.stakes) == ("bidding", "Hand 2 of 2, the last.")


def test_a_game_lost_on_sets_is_listed_as_lost_whatever_the_score():
    start = deal("2S", "AS", rules=replace(CLASSIC, sets_to_lose=2), scores=(400, 0), sets=(1, 0))
    assert present(start.view(0), seq=1).stakes == "A set now loses the game for you."
    table = opening.practice_from(guest(), start.play(12, 1, 1, 1), 0)
    assert from_disk(table).round.sets == (1, 0)
    over = present(finish_hand(table).round.view(0), seq=1)
    assert (over.result, over.ending) == (
        "They win the game.",
        "That is 2 sets for you, which ends the game.",
    )
    assert game_row(load(table.pk).table.seats.get()).standing.startswith("Lost, 270 to")


def test_sets_are_shown_only_where_they_can_lose_the_game():
    table = opening.practice_from(guest(), deal("2S", "AS").play(12, 1, 1, 1), 0)
    assert [side.sets for side in present(finish_hand(table).round.view(0), seq=1).sides] == [
        "",
        "",
    ]
