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
WIN_GAME, MAKE, SET, KEEP_NIL = range(4)  #: what an ending can be proved to reach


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
    # What a hand brings a side, as `weights/pace.json` has it.
    + record("f8", "gain spread usual_bags set_rate")
    # As bits, the seats that a playout has play by rules of thumb.
    + record("i8", "habitual")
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
    # `next_card` is set only in a record of the past, and in a proof.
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

WIDTH = 64  #: of the small networks' layers. The large one's are several such blocks wide
MOST_BLOCKS = 8
#: A network is one matrix. It starts with a row for each feature: this many.
CARD_FEATURES, BID_FEATURES, CRITIC_FEATURES, LARGE_FEATURES = 6280, 1000, 2160, 9730
#: Two single rows follow, and then the dense layers: a row for each input, and one for the bias.
OWN_SUIT, CLUES, DENSE = range(3)
#: The dense layers. From `RESIDUAL` on, the large network has two for each level of depth.
SECOND, THIRD, TRUMP_MIX, SIDE_MIX, GATE, HOLDERS, RESIDUAL = range(7)
MEMO = 2048
MOST_MOVES = 24  #: 19 would do; this keeps `WORK` a whole number of cache lines
MOST_FEATURES = 24  #: in one group


def row_count(features: int, width: int = WIDTH, depth: int = 0) -> int:
    """How many rows a network has."""
    return features + DENSE + (RESIDUAL + 2 * depth) * (width + 1)


#: The small networks, which run in playouts.
NET = np.dtype(
    record("f4", "cards", row_count(CARD_FEATURES), WIDTH)
    + record("f4", "bids", row_count(BID_FEATURES), WIDTH)
    + record("f4", "critic", row_count(CRITIC_FEATURES), WIDTH),
    align=True,
)

#: One thread's scratch space: the features and activations of the last forward pass.
WORK = np.dtype(
    record("f4", "layers", (11 + MOST_MOVES) * MOST_BLOCKS, WIDTH)
    + record("i4", "features", 8 + MOST_MOVES, MOST_FEATURES)
    + record("i8", "counts", 8 + MOST_MOVES)
    + record("i8", "moves", MOST_MOVES)
    + record("f8", "logits chances", MOST_MOVES)
    + record("f8", "forecast", 16)
    # By seat, what its play says that it lacks, and the suits it chose: see `clues.py`.
    + record("i8", "cheaper safer declined refused led thrown", 4)
    # By seat and card, the large network's chance that the seat holds it.
    + record("f8", "holders", 4, 64)
    # By seat, how likely its bid and its cards were with the hand that the sampler has given it.
    + record("f8", "bid_fits card_fits", 4)
    # The same for the deal that it is trying, and the hands to go back to.
    + record("i8", "hands_before", 8)
    + record("f8", "new_bid_fits new_card_fits", 4)
    # Fits already worked out. A negative one is only a ceiling: see `evidence.card_fit`.
    + record("i8", "memo_keys", MEMO)
    + record("f8", "memo_bids memo_habits memo_odd memo_cards memo_habitual", MEMO),
    align=True,
)

#: A tally packs the tricks that each seat has won since a decision, in this many bits a seat.
TALLY_BITS = 3
MOST_TALLIED = (1 << TALLY_BITS) - 1
SOLVED_POSITIONS = 4096

#: One card deep in `solver.py`'s search. Its first fields are those of `TABLE`.
PLY = np.dtype(
    record("i8", "live turn place led best winner broken tally untried key")
    # The worths that the two sides can already be sure of, and what those were on arrival.
    + record("f8", "low high first_low first_high"),
    align=True,
)

#: What the solver knows about one decision, in any deal.
SOLVER = np.dtype(
    # Whose worth it is, and how many positions have been tried.
    record("i8", "side positions")
    # By seat, what its trick adds to a tally. By tally, the worths that it can lead to.
    + record("i8", "a_trick", 4)
    + record("f8", "least most", 1 << 4 * TALLY_BITS)
    # Bounds on the worth of positions already searched.
    + record("i8", "keys", SOLVED_POSITIONS)
    + record("f8", "floors ceilings", SOLVED_POSITIONS),
    align=True,
)

# Each alias carries its dtype and number of dimensions, from which `jit.entry` makes a signature.
Table: TypeAlias = Annotated[Any, TABLE, 0]
Tables: TypeAlias = Annotated[Any, TABLE, 1]
Net: TypeAlias = Annotated[Any, NET, 0]
Rows: TypeAlias = Annotated[Any, np.dtype("f4"), 2]
Work: TypeAlias = Annotated[Any, WORK, 0]
Solver: TypeAlias = Annotated[Any, SOLVER, 0]
Ply: TypeAlias = Annotated[Any, PLY, 0]
Plies: TypeAlias = Annotated[Any, PLY, 1]
Results: TypeAlias = Annotated[Any, RESULT, 2]
Lines: TypeAlias = Annotated[Any, LINE, 2]
Ints: TypeAlias = Annotated[Any, np.dtype("i8"), 1]
#: A deal is each seat's bitboard and then, as bits, the seats that seem to play by habit.
DEAL_COLUMNS, HABITUAL_SEATS = 5, 4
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
