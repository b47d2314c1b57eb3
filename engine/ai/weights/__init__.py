"""The trained weights: one file for four players, one for three. `training` writes them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.ai.kernels import layout
from engine.ai.kernels.layout import DENSE, WIDTH, Net, Rows
from engine.rules import Rules

FORMAT = 2
#: Training makes a gap of one logit between two moves mean about this many points.
POINTS_A_LOGIT = 0.7
#: How many features each small network has.
FEATURES = {
    "cards": layout.CARD_FEATURES,
    "bids": layout.BID_FEATURES,
    "critic": layout.CRITIC_FEATURES,
}
#: Format 1 is one matrix. Each network has four dense layers, a readout and then its features:
#: here are its first row, and how many of those features there are.
_FORMAT_1 = {"cards": (0, 3248), "bids": (3584, 572), "critic": (4608, 1749)}
_FORMAT_1_ROWS, _FORMAT_1_READOUT = 6656, 4 * (WIDTH + 1)


@dataclass(frozen=True)
class Weights:
    small: Net
    large: Rows


def layer(rows: Rows, features: int, number: int) -> Rows:
    """A view of one dense layer of a network: a row for each input, and then the bias."""
    height = rows.shape[1] + 1
    return rows[features + DENSE + number * height :][:height]


def depth_of(large: Rows) -> int:
    width: int = large.shape[1]
    return (len(large) - layout.row_count(layout.LARGE_FEATURES, width)) // (2 * (width + 1))


def blank_large(width: int, depth: int) -> Rows:
    count = layout.row_count(layout.LARGE_FEATURES, width, depth)
    return layout.blanks(np.dtype("f4"), count * width).reshape(count, width)


def enlarged(small: Net, width: int = WIDTH, depth: int = 0) -> Rows:
    """A large network that rates cards exactly as the small one does. Its other units are 0."""
    large, cards = blank_large(width, depth), small["cards"]
    features = layout.LARGE_FEATURES
    large[: layout.CARD_FEATURES, :WIDTH] = cards[: layout.CARD_FEATURES]
    large[features + layout.OWN_SUIT, :WIDTH] = cards[layout.CARD_FEATURES + layout.OWN_SUIT]
    for number in (layout.SECOND, layout.THIRD, layout.GATE):
        source = layer(cards, layout.CARD_FEATURES, number)
        layer(large, features, number)[[*range(WIDTH), width], :WIDTH] = source
    for number in (layout.TRUMP_MIX, layout.SIDE_MIX):
        layer(large, features, number)[:width] = np.eye(width)
    return large


def save(weights: Weights, path: Path, recipe: str = "") -> None:
    """Write the weights, with the settings that trained them."""
    arrays = {name: weights.small[name] for name in FEATURES} | {"large": weights.large}
    halves: dict[str, Any] = {name: rows.astype(np.float16) for name, rows in arrays.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, format=FORMAT, recipe=recipe, **halves)


def read(path: Path) -> Weights:
    """The weights in a file of this format or an earlier one. Raises `ValueError` for others."""
    with np.load(path) as stored:
        arrays = dict(stored)
    if arrays.get("format") == 1 and np.shape(arrays.get("rows", ())) == (_FORMAT_1_ROWS, WIDTH):
        return _from_format_1(arrays["rows"])
    small = layout.blank(layout.NET)
    fits = all(np.shape(arrays.get(name, ())) == small[name].shape for name in FEATURES)
    if arrays.get("format") != FORMAT or not fits:
        raise ValueError(f"{path} holds weights for another version of the network.")
    large = blank_large(arrays["large"].shape[1], depth_of(arrays["large"]))
    large[:] = arrays["large"]
    for name in FEATURES:
        small[name] = arrays[name]
    return Weights(small, large)


def _from_format_1(rows: Rows) -> Weights:
    small = layout.blank(layout.NET)
    for name, (first, count) in _FORMAT_1.items():
        readout = first + _FORMAT_1_READOUT
        small[name][:count] = rows[readout + 1 :][:count]
        small[name][FEATURES[name] + DENSE :][:_FORMAT_1_READOUT] = rows[first:readout]
    layer(small["cards"], layout.CARD_FEATURES, layout.GATE)[WIDTH] = rows[_FORMAT_1_READOUT]
    return Weights(small, enlarged(small))


@cache
def shipped(players: int) -> Weights:
    return read(Path(__file__).with_name(f"{players}-players.npz"))


@cache
def _solo() -> Weights:
    """Solo's hands are bid as four players' are, and played as three players' are."""
    small = layout.blank(layout.NET)
    for name in FEATURES:
        small[name] = shipped(3 if name == "cards" else 4).small[name]
    return Weights(small, shipped(3).large)


def for_rules(rules: Rules) -> Weights:
    return _solo() if len(rules.sides) == 4 else shipped(rules.players)


PACE = Path(__file__).with_name("pace.json")


def kind_of_game(rules: Rules) -> str:
    """The name, in `pace.json`, of the games whose scores move like this one's."""
    if not rules.partnerships:
        return "solo" if rules.players == 4 else "cutthroat"
    if rules.bidding in ("suicide", "mirror", "whiz"):
        return str(rules.bidding)
    return "classic" if rules.nil else "without nil"


@cache
def paces() -> dict[str, dict[str, float]]:
    """By kind of game, the figures behind the chance of winning. `training.pace` fits them."""
    found: dict[str, dict[str, float]] = json.loads(PACE.read_text(encoding="utf-8"))["games"]
    return found
