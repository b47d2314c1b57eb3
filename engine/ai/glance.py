"""An expert with no time to search still checks the policy against a few solved endings.

The policy is at its worst in the last tricks, and there a deal costs little to solve.
"""

from engine.ai.position import Position
from engine.ai.search import SolvedSearch, can_be_solved
from engine.moves import Move
from engine.view import SeatView

LAST_TRICKS = 5
#: A card that the policy puts more points behind isn't checked.
REACH = 12.0
#: How many deals, and the sampler's steps between them and before the first.
DEALS, STEPS, SETTLING = 10, 3, 12
#: The policy's weight beside that of so few deals.
LOYALTY = 0.8


def can_glance(view: SeatView) -> bool:
    return view.tricks_left <= LAST_TRICKS and can_be_solved(view)


def glanced_move(position: Position) -> Move:
    opinions, handicap = position.opinions(), position.favoured.handicap
    top = max(opinion - handicap(move) for move, opinion in opinions.items())
    moves = [move for move in opinions if opinions[move] - handicap(move) > top - REACH]
    if len(moves) == 1:
        return moves[0]
    search = SolvedSearch(position, moves, SETTLING)
    search.add_deals(DEALS, STEPS)
    worth = dict(zip(moves, search.results["worth"].mean(0).tolist(), strict=True))
    return max(moves, key=lambda move: worth[move] + LOYALTY * opinions[move] - handicap(move))
