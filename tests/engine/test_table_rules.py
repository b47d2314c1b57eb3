"""The pass, team bidding, the misdeal and the first trick, on worked deals."""

import pytest

from engine import events
from engine.cards import Card, Suit, cards
from engine.errors import SpadesError
from engine.game import Game, next_round
from engine.history import before, step_of
from engine.legal import legal_moves, objection
from engine.moves import LOOK, MISDEAL, Offer, Pass
from engine.position import position_from_json, position_to_json
from engine.public import Phase
from engine.record import read_record, write_record
from engine.rules import Rules, preset
from engine.seats import seat_name
from tests.games import deal

PASSING = Rules(nil_pass=2)
TEAM = Rules(bidding="team", board=4)
BLIND_TEAM = Rules(bidding="team", blind_bid=True, blind_minimum=6)
NO_SPADES = "AH KH QH JH TH AD KD QD JD AC KC QC JC"
ALL_SPADES = " ".join(rank + "S" for rank in "23456789TJQKA")


def passing():
    return deal("AS KH 4D", "QS JH", "2C 3C", "2H 3H", rules=PASSING).play(0, 3, 4, 3)


def refusal(state, move):
    return objection(state.view(state.turn), move).message


def test_the_bidder_gives_then_partner_returns_and_the_lead_stays_put():
    state = passing()
    assert (state.phase, state.turn, state.pass_size) == (Phase.PASSING, 0, 2)
    assert len(legal_moves(state.view(0))) == 13 * 12 // 2
    state, happened = state.apply(0, Pass(["KH", "AS"]))
    assert happened == (events.CardsPassed(0, 2, 2),)
    assert [len(state.hand(seat)) for seat in range(4)] == [11, 13, 15, 13]
    state = state.play("pass 2C KH")
    assert (state.phase, state.turn) == (Phase.PLAYING, 0)
    assert {"2C", "KH"} <= set(state.hand(0))
    assert state.view(0).partner_holds == cards("AS")
    assert state.view(2).partner_holds == cards("KH 2C")
    assert "AS" not in state.view(0).may_hold(1)


def test_opponents_see_nothing_of_which_cards_were_passed():
    one = passing().play("pass AS KH", "pass 2C 3C")
    other = passing().play("pass AS 4D", "pass AS 3C")
    assert (one.view(1), one.view(3)) == (other.view(1), other.view(3))


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("pass AS", "Pass 2 cards, not 1"),
        ("pass AS AS", "same card twice"),
        ("pass AS QS", "don't hold the Q♠"),
        ("4D", "Cards are passed before"),
        (3, "bidding is over"),
    ],
)
def test_a_bad_pass_is_told_why(move, cause):
    assert cause in refusal(passing(), move)


def test_who_passes():
    assert deal(rules=PASSING).play(0, 3, 0, 3).phase is Phase.PLAYING
    assert deal(rules=PASSING).play(3, 0, 0, 3).passers == (1, 3, 2, 0)
    only_blind = deal(rules=Rules(blind_nil=True, blind_nil_pass=2))
    assert only_blind.play(LOOK, 0, 0, LOOK, 4, LOOK, 4).passers == (1, 3)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"gave": ["AS"]}, "gave has 1 card, but 2 changed hands"),
        ({"gave": ["AS", "4D"]}, "4D was passed to seat 2"),
        ({"received": ["2C", "QS"]}, "QS was passed to seat 0"),
    ],
)
def test_a_position_with_an_impossible_pass_is_refused(changes, cause):
    position = position_to_json(passing().play("pass AS KH", "pass 2C 3C").view(0))
    with pytest.raises(SpadesError, match=cause):
        position_from_json(position | changes)


def test_a_team_offers_then_makes_one_bid_and_the_dealers_side_goes_last():
    state = deal(rules=TEAM)
    assert state.bidding_order == (0, 2, 1, 3)
    assert "Your partner makes your side's bid" in refusal(state, 3)
    state = state.play(Offer(3, possible=True))
    assert "the board" in refusal(state, 3)
    assert "Make your side's bid" in refusal(state, Offer(3))
    state = state.play(7, "offer 0", 4)
    assert (state.contract(0), state.contract(1), state.turn) == (7, 4, 0)
    assert not any(map(state.nil_alive, range(4)))
    text = write_record(Game(TEAM, (state,)))
    assert "Bids: South offers 3 and a possible, North 7, West offers 0, East 4" in text


def test_a_team_goes_blind_together_or_not_at_all():
    start = deal(rules=BLIND_TEAM)
    assert legal_moves(start.view(0)) == (*map(Offer, range(6, 14)), LOOK)
    assert start.play(LOOK).looked == (True, False, True, False)
    proposed = start.play(Offer(6))
    assert proposed.view(0).hand == proposed.view(2).hand == ()
    assert "at least 6" in refusal(proposed, 5)
    assert proposed.play(7).blind[2]
    assert proposed.play(7).view(0).hand
    assert not proposed.play(LOOK, 7).blind[2]


def test_a_misdeal_is_dealt_again_by_the_same_dealer_at_the_same_score():
    rules = Rules(misdeal="no-spades", hand_limit=5, sets_to_lose=2)
    start = deal("AS", NO_SPADES, rules=rules, scores=(50, 70), sets=(1, 0), hand_number=3)
    assert "no spade" in refusal(start, MISDEAL)
    thrown = start.play(3, MISDEAL)
    assert (thrown.phase, thrown.turn, thrown.score) == (Phase.THROWN_IN, None, None)
    assert events.events_of(thrown)[-1] == events.ThrownIn(1)
    assert before(thrown, step_of(thrown) - 1) == start.play(3)
    assert next_round(thrown, start.dealt) == start
    game = Game(rules, (thrown, start))
    assert read_record(write_record(game)).game == game


def test_a_misdeal_needs_the_rule_and_comes_before_your_bid():
    assert "can't be thrown in" in refusal(deal(NO_SPADES), MISDEAL)
    rules = Rules(misdeal="no-spades")
    assert "too late" in refusal(deal(NO_SPADES, rules=rules).play(3, 3, 3, 3), MISDEAL)
    joker = deal("BJ" + NO_SPADES[2:], rules=Rules(deck="jja", misdeal="no-spades"))
    assert MISDEAL not in legal_moves(joker.view(0))


def test_only_the_first_hand_bids_itself():
    rules = Rules(first_hand="bids-itself", blind_nil=True)
    state = deal(ALL_SPADES, rules=rules, bags=(3, 0))
    assert (state.phase, state.looked) == (Phase.PLAYING, (True,) * 4)
    assert "Nobody bids" in refusal(state, 3)
    while state.turn is not None:
        state = state.play(legal_moves(state.view(state.turn))[0])
    assert (state.score.scores, state.score.bags) == ((130, 0), (3, 0))
    assert next_round(state, state.dealt).phase is Phase.BIDDING


def test_no_spade_on_the_first_trick_unless_you_hold_nothing_else():
    rules = Rules(first_trick="no-trumping", lead_spades="anytime")
    hearts = " ".join(rank + "H" for rank in "23456789TJQK")
    state = deal(f"{hearts} AS", "2S 2D", "3S", "AH", rules=rules).play(3, 3, 3, 3)
    assert "first trick" in refusal(state, "AS")
    assert "first trick" in refusal(state.play("2H"), "2S")
    forced = deal("2H", ALL_SPADES, rules=rules).play(3, 3, 3, 3, "2H", "2S")
    assert forced.winning_seat == 1
    assert forced.voids[1] == set(Suit) - {Suit.SPADES}


def test_a_spade_that_had_to_be_led_to_the_first_trick_is_followed_as_usual():
    rules = Rules(deck="jja", first_trick="no-trumping")
    state = deal(ALL_SPADES, "LJ", "BJ", rules=rules).play(3, 3, 3, 3, "2S")
    assert legal_moves(state.view(1)) == cards("LJ")
    view = state.play("LJ").view(2)
    assert view.voids[1] == set()
    assert position_from_json(position_to_json(view)) == view


def test_the_highest_of_the_lowest_clubs_wins_whatever_else_is_played():
    no_clubs = "AH KH QH JH TH 9H 8H AD KD QD JD TD 9D"
    rules = Rules(first_trick="lowest-club", renege="forfeit")
    state = deal(no_clubs, ALL_SPADES, "2C 3C 4C", "5C AC", rules=rules).play(3, 3, 3, 3)
    state = state.play("AH", "AS")
    assert legal_moves(state.view(2)) == cards("2C")
    assert state.view(2).would_overtake(Card("2C"))
    state = state.play("2C", "5C")
    assert state.taken == (0, 0, 0, 1)
    assert state.view(1).may_hold(3).isdisjoint(cards("3C 4C"))
    assert Suit.CLUBS in state.voids[0]


def test_a_position_cannot_have_kept_back_a_lower_club():
    state = deal("2C 3C", "4C", "5C", "6C", rules=Rules(first_trick="lowest-club"))
    view = state.play(3, 3, 3, 3, "2C", "4C", "5C", "6C").view(3)
    position = position_to_json(view)
    with pytest.raises(SpadesError, match="lowest club"):
        position_from_json(position | {"hand": ["3C", *position["hand"][1:]]})


def test_the_spade_deuce_may_outrank_the_diamond():
    trumps = Rules(deck="jjdd", top_deuce="spade").pack.suits[Suit.SPADES]
    assert trumps[:5] == cards("BJ LJ 2S 2D AS")


def test_in_solo_each_seat_is_a_side_and_may_bid_everything():
    solo = preset("solo")
    state = deal(rules=solo).play(13, 13, 13, 0)
    assert [state.contract(side) for side in solo.sides] == [13, 13, 13, 0]
    assert [seat_name(solo, 0, seat) for seat in solo.seats] == ["You", "West", "North", "East"]
