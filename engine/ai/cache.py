"""Where compiled kernels are kept. Nothing here imports Numba."""

import hashlib
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

KERNEL_SOURCES = Path(__file__).parent / "kernels"


@cache
def fingerprint(sources: Path) -> str:
    """Changes with any kernel's source. Numba's own check misses edits to a callee's file."""
    from importlib.metadata import version

    digest = hashlib.sha256(f"{sys.version}{platform.machine()}{version('numba')}".encode())
    for path in sorted(sources.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def folder() -> Path:
    """This version's own folder, never inside the package, which may be read-only."""
    if base := os.environ.get("NUMBA_CACHE_DIR"):
        root = Path(base)
    elif data := os.environ.get("SPADES_DATA_DIR"):
        root = Path(data).expanduser() / "cache"
    else:
        root = user_cache_path("spades-school")
    return root.absolute() / f"kernels-{fingerprint(KERNEL_SOURCES)}"


def is_compiled() -> bool:
    """Whether `warm_up` will only have to load the kernels, not compile them."""
    return os.access(folder() / "ready", os.R_OK)


@contextmanager
def compiling() -> Iterator[None]:
    """Let one process compile while the others wait for its result.

    Numba's writes are atomic, so where the lock can't be had the only cost is repeated work.
    """
    if is_compiled():
        yield
        return
    with ExitStack() as stack:
        with suppress(OSError, ImportError):
            folder().mkdir(parents=True, exist_ok=True)
            import fcntl

            fcntl.flock(stack.enter_context((folder() / "lock").open("w")), fcntl.LOCK_EX)
        yield
        with suppress(OSError):
            (folder() / "ready").touch()
