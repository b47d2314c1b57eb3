"""What self-play writes down for PyTorch to learn from."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.ai.kernels.critic import FORECAST
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import MOST_FEATURES, Work, record
from engine.ai.kernels.network import MOVE_GROUP

MOST_TRIED = 6  #: moves, in one decision
NOTHING = -1  #: fills what an example doesn't use
MOST_UNSEEN = 40

#: One position, for one network.
EXAMPLE = np.dtype(
    record("i2", "features", MOVE_GROUP + MOST_TRIED, MOST_FEATURES)
    + record("i2", "moves", MOST_TRIED)
    # By move, in points; for the critic, by output.
    + record("f4", "targets", FORECAST)
    # How much each target counts. 0 leaves it out.
    + record("f4", "weights", FORECAST)
    # For each unseen card: its suit, its first output, and how many steps to the left it was.
    + record("i1", "suits outputs holders", MOST_UNSEEN)
    # For each of those and each other seat, the clue's number, or `NOTHING` if the seat is void.
    + record("i1", "clues", MOST_UNSEEN, 3),
    align=True,
)
Example: TypeAlias = Annotated[Any, EXAMPLE, 0]
Examples: TypeAlias = Annotated[Any, EXAMPLE, 1]
#: A row of examples for each network.
Shelves: TypeAlias = Annotated[Any, EXAMPLE, 2]
NETWORKS = ("large", "cards", "bids", "critic")
LARGE, CARDS, BIDS, CRITIC = range(4)


@kernel
def note_group(example: Example, slot: int, work: Work, group: int) -> None:
    for index in range(MOST_FEATURES):
        used = index < work.counts[group]
        example.features[slot, index] = work.features[group, index] if used else NOTHING


@kernel
def note_position(example: Example, work: Work) -> None:
    """Start an example from the features of the last forward pass. It has no moves yet."""
    for group in range(MOVE_GROUP):
        note_group(example, group, work, group)
    for slot in range(MOST_TRIED):
        example.moves[slot] = NOTHING
    for output in range(FORECAST):
        example.targets[output] = example.weights[output] = 0.0
    for index in range(MOST_UNSEEN):
        example.holders[index] = NOTHING
