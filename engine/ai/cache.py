"""Where compiled kernels are kept. Nothing here imports Numba."""

import hashlib
import os
import platform
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from filelock import FileLock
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


def _stored() -> dict[bytes, Path]:
    """The kernels' files, each under a line that gives its checksum and name."""
    paths = sorted(folder().glob("entries.*.nb[ic]"))
    return {f"{zlib.crc32(path.read_bytes()):08x} {path.name}".encode(): path for path in paths}


def _vouched_for() -> list[bytes]:
    """The lines of the files as they were when the last compilation finished."""
    ready = folder() / "ready"
    return ready.read_bytes().splitlines() if ready.exists() else []


def is_compiled() -> bool:
    """Whether `warm_up` will only have to load the kernels: they are all there, and undamaged."""
    try:
        stored = list(_stored())
        return bool(stored) and stored == _vouched_for()
    except OSError:
        return False


def is_usable() -> bool:
    """Whether Numba should use the folder. Without it, every start compiles."""
    return os.access(folder(), os.W_OK) or is_compiled()


@contextmanager
def compiling() -> Iterator[None]:
    """Throw away damaged files, and let one process compile while the others wait for it.

    Numba's writes are atomic, so where the lock can't be had the only cost is repeated work.
    """
    with ExitStack() as stack:
        if not is_compiled():
            with suppress(OSError):
                folder().mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(folder() / "lock"))
                stored = _stored()
                for line in stored.keys() - _vouched_for():
                    stored[line].unlink()
        yield
        if not is_compiled():
            with suppress(OSError):
                (folder() / "ready").write_bytes(b"\n".join(_stored()))


class Locator:
    """Tells Numba where to cache: see `NUMBA_CACHE_LOCATOR_CLASSES` in its manual.

    The folder is named after the sources, so their path and dates don't matter.
    """

    def __init__(self, source: str) -> None:
        self.source = Path(source)

    @classmethod
    def from_function(cls, function: object, source: str) -> "Locator":
        return cls(source)

    def get_cache_path(self) -> str:
        return str(folder())

    def ensure_cache_path(self) -> None:
        folder().mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        # Training has entries too, whose own sources the folder's name leaves out.
        return fingerprint(self.source.parent)

    def get_disambiguator(self) -> str:
        return "entry"
