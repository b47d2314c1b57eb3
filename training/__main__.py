"""Train the policy and its critic by self-play, on one core, and write their weights to a file."""

import argparse
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.ai import encoding, weights
from engine.ai.kernels import layout, network
from engine.ai.kernels.critic import FORECAST
from engine.ai.kernels.layout import Net
from engine.pack import Deck
from engine.rules import CLASSIC, PRESETS, Bidding, FailedNil, LeadSpades, Rules
from training import selfplay
from training.optimiser import Optimiser

BATCH = 256
SHARES: dict[Rules, float] = {
    CLASSIC: 66,
    **{PRESETS[name]: 4 for name in ("jja", "jjdd", "whiz", "mirror", "suicide", "cookout")},
    Rules(bidding=Bidding.PAIRED_NIL): 1,
    Rules(bidding=Bidding.SUICIDE): 1,
    Rules(nil=False): 1,
    Rules(board=4): 1,
    Rules(failed_nil=FailedNil.BAGS): 2,
    Rules(failed_nil=FailedNil.IGNORED): 2,
    Rules(lead_spades=LeadSpades.ANYTIME): 2,
}
SHARES_FOR_THREE: dict[Rules, float] = {
    replace(rules, players=3): share
    for rules, share in {**SHARES, Rules(deck=Deck.JJDD, nil=False): 4}.items()
    if not rules.board and rules.bidding not in (Bidding.SUICIDE, Bidding.PAIRED_NIL)
}


def fresh_net(rng: np.random.Generator) -> Net:
    net = layout.blank(layout.NET)
    rows = net["rows"]
    rows[:] = rng.normal(0, 0.05, rows.shape)
    for first in (layout.CARDS, layout.BIDS, layout.CRITIC):
        rows[first : first + network.READOUT] *= 3
    return net


def margin(net: Net, rival: Net | None, rules: Rules, deals: int) -> float:
    """Points a hand over another net, or over the rules of thumb."""
    table = encoding.standing(rules, (), ())
    works, found = np.zeros(1, layout.WORK), np.zeros(FORECAST)
    other = net if rival is None else rival
    total = sum(selfplay.duel(net, other, works, table, rival is None, found) for _ in range(deals))
    return total / deals


def train(net: Net, options: argparse.Namespace, rng: np.random.Generator) -> None:
    shares = SHARES if options.players == 4 else SHARES_FOR_THREE
    menu = np.array([encoding.standing(rules, (), ()) for rules in shares], layout.TABLE)
    odds = np.array(list(shares.values())) / sum(shares.values())
    grad, lesson = layout.blank(layout.NET), layout.blank(selfplay.SETTINGS)
    works, tables = layout.blanks(layout.WORK, 3), np.zeros(selfplay.TABLES, layout.TABLE)
    optimiser, batches = Optimiser(net["rows"]), max(1, options.hands // BATCH)
    for batch in range(1, batches + 1):
        to_go = 1 - batch / batches
        lesson["temperature"] = weights.POINTS_A_LOGIT + to_go * options.heat
        games = menu[rng.choice(len(menu), BATCH, p=odds)]
        games["random"] = rng.integers(2**62, size=BATCH)
        # Late in a game, or with the penalty off, one side or both needn't mind bags.
        games["bag_shy"] = rng.random((BATCH, 1)) > 0.05
        games["bag_shy"] &= rng.random((BATCH, 4)) > 0.04
        selfplay.learn(net, grad, works, lesson, tables, games)
        optimiser.climb(grad["rows"], options.rate * min(to_go + 0.01, batch / 100))
        if batch % max(1, batches // options.reports) == 0:
            lead = margin(net, None, next(iter(shares)), min(options.hands // 20 + 1, 10_000))
            print(
                f"{batch * BATCH:>11,} hands {time.process_time():6.0f} CPU-s "
                f"{lead:+6.1f} points a hand over the rules of thumb",
                flush=True,
            )
            weights.save(net, options.out)
    weights.save(net, options.out)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("out", type=Path, help="the .npz file to write")
    parser.add_argument("--players", type=int, choices=(3, 4), default=4)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=0.007, help="the first learning rate")
    parser.add_argument("--heat", type=float, default=0.8, help="extra exploration at the start")
    parser.add_argument("--reports", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    rng = np.random.default_rng(options.seed)
    train(weights.read(options.start) if options.start else fresh_net(rng), options, rng)


if __name__ == "__main__":
    main()
