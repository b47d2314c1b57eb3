"""Backward passes, matching `engine.ai.kernels.network`.

`work` holds a forward pass. `back` is a second scratch space, with the slope at each of its layers.
"""

from engine.ai.kernels.bits import lowest, without_lowest
from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import CARDS, WIDTH, Net, Work
from engine.ai.kernels.network import (
    CONTEXT,
    HIDDEN,
    MOVE_GROUP,
    MOVE_LAYERS,
    POOL,
    READOUT,
    SECOND,
    SIDE_MIX,
    TABLE_GROUP,
    THIRD,
    TRUMP_MIX,
)
from engine.ai.kernels.vectors import (
    add,
    add_scaled,
    dot,
    lane,
    load,
    positive_lanes,
    store,
    where_positive,
    zeros,
)


@kernel
def _features(grad: Net, work: Work, back: Work, group: int, layer: int) -> None:
    slope = load(back.layers, layer)
    for index in range(work.counts[group]):
        row = work.features[group, index]
        store(grad.rows, row, add(load(grad.rows, row), slope))


@kernel
def _dense(net: Net, grad: Net, work: Work, back: Work, where: tuple[int, int, int]) -> None:
    """`where`: the first row of the weights, the input layer, and the output layer."""
    weights, source, target = where
    slope = load(back.layers, target)
    store(grad.rows, weights + WIDTH, add(load(grad.rows, weights + WIDTH), slope))
    store(back.layers, source, zeros())
    active = positive_lanes(load(work.layers, source))
    while active:
        unit = lowest(active)
        row = weights + unit
        store(
            grad.rows, row, add_scaled(load(grad.rows, row), slope, lane(work.layers, source, unit))
        )
        back.layers[source, unit] = dot(load(net.rows, row), slope)
        active = without_lowest(active)


@kernel
def _trunk(net: Net, grad: Net, work: Work, back: Work, first: int) -> None:
    _dense(net, grad, work, back, (first + SECOND, HIDDEN, CONTEXT))
    _features(grad, work, back, TABLE_GROUP, HIDDEN)
    if first != CARDS:
        _dense(net, grad, work, back, (first + SIDE_MIX, POOL, HIDDEN))
        _dense(net, grad, work, back, (first + TRUMP_MIX, 0, HIDDEN))
    for suit in range(4):
        source = HIDDEN if first == CARDS else POOL if suit else 0
        store(back.layers, suit, where_positive(load(work.layers, suit), load(back.layers, source)))
        _features(grad, work, back, suit, suit)


@kernel
def from_outputs(net: Net, grad: Net, work: Work, back: Work, first: int) -> None:
    """The slopes of the outputs are in `back.layers[MOVE_LAYERS + 1]`."""
    _dense(net, grad, work, back, (first + THIRD, MOVE_LAYERS, MOVE_LAYERS + 1))
    store(back.layers, CONTEXT, load(back.layers, MOVE_LAYERS))
    _trunk(net, grad, work, back, first)


@kernel
def from_cards(net: Net, grad: Net, work: Work, back: Work, count: int) -> None:
    """The slopes of the cards' logits are in `back.logits`."""
    store(back.layers, CONTEXT, zeros())
    for index in range(count):
        layer, slope = MOVE_LAYERS + 2 * index, back.logits[index]
        if slope:
            last, row = load(work.layers, layer + 1), CARDS + READOUT
            store(grad.rows, row, add_scaled(load(grad.rows, row), last, slope))
            through = add_scaled(zeros(), load(net.rows, row), slope)
            store(back.layers, layer + 1, where_positive(last, through))
            _dense(net, grad, work, back, (CARDS + THIRD, layer, layer + 1))
            _features(grad, work, back, MOVE_GROUP + index, layer)
            store(back.layers, CONTEXT, add(load(back.layers, CONTEXT), load(back.layers, layer)))
    _trunk(net, grad, work, back, CARDS)
