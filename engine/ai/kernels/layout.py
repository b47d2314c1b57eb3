"""The data that Python and the kernels share.

A card is the number `16 * suit + strength`, spades being suit 0, and a set of cards is a bitboard.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

SPADES = 0xFFFF
NO_BID = -1
LOOK = -1  #: as a move
FREE, WHIZ, MIRROR, SUICIDE, PAIRED_NIL = range(5)
HELPS, BAGS, IGNORED = range(3)
MOST_CARDS = 54


def record(dtype: str, names: str, *shape: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [(name, dtype, shape) for name in names.split()]


TABLE = np.dtype(
    # The rules.
    record("i8", "players sides tricks pack style nil nil_points board failed_nil set_penalty")
    + record("i8", "bag_limit bag_penalty bag_carry lead_anytime ten_for_200 boston")
    + record("i8", "target floor forfeit")
    # By side. `bag_shy`: whether bags cost it anything. `reneges`: those called so far.
    + record("i8", "scores bags bag_shy reneges", 4)
    # By seat. `voids` holds every card of the suits that the seat has shown out of.
    + record("i8", "hands played bids blind taken voids", 4)
    # `live`: cards not yet played. `place`: how many are on the table. `best` is winning them.
    + record("i8", "first turn live left broken place led best winner random")
    # By side, once the hand is scored.
    + record("i8", "points made new_bags", 4)
    + record("f8", "outlook", 4),
    align=True,
)

#: One playout, seen from the seat that is choosing.
RESULT = np.dtype(
    record("f4", "worth margin win") + record("i1", "made new_bags nil_made taken", 4), align=True
)

# Each alias carries its dtype and number of dimensions, from which `jit.entry` makes a signature.
Table: TypeAlias = Annotated[Any, TABLE, 0]
Results: TypeAlias = Annotated[Any, RESULT, 2]
Ints: TypeAlias = Annotated[Any, np.dtype("i8"), 1]
Deals: TypeAlias = Annotated[Any, np.dtype("i8"), 2]
Floats: TypeAlias = Annotated[Any, np.dtype("f8"), 1]


def blank(dtype: np.dtype[Any]) -> Any:
    """One zeroed record, whose fields are attributes in Python as in a kernel."""
    return np.zeros(1, (np.record, dtype))[0]
