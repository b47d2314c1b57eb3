"""Compiled code. Python reaches it through `load()`, which gives the functions in `entries`."""

from functools import cache
from importlib import import_module
from types import ModuleType

from engine.ai.cache import compiling

#: What stopped the last attempt to load, if it failed.
failure: Exception | None = None


@cache
def load() -> ModuleType:
    """Importing `entries` compiles its functions, or reads them from the cache."""
    global failure
    try:
        with compiling():
            entries = import_module("engine.ai.kernels.entries")
    except Exception as error:
        failure = error
        raise
    failure = None
    return entries


def is_loaded() -> bool:
    return load.cache_info().currsize > 0
