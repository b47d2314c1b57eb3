"""The compiled rules against the readable ones, on every preset and under random options."""

import random

import numpy as np
import pytest
from hypothesis import given, settings

from engine.ai import encoding, kernels, weights
from engine.ai.kernels import layout
from engine.ai.position import Position
from engine.legal import honest_moves, legal_moves
from engine.moves import LOOK, MISDEAL
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import PRESETS, Rules
from tests.games import deal, every_rules, random_states, seeds

NO_LINES = np.zeros((0, 0), layout.LINE)


def bitboards(state):
    return [encoding.bitboard(state.rules.pack, state.hand(seat)) for seat in state.rules.seats]


def check_position(view):
    rules, moves = view.rules, honest_moves(view)
    table, _ = encoding.table_of(view, 0)
    assert (table["turn"], table["passing"]) == (view.turn, view.pass_size)
    assert tuple(table["taken"][: rules.players]) == view.taken
    if not view.pass_size:
        numbers = encoding.move_numbers(rules.pack, set(moves) - {MISDEAL}).tolist()
        plain = {number for number in numbers if view.phase is Phase.PLAYING or number < 32}
        assert kernels.load().legal_moves(table) == sum(1 << number for number in plain)
    for seat, suits in enumerate(view.voids):
        void = (card for suit in suits for card in rules.pack.suits[suit])
        assert table["voids"][seat] & table["pack"] == encoding.bitboard(rules.pack, void)
    position = Position(view, moves, 0)
    assert set(position.opinions()) == {position.stand_in(move) for move in moves}


def check_score(before, after):
    """Let the kernels play the last card and score the hand."""
    rules, sides = before.rules, len(before.rules.sides)
    tables = np.array([encoding.table_of(before.view(before.turn), 0)[0]] * 2, layout.TABLE)
    called = [rules.side_of(renege.seat) for renege in after.reneges]
    tables["reneges"] = [called.count(side) for side in range(4)]
    deals, results = np.zeros((1, layout.DEAL_COLUMNS), np.int64), np.zeros((1, 1), layout.RESULT)
    deals[0, : rules.players] = bitboards(before)
    last = encoding.move_numbers(rules.pack, after.plays[-1:])
    net, work, lines = weights.for_rules(rules).small, layout.blank(layout.WORK), NO_LINES
    kernels.load().play_out(net, work, tables, deals, last, 0, results, lines)
    assert tuple(tables[1]["scores"][:sides]) == after.score.scores
    assert tuple(tables[1]["bags"][:sides]) == after.score.bags
    assert tuple(tables[1]["sets"][:sides]) == after.score.sets
    assert results[0, 0]["made"][:sides].tolist() == [side.made for side in after.score.sides]
    if after.score.winner is not None:
        assert results[0, 0]["win"] == (after.score.winner == rules.side_of(before.turn))


def check_round(rules, seed, hands=None):
    rng = random.Random(seed)
    scores = [rng.randrange(-150, rules.target) for _ in rules.sides]
    bags = [rng.randrange(rules.bag_limit or 10) for _ in rules.sides]
    sets = [rng.randrange(rules.sets_to_lose or 1) for _ in rules.sides]
    hands, dealer = hands or shuffled_hands(rules, rng), rng.choice(rules.seats)
    state = Round.start(rules, hands, dealer, scores, bags, sets, rng.choice((1, 2, 3)))
    while state.turn is not None:
        view = state.view(state.turn)
        if view.looked:
            check_position(view)
        moves = legal_moves(view) if rng.random() < 0.05 else honest_moves(view)
        moves = [move for move in moves if move != MISDEAL]
        if view.phase is Phase.BIDDING and rng.random() < 0.8:
            moves = moves[:4] if view.looked else [*moves[:4], LOOK]
        before, state = state, state.play(rng.choice(moves))
    check_score(before, state)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.sweep
def test_every_preset_has_the_same_moves_winners_and_scores(name):
    for seed in range(6):
        check_round(PRESETS[name], seed)


@settings(max_examples=70)
@given(every_rules, seeds)
def test_so_do_random_options(rules, seed):
    check_round(rules, seed)


@pytest.mark.parametrize(
    "options",
    [
        {"boston": 100},
        {"boston": 100, "boston_bid": True},
        {"boston_wins": True},
        {"boston_wins": True, "partners": False, "first_hand": "bids-itself"},
        {"first_trick": "lowest-club"},
        {"first_trick": "no-trumping"},
    ],
)
def test_so_does_a_hand_of_thirteen_spades(options):
    """Random deals never bring a Boston, or a spade that is forced onto the first trick."""
    for seed in range(3):
        hands = deal("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", seed=seed).dealt
        check_round(Rules(**options), seed, hands)


@pytest.mark.parametrize("name", PRESETS)
def test_in_a_playout_no_player_reads_another_hand(name):
    """Playouts hold the whole deal in one table, so the policy could peek. It doesn't."""
    rules, compiled = PRESETS[name], kernels.load()

    def opinions(table):
        work = layout.blank(layout.WORK)
        compiled.rate(weights.for_rules(rules).small, work, table)
        return work["logits"].tolist(), compiled.usual_move(table, False, 0.0)

    for state in list(random_states(rules, 1))[:-1]:
        table, _ = encoding.table_of(state.view(state.turn), 0)
        alone = opinions(table)
        table["hands"][: rules.players] = bitboards(state)
        assert opinions(table) == alone


def test_random_playouts_share_the_tricks_evenly():
    table = encoding.standing(PRESETS["classic"], (), ())
    table["bids"] = 3
    assert kernels.load().play_at_random(table, 20_000) / 20_000 == pytest.approx(3.25, abs=0.15)
