# mypy: allow-untyped-calls
"""The decorators that compile a function, and the cache behind them."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

from engine.ai.cache import fingerprint, folder

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without Numba's reference counting.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}
_INNER: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}


class _Locator(caching._CacheLocator):
    """The folder is named after the sources, so their path and dates don't matter."""

    def __init__(self, py_file: str) -> None:
        self._py_file = py_file

    def get_cache_path(self) -> str:
        return str(folder())

    def get_source_stamp(self) -> str:
        # Training and tests have entries too, whose own sources the folder's name leaves out.
        return fingerprint(Path(self._py_file).parent)

    def get_disambiguator(self) -> str:
        return "entry"

    @classmethod
    def from_function(cls, py_func: object, py_file: str) -> "_Locator":
        return cls(py_file)


class _Storage(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # type: ignore[list-item]


class _Cache(caching.FunctionCache):
    """A folder that can't be used costs a compilation at each start, and nothing more."""

    _impl_class = _Storage

    def load_overload(self, sig: object, target_context: Any) -> Any:
        with suppress(OSError):
            return super().load_overload(sig, target_context)
        return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)


def kernel(function: F) -> F:
    """Compile a function that only other kernels call. Python can't call it."""
    return cast(F, numba.njit(**_INNER)(function))


def inlined(function: F) -> F:
    """A kernel that is always inlined, so that its vectors stay in registers."""
    return cast(F, numba.njit(forceinline=True, **_INNER)(function))


def entry(function: F) -> F:
    """Compile now, for the types in its annotations, a function that Python calls."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _Cache(function)
    parameters = inspect.signature(function).parameters.values()
    dispatcher.compile(tuple(_numba_type(parameter.annotation) for parameter in parameters))
    dispatcher.disable_compile()
    return cast(F, dispatcher)


def _numba_type(annotation: Any) -> Any:
    if annotation in (int, float, bool):
        return numba.typeof(annotation())
    dtype, dimensions = annotation.__metadata__
    element = numba.from_dtype(dtype)
    return numba.types.Array(element, dimensions, "C") if dimensions else element
