# mypy: allow-untyped-calls
"""A layer of the network as one LLVM vector, which stays in registers between operations.

Sums are taken in a fixed order, so the result doesn't depend on the processor's vector width.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from engine.ai.kernels.layout import WIDTH

Vector: TypeAlias = Any

_LANES = ir.VectorType(ir.FloatType(), WIDTH)
_ZERO = ir.Constant(_LANES, None)
_INDEX = ir.IntType(32)


class _VectorType(types.Type):
    pass


_VECTOR = _VectorType("Vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))


def _operation(result: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make an intrinsic of a function that emits code for its arguments.

    A matrix arrives as the address of its data, and any scalar float as a single-precision one.
    """

    def decorate(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, packed: Any) -> Any:
            values = cgutils.unpack_tuple(builder, packed[0])
            for index, kind in enumerate(signature.args[0]):
                if isinstance(kind, types.Array):
                    values[index] = context.make_array(kind)(context, builder, values[index]).data
                elif isinstance(kind, types.Float):
                    values[index] = context.cast(builder, values[index], kind, types.float32)
            return emit(builder, *values)

        def typer(typing: Any, *arguments: Any) -> Any:
            return result(types.StarArgTuple.from_types(arguments)), generate

        compiled: Callable[..., Any] = intrinsic(typer)
        return compiled

    return decorate


def _address(builder: Any, matrix: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(matrix, _LANES.as_pointer()), [row])


def _pick(builder: Any, vector: Any, lanes: list[int]) -> Any:
    order = ir.Constant(ir.VectorType(_INDEX, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, order)


@_operation(_VECTOR)
def zeros(builder: Any) -> Any:
    return _ZERO


@_operation(_VECTOR)
def load(builder: Any, matrix: Any, row: Any) -> Any:
    return builder.load(_address(builder, matrix, row), align=4)


@_operation(types.void)
def store(builder: Any, matrix: Any, row: Any, vector: Any) -> None:
    builder.store(vector, _address(builder, matrix, row), align=4)


@_operation(types.float32)
def lane(builder: Any, matrix: Any, row: Any, column: Any) -> Any:
    """`matrix[row, column]`, without the test for negative indices."""
    start = builder.bitcast(_address(builder, matrix, row), ir.FloatType().as_pointer())
    return builder.load(builder.gep(start, [column]))


@_operation(_VECTOR)
def add(builder: Any, one: Any, other: Any) -> Any:
    return builder.fadd(one, other)


@_operation(_VECTOR)
def multiply(builder: Any, one: Any, other: Any) -> Any:
    return builder.fmul(one, other)


@_operation(_VECTOR)
def add_scaled(builder: Any, total: Any, vector: Any, scale: Any) -> Any:
    spread = _pick(builder, builder.insert_element(_ZERO, scale, _INDEX(0)), [0] * WIDTH)
    kind = ir.FunctionType(_LANES, [_LANES] * 3)
    fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{WIDTH}f32")
    return builder.call(fused, [vector, spread, total])


@_operation(_VECTOR)
def where_positive(builder: Any, test: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", test, _ZERO), vector, _ZERO)


@_operation(types.int64)
def positive_lanes(builder: Any, vector: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", vector, _ZERO), ir.IntType(WIDTH))


@_operation(types.float32)
def dot(builder: Any, one: Any, other: Any) -> Any:
    terms, half = builder.fmul(one, other), WIDTH // 2
    while half:
        low, high = list(range(half)), list(range(half, 2 * half))
        terms = builder.fadd(_pick(builder, terms, low), _pick(builder, terms, high))
        half //= 2
    return builder.extract_element(terms, _INDEX(0))
