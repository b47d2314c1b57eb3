"""The large network, which runs once a move: what each card is worth, and who holds what."""

import math

from engine.ai.kernels.bits import above, lowest, size, suit_cards, without_lowest
from engine.ai.kernels.clues import clue_number, read_clues
from engine.ai.kernels.features import card_features
from engine.ai.kernels.jit import inlined, kernel, merged
from engine.ai.kernels.large_features import large_features
from engine.ai.kernels.layout import (
    CLUES,
    DENSE,
    HOLDERS,
    LARGE_FEATURES,
    RESIDUAL,
    WIDTH,
    Rows,
    Table,
    Tables,
    Work,
)
from engine.ai.kernels.network import (
    CONTEXT,
    INNER,
    OUTPUT,
    Network,
    activation,
    dense,
    rate_each_card,
    rectify,
    trunk,
)
from engine.ai.kernels.policy import distinct_cards, list_moves
from engine.ai.kernels.table import left_of
from engine.ai.kernels.vectors import add, store


@inlined
def _network(large: Rows) -> Network:
    return large, LARGE_FEATURES, large.shape[1] // WIDTH


@merged
def weigh_cards(large: Rows, work: Work, table: Table, past: Tables) -> int:
    """Fill `work.moves` and `work.logits` with the mover's cards, and return their number."""
    count = list_moves(work, distinct_cards(table))
    read_clues(work, past)
    card_features(work, table, count)
    large_features(work, table, count)
    layers = (len(large) - LARGE_FEATURES - DENSE) // (large.shape[1] + 1)
    trunk(_network(large), work, True, (layers - RESIDUAL) // 2)
    rate_each_card(_network(large), work, count)
    return count


@kernel
def holder_output(table: Table, card: int) -> int:
    """The first of the outputs for a card's suit that are about it: one for each other seat."""
    return 4 * size(table.live & above(card))


@kernel
def place_cards(large: Rows, work: Work, table: Table) -> None:
    """After `weigh_cards`, fill `work.holders` with the odds of each seat's holding each card."""
    net, outputs = _network(large), OUTPUT * _network(large)[2]
    for suit in range(4):
        unseen = table.live & ~table.hands[table.turn] & suit_cards(suit)
        if not unseen:
            continue
        for block in range(net[2]):
            both = add(activation(net, work, block, CONTEXT), activation(net, work, block, suit))
            rectify(net, work, block, INNER, both)
        store(work.layers, outputs, dense(net, work, 0, HOLDERS, INNER))
        while unseen:
            card, unseen = lowest(unseen), without_lowest(unseen)
            for step in range(1, table.players):
                seat = left_of(table, table.turn, step)
                logit = work.layers[outputs, holder_output(table, card) + step - 1]
                logit += large[LARGE_FEATURES + CLUES, clue_number(work, table, seat, card)]
                work.holders[seat, card] = math.exp(logit)
