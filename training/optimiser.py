"""SOAP: Adam, run in the eigenbasis of each layer's gradients (Vyas and others, 2024)."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, MEMORY = 0.9, 0.995
REFRESH = 20  #: steps between new eigenbases


def _basis(covariance: Tensor, basis: Tensor | None) -> Tensor:
    """The directions that vary independently. A refresh keeps them in their order."""
    steady = covariance / covariance.trace().clamp(min=1e-20)
    steady = steady + 1e-8 * torch.eye(len(steady), device=steady.device)
    if basis is None:
        found: Tensor = torch.linalg.eigh(steady.double())[1].flip(1).float()
    else:
        found = torch.linalg.qr(steady @ basis)[0]
    return found


class Soap(torch.optim.Optimizer):
    """For matrices. Each group takes `lr`, `eps` and `weight_decay`, as AdamW does."""

    def __init__(self, params: Iterable[Any], **defaults: float) -> None:
        super().__init__(params, defaults)

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                if matrix.grad is not None:
                    direction = _direction(self.state[matrix], matrix.grad, group["eps"])
                    matrix.mul_(1 - group["lr"] * group["weight_decay"])
                    matrix.sub_(direction, alpha=group["lr"])


def _direction(state: dict[str, Any], slope: Tensor, least: float) -> Tensor:
    if not state:
        state.update(step=0, mean=torch.zeros_like(slope), square=torch.zeros_like(slope))
        state.update(inputs=slope @ slope.T, outputs=slope.T @ slope, left=None, right=None)
    state["inputs"].lerp_(slope @ slope.T, 0.01)
    state["outputs"].lerp_(slope.T @ slope, 0.01)
    if state["step"] % REFRESH == 0:
        state["left"] = _basis(state["inputs"], state["left"])
        state["right"] = _basis(state["outputs"], state["right"])
    state["step"] += 1
    left, right = state["left"], state["right"]
    state["mean"].lerp_(slope, 1 - MOMENTUM)
    state["square"].lerp_((left.T @ slope @ right).square(), 1 - MEMORY)
    scale = (state["square"] / (1 - MEMORY ** state["step"])).sqrt() + least
    direction: Tensor = left @ (left.T @ state["mean"] @ right / scale) @ right.T
    return direction
