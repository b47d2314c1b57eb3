"""The networks of `engine.ai.kernels.network` in PyTorch, and their weights to and fro."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, linear, relu

from engine.ai import weights
from engine.ai.kernels import layout
from engine.ai.kernels.jit import entry
from engine.ai.kernels.layout import Ints, Rows
from engine.ai.kernels.network import MOVE_GROUP, TABLE_GROUP
from training.examples import NOTHING, Examples


@entry
def _scatter(slopes: Rows, features: Ints, counts: Ints, totals: Rows) -> None:
    at = 0
    for group in range(len(counts)):
        for row in features[at : at + counts[group]]:
            for unit in range(slopes.shape[1]):
                totals[row, unit] += slopes[group, unit]
        at += counts[group]


class _SumsOnCpu(torch.autograd.Function):
    """`embedding_bag`, whose own backward pass sorts the features and takes four times as long."""

    @staticmethod
    def forward(context: Any, rows: Tensor, features: Tensor, counts: Tensor) -> Tensor:
        context.save_for_backward(rows, features, counts)
        return embedding_bag(features, rows.detach(), counts.cumsum(0) - counts, mode="sum")

    @staticmethod
    def backward(context: Any, slopes: Tensor) -> tuple[Tensor, None, None]:
        rows, features, counts = context.saved_tensors
        totals = torch.zeros_like(rows)
        _scatter(slopes.contiguous().numpy(), features.numpy(), counts.numpy(), totals.numpy())
        return totals, None, None


@dataclass(frozen=True)
class Pass:
    """The activations of a batch."""

    suits: Tensor  #: by example and suit
    hidden: Tensor
    context: Tensor
    moves: Tensor  #: the summed features of every move that was tried, in order


class Network(nn.Module):
    """One network, whose parameters start as the kernels' `rows`. `store` writes them back."""

    def __init__(self, rows: Rows, features: int, mixes: bool = True, depth: int = 0) -> None:
        super().__init__()
        self.rows, self.features, self.mixes, self.depth = rows, features, mixes, depth
        layers = range(layout.RESIDUAL + 2 * depth)
        self.table = nn.Parameter(torch.tensor(rows[:features]))
        self.singles = nn.Parameter(torch.tensor(rows[features : features + layout.DENSE]))
        self.layers = nn.ParameterList(
            torch.tensor(weights.layer(rows, features, number)) for number in layers
        )

    def store(self) -> None:
        self.rows[:] = torch.cat([self.table, self.singles, *self.layers]).numpy(force=True)

    def tensor(self, array: Any, kind: torch.dtype = torch.int64) -> Tensor:
        return torch.as_tensor(np.ascontiguousarray(array)).to(self.table.device, kind)

    def dense(self, number: int, inputs: Tensor) -> Tensor:
        matrix, bias = self.layers[number].split(inputs.shape[-1])
        return linear(inputs, matrix.T, bias[0])

    def _sums(self, groups: Any) -> Tensor:
        used = groups != NOTHING
        features, counts = self.tensor(groups[used]), self.tensor(used.sum(1))
        if self.table.is_cpu:
            sums: Tensor = _SumsOnCpu.apply(self.table, features, counts)  # type: ignore[no-untyped-call]
            return sums
        return embedding_bag(features, self.table, counts.cumsum(0) - counts, mode="sum")

    def trunk(self, examples: Examples, with_moves: bool = False) -> Pass:
        features, count = examples["features"], len(examples)
        groups = [features[:, group] for group in range(MOVE_GROUP)]
        if with_moves:
            groups.append(features[:, MOVE_GROUP:][examples["moves"] != NOTHING])
        sums = self._sums(np.concatenate(groups))
        sizes = [TABLE_GROUP * count, count, len(sums) - MOVE_GROUP * count]
        suits, table, moves = torch.split(sums, sizes)
        suits = relu(suits).view(4, count, -1)
        trumps, first, second, third = suits.unbind()
        pool = first + second + third
        if self.mixes:
            pool, trumps = self.dense(layout.SIDE_MIX, pool), self.dense(layout.TRUMP_MIX, trumps)
        hidden = relu(pool + trumps + table)
        for number in range(layout.RESIDUAL, layout.RESIDUAL + 2 * self.depth, 2):
            hidden = relu(hidden + self.dense(number + 1, relu(self.dense(number, hidden))))
        return Pass(suits, hidden, self.dense(layout.SECOND, hidden), moves)

    def outputs(self, examples: Examples) -> Tensor:
        """For a network without features for moves: by example, all its outputs."""
        return self.dense(layout.THIRD, relu(self.trunk(examples).context))

    def card_logits(self, examples: Examples, found: Pass) -> Tensor:
        """By example and move tried. Unused places are 0."""
        owners, slots = np.nonzero(examples["moves"] != NOTHING)
        suits = (examples["moves"][owners, slots] >> 4).astype(int)
        owner, own_suit = self.tensor(owners), self.tensor(suits * len(examples) + owners)
        suit = found.suits.flatten(0, 1).index_select(0, own_suit)
        inputs = found.context.index_select(0, owner) + found.moves
        inputs = relu(inputs.addcmul(suit, self.singles[layout.OWN_SUIT]))
        readout = self.dense(layout.GATE, found.hidden).index_select(0, owner)
        logits = (relu(self.dense(layout.THIRD, inputs)) * readout).sum(1)
        padded = logits.new_zeros(examples["moves"].shape)
        return padded.index_put((owner, self.tensor(slots)), logits)

    def holder_logits(self, examples: Examples, found: Pass) -> tuple[Tensor, Tensor]:
        """For each unseen card of the first examples: each other seat's logit, and who had it."""
        count = len(examples)
        inputs = relu(found.suits[:, :count] + found.context[:count])
        outputs = self.dense(layout.HOLDERS, inputs)[..., : layout.WIDTH].flatten()
        unseen = examples["holders"] != NOTHING
        rows = examples["suits"][unseen].astype(int) * count + np.nonzero(unseen)[0]
        places = (rows * layout.WIDTH + examples["outputs"][unseen])[:, None] + np.arange(3)
        clues = self.tensor(examples["clues"][unseen])
        logits = outputs.gather(0, self.tensor(places).flatten())
        logits = logits + self.singles[layout.CLUES].gather(0, clues.clamp(min=0).flatten())
        logits = logits.view(-1, 3).masked_fill(clues == NOTHING, -torch.inf)
        return logits, self.tensor(examples["holders"][unseen])


def networks(found: weights.Weights) -> dict[str, Network]:
    small = {
        name: Network(found.small[name], features, mixes=name != "cards")
        for name, features in weights.FEATURES.items()
    }
    large = Network(found.large, layout.LARGE_FEATURES, depth=weights.depth_of(found.large))
    return {"large": large, **small}


def random_weights(rng: np.random.Generator) -> weights.Weights:
    small = layout.blank(layout.NET)
    for name, features in weights.FEATURES.items():
        small[name] = rng.normal(0, 0.05, small[name].shape)
        small[name][features:] *= 3
    return weights.Weights(small, weights.enlarged(small))


def grown(start: weights.Weights, width: int, depth: int, rng: np.random.Generator) -> Rows:
    """A large network that plays like the small one, with new units that nothing reads yet."""
    large, old = weights.enlarged(start.small, width, depth), layout.WIDTH
    features = layout.LARGE_FEATURES
    large[:features, old:] = rng.normal(0, 0.1, (features, width - old))
    for number in (
        layout.SECOND,
        layout.THIRD,
        *range(layout.RESIDUAL, layout.RESIDUAL + 2 * depth, 2),
    ):
        fresh = weights.layer(large, features, number)[:width, old * (number < layout.RESIDUAL) :]
        fresh[:] = rng.normal(0, width**-0.5, fresh.shape)
    return large
