"""The expert's move: the policy proposes, and a search corrects it where the samples justify."""

from dataclasses import dataclass
from heapq import nlargest
from typing import Any

import numpy as np

from engine.ai.position import Position
from engine.ai.search import Search, SolvedSearch, can_be_solved
from engine.moves import LOOK, Move
from engine.public import Phase
from engine.rules import CLASSIC, Rules
from engine.view import SeatView

#: The work of each stage, in cards played out, at an effort of 1. Most searches stop early.
#: The opening tricks get least, since the search seldom improves on the policy there.
OPENING_STAGES = (6_000, 6_000, 10_000, 14_000)
CARD_STAGES = (9_000, 9_000, 13_000, 19_000, 25_000)
BID_STAGES = (15_000, 15_000, 25_000, 35_000)
#: A move is dropped once keeping it is expected to gain fewer points than this, for each stage.
WORTH_A_STAGE = 0.05
#: The policy's opinions are surer of which move is best than of how bad the others are.
DOUBT_A_POINT = 0.35
#: A share of the policy's opinion that always counts, so that a near tie is played naturally.
LOYALTY = 0.25
#: The policy's favourite is searched for at least this many stages before it is given up.
HEARINGS = 3
#: Samples that all agree may have missed a rare deal, and the critic has a bias of its own.
LEAST_ERROR, CRITIC_ERROR = 0.5, 1.5
#: While this many tricks remain, a playout runs for `HORIZON` tricks and then asks the critic.
EARLY, HORIZON = 8, 3
OPENING = 10  #: tricks left
#: Within this many points of the target or the floor, a hand may end the game, or probably will.
NEAR_THE_END, LAST_HAND = 120, 80
#: A blind bid must earn its place: the search starts out thinking it this much worse than looking.
BLIND_OPINION = -40.0
#: How many of the passes that look best are searched.
PASSES = 8
#: The options whose stakes the policy and the critic know only at their Classic values.
_UNTRAINED = [
    "nil_points",
    "set_penalty",
    "boston",
    "boston_wins",
    "overtrick_points",
    "ten_made",
    "ten_set",
    "sets_to_lose",
    "partners",
]


@dataclass(frozen=True, slots=True)
class Plan:
    """How to search one decision. Its figures are points."""

    stages: tuple[int, ...]
    doubt: float  #: how far off the policy's opinions are likely to be
    reach: float = np.inf  #: a move that the policy puts further behind isn't searched
    horizon: int = 0


def _room(view: SeatView) -> int:
    """The fewest points by which a side could end the game."""
    rules = view.rules
    room = rules.target - max(view.scores)
    return room if rules.floor is None else min(room, min(view.scores) - rules.floor)


def has_usual_stakes(rules: Rules) -> bool:
    """Whether a hand's points are counted as the critic counts them."""
    return all(getattr(rules, name) == getattr(CLASSIC, name) for name in _UNTRAINED)


def is_familiar(view: SeatView) -> bool:
    """Whether the stakes are the ones that the policy learned: Classic points, far from the end."""
    rules, usual = view.rules, has_usual_stakes(view.rules)
    plain = view.looked and not (any(view.blind) or view.reneges or view.bids_itself)
    pass_ahead = view.phase is not Phase.PLAYING and (rules.nil_pass or view.exchanges)
    return usual and plain and not (pass_ahead or view.last_hand) and _room(view) > NEAR_THE_END


def is_guided(view: SeatView) -> bool:
    """Whether the large network can propose deals. In Solo it sees only two of the other seats."""
    return view.phase is Phase.PLAYING and len(view.rules.sides) < 4


def _may_be_last(view: SeatView) -> bool:
    """Whether this hand probably ends the game, or a set in it would."""
    on_the_brink = any(map(view.one_set_from_losing, view.rules.sides))
    return _room(view) <= LAST_HAND or view.last_hand or on_the_brink


def plan_for(view: SeatView) -> Plan:
    familiar, last_hand = is_familiar(view), _may_be_last(view)
    if view.phase is Phase.PASSING:
        return Plan(BID_STAGES, 15.0)
    if view.phase is Phase.BIDDING:
        rules = view.rules
        unlearned = rules.nil_pass or rules.sets_to_lose or not rules.partners
        doubt = 35.0 if last_hand or not view.looked else 20.0 if unlearned else 10.0
        return Plan(BID_STAGES, 2.5, 14.0) if familiar else Plan(BID_STAGES, doubt)
    # The policy is at its best early, when counting the cards tells least.
    doubt = 3.5 + 9 * len(view.tricks) / view.rules.tricks
    if any(map(view.nil_alive, view.rules.seats)):
        doubt *= 1.5
    if familiar and view.tricks_left >= EARLY:
        stages = OPENING_STAGES if view.tricks_left >= OPENING else CARD_STAGES
        return Plan(stages, doubt, 2.5 * doubt, HORIZON)
    return Plan(CARD_STAGES, 2 * doubt if last_hand else doubt)


def searched_move(position: Position, effort: float) -> Move:
    plan, opinions = plan_for(position.view), position.opinions()
    if not position.view.looked:
        opinions = {move: 0.0 if move == LOOK else BLIND_OPINION for move in opinions}
    favoured = position.favoured
    moves = [
        move
        for move, opinion in opinions.items()
        if move in favoured.cards or opinion - favoured.handicap(move) > -plan.reach
    ]
    if position.view.phase is Phase.PASSING:
        moves = nlargest(PASSES, moves, key=opinions.__getitem__)
    if len(moves) == 1:
        return moves[0]
    prior = np.array([opinions[move] for move in moves])
    handicaps = np.array([favoured.handicap(move) for move in moves])
    trust = 1 / (plan.doubt - DOUBT_A_POINT * prior) ** 2
    if can_be_solved(position.view):
        search: Search = SolvedSearch(position, moves)
    else:
        search = Search(position, moves, plan.horizon, is_guided(position.view))
    best = favourite = int((prior - handicaps).argmax())
    for stage, work in enumerate(plan.stages, 1):
        search.spend(effort * work, least_runs=3 if stage == 1 else 1)
        gaps, errors = search.gaps(best)
        weight = 1 / (errors**2 + (CRITIC_ERROR if plan.horizon else LEAST_ERROR) ** 2)
        belief = (weight * gaps + trust * (prior - prior[best])) / (weight + trust)
        belief += LOYALTY * prior - handicaps
        rival, best = best, int(search.live[belief[search.live].argmax()])
        # Only the sampling error can be worked off, so only that is a reason to go on.
        spread = errors * np.sqrt(weight / (weight + trust))
        spread[rival] = spread[best]
        wanted = _expected_gain(belief[best] - belief, spread) > WORTH_A_STAGE * stage
        wanted[best] = True
        wanted[favourite] |= stage < HEARINGS
        search.keep(wanted)
        if len(search.live) == 1:
            break
    return moves[best]


def _expected_gain(behind: Any, spread: Any) -> Any:
    """What learning a move's true worth would gain, if it seems `behind` give or take `spread`."""
    scale = 0.58 * spread + 1e-9  # of the logistic curve that is most like a normal one
    return scale * np.logaddexp(0, -behind / scale)
