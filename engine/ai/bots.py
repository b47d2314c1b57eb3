"""How each level chooses its move. The weaker ones err as people do: by habit, not at random."""

import random
from math import inf

from engine.ai import expert, glance, kernels, weights
from engine.ai.levels import Level
from engine.ai.position import Position
from engine.cards import Card
from engine.legal import honest_moves
from engine.moves import LOOK, Bid, Move, named
from engine.public import Phase
from engine.round import Round, shuffled_hands
from engine.rules import CLASSIC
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


def fault() -> str | None:
    error = kernels.failure
    if kernels.is_loaded():
        try:
            warm_up()
            view = Round.start(CLASSIC, shuffled_hands(CLASSIC), dealer=3).view(0)
            choose(view, honest_moves(view), Level.STRONG, seed=0, effort=0)
        except Exception as found:
            error = found
    return None if error is None else f"The bots can't move ({type(error).__name__})."


def choose(
    view: SeatView,
    moves: tuple[Move, ...],
    level: Level,
    seed: int,
    effort: float,
    glancing: bool = True,
) -> Move:
    if (proposed := _blind_proposal(view)) is not None:
        return proposed
    # At effort 0 an expert's move depends on the position alone.
    position = Position(view, moves, 0 if level is Level.EXPERT and not effort else seed)
    if share := effort * _search_share(view, level):
        move = expert.searched_move(position, share)
    elif not view.looked:
        return LOOK
    elif level in (Level.BEGINNER, Level.CASUAL):
        move = _habit(position, sloppy=level is Level.BEGINNER)
        # Anybody notices a card that wins or loses the game.
        if position.counted.handicap(move) < inf:
            return move
        move = _unsearched(position, by_habit=False)
    elif level is Level.EXPERT and glancing and glance.can_glance(view):
        move = glance.glanced_move(position)
    else:
        move = _unsearched(position, by_habit=level is Level.STRONG)
    return _natural(view, move) if isinstance(move, Card) else named(move)


def _blind_proposal(view: SeatView) -> Bid | None:
    """The bid that partner has proposed to make blind, in team bidding. A bot goes along."""
    offer = None if view.looked or view.partner is None else view.offers[view.partner]
    return Bid(offer.tricks) if offer else None


def _search_share(view: SeatView, level: Level) -> float:
    """How much of a full search this level gives the decision."""
    if view.phase is Phase.BIDDING and view.looked and view.must_offer(view.seat):
        return 0.0  # an offer describes the hand, and partner relies on that
    if level is Level.EXPERT:
        return 1.0
    if level is Level.STRONG and (view.tricks_left <= LAST_TRICKS or not expert.is_familiar(view)):
        return STRONG_EFFORT if view.phase is Phase.PLAYING else 1.0
    return 0.0


def _unsearched(position: Position, by_habit: bool) -> Move:
    """The large network's favourite or, `by_habit`, the small one's unless habit costs little."""
    handicap, opinions = position.favoured.handicap, position.opinions(large=not by_habit)
    worth = {move: opinion - handicap(move) for move, opinion in opinions.items()}
    best = max(worth, key=worth.__getitem__)
    if not by_habit:
        return best
    habit = _habit(position, sloppy=False)
    slack = CARD_SLACK if isinstance(habit, Card) else BID_SLACK
    return habit if worth[position.stand_in(habit)] > worth[best] - slack else best


def _habit(position: Position, sloppy: bool) -> Move:
    if not sloppy:
        return position.usual_move()
    rng = random.Random(int(position.table["random"]))
    return position.usual_move(rng.random() < CARELESS, rng.gauss(0, MISCOUNT))


def _natural(view: SeatView, card: Card) -> Card:
    """Of equal cards, the one that a partner expects: the lowest, but for two customs."""
    equals = view.equals(card)
    top, low = equals[0], equals[-1]
    shedding = view.nil_alive(view.seat) and not view.would_overtake(top)
    return top if shedding or (not view.trick.cards and view.is_master(top)) else low
