"""The data that Python and the kernels share.

A card is the number `16 * suit + strength`, spades being suit 0, and a set of cards is a bitboard.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

SPADES = 0xFFFF
NO_BID = -1
CLUBS = 2  #: as a suit
#: As moves. A bid or an offer is its number, `POSSIBLE` more with a possible; a pass is its cards.
LOOK, MISDEAL, POSSIBLE = -1, -2, 32
FREE, WHIZ, MIRROR, SUICIDE, PAIRED_NIL, TEAM = range(6)
HELPS, BAGS, IGNORED = range(3)
ANY_CARD, NO_TRUMPING, LOWEST_CLUB = range(3)


def record(dtype: str, names: str, *shape: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, dtype, shape) for name in names.split()]


TABLE = np.dtype(
    # The rules.
    record("i8", "players sides tricks pack style nil nil_points board failed_nil set_penalty")
    + record("i8", "bag_limit bag_penalty bag_carry lead_anytime ten_for_200 boston")
    + record("i8", "target floor forfeit overtrick_points ten_made ten_set single_blind_loss")
    + record("i8", "boston_bid boston_wins sets_to_lose sets_in_a_row hand_limit first_trick")
    + record("i8", "nil_pass blind_nil_pass")
    # `hand_number` moves on with the score. `unbid`: whether this hand bids itself.
    + record("i8", "hand_number unbid")
    # By side. `bag_shy`: whether bags cost it anything. `reneges`: those called so far.
    + record("i8", "scores bags sets bag_shy reneges", 4)
    # By seat. `voids` holds every card of the suits that the seat has shown out of.
    # `said` is its bid or offer as a move, and `bids` its share of the contract.
    + record("i8", "hands played said bids blind taken voids", 4)
    # By seat, how many cards it has `passed`, and which it `gave` if that is known.
    + record("i8", "passed gave", 4)
    # `passing`: how many cards the mover must pass. `passes`: how many seats have done so.
    + record("i8", "passing passes")
    # `live`: cards not yet played. `place`: how many are on the table. `best` is winning them.
    # `next_card` is set only in a record of the past.
    + record("i8", "first turn live left broken place led best winner random next_card")
    # Once the hand is scored: whether a Boston won the game, and then by side.
    + record("i8", "swept")
    + record("i8", "points made new_bags", 4)
    + record("f8", "outlook odds", 4),
    align=True,
)

#: One playout, seen from the seat that is choosing.
RESULT = np.dtype(
    record("f8", "worth")
    + record("f4", "margin win")
    + record("i1", "made new_bags nil_made taken", 4),
    align=True,
)

MOST_TRICKS = 18

#: One playout, move by move. `cards` goes by trick and then seat; `leaders` and `winners` by trick.
LINE = np.dtype(
    record("i1", "bids", 4)
    + record("i1", "cards", MOST_TRICKS, 4)
    + record("i1", "leaders winners", MOST_TRICKS)
    + record("i4", "points", 4)
    + record("i8", "gave", 4),
    align=True,
)

WIDTH = 64  #: of every layer
#: Where each network's rows begin, and where the last one's end.
CARDS, BIDS, CRITIC, ROWS = 0, 3584, 4608, 6656
MEMO = 2048
MOST_MOVES = 24  #: 19 would do; this keeps `WORK` a whole number of cache lines

#: All the weights. A feature is a row, and so is each input of a dense layer.
NET = np.dtype(record("f4", "rows", ROWS, WIDTH), align=True)

#: One thread's scratch space: the features and activations of the last forward pass.
WORK = np.dtype(
    record("f4", "layers", 8 + 2 * MOST_MOVES, WIDTH)
    + record("i4", "features", 8 + MOST_MOVES, 24)
    + record("i8", "counts", 8 + MOST_MOVES)
    + record("i8", "moves", MOST_MOVES)
    + record("f8", "logits chances", MOST_MOVES)
    + record("f8", "forecast", 16)
    # By seat, how likely its bid and its cards were with the hand that the sampler has given it.
    + record("f8", "bid_fits card_fits", 4)
    # The same for the deal that it is trying, and the hands to go back to.
    + record("i8", "hands_before", 8)
    + record("f8", "new_bid_fits new_card_fits", 4)
    # Fits already worked out. A negative one is only a ceiling: see `evidence.card_fit`.
    + record("i8", "memo_keys", MEMO)
    + record("f8", "memo_bids memo_habits memo_cards", MEMO),
    align=True,
)

# Each alias carries its dtype and number of dimensions, from which `jit.entry` makes a signature.
Table: TypeAlias = Annotated[Any, TABLE, 0]
Tables: TypeAlias = Annotated[Any, TABLE, 1]
Net: TypeAlias = Annotated[Any, NET, 0]
Work: TypeAlias = Annotated[Any, WORK, 0]
Results: TypeAlias = Annotated[Any, RESULT, 2]
Lines: TypeAlias = Annotated[Any, LINE, 2]
Ints: TypeAlias = Annotated[Any, np.dtype("i8"), 1]
Deals: TypeAlias = Annotated[Any, np.dtype("i8"), 2]
Fits: TypeAlias = Annotated[Any, np.dtype("f8"), 2]
Floats: TypeAlias = Annotated[Any, np.dtype("f8"), 1]


def blanks(dtype: np.dtype[Any], count: int) -> Any:
    """Zeroed records, starting on a cache line so that no vector load straddles two."""
    space = np.zeros(count * dtype.itemsize + 64, np.uint8)
    start = -space.ctypes.data % 64
    return space[start : start + count * dtype.itemsize].view(dtype)


def blank(dtype: np.dtype[Any]) -> Any:
    return blanks(dtype, 1)[0]
