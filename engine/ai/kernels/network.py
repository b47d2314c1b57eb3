"""The shape that all the networks share.

Each suit's features are summed and rectified, and the side suits are pooled, so that no side suit
is special. The table's features join them, and two dense layers follow. A dense layer reads only
the rows of its active inputs.
"""

from typing import TypeAlias

from engine.ai.kernels.bits import lowest, without_lowest
from engine.ai.kernels.jit import inlined, kernel
from engine.ai.kernels.layout import CARDS, WIDTH, Net, Work
from engine.ai.kernels.vectors import (
    Vector,
    add,
    add_scaled,
    lane,
    load,
    positive_lanes,
    store,
    where_positive,
    zeros,
)

# From a network's first row: dense layers (a row for each input, then the bias), then features.
SECOND, THIRD, TRUMP_MIX, SIDE_MIX = (layer * (WIDTH + 1) for layer in range(4))
READOUT, FEATURES = 4 * (WIDTH + 1), 4 * (WIDTH + 1) + 1
# Groups of features: the four suits, the table, then one for each move.
TABLE_GROUP, MOVE_GROUP = 4, 5
# Rows of `work.layers`: the four suits, these three, then a pair for each move.
POOL, HIDDEN, CONTEXT, MOVE_LAYERS = 4, 5, 6, 8

#: The group being written, how many features it has, and the first row of the next feature.
Cursor: TypeAlias = tuple[int, int, int]


@inlined
def feature(work: Work, cursor: Cursor, values: tuple[int, ...], sizes: tuple[int, ...]) -> Cursor:
    """Note one feature: the row for this combination of values, each clamped below its size."""
    group, count, start = cursor
    index, rows = 0, 1
    for axis in range(len(sizes)):
        index = index * sizes[axis] + min(max(values[axis], 0), sizes[axis] - 1)
        rows *= sizes[axis]
    work.features[group & 31, count] = start + index
    work.counts[group & 31] = count + 1
    return group, count + 1, start + rows


@inlined
def plus_features(net: Net, work: Work, group: int, total: Vector) -> Vector:
    for index in range(work.counts[group]):
        total = add(total, load(net.rows, work.features[group, index]))
    return total


@inlined
def plus_dense(net: Net, work: Work, weights: int, layer: int, total: Vector) -> Vector:
    total = add(total, load(net.rows, weights + WIDTH))
    active = positive_lanes(load(work.layers, layer))
    while active:
        unit = lowest(active)
        total = add_scaled(total, load(net.rows, weights + unit), lane(work.layers, layer, unit))
        active = without_lowest(active)
    return total


@inlined
def rectify(work: Work, layer: int, total: Vector) -> None:
    store(work.layers, layer, where_positive(total, total))


@kernel
def trunk(net: Net, work: Work, first: int) -> None:
    """From the suits' and the table's features to the context."""
    for suit in range(4):
        rectify(work, suit, plus_features(net, work, suit, zeros()))
    pool = add(load(work.layers, 1), add(load(work.layers, 2), load(work.layers, 3)))
    if first == CARDS:
        # This network runs at every card of a playout, so it saves the two mixing layers.
        total = add(pool, load(work.layers, 0))
    else:
        store(work.layers, POOL, pool)
        total = plus_dense(net, work, first + SIDE_MIX, POOL, zeros())
        total = plus_dense(net, work, first + TRUMP_MIX, 0, total)
    rectify(work, HIDDEN, plus_features(net, work, TABLE_GROUP, total))
    store(work.layers, CONTEXT, plus_dense(net, work, first + SECOND, HIDDEN, zeros()))


@kernel
def outputs(net: Net, work: Work, first: int) -> None:
    """Run a network that has no features for moves. Its outputs are in `MOVE_LAYERS + 1`."""
    trunk(net, work, first)
    rectify(work, MOVE_LAYERS, load(work.layers, CONTEXT))
    store(work.layers, MOVE_LAYERS + 1, plus_dense(net, work, first + THIRD, MOVE_LAYERS, zeros()))
