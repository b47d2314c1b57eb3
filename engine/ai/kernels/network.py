"""The shape that all the networks share. `training/model.py` is the same in PyTorch.

Each suit's features are summed and rectified, and the side suits are pooled, so that no side suit
is special. The table's features join them, and dense layers follow. A dense layer reads only the
rows of its active inputs.
"""

from typing import TypeAlias

from engine.ai.kernels.bits import lowest, without_lowest
from engine.ai.kernels.jit import inlined
from engine.ai.kernels.layout import (
    DENSE,
    GATE,
    OWN_SUIT,
    RESIDUAL,
    SECOND,
    SIDE_MIX,
    THIRD,
    TRUMP_MIX,
    WIDTH,
    Rows,
    Work,
)
from engine.ai.kernels.vectors import (
    Vector,
    add,
    add_scaled,
    dot,
    lane,
    load,
    multiply,
    positive_lanes,
    store,
    where_positive,
    zeros,
)

# Groups of features: the four suits, the table, then one for each move.
TABLE_GROUP, MOVE_GROUP = 4, 5
# The layers in `work.layers`: the four suits, these, then one for each move.
POOL, HIDDEN, INNER, CONTEXT, READOUT, OUTPUT, MOVE_LAYERS = range(4, 11)

#: A network's weights, how many features it has, and how many blocks wide it is.
Network: TypeAlias = tuple[Rows, int, int]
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
def after(work: Work, group: int, row: int) -> Cursor:
    """A cursor that adds to a group's features, from this row on."""
    return group, work.counts[group], row


@inlined
def _plus_features(net: Network, work: Work, block: int, group: int, total: Vector) -> Vector:
    rows, _, blocks = net
    for index in range(work.counts[group]):
        total = add(total, load(rows, work.features[group, index] * blocks + block))
    return total


@inlined
def dense(net: Network, work: Work, block: int, layer: int, source: int) -> Vector:
    """One block of a dense layer's output, from the activations in `source`."""
    rows, features, blocks = net
    first = features + DENSE + layer * (blocks * WIDTH + 1)
    total = load(rows, (first + blocks * WIDTH) * blocks + block)
    for part in range(blocks):
        inputs = source * blocks + part
        active = positive_lanes(load(work.layers, inputs))
        while active:
            unit = lowest(active)
            weights = load(rows, (first + part * WIDTH + unit) * blocks + block)
            total = add_scaled(total, weights, lane(work.layers, inputs, unit))
            active = without_lowest(active)
    return total


@inlined
def activation(net: Network, work: Work, block: int, layer: int) -> Vector:
    return load(work.layers, layer * net[2] + block)


@inlined
def _put(net: Network, work: Work, block: int, layer: int, total: Vector) -> None:
    store(work.layers, layer * net[2] + block, total)


@inlined
def rectify(net: Network, work: Work, block: int, layer: int, total: Vector) -> None:
    _put(net, work, block, layer, where_positive(total, total))


@inlined
def trunk(net: Network, work: Work, mixes: bool, depth: int) -> None:
    """From the suits' and the table's features to the context."""
    blocks = net[2]
    for block in range(blocks):
        for suit in range(4):
            rectify(net, work, block, suit, _plus_features(net, work, block, suit, zeros()))
        pool = add(activation(net, work, block, 2), activation(net, work, block, 3))
        _put(net, work, block, POOL, add(activation(net, work, block, 1), pool))
    for block in range(blocks):
        if mixes:
            side = dense(net, work, block, SIDE_MIX, POOL)
            total = add(side, dense(net, work, block, TRUMP_MIX, 0))
        else:
            total = add(activation(net, work, block, POOL), activation(net, work, block, 0))
        rectify(net, work, block, HIDDEN, _plus_features(net, work, block, TABLE_GROUP, total))
    for layer in range(RESIDUAL, RESIDUAL + 2 * depth, 2):
        for block in range(blocks):
            rectify(net, work, block, INNER, dense(net, work, block, layer, HIDDEN))
        for block in range(blocks):
            change = dense(net, work, block, layer + 1, INNER)
            rectify(net, work, block, HIDDEN, add(activation(net, work, block, HIDDEN), change))
    for block in range(blocks):
        _put(net, work, block, CONTEXT, dense(net, work, block, SECOND, HIDDEN))


@inlined
def rate_each_card(net: Network, work: Work, count: int) -> None:
    """From the context and each card's features to its logit.

    The readout depends on the position, so that one card can be good or bad as tricks are wanted.
    """
    rows, features, blocks = net
    for block in range(blocks):
        _put(net, work, block, READOUT, dense(net, work, block, GATE, HIDDEN))
        share = load(rows, (features + OWN_SUIT) * blocks + block)
        for index in range(count):
            suit = multiply(share, activation(net, work, block, work.moves[index] >> 4))
            total = add(activation(net, work, block, CONTEXT), suit)
            total = _plus_features(net, work, block, MOVE_GROUP + index, total)
            rectify(net, work, block, MOVE_LAYERS + index, total)
    for index in range(count):
        logit = 0.0
        for block in range(blocks):
            last = dense(net, work, block, THIRD, MOVE_LAYERS + index)
            logit += dot(where_positive(last, last), activation(net, work, block, READOUT))
        work.logits[index] = logit


@inlined
def outputs(rows: Rows, features: int, work: Work) -> None:
    """Run a small network that has no features for moves. Its outputs are in `OUTPUT`."""
    net = (rows, features, 1)
    trunk(net, work, True, 0)
    rectify(net, work, 0, INNER, activation(net, work, 0, CONTEXT))
    _put(net, work, 0, OUTPUT, dense(net, work, 0, THIRD, INNER))
