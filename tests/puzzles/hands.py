"""Hands played badly, and reviewed for real."""

import random
from functools import cache

from django.utils import timezone

from engine.legal import honest_moves
from engine.moves import MISDEAL
from engine.public import Phase
from engine.rules import CLASSIC
from play.review.analysis import analyse
from play.review.collecting import record_of
from play.review.models import ReviewedGame, ReviewedHand
from tests.games import random_states


@cache
def random_hand(seed, rules=CLASSIC):
    *_, played = random_states(rules, seed)
    return played


def played_out(state):
    """The round finished with moves drawn at random, the bids among them modest."""
    rng = random.Random(1)
    while state.turn is not None:
        moves = [move for move in honest_moves(state.view(state.turn)) if move != MISDEAL]
        state = state.play(rng.choice(moves[1:5] if state.phase is Phase.BIDDING else moves))
    return state


def stored_hand(player, played, **fields):
    game = ReviewedGame.objects.create(player=player, seat=0)
    return ReviewedHand.objects.create(
        player=player,
        game=game,
        number=1,
        record=record_of(played),
        played_at=timezone.now(),
        **fields,
    )


def reviewed_hand(player, played, **fields):
    hand = stored_hand(player, played, **fields)
    analyse(hand.pk)
    return ReviewedHand.objects.get(pk=hand.pk)
