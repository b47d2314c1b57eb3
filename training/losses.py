"""What each network is to get right. Every loss is a sum over its examples."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from engine.ai.kernels.critic import FORECAST, NEW_BAGS
from engine.ai.kernels.policy import BID_SCALE
from engine.ai.weights import POINTS_A_LOGIT
from training.examples import MOST_TRIED, Examples
from training.model import Network

#: Moves within about this many points of the favourite count most. The small network can't get
#: everything right, so it keeps to the moves that it might choose.
WIDE_FOCUS, NARROW_FOCUS = 4.0, 1.5
#: What a move counts for however bad it looks, so that a wrong opinion can be put right.
LEAST_ATTENTION = 0.08
#: The loss for an error of one point, squared.
A_SQUARE_POINT = 0.07
#: Who holds what is learned from one example in this many, and this is its weight.
HOLDERS_FROM, HOLDERS_WEIGHT = 3, 2.0
#: The weights of the critic's errors in bags and in tricks, for each seat.
COUNT_WEIGHTS = [0.125] * 4 + [0.04] * 4


def _gaps(network: Network, examples: Examples, logits: Tensor, focus: float) -> Tensor:
    """The squared errors in the gaps between the moves of each example."""
    points = POINTS_A_LOGIT * logits
    targets = network.tensor(examples["targets"][:, :MOST_TRIED], torch.float32)
    tried = network.tensor(examples["moves"]) >= 0
    attention = (points.detach() / focus).masked_fill(~tried, -torch.inf).softmax(1)
    attention = (attention + LEAST_ATTENTION) * tried
    errors = points - targets
    errors = errors - (attention * errors).sum(1, keepdim=True) / attention.sum(1, keepdim=True)
    weights = network.tensor(examples["weights"][:, :MOST_TRIED], torch.float32)
    return A_SQUARE_POINT * (weights * attention * errors.square()).sum()


def large(network: Network, examples: Examples) -> Tensor:
    found = network.trunk(examples, with_moves=True)
    moves = _gaps(network, examples, network.card_logits(examples, found), WIDE_FOCUS)
    some = examples[: len(examples) // HOLDERS_FROM]
    return moves + HOLDERS_WEIGHT * cross_entropy(
        *network.holder_logits(some, found), reduction="sum"
    )


def cards(network: Network, examples: Examples) -> Tensor:
    logits = network.card_logits(examples, network.trunk(examples, with_moves=True))
    return _gaps(network, examples, logits, NARROW_FOCUS)


def bids(network: Network, examples: Examples) -> Tensor:
    tried = network.tensor(examples["moves"]).clamp(min=0)
    logits = BID_SCALE * network.outputs(examples).gather(1, tried)
    return _gaps(network, examples, logits, WIDE_FOCUS)


def critic(network: Network, examples: Examples) -> Tensor:
    sizes = [NEW_BAGS, FORECAST - NEW_BAGS]
    chances, counts = torch.split(network.outputs(examples)[:, :FORECAST], sizes, 1)
    happened, counted = torch.split(network.tensor(examples["targets"], torch.float32), sizes, 1)
    in_doubt, in_use = torch.split(network.tensor(examples["weights"], torch.float32), sizes, 1)
    surprise = binary_cross_entropy_with_logits(chances, happened, in_doubt, reduction="sum")
    weights = in_use * network.tensor(COUNT_WEIGHTS, torch.float32)
    return surprise + (weights * (counts - counted).square()).sum()


LOSSES = {"large": large, "cards": cards, "bids": bids, "critic": critic}
