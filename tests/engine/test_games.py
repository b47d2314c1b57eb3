"""Random games under random valid options."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings

from engine.cards import Card
from engine.endings import Ending
from engine.errors import IllegalMoveError, ImpossibleError
from engine.game import Deal, Game, SeatMove
from engine.history import before, step_of
from engine.legal import legal_moves, objection
from engine.moves import LOOK, MISDEAL, Offer, Pass
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC, Rules
from tests.games import deal, every_rules, random_states, seeds

#: Random bidders are mostly set, so without a floor their game might never end.
MOST_ROUNDS = 4


def scored(game):
    return sum(state.score is not None for state in game.rounds)


def random_game(rules, seed):
    """The log of a random game, checking each state on the way."""
    rng, game, log = random.Random(seed), Game(rules), []
    while game.winner is None and len(game.rounds) < MOST_ROUNDS:
        log.append(Deal(scored(game) % rules.players, shuffled_hands(rules, rng)))
        game = game.after(log[-1])
        while (seat := game.round.turn) is not None:
            state = game.round
            held = [card for other in rules.seats for card in state.hand(other)]
            assert sorted(held + list(state.plays)) == sorted(rules.pack.cards)
            moves = legal_moves(state.view(seat))
            assert moves
            if state.phase is Phase.BIDDING and rng.random() < 0.7:
                moves = moves[:4]
            log.append(SeatMove(seat, rng.choice(moves)))
            game = game.after(log[-1])
    return game, log


@settings(max_examples=80)
@given(every_rules, seeds)
def test_random_games_keep_every_invariant(rules, seed):
    game, log = random_game(rules, seed)
    scores = bags = (0,) * len(rules.sides)
    for state in game.rounds:
        assert (state.scores, state.bags) == (scores, bags)
        if state.phase is Phase.THROWN_IN:
            continue
        assert sum(state.taken) == rules.tricks
        for start, side, after in zip(scores, state.score.sides, state.score.scores, strict=True):
            assert start + sum(item.points for item in side.items) == after
            assert side.bags >= 0
            assert not rules.bag_limit or side.bags < rules.bag_limit
        scores, bags = state.score.scores, state.score.bags
    if game.winner is not None and game.round.score.ending not in (Ending.SETS, Ending.BOSTON):
        assert scores[game.winner] > sorted(scores)[-2]
    assert Game.replay(rules, log) == game


@settings(max_examples=20)
@given(every_rules, seeds)
def test_the_legal_moves_are_exactly_those_with_no_objection(rules, seed):
    for state in list(random_states(rules, seed, legal_moves))[::3]:
        for view in map(state.view, rules.seats):
            every = [*range(-1, rules.tricks + 2), LOOK, *view.hand, *view.unseen[:1], MISDEAL]
            every += [Offer(n, possible) for n in range(rules.tricks + 2) for possible in (0, 1)]
            every += map(Pass, combinations(view.hand + view.unseen[:1], view.pass_size or 1))
            assert set(legal_moves(view)) == {m for m in every if objection(view, m) is None}


@settings(max_examples=30)
@given(every_rules, seeds)
def test_a_view_rules_out_only_what_is_false_and_history_goes_back_to_it(rules, seed):
    states = list(random_states(rules, seed, legal_moves))
    for state in states[:16] + states[16::9]:
        for view in map(state.view, rules.seats):
            assert set(view.partner_holds) <= set(state.hand(view.partner or 0))
            for other in rules.seats:
                assert view.cards_held(other) == len(state.hand(other))
                assert other == view.seat or set(state.hand(other)) <= view.may_hold(other)
    for state in states[:12]:
        if state.looked[state.turn]:
            assert before(states[-1], step_of(state)) == state


def test_a_view_is_the_same_wherever_the_hidden_cards_lie():
    mine = "AS 9S 4S 4H KD 9D 7D 3D QC JC 8C 5C 3C"
    one, other = (deal(mine, seed=seed).play(3, 3, 3, 3, Card("4H")) for seed in (1, 2))
    assert one.dealt != other.dealt
    assert vars(one.view(0)) == vars(other.view(0))


def test_the_deal_moves_left_and_only_after_the_score():
    hands = shuffled_hands(CLASSIC, random.Random(0))
    *_, finished = random_states(CLASSIC, 1)
    game = Game(CLASSIC, (finished,))
    following = game.after(Deal((finished.dealer + 1) % 4, hands))
    assert following.round.turn == (finished.dealer + 2) % 4
    with pytest.raises(IllegalMoveError, match="deal passes"):
        game.after(Deal(finished.dealer, hands))
    with pytest.raises(IllegalMoveError, match="isn't finished"):
        following.after(Deal((finished.dealer + 2) % 4, hands))
    with pytest.raises(IllegalMoveError, match="haven't been dealt"):
        Game(CLASSIC).after(SeatMove(0, 3))


def test_nothing_is_dealt_once_the_game_is_won():
    rules = Rules(target=1, floor=0)
    game, log = random_game(rules, 3)
    assert game.round.phase is Phase.OVER
    with pytest.raises(IllegalMoveError, match="game is over"):
        game.after(log[0])


def test_a_deal_must_be_the_whole_pack():
    hands = [list(hand) for hand in shuffled_hands(CLASSIC, random.Random(0))]
    for wrong, cause in [
        (hands[:3], "needs 4 hands"),
        ([hands[0][1:], *hands[1:]], "has 12 cards"),
        ([hands[1], *hands[1:]], "appears twice"),
        ([["BJ", *hands[0][1:]], *hands[1:]], "not in this game's pack"),
    ]:
        with pytest.raises(ImpossibleError, match=cause):
            Round.start(CLASSIC, wrong, 0)
