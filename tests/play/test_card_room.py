"""Seats, meters, bots' names, big moments and the story of a game."""

import re
from dataclasses import replace

import pytest

from engine.ai.levels import Level
from engine.legal import honest_moves
from engine.rules import CLASSIC, PRESETS, preset
from play.display.bots import bot_name, introductions
from play.display.card_art import drawing
from play.display.presenter import present
from play.display.story import story
from play.live.coaching import Coaching
from play.live.screen import screen
from play.tables import opening
from play.templatetags.cards import card_row
from tests.games import deal, random_states
from tests.tables import SHORT_GAME, any_move, finish_game, guest, private_game

SPADES = " ".join(f"{rank}S" for rank in "23456789TJQKA")
NAMES = ["You", "West", "Partner", "East"]


def swept(winner, bids, tricks=13, **standing):
    """A round in which `winner` holds every spade, and so takes each of the first `tricks`."""
    state = deal(*[""] * winner, SPADES, **standing).play(*bids)
    while len(state.tricks) < tricks:
        state = state.play(honest_moves(state.view(state.turn))[0])
    return state


def meters(state):
    """By place: the meter's state, and its tricks won, owed and bagged."""
    return {
        seat.place: (
            re.search(r'"meter (\w*)"', seat.meter)[1],
            *(seat.meter.count(pip) for pip in ("<i>", "owed", "bag")),
        )
        for seat in present(state.view(0), seq=1).seats
    }


def moments(state):
    events = present(state.view(0), seq=1).events
    return [(each.title, each.detail, each.ours) for line in events for each in line.moments]


def test_a_trick_over_one_bid_is_a_bag_only_once_the_side_has_its_own():
    assert meters(swept(0, (2, 0, 2, 9), tricks=3)) == {
        "south": ("", 3, 0, 0),
        "west": ("nil", 0, 0, 0),
        "north": ("", 0, 2, 0),
        "east": ("", 0, 9, 0),
    }
    later = meters(swept(0, (2, 0, 2, 9), tricks=6))
    assert (later["south"], later["east"]) == (("made", 4, 0, 2), ("failed", 0, 9, 0))
    assert meters(swept(1, (2, 0, 2, 9), tricks=1))["west"] == ("failed", 0, 0, 0)


@pytest.mark.parametrize("name", PRESETS)
def test_fans_and_piles_count_the_cards_and_the_sprite_has_every_drawing(name):
    rules, drawn = preset(name), set(re.findall(r'id="([^"]+)"', drawing()))
    bots = dict(zip(rules.seats[1:], Level, strict=False))
    for state in random_states(rules, seed=1):
        table = present(state.view(0), seq=1, bots=bots)
        for seat, panel in zip([*rules.seats[1:], 0], table.seats, strict=True):
            fan, face, pile = re.findall(r'#([^"]+)"', panel.figure)
            held = len(state.hand(seat)) if seat else 0
            assert (fan, pile) == (f"fan-{held}", f"pile-{state.taken[seat]}")
            assert {fan, face, pile, *re.findall(r'#([^"]+)"', table.hand)} <= drawn


@pytest.mark.parametrize(("name", "marked"), [("jjdd", True), ("classic", False)])
def test_the_two_of_diamonds_has_the_trump_mark_only_where_it_is_a_trump(name, marked):
    hand = present(deal("2D", rules=preset(name)).view(0), seq=1).hand
    assert ("#c2D-trump" in hand) == marked
    row = card_row("2D BJ", rules=preset(name))
    assert ("#c2D-trump" in row, "2 of diamonds, a spade" in row) == (marked, marked)


def test_cards_are_not_lifted_where_the_player_must_find_the_legal_ones():
    view = deal("2H 3C", "AH", dealer=0).play(3, 3, 3, 3, "AH").view(2)
    assert "playable" in present(view, seq=1).hand
    assert "playable" not in present(view, seq=1, show_legal=False).hand


def test_the_bid_pad_gives_partners_bid_and_the_total():
    def said(state):
        return present(state.view(state.turn), seq=1).bids_so_far

    assert said(deal().play(3)) == "Partner bids later · 3 of 13 tricks bid so far"
    assert said(deal().play(4, 0, 2)) == "Partner bid Nil · 6 of 13 tricks bid so far"
    assert said(deal(rules=preset("cutthroat")).play(5)) == "5 of 17 tricks bid so far"


def test_no_two_bots_share_a_name_and_each_is_introduced_by_its_place():
    names = {bot_name(CLASSIC, seat, level) for seat in CLASSIC.seats for level in Level}
    assert len(names) == 16
    opponents, partner = introductions(
        CLASSIC, {1: Level.CASUAL, 2: Level.EXPERT, 3: Level.CASUAL}, 0
    )
    assert opponents.startswith("Wanda (West) and Ellie (East) are casual bots: ")
    assert partner.startswith("Nova (Partner) is an expert bot: ")


def test_a_nil_a_set_and_a_bag_penalty_each_have_a_moment_that_is_also_spoken():
    assert moments(swept(0, (2, 3, 0, 9), tricks=2)) == [("Set!", "They can’t make 12", False)]
    assert moments(swept(1, (2, 0, 2, 3), tricks=1)) == [("Nil broken", "West took a trick", False)]
    scored = swept(0, (2, 3, 0, 9))
    assert moments(scored) == [
        ("Nil made!", "Partner took no trick", True),
        ("Bag penalty", "Your side lost 100", True),
    ]
    *_, trick, _ = present(scored.view(0), seq=1).events
    assert trick.text.endswith("That makes Partner's Nil. Bag penalty: Your side lost 100.")


def test_the_story_of_a_comeback_from_each_side():
    rules = replace(CLASSIC, target=200)
    first = swept(1, (2, 10, 2, 3), rules=rules)
    second = swept(0, (13, 1, 0, 1), rules=rules, scores=first.score.scores)
    third = swept(0, (10, 1, 3, 1), rules=rules, scores=second.score.scores)
    won, lost = (story([first, second, third], seat, NAMES) for seat in (0, 1))
    assert won.leads == (0, -170, 80, 230)
    assert won.lines == (
        "You were 170 behind after hand 1, and took the lead for good in hand 2.",
        "Hand 2 swung 250 points your way: Partner’s Nil was made and their bid was set.",
        "Your side made 2 of 3 bids and 1 of 1 Nil.",
    )
    assert (won.to_review, won.mishap) == (1, "your bid was set")
    assert lost.lines[0] == "You were 170 ahead after hand 1, and lost the lead for good in hand 2."
    assert lost.to_review == 2


def test_a_game_taken_up_from_a_lead_has_a_story():
    first = swept(0, (10, 1, 3, 1), scores=(300, 0))
    second = swept(0, (10, 1, 3, 1), scores=first.score.scores)
    assert story([first, second], 0, NAMES).lines[0] == "You led from the first hand."


def test_a_clean_win_has_no_hand_to_put_right():
    told = story([swept(0, (10, 1, 3, 1), scores=(400, 0))], 0, NAMES)
    assert (told.lines, told.to_review) == (("Your side made 1 of 1 bid.",), None)


@pytest.mark.django_db
def test_the_story_is_for_the_players_of_a_finished_game(client):
    table = opening.practice(guest(client), SHORT_GAME)
    url = f"{table.get_absolute_url()}story/"
    assert client.get(url).status_code == 404
    finish_game(table)
    assert url in client.get(table.get_absolute_url()).text
    assert client.get(url).text.count("<a ") == 1
    guest(client)
    assert client.get(url).status_code == 404


@pytest.mark.django_db
@pytest.mark.parametrize("hints", [True, False])
def test_the_plan_stays_for_a_wide_screen_unless_hints_are_off(hints):
    player = guest()
    table, coaching = private_game(player, hints=hints), Coaching(player.pk)
    for _ in range(6):
        state = any_move(table)
    while not state.round.played_by(0):
        state = any_move(table)
    assert ('id="plan" class="if-room"' in screen(state, 0, coaching)) == hints
