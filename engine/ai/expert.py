"""The expert's move: the policy proposes, and a search corrects it where the samples justify."""

import numpy as np

from engine.ai.search import Position, Search
from engine.moves import Move
from engine.rules import CLASSIC
from engine.view import SeatView

#: Cards played out at an effort of 1, for a card and for a bid.
CARD_WORK, BID_WORK = 16_000, 60_000
STAGES = (0.25, 0.25, 0.5)
#: Points behind the policy's favourite past which a card, or a bid, isn't searched.
CARD_REACH, BID_REACH = 10.0, 30.0
#: How far off the policy's opinions are: points, and a share of the gap that it claims.
DOUBT, DOUBT_A_POINT = 1.5, 0.35
#: A search's errors are never taken for less: samples that all agree may have missed a rare deal.
LEAST_ERROR = 0.4
HORIZON = 0
#: Within this many points of the target or the floor, a hand may end the game.
NEAR_THE_END = 150
_UNTRAINED = ("nil_points", "set_penalty", "boston")


def game_may_end(view: SeatView) -> bool:
    rules = view.rules
    sinking = rules.floor is not None and min(view.scores) - rules.floor < NEAR_THE_END
    return sinking or rules.target - max(view.scores) < NEAR_THE_END


def is_familiar(view: SeatView) -> bool:
    """Whether the stakes are the ones that the policy learned: Classic points, far from the end."""
    usual = all(getattr(view.rules, name) == getattr(CLASSIC, name) for name in _UNTRAINED)
    return usual and view.looked and not (any(view.blind) or view.reneges or game_may_end(view))


def searched_move(position: Position, effort: float) -> Move:
    view, opinions = position.view, position.opinions()
    bidding, familiar = None in view.bids, is_familiar(view)
    doubt = (1 if familiar else 3) * (2 if bidding else 1) * (1 if view.looked else 100)
    reach = (BID_REACH if bidding else CARD_REACH) if familiar else np.inf
    moves = [move for move, opinion in opinions.items() if opinion > -reach]
    if len(moves) == 1:
        return moves[0]
    prior = np.array([opinions[move] for move in moves])
    trust = 1 / (doubt * DOUBT - DOUBT_A_POINT * prior * (1 if familiar else 2)) ** 2
    search = Search(position, moves, HORIZON if familiar and not bidding else 0)
    best = int(prior.argmax())
    for share in STAGES:
        search.spend(share * effort * (BID_WORK if bidding else CARD_WORK), least_runs=3)
        gaps, errors = search.gaps(best)
        weight = 1 / (errors**2 + LEAST_ERROR**2)
        belief = (weight * gaps + trust * (prior - prior[best])) / (weight + trust)
        best = int(search.live[belief[search.live].argmax()])
        search.keep(belief + 2 / np.sqrt(weight + trust) > belief[best])
        if len(search.live) == 1:
            break
    return moves[best]
