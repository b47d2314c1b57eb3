"""Where compiled code and weights are kept."""

import os
import shutil
import subprocess
import sys

import pytest

from engine import ai
from engine.ai import cache, kernels, weights


def test_editing_any_kernel_changes_the_fingerprint(tmp_path):
    (tmp_path / "callee.py").write_text("one = 1")
    before = cache.fingerprint.__wrapped__(tmp_path)
    (tmp_path / "callee.py").write_text("one = 2")
    assert cache.fingerprint.__wrapped__(tmp_path) != before


def test_a_second_process_compiles_nothing():
    ai.warm_up()
    assert ai.is_compiled()
    code = "from engine.ai import kernels; print(len(kernels.load().play_out.stats.cache_misses))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "0"


def test_damaged_files_are_noticed_and_rebuilt(tmp_path):
    ai.warm_up()
    copy = shutil.copytree(cache.folder(), tmp_path / cache.folder().name)
    next(copy.glob("entries.legal_moves-*.nbi")).write_bytes(b"")
    code_file = next(copy.glob("entries.rate_passes-*.nbc"))
    code_file.write_bytes(code_file.read_bytes()[::-1])
    code = (
        "from engine import ai; print(ai.is_compiled(), ai.warm_up(), ai.is_compiled(), ai.fault())"
    )
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", code], text=True, env=environment)
    assert said.split() == ["False", "None", "True", "None"]


def test_a_failed_load_is_a_fault_until_one_succeeds(monkeypatch):
    def out_of_memory(name):
        raise MemoryError

    ai.warm_up()
    kernels.load.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(kernels, "import_module", out_of_memory)
        with pytest.raises(MemoryError):
            ai.warm_up()
    assert ai.fault() == "The bots can't move (MemoryError)."
    ai.warm_up()
    assert ai.fault() is None


def test_unreadable_weights_are_a_fault(monkeypatch, tmp_path):
    ai.warm_up()
    monkeypatch.setattr(weights, "shipped", lambda players: weights.read(tmp_path / "missing.npz"))
    assert ai.fault() == "The bots can't move (FileNotFoundError)."
