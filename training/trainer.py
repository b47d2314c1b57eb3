"""A run of training: batches of self-play, the steps that follow them, and checkpoints."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch

from engine.ai import weights
from engine.ai.kernels import layout
from training import model, selfplay
from training.desk import new_desk
from training.examples import EXAMPLE, NETWORKS
from training.games import draw_games
from training.losses import LOSSES
from training.optimiser import MEMORY, MOMENTUM, Soap
from training.recipe import Recipe

FRESH_WIDTH, FRESH_DEPTH = 128, 2  #: of a large network that is grown afresh
#: A step learns from this many hands, taken in parts small enough for the processor's cache.
BATCH, PART = 256, 128
MOST_EXAMPLES = 60  #: for one network, from one hand
WARM_UP = 40  #: steps
#: Each network's share of the learning rate, where it starts out trained. Bids' targets are noisy.
SHARES_OF_RATE = {"large": 1.0, "cards": 1.0, "bids": 0.15, "critic": 0.4}
#: The dense layers' share of that, and the single rows', which are few and start at nothing.
DENSE_SHARE, SINGLES_SHARE = 0.6, 4.0
#: Proposed deals make the targets less noisy, but are a little off. So they are used only between
#: these shares of a run: once there is some skill in them, and not at the end.
PROPOSING = (0.04, 0.8)
DECAY = 0.02
#: About one example's slope. It keeps a rare feature from leaping at its first, noisy one.
LEAST_SLOPE = 0.1


def starting_weights(recipe: Recipe) -> weights.Weights:
    rng = np.random.default_rng(recipe.seed)
    start = weights.read(Path(recipe.start)) if recipe.start else model.random_weights(rng)
    has = (start.large.shape[1], weights.depth_of(start.large))
    usual = (FRESH_WIDTH, FRESH_DEPTH) if has == (layout.WIDTH, 0) else has
    wanted = (recipe.width or usual[0], usual[1] if recipe.depth is None else recipe.depth)
    if wanted == has:
        return start
    return weights.Weights(start.small, model.grown(start, *wanted, rng))


class Trainer:
    """`weights` are always those after the last step."""

    def __init__(self, recipe: Recipe, device: str = "cpu") -> None:
        self.recipe, self.weights = recipe, starting_weights(recipe)
        self.steps, self.done = max(1, recipe.hands // BATCH), 0
        networks = model.networks(self.weights)
        self.networks: Any = torch.nn.ModuleDict(networks).to(device)
        self._desk = new_desk()
        self._shelves = np.zeros((len(NETWORKS), PART * MOST_EXAMPLES), EXAMPLE)
        tables, layers = [], []
        for name, network in networks.items():
            share = SHARES_OF_RATE[name] if recipe.start else 1.0
            tables.append({"params": [network.table], "share": share})
            tables.append({"params": [network.singles], "share": share * SINGLES_SHARE})
            share *= DENSE_SHARE * (layout.WIDTH / network.table.shape[1]) ** 0.5
            layers.append({"params": list(network.layers), "share": share})
        shared: dict[str, Any] = {"lr": 0.0, "eps": LEAST_SLOPE, "weight_decay": DECAY}
        adam = torch.optim.AdamW(tables, betas=(MOMENTUM, MEMORY), fused=True, **shared)
        self._optimisers = (adam, Soap(layers, **shared))

    def step(self) -> None:
        """Play a batch of hands and learn from it. The hands depend on the seed and the step."""
        recipe, study = self.recipe, self._desk[0]
        to_go = 1 - self.done / self.steps
        study["temperature"] = 1 + to_go * recipe.heat
        study["proposing"] = PROPOSING[0] < 1 - to_go < PROPOSING[1]
        rng = np.random.default_rng((recipe.seed, self.done))
        for _ in range(BATCH // PART):
            games = draw_games(recipe.players, PART, rng)
            selfplay.play(self.weights.small, self.weights.large, *self._desk, games, self._shelves)
            for name, shelf, count in zip(NETWORKS, self._shelves, study["noted"], strict=True):
                LOSSES[name](self.networks[name], shelf[:count]).backward()  # type: ignore[no-untyped-call]
        self.done += 1
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = recipe.rate * group["share"] * min(to_go, self.done / WARM_UP)
            optimiser.step()
            optimiser.zero_grad()
        self._store()

    def _store(self) -> None:
        for network in self.networks.values():
            network.store()

    def save(self, out: Path) -> None:
        """Write the weights, and beside them a checkpoint that `resume` goes on from."""
        weights.save(self.weights, out, json.dumps(asdict(self.recipe)))
        state = {
            "recipe": asdict(self.recipe),
            "done": self.done,
            "networks": self.networks.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in self._optimisers],
        }
        unfinished = out.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(checkpoint_of(out))

    def resume(self, out: Path) -> None:
        """Raises `ValueError` if the checkpoint is from a run with other settings."""
        state = torch.load(checkpoint_of(out), map_location="cpu")
        if state["recipe"] != asdict(self.recipe):
            raise ValueError(f"{checkpoint_of(out)} is from other settings: {state['recipe']}")
        self.done = state["done"]
        self.networks.load_state_dict(state["networks"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self._store()


def checkpoint_of(out: Path) -> Path:
    return out.with_suffix(".checkpoint")
