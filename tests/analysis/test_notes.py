"""Hands of which only a part is known."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from engine.cards import cards
from engine.history import before, step_of
from engine.notation import parse_cards
from engine.partial.notes import NoteError, Notes
from engine.partial.round import PartialRound
from engine.position import position_to_json
from engine.rules import CLASSIC, PRESETS
from tests.games import every_rules, random_states, seeds

MINE = "T2s AQ9632h AK6c 43d"
BIDS = {"south_bid": "3", "west_bid": "4", "north_bid": "2", "east_bid": "3"}
PASSING = replace(CLASSIC, nil_pass=2)


def replay(rules=CLASSIC, **parts):
    return Notes(rules, {"south": MINE, **parts}).replay()


@settings(max_examples=25)
@given(every_rules, seeds)
def test_what_a_seat_saw_comes_back_as_that_seats_view_and_no_more(rules, seed):
    rng, states = random.Random(seed), list(random_states(rules, seed))
    real = rng.choice(states[:-1])
    real = before(states[-1], step_of(real))
    seat = real.turn
    known = Notes.of(PartialRound.seen(real, [seat])).replay()
    if real.looked[seat]:
        assert known.with_look().view(seat) == real.view(seat)
    for other in rules.seats:
        assert set(known.dealt[other]) <= set(real.dealt[other]) or real.passes
    if not real.plays and not real.passes:
        assert len(known.unplaced) == len(rules.pack.cards) - rules.tricks


@settings(max_examples=10)
@given(every_rules, seeds)
def test_a_turned_round_scores_the_same_for_each_side(rules, seed):
    *_, real = random_states(rules, seed)
    turned = Notes.of(PartialRound.seen(real, rules.seats).turned_to(1)).replay()
    assert turned.dealt[0] == real.dealt[1]
    assert turned.score.scores == real.score.scores[1:] + real.score.scores[:1]


@pytest.mark.parametrize(
    "typed",
    [
        "♠ 10 2 ♥ A Q 9 6 3 2 ♦ 4 3 ♣ A K 6",
        "T2.AQ9632.43.AK6",
        "10♠2♠A♥Q♥9♥6♥3♥2♥A♣K♣6♣4♦3♦",
        "10x♠ AQ96xx♥ AK6♣ 43♦",
        "spades: 10 x, hearts: A Q 9 6 x x, clubs: A K 6, diamonds: 4 3",
    ],
)
def test_a_hand_as_people_write_it(typed):
    assert replay(south=typed).dealt == replay().dealt


def test_a_joker_keeps_its_place_in_a_trick_listed_by_suit():
    assert parse_cards("♠A BJ ♠3") == cards("AS BJ 3S")


@pytest.mark.parametrize(
    ("parts", "first", "turn"),
    [
        ({}, 0, 0),
        ({"east_bid": "4"}, 3, 0),
        ({"west_bid": "Nil", "north_bid": "4", "east_bid": "2"}, 1, 0),
        ({**BIDS, "tricks": "5d Jd"}, 2, 0),
        ({**BIDS, "tricks": "Jd 3d Ad 2d"}, 3, 1),
        ({**BIDS, "tricks": "Trick 1: partner led 5d"}, 2, 3),
    ],
)
def test_who_went_first_is_worked_out(parts, first, turn):
    state = replay(**parts)
    assert (state.rules.left_of(state.dealer), state.turn) == (first, turn)


def test_the_cards_played_count_towards_a_hand():
    state = replay(south="T2s AQ9632h 6c 43d", first="s", tricks="Ac 8c 2c 3c\nKc", **BIDS)
    assert position_to_json(state.at(4).view(0)) == position_to_json(replay(**BIDS).view(0))


def test_an_x_is_the_lowest_card_that_is_not_named_later():
    assert replay(tricks="Ac x x 9c / Kc 2c", **BIDS).plays == cards("AC 3C 4C 9C KC 2C")


def test_the_last_hand_has_the_rest():
    state = replay(west="KJ76.874.AK.QJT8", north="Q85.KT5.QT962.92")
    assert set(state.hand(3)) == set(cards("AS 9S 4S 3S JH JD 8D 7D 5D 7C 5C 4C 3C"))


def test_a_pass_may_be_given_or_left_out():
    bids = BIDS | {"south_bid": "Nil"}
    given = replay(PASSING, tricks="Pass: South Ah Ac\nPass: North 2c 2d\n2d", first="s", **bids)
    assert given.view(0).partner_holds == cards("AH AC")
    assert replay(PASSING, tricks="Ac", **bids).knows(0)


@pytest.mark.parametrize(
    ("parts", "part", "message"),
    [
        ({"south": MINE + " 5d"}, "south", "South has 14 cards, not 13"),
        ({"south": "As Zs"}, "south", "'Zs' is not a card"),
        ({"south": "As Big Joker"}, "south", "Big Joker .* is not in this game's pack"),
        ({"east": "Ah"}, "east", "A♥ can't be with both South and East"),
        ({"west": "xxxxxxxxh"}, "west", "No heart is left"),
        ({"west_bid": "3", "east_bid": "3", "first": "w"}, "north_bid", "North's bid is missing"),
        ({"tricks": "Ac"}, "south_bid", "South's bid is missing"),
        (BIDS | {"north_bid": "11"}, "north_bid", "North can't bid 11.*at most|most you may"),
        ({"east_bid": "Blind Nil"}, "east_bid", "East can't bid blind"),
        ({"score": "340"}, "score", "2 numbers"),
        ({"bags": "12, 0"}, "bags", "can't carry 12 bags"),
        (BIDS | {"tricks": "Ac Kc"}, "tricks", "West can't play the K♣ in trick 1. South holds"),
        (BIDS | {"tricks": "Ac 8c 8c"}, "tricks", "North .* 8♣ was already played, in trick 1"),
        (BIDS | {"tricks": "Ts"}, "tricks", "South can't play the 10♠.*aren't broken"),
        (BIDS | {"tricks": "East Jd Ah"}, "tricks", "South can't play the A♥.*follow suit"),
        (BIDS | {"tricks": "Ac 5d", "west": "9c"}, "tricks", "West can't play the 5♦.*the 9♣"),
        (BIDS | {"tricks": "Ac 5d 2c 3c/Kc 9c"}, "tricks", "showed that West has no clubs"),
        (BIDS | {"tricks": "Ac 5d 6d 7d"}, "tricks", "East can't play the 7♦.*remaining clubs"),
        (BIDS | {"tricks": "Ac 8c 2c\nKc"}, "tricks", "Trick 1 lacks East's card"),
        (BIDS | {"tricks": "Ac 8c 2c 3c\nWest Kd"}, "tricks", "South leads trick 2, not West"),
        (BIDS | {"tricks": "1. Ac 8c 2c 3c\n3. Kc"}, "tricks", "Trick 2 comes next"),
        (BIDS | {"tricks": "5d 6d 7d 8d"}, "first", "who led the first trick"),
    ],
)
def test_a_fault_names_its_part_and_the_card_or_seat(parts, part, message):
    with pytest.raises(NoteError, match=message) as fault:
        replay(**parts)
    assert fault.value.part == part


def test_a_mirror_bid_counts_the_spades_placed():
    assert replay(PRESETS["mirror"], west="As", east_bid="4", south_bid="2", west_bid="1").turn == 2
    with pytest.raises(NoteError, match="West's bid says it was dealt 1 spade, but it has shown 2"):
        replay(PRESETS["mirror"], west="As Ks", south_bid="2", west_bid="1")
