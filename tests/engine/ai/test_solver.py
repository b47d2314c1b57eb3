"""The solver of open endings, against trying every line under the readable rules."""

import random

import numpy as np
import pytest

from engine import ai
from engine.ai import Level, encoding
from engine.ai.position import Position
from engine.ai.search import Search, SolvedSearch, can_be_solved
from engine.legal import honest_moves
from engine.position import position_from_json
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, PRESETS, FailedNil, LeadSpades, Rules

RULES = {
    **{name: PRESETS[name] for name in ("classic", "jjdd", "suicide", "cookout", "tournament")},
    "a failed Nil's tricks are bags": Rules(failed_nil=FailedNil.BAGS),
    "spades may be led at once": Rules(lead_spades=LeadSpades.ANYTIME),
}


def endings(rules, count, cards_left):
    """Rounds with this many cards still held, at scores from level to the game's last hand."""
    rng = random.Random(cards_left)
    for number in range(count):
        scores = [rng.randrange(rules.target) for _ in rules.sides]
        bags = [rng.randrange(rules.bag_limit or 1) for _ in rules.sides]
        state = Round.start(rules, shuffled_hands(rules, rng), number % 4, scores, bags)
        while sum(len(state.hand(seat)) for seat in rules.seats) > cards_left:
            state = state.play(ai.choose(state.view(state.turn), Level.BEGINNER, number))
        yield state


def worths(kind, state, habitual=0):
    """By honest card, its worth in the real deal."""
    view = state.view(state.turn)
    position = Position(view, honest_moves(view), 0)
    position.opinions()
    search = kind(position, position.moves)
    deal = [encoding.bitboard(view.rules.pack, state.hand(seat)) for seat in view.rules.seats]
    return search._play(np.array([[*deal, habitual]]), search.live)["worth"][0].tolist()


def best_worth(state, side, scored):
    ours = state.rules.side_of(state.turn) == side
    if ours and len(state.tricks) == state.rules.tricks - 1:
        ending = (state.taken, state.turn, state.trick, *map(state.hand, state.rules.seats))
        if ending not in scored:
            scored[ending] = worths(Search, state)[0]
        return scored[ending]
    cards = honest_moves(state.view(state.turn))
    return (max if ours else min)(best_worth(state.play(card), side, scored) for card in cards)


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize(
    ("cards_left", "count"),
    [(7, 8), (10, 6), (12, 4), pytest.param(14, 3, marks=pytest.mark.sweep)],
)
def test_a_cards_worth_is_that_of_the_best_line_for_both_sides(name, cards_left, count):
    for state in endings(RULES[name], count, cards_left):
        view, scored = state.view(state.turn), {}
        tried = [best_worth(state.play(card), view.side, scored) for card in honest_moves(view)]
        assert worths(SolvedSearch, state) == pytest.approx(tried)


def test_what_other_deals_left_in_memory_changes_no_worth():
    for state in endings(CLASSIC, 12, 20):
        view = state.view(state.turn)
        position = Position(view, honest_moves(view), 0)
        position.opinions()
        shared = SolvedSearch(position, position.moves)
        deals = shared.deals(30, steps=3)
        together = shared._play(deals, shared.live)["worth"]
        for deal, found in zip(deals, together, strict=True):
            alone = SolvedSearch(position, position.moves, settling=0)
            assert found.tolist() == alone._play(deal[None], alone.live)["worth"][0].tolist()


def test_a_deal_with_a_seat_that_goes_by_habit_is_played_out_and_not_solved():
    states = list(endings(CLASSIC, 12, 20))
    played = [worths(Search, state, habitual=0b1111) for state in states]
    assert [worths(SolvedSearch, state, habitual=0b1111) for state in states] == played
    assert [worths(SolvedSearch, state) for state in states] != played


@pytest.mark.parametrize("name", ["solo", "cutthroat"])
def test_games_without_partners_are_not_solved(name):
    rules = PRESETS[name]
    state = Round.start(rules, shuffled_hands(rules, random.Random(0)), 0)
    while state.turn is not None:
        assert not can_be_solved(state.view(state.turn))
        state = state.play(ai.choose(state.view(state.turn), Level.CASUAL))


def test_a_glance_finds_an_ending_that_the_policy_alone_misses():
    plays = (
        "TC QC 6C JC AC 7C 9C 4C KH TH QH AH 6D 5D 2D 4D 9D 8D TD 3D "
        "AD 9H 7D 4H KD 7H QS 2H JH 6H AS 3H QD 5C TS 8C 5S JS 6S 8S"
    )
    view = position_from_json(
        {
            "seat": 2,
            "dealer": 0,
            "hand": ["8H", "KC", "2C"],
            "bids": [0, 5, 2, 4],
            "plays": plays.split(),
        }
    )
    assert ai.policy_move(view) != "8H"
    assert ai.choose(view, Level.EXPERT, effort=0) == ai.evaluate(view).options[0].move == "8H"


def test_at_effort_0_an_experts_move_depends_on_no_seed():
    for state in endings(CLASSIC, 30, 16):
        view = state.view(state.turn)
        assert len({ai.choose(view, Level.EXPERT, seed, effort=0) for seed in range(6)}) == 1
