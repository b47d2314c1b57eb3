"""Compiled code. Python reaches it through `load()`, which gives the functions in `entries`."""

from functools import cache
from importlib import import_module
from types import ModuleType

from engine.ai.cache import compiling


@cache
def load() -> ModuleType:
    """Importing `entries` compiles its functions, or reads them from the cache."""
    with compiling():
        return import_module("engine.ai.kernels.entries")
