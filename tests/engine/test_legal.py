from itertools import product

import pytest

from engine.cards import Card, cards
from engine.legal import honest_moves, legal_moves, objection
from engine.moves import LOOK
from engine.objections import ObjectionError, Rule
from engine.public import CalledRenege
from engine.rules import CLASSIC, PRESETS, Rules
from tests.games import deal, random_states

THREE_SPADES = "AS 9S 4S 4H KD 9D 7D 3D QC JC 8C 5C 3C"
FOUR_TRUMPS = "BJ 2D 9S 4S AH KH 7H 4H QC JC 8C 5C 3C"
NO_SPADES = "AH KH QH JH AD KD QD JD AC KC QC JC TC"
BIDS = (3, 3, 3, 3)


def offered(state):
    return list(legal_moves(state.view(state.turn)))


def span(low, high):
    return list(range(low, high + 1))


@pytest.mark.parametrize(
    ("options", "earlier", "bids"),
    [
        ({}, (), span(0, 13)),
        ({}, (13,), span(0, 13)),
        ({}, (13, 1), [0]),
        ({"players": 3}, (17, 17), span(0, 17)),
        ({"players": 3, "deck": "jja"}, (), span(0, 18)),
        ({"board": 4}, (), span(0, 13)),
        ({"board": 4}, (1, 3), span(3, 12)),
        ({"board": 4}, (4, 3), span(0, 9)),
        ({"board": 4, "nil": False}, (0, 3), span(4, 13)),
        ({"bidding": "suicide", "board": 4}, (), [0, *span(4, 13)]),
        ({"bidding": "suicide", "board": 4}, (0, 0), span(4, 13)),
        ({"bidding": "suicide"}, (0, 0), span(1, 13)),
        ({"bidding": "suicide"}, (1, 0), [0]),
        ({"bidding": "paired-nil"}, (), span(0, 12)),
        ({"bidding": "paired-nil"}, (12, 0), [1]),
        ({"bidding": "paired-nil"}, (0, 3), [0]),
        ({"bidding": "paired-nil", "board": 4}, (0, 3), [0]),
        ({"bidding": "paired-nil", "board": 4}, (1, 3), span(3, 12)),
    ],
)
def test_bids_on_offer(options, earlier, bids):
    assert offered(deal(rules=Rules(**options)).play(*earlier)) == bids


@pytest.mark.parametrize(
    ("options", "hand", "bids"),
    [
        ({"bidding": "whiz"}, NO_SPADES, [0]),
        ({"bidding": "whiz", "deck": "jjdd"}, FOUR_TRUMPS, [0, 4]),
        ({"bidding": "mirror"}, NO_SPADES, [0]),
        ({"bidding": "mirror"}, THREE_SPADES, [3]),
    ],
)
def test_bids_that_count_spades(options, hand, bids):
    assert offered(deal(hand, rules=Rules(**options))) == bids


def test_mirror_has_no_cap_and_no_board():
    rules = Rules(bidding="mirror", deck="jja", board=4)
    trumps = rules.pack.cards[:15]
    state = deal(" ".join(trumps[:8]), "", " ".join(trumps[8:]), rules=rules).play(8, 0, 7, 0)
    assert (state.contract(0), state.contract(1)) == (15, 0)


@pytest.mark.parametrize("bidding", ["free", "suicide", "paired-nil"])
def test_no_bid_leaves_partner_without_one(bidding):
    for board in range(14):
        state = deal(rules=Rules(bidding=bidding, board=board))
        for first in offered(state):
            assert offered(state.play(first, first))


def test_a_blind_bidder_has_no_cards_until_they_look_or_bid():
    state = deal(THREE_SPADES, rules=Rules(blind_nil=True))
    assert state.view(0).hand == ()
    assert offered(state) == [0, LOOK]
    assert offered(state.play(LOOK)) == span(0, 13)
    assert not state.play(LOOK, 0).blind[0]
    assert state.play(0).blind[0]
    assert set(state.play(0).view(0).hand) == set(cards(THREE_SPADES))


def test_blind_numbers_exclude_nil_and_respect_the_board():
    state = deal(rules=Rules(blind_bid=True, board=4))
    assert offered(state) == [*span(1, 13), LOOK]
    assert offered(state.play(1, 1)) == [*span(3, 12), LOOK]


@pytest.mark.parametrize(
    ("deficit", "scores", "may"),
    [(0, (300, 0), True), (100, (0, 99), False), (100, (-50, 50), True), (100, (300, 0), False)],
)
def test_only_a_side_far_enough_behind_bids_blind(deficit, scores, may):
    state = deal(rules=Rules(blind_nil=True, blind_deficit=deficit), scores=scores)
    assert (LOOK in offered(state)) == may
    assert bool(state.view(0).hand) != may


@pytest.mark.parametrize(
    ("deck", "players", "lead"),
    list(product(["classic", "jja", "jjd", "jjdd"], [3, 4], ["broken", "anytime"])),
)
def test_following_and_leading_in_every_deck(deck, players, lead):
    def suit(card):
        return "S" if card in ("BJ", "LJ") or (card, deck) == ("2D", "jjdd") else card[1]

    for seed in range(4):
        for state in random_states(Rules(deck=deck, players=players, lead_spades=lead), seed):
            if None in state.bids or state.turn is None:
                continue
            hand = list(state.hand(state.turn))
            if state.trick.cards:
                allowed = [card for card in hand if suit(card) == suit(state.trick.cards[0])]
            elif lead == "broken" and "S" not in map(suit, state.plays):
                allowed = [card for card in hand if suit(card) != "S"]
            else:
                allowed = hand
            assert offered(state) == (allowed or hand)


def test_a_forced_spade_lead_breaks_spades():
    state = deal("AH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS 2H KD", "3H", "4H")
    state = state.play(*BIDS, *cards("AH 2H 3H 4H"))
    assert not state.spades_broken
    assert state.play(Card("2S")).spades_broken
    assert state.play(Card("2S")).voids[0] == {"H", "C", "D"}


@pytest.mark.parametrize(
    ("moves", "seat", "move", "rule", "words"),
    [
        ((), 1, 3, Rule.TURN, "your turn"),
        ((), 0, 14, Rule.BID_RANGE, "not 14"),
        ((), 0, "AS", Rule.PHASE, "Everyone bids"),
        ((), 0, LOOK, Rule.PHASE, "already seen"),
        ((9, 1), 2, 5, Rule.CONTRACT_CAP, "the most you may bid is 4"),
        (BIDS, 0, 3, Rule.PHASE, "bidding is over"),
        (BIDS, 0, "KH", Rule.NOT_HELD, "K♥"),
        (BIDS, 0, "AS", Rule.BREAK_SPADES, "aren't broken"),
        ((*BIDS, "4H"), 1, "KS", Rule.FOLLOW_SUIT, "Hearts were led"),
    ],
)
def test_a_refusal_names_its_rule(moves, seat, move, rule, words):
    with pytest.raises(ObjectionError, match=words) as refusal:
        deal(THREE_SPADES, "KH KS", rules=CLASSIC).play(*moves).after(seat, move)
    assert refusal.value.objection.rule is rule


def test_the_promoted_deuce_is_explained_when_it_is_refused():
    state = deal("KD", "2D 5D", rules=PRESETS["jjdd"]).play(*BIDS, Card("KD"))
    assert "2♦ counts as a spade" in objection(state.view(1), Card("2D")).message


def test_a_renege_is_allowed_then_called_when_it_shows_and_paid_at_scoring():
    state = deal("AH KH", "2H 2C", "3H 5H", "4H 6H", rules=Rules(renege="forfeit"))
    state = state.play(*BIDS, Card("AH"))
    assert "2C" in offered(state)
    assert "2C" not in honest_moves(state.view(1))
    state = state.play(*cards("2C 3H 4H KH"))
    assert state.reneges == ()
    state = state.play(Card("2H"))
    assert state.reneges == (CalledRenege(seat=1, suit="H", trick=0, shown=1),)
    while state.turn is not None:
        state = state.play(honest_moves(state.view(state.turn))[0])
    assert [side.made for side in state.score.sides] == [True, False]
