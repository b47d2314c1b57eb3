"""How each level chooses its move. The weaker ones err as people do: by habit, not at random."""

import random
from math import inf

from engine.ai import expert, kernels, weights
from engine.ai.levels import Level
from engine.ai.search import Position
from engine.cards import Card
from engine.moves import LOOK, Move
from engine.view import SeatView

#: How often a beginner just grabs the trick, and the spread of their miscount, in tricks.
CARELESS, MISCOUNT = 0.5, 0.7
#: A strong player follows habit unless the policy says it costs more points: a card, and a bid.
CARD_SLACK, BID_SLACK = 1.0, 3.0
#: It searches only the last few tricks, and stakes that the policy doesn't know; cards, briefly.
STRONG_EFFORT, LAST_TRICKS = 0.2, 4


def warm_up() -> None:
    kernels.load()
    for players in (3, 4):
        weights.shipped(players)


def choose(view: SeatView, moves: tuple[Move, ...], level: Level, seed: int, effort: float) -> Move:
    position = Position(view, moves, seed)
    if effort and level is Level.EXPERT:
        move = expert.searched_move(position, effort)
    elif effort and level is Level.STRONG and _strong_thinks(view):
        move = expert.searched_move(position, effort * (1 if None in view.bids else STRONG_EFFORT))
    elif not view.looked:
        return LOOK
    elif level in (Level.BEGINNER, Level.CASUAL):
        move = _habit(position, sloppy=level is Level.BEGINNER)
        # Anybody notices a card that wins or loses the game.
        if position.favoured.handicap(move) < inf:
            return move
        move = _unsearched(position, by_habit=False)
    else:
        move = _unsearched(position, by_habit=level is Level.STRONG)
    return _natural(view, move) if isinstance(move, Card) else move


def _unsearched(position: Position, by_habit: bool) -> Move:
    """The policy's favourite or, `by_habit`, the usual move if that costs little more."""
    handicap = position.favoured.handicap
    worth = {move: opinion - handicap(move) for move, opinion in position.opinions().items()}
    best = max(worth, key=worth.__getitem__)
    if not by_habit:
        return best
    habit = _habit(position, sloppy=False)
    slack = CARD_SLACK if isinstance(habit, Card) else BID_SLACK
    return habit if worth[position.stand_in(habit)] > worth[best] - slack else best


def _strong_thinks(view: SeatView) -> bool:
    return view.tricks_left <= LAST_TRICKS or not expert.is_familiar(view)


def _habit(position: Position, sloppy: bool) -> Move:
    careless, miscount = False, 0.0
    if sloppy:
        rng = random.Random(int(position.table["random"]))
        careless, miscount = rng.random() < CARELESS, rng.gauss(0, MISCOUNT)
    return position.named[kernels.load().usual_move(position.table, careless, miscount)]


def _natural(view: SeatView, card: Card) -> Card:
    """Of equal cards, the one that a partner expects: the lowest, but for two customs."""
    equals = view.equals(card)
    top, low = equals[0], equals[-1]
    shedding = view.nil_alive(view.seat) and not view.would_overtake(top)
    return top if shedding or (not view.trick.cards and view.is_master(top)) else low
