"""A whole run of training as its user sees it: a progress bar, reports and a closing match."""

import time
from pathlib import Path

import torch
from tqdm import tqdm

from engine.ai import weights
from engine.rules import Rules
from training import match
from training.recipe import Recipe
from training.trainer import BATCH, Trainer

#: The most duplicate deals in a report's match, and in each of the closing ones.
REPORT_DEALS, CLOSING_DEALS = 5_000, 20_000


def prepared(recipe: Recipe, device: str | None, resume_from: Path | None) -> Trainer:
    # Self-play takes most of the time, on one core. More threads would only vary the sums' order.
    torch.set_num_threads(1)
    trainer = Trainer(recipe, device or ("cuda" if torch.cuda.is_available() else "cpu"))
    if resume_from:
        trainer.resume(resume_from)
    return trainer


def finish(trainer: Trainer, out: Path, reports: int) -> None:
    recipe, rules = trainer.recipe, Rules(players=trainer.recipe.players)
    start = weights.read(Path(recipe.start)) if recipe.start else None
    rival = "the start" if start else "the rules of thumb"

    def report(player: weights.Weights, name: str, most: int) -> str:
        found = match.margin(player, start, rules, min(recipe.hands // 20 + 2, most))
        return f"{name} {found.mean:+.1f} ± {found.reach:.1f} points a hand over {rival}"

    between = max(1, trainer.steps // max(reports, 1))
    steps = range(trainer.done, trainer.steps)
    for _ in tqdm(steps, unit=" hands", unit_scale=BATCH, disable=None):
        trainer.step()
        if trainer.done % between == 0 and trainer.done < trainer.steps:
            trainer.save(out)
            when = f"{trainer.done * BATCH:>11,} hands {time.process_time():6.0f} CPU-s"
            tqdm.write(report(trainer.weights, when, REPORT_DEALS))
    trainer.save(out)
    print(report(trainer.weights, "With no search:", CLOSING_DEALS))
    print(report(match.small_only(trainer.weights), "The small network alone:", CLOSING_DEALS))
