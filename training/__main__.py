"""Train the bots' networks by self-play and search, and write their weights to a file."""

import argparse
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

from engine.ai.kernels.layout import MOST_BLOCKS, WIDTH
from training.recipe import Recipe

MOST_DEPTH = 16


def _parser() -> argparse.ArgumentParser:
    usual = Recipe()
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    add = parser.add_argument
    add("out", type=Path, help="the .npz file to write")
    add("--players", type=int, choices=(3, 4), default=usual.players)
    add("--hands", type=int, default=usual.hands)
    add("--start", help="weights to go on from")
    widths = range(WIDTH, WIDTH * MOST_BLOCKS + 1, WIDTH)
    add("--width", type=int, choices=widths, help="of the large network")
    add("--depth", type=int, choices=range(MOST_DEPTH + 1), metavar="N", help="its residual levels")
    add("--rate", type=float, default=usual.rate, help="the first learning rate")
    add("--heat", type=float, default=usual.heat, help="extra exploration at the start")
    add("--seed", type=int, default=usual.seed)
    add("--reports", type=int, default=10, help="how many checkpoints, each with a short match")
    add("--resume", action="store_true", help="go on from the checkpoint beside OUT")
    add("--device", help="cpu or cuda; by default, a GPU if there is one")
    return parser


def main(arguments: list[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not find_spec("torch"):
        parser.error("training needs PyTorch: run `scripts/setup training`")
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent} to write to")
    from training.run import finish, prepared

    recipe = Recipe(**{field.name: getattr(options, field.name) for field in fields(Recipe)})
    try:
        trainer = prepared(recipe, options.device, options.out if options.resume else None)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    finish(trainer, options.out, options.reports)


if __name__ == "__main__":
    main()
