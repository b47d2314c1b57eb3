"""SOAP: Adam, run in the eigenbasis of each layer's gradients (Vyas and others, 2024)."""

from itertools import pairwise
from typing import Any

import numpy as np

from engine.ai.kernels import network
from engine.ai.kernels.layout import BIDS, CARDS, CRITIC, ROWS, WIDTH

MOMENTUM, MEMORY, DECAY = 0.9, 0.995, 0.02
REFRESH = 20  #: steps between new eigenbases


class Axis:
    """The directions in which a matrix's rows vary independently."""

    def __init__(self, size: int) -> None:
        self.covariance = np.zeros((size, size), np.float32)
        self.basis: Any = None

    def observe(self, rows: Any) -> None:
        self.covariance += 0.01 * (rows.T @ rows - self.covariance)

    def refresh(self) -> None:
        """One step of orthogonal iteration, which keeps the directions in their order."""
        steady = self.covariance + 1e-6 * np.eye(len(self.covariance), dtype=np.float32)
        if self.basis is None:
            self.basis = np.linalg.eigh(steady)[1][:, ::-1].copy()
        else:
            self.basis = np.linalg.qr(steady @ self.basis)[0]


class Block:
    """Some rows of the weights. Features are too many to rotate, so only their outputs are."""

    def __init__(self, start: int, stop: int, dense: bool) -> None:
        self.rows = slice(start, stop)
        self.mean = np.zeros((stop - start, WIDTH), np.float32)
        self.square = np.zeros_like(self.mean)
        self.outputs, self.inputs = Axis(WIDTH), Axis(stop - start) if dense else None

    def direction(self, slope: Any, step: int) -> Any:
        for axis, rows in ((self.outputs, slope), (self.inputs, slope.T)):
            if axis and (self.inputs or step % 4 == 1):
                axis.observe(rows)
            if axis and step % REFRESH == 1:
                axis.refresh()
        self.mean += (1 - MOMENTUM) * (slope - self.mean)
        self.square += (1 - MEMORY) * (self._rotated(slope) ** 2 - self.square)
        # The constant keeps a rare feature from leaping at its first, noisy slope.
        scale = np.sqrt(self.square / (1 - MEMORY**step)) + 0.02
        direction = (self._rotated(self.mean) / scale) @ self.outputs.basis.T
        return self.inputs.basis @ direction if self.inputs else direction

    def _rotated(self, rows: Any) -> Any:
        return (self.inputs.basis.T @ rows if self.inputs else rows) @ self.outputs.basis


class Optimiser:
    def __init__(self, weights: Any) -> None:
        self.weights, self.steps = weights, 0
        self.blocks: list[Block] = []
        firsts = (CARDS, BIDS, CRITIC, ROWS)
        for first, end in pairwise(firsts):
            for start in range(first, first + network.READOUT, WIDTH + 1):
                self.blocks.append(Block(start, start + WIDTH + 1, dense=True))
            self.blocks.append(Block(first + network.READOUT, first + network.FEATURES, False))
            self.blocks.append(Block(first + network.FEATURES, end, dense=False))

    def climb(self, slope: Any, rate: float) -> None:
        """Take one step up `slope`, and clear it."""
        self.steps += 1
        self.weights *= 1 - rate * DECAY
        for block in self.blocks:
            self.weights[block.rows] += rate * block.direction(slope[block.rows], self.steps)
        slope[:] = 0
