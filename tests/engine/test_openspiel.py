"""A second opinion on bids, following suit, trick winners and a first hand's score.

OpenSpiel never marks spades as broken and reads bags from the score's last digit, so leads
are chosen from those that both allow, and every game starts from nought.
"""

import random

import pytest

from engine.cards import Card
from engine.legal import legal_moves
from engine.round import Round
from engine.rules import CLASSIC

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel, a dev dependency, is not installed")
FIRST_BID = 52
HANDS = 300


def move_of(action):
    if action >= FIRST_BID:
        return action - FIRST_BID
    suit, rank = divmod(action, 13)
    return Card("23456789TJQKA"[rank] + "CDHS"[suit])


def play_both(game, rng):
    theirs = game.new_initial_state()
    order = rng.sample(range(52), 52)
    for action in order:
        theirs.apply_action(action)
    ours = Round.start(CLASSIC, [map(move_of, order[seat::4]) for seat in range(4)], dealer=3)
    while not theirs.is_terminal():
        assert ours.turn == theirs.current_player()
        actions = {move_of(action): action for action in theirs.legal_actions()}
        legal = legal_moves(ours.view(ours.turn))
        if None in ours.bids or ours.trick.cards or not ours.spades_broken:
            assert set(legal) == set(actions)
        else:
            assert set(legal) >= set(actions)
        # Mostly low bids, so that contracts are made as often as they are set.
        low = None in ours.bids and rng.random() < 0.9
        move = rng.choice(list(actions)[:5] if low else list(actions))
        theirs.apply_action(actions[move])
        ours = ours.play(move)
    return ours, theirs


@pytest.mark.sweep
def test_random_hands_agree():
    game, rng, kinds = pyspiel.load_game("spades"), random.Random(0), set()
    for _ in range(HANDS):
        ours, theirs = play_both(game, rng)
        assert list(ours.score.points) == theirs.returns()[:2], str(theirs)
        kinds |= {item.kind for side in ours.score.sides for item in side.items}
    assert kinds >= {"contract", "set", "nil", "failed-nil", "bags"}
