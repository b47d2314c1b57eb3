# mypy: allow-untyped-calls
"""The decorators that compile a function."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from engine.ai.cache import Locator, is_usable

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without Numba's reference counting.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}


def kernel(function: F) -> F:
    """Compile a function that only other kernels call.

    `njit` would compile it again for each constant that it is called with.
    """
    return register_jitable(**_OPTIONS)(function)


def inlined(function: F) -> F:
    """A kernel that is always inlined, so that its vectors stay in registers."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def merged(function: F) -> F:
    """A kernel whose code is copied into its callers, and never compiled by itself.

    Each kernel is optimised afresh with all that it calls, so long chains of them compile slowly.
    """
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))


def entry(function: F) -> F:
    """Compile now, for the types in its annotations, a function that Python calls."""
    # Numba reads this setting as it decorates. It is put back for the sake of other code.
    config: Any = numba.config
    usual = config.CACHE_LOCATOR_CLASSES
    config.CACHE_LOCATOR_CLASSES = f"{Locator.__module__}.{Locator.__name__}"
    try:
        dispatcher = numba.njit(cache=is_usable(), **_OPTIONS)(function)
    finally:
        config.CACHE_LOCATOR_CLASSES = usual
    parameters = inspect.signature(function).parameters.values()
    # Saving comes last, so a full disk costs only the next start's time.
    with suppress(OSError):
        dispatcher.compile(tuple(_numba_type(parameter.annotation) for parameter in parameters))
    dispatcher.disable_compile()
    return cast(F, dispatcher)


def _numba_type(annotation: Any) -> Any:
    if annotation in (int, float, bool):
        return numba.typeof(annotation())
    dtype, dimensions = annotation.__metadata__
    element = numba.from_dtype(dtype)
    return numba.types.Array(element, dimensions, "C") if dimensions else element
