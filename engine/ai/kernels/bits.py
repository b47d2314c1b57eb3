# mypy: allow-untyped-calls
"""Bitboards and random numbers, on single processor instructions where there are some."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from engine.ai.kernels.jit import kernel
from engine.ai.kernels.layout import Table


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typer(typing: Any, cards: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typer))


size = _instruction(lambda builder, cards: builder.ctpop(cards))
lowest = _instruction(lambda builder, cards: builder.cttz(cards, cgutils.false_bit))
without_lowest = _instruction(
    lambda builder, cards: builder.and_(cards, builder.sub(cards, cards.type(1)))
)
highest = _instruction(
    lambda builder, cards: builder.sub(cards.type(63), builder.ctlz(cards, cgutils.false_bit))
)


def _copy(typing: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[0], args[1], cgutils.intp_t(target.size), 1)

    return types.void(target, target), emit


#: `copy(target, source)`, for two records of one type.
copy = cast(Callable[[Any, Any], None], intrinsic(_copy))


@kernel
def suit_cards(suit: int) -> int:
    return 0xFFFF << (16 * suit)


@kernel
def above(card: int) -> int:
    """The higher cards of its suit."""
    return suit_cards(card >> 4) & (-2 << card)


@kernel
def below(card: int) -> int:
    return suit_cards(card >> 4) & ((1 << card) - 1)


@kernel
def random_bits(table: Table) -> int:
    """SplitMix64. The state is in the table, so copies of a table draw the same numbers."""
    state = np.uint64(table.random) + np.uint64(0x9E3779B97F4A7C15)
    table.random = state
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(state ^ (state >> np.uint64(31)))  # type: ignore[return-value]


@kernel
def random_below(table: Table, limit: int) -> int:
    return ((random_bits(table) & 0xFFFFFFFF) * limit) >> 32


@kernel
def random_fraction(table: Table) -> float:
    return ((random_bits(table) & 0xFFFFFFFF) + 0.5) / 2.0**32


@kernel
def random_card(table: Table, cards: int) -> int:
    # Cards are skipped four at a time and then without a branch, which can't be predicted.
    skipped = random_below(table, size(cards))
    while skipped >= 4:
        for _ in range(4):
            cards &= cards - 1
        skipped -= 4
    for step in range(3):
        cards &= cards - (step < skipped)
    return lowest(cards)


@kernel
def random_cards(table: Table, cards: int, count: int) -> int:
    """A uniformly drawn subset of this size."""
    # Toss a coin for each card, then put the count right: no card is favoured by either step.
    chosen = cards & random_bits(table)
    while size(chosen) > count:
        chosen ^= 1 << random_card(table, chosen)
    while size(chosen) < count:
        chosen ^= 1 << random_card(table, cards ^ chosen)
    return chosen
