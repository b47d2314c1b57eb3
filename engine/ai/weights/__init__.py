"""The trained weights: one file for four players, one for three. `training` writes them."""

from functools import cache
from pathlib import Path

import numpy as np

from engine.ai.kernels import layout
from engine.ai.kernels.layout import Net
from engine.rules import Rules

FORMAT = 1
#: Training makes a gap of one logit between two moves mean about this many points.
POINTS_A_LOGIT = 0.7


def save(net: Net, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, rows=net["rows"].astype(np.float16))


def read(path: Path) -> Net:
    net = layout.blank(layout.NET)
    with np.load(path) as stored:
        if stored["format"] != FORMAT or stored["rows"].shape != net["rows"].shape:
            raise ValueError(f"{path} holds weights for another version of the network.")
        net["rows"] = stored["rows"]
    return net


@cache
def shipped(players: int) -> Net:
    return read(Path(__file__).with_name(f"{players}-players.npz"))


@cache
def _solo() -> Net:
    """Solo's hands are bid as four players' are, and played as three players' are."""
    net = layout.blank(layout.NET)
    net["rows"] = shipped(4)["rows"]
    net["rows"][: layout.BIDS] = shipped(3)["rows"][: layout.BIDS]
    return net


def for_rules(rules: Rules) -> Net:
    return _solo() if len(rules.sides) == 4 else shipped(rules.players)
