"""Fit the chance of winning from a score to games of self-play: `python -m training.pace`."""

import json
import math
from itertools import product

import numpy as np
from tqdm import tqdm

from engine.ai import encoding, weights
from engine.ai.kernels import layout
from engine.ai.kernels.bits import copy
from engine.ai.kernels.jit import entry
from engine.ai.kernels.layout import Ints, Net, Rows, Tables, Work
from engine.ai.kernels.scoring import minds_bags, score_hand, win_chance, winner
from engine.ai.kernels.table import left_of
from engine.rules import PRESETS, Rules
from training.desk import PLAYING, TABLES
from training.match import play_hand

GAMES, MOST_HANDS = 3000, 60
KINDS = (
    *(PRESETS[name] for name in ("classic", "whiz", "mirror", "suicide", "cutthroat", "solo")),
    Rules(nil=False),
)


@entry
def _play_game(net: Net, large: Rows, work: Work, tables: Tables, standings: Tables) -> int:
    """Note the table after each hand, until the game is won. Returns the number of hands."""
    table = tables[PLAYING]
    for hand in range(len(standings)):
        for side in range(table.sides):
            table.bag_shy[side] = minds_bags(table, side)
        play_hand(net, large, net, large, work, tables, 0, False)
        score_hand(table)
        copy(standings[hand], table)
        if winner(table) >= 0:
            return hand + 1
        table.first = left_of(table, table.first, 1)
    return 0


@entry
def _log_loss(standings: Tables, winners: Ints) -> float:
    total = 0.0
    for number in range(len(standings)):
        total -= math.log(max(win_chance(standings[number], winners[number]), 1e-6))
    return total / len(standings)


def self_play(rules: Rules, games: int) -> tuple[Tables, Ints]:
    """The table after every hand of some games with no search, and who won that game."""
    player, work = weights.for_rules(rules), layout.blank(layout.WORK)
    tables, standings = layout.blanks(layout.TABLE, TABLES), np.zeros(MOST_HANDS, layout.TABLE)
    found, winners = [], []
    for seed in range(games):
        tables[PLAYING] = encoding.standing(rules, (), ())
        tables["random"] = seed
        if hands := _play_game(player.small, player.large, work, tables, standings):
            found.append(standings[:hands].copy())
            winners += [standings[hands - 1]["scores"][: len(rules.sides)].argmax()] * hands
    return np.concatenate(found, dtype=layout.TABLE), np.array(winners, np.int64)


def fit(standings: Tables, winners: Ints) -> dict[str, float]:
    """Bags and sets are counted. The other two figures are those that best predict the winners."""
    sides = standings["sides"][0]
    standings["usual_bags"] = bags = standings["new_bags"][:, :sides].mean()

    def loss(figures: tuple[float, ...]) -> float:
        standings["gain"], standings["spread"] = figures
        return _log_loss(standings, winners)

    best: tuple[float, ...] = (50.0, 50.0)
    for step in (1.6, 1.3, 1.3, 1.15, 1.15, 1.07, 1.07, 1.03, 1.03, 1.01):
        best = min(product(*((value / step, value, value * step) for value in best)), key=loss)
    set_rate = 1 - standings["made"][:, :sides].mean()
    figures = {"gain": best[0], "spread": best[1], "usual_bags": bags, "set_rate": set_rate}
    return {name: round(float(value), 3) for name, value in figures.items()}


def main() -> None:
    games = {
        weights.kind_of_game(rules): fit(*self_play(rules, GAMES))
        for rules in tqdm(KINDS, disable=None)
    }
    text = json.dumps({"format": 1, "games": games}, indent=2)
    weights.PACE.write_text(f"{text}\n", encoding="utf-8")
    print(text)


if __name__ == "__main__":
    main()
