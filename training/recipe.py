"""Everything that decides what a run of training makes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    players: int = 4
    hands: int = 1_000_000
    start: str | None = None  #: a weights file to go on from; without one, random weights
    #: The large network's. None keeps the start's, unless it has none of its own yet.
    width: int | None = None
    depth: int | None = None
    rate: float = 0.003  #: the first learning rate. It falls evenly to nothing
    heat: float = 0.8  #: extra exploration at the start
    seed: int = 0
