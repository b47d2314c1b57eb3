import numpy as np

from engine.ai.kernels.layout import ROWS, WIDTH
from training.optimiser import Optimiser


def test_it_climbs_to_the_top_of_a_bowl():
    top = np.random.default_rng(0).normal(0, 0.3, (ROWS, WIDTH)).astype(np.float32)
    weights = np.zeros_like(top)
    optimiser = Optimiser(weights)
    for _ in range(60):
        slope = top - weights
        optimiser.climb(slope, rate=0.02)
        assert not slope.any()
    assert np.abs(top - weights).mean() < 0.2 * np.abs(top).mean()
