"""Where compiled code and weights are kept."""

import subprocess
import sys

import numpy as np
import pytest

from engine import ai
from engine.ai import cache, weights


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


def test_weights_survive_saving(tmp_path):
    weights.save(weights.shipped(3), tmp_path / "copy.npz")
    assert (weights.read(tmp_path / "copy.npz")["rows"] == weights.shipped(3)["rows"]).all()


def test_weights_of_another_shape_are_refused(tmp_path):
    np.savez(tmp_path / "old.npz", format=weights.FORMAT, rows=np.zeros((2, 2)))
    with pytest.raises(ValueError, match="another version"):
        weights.read(tmp_path / "old.npz")
