"""Run one of the coach's benchmarks: `python -m benchmarks.coach hints --size 500`."""

import argparse

from benchmarks.coach import calibration, count, hints, mentions, reader, reviews, tactics
from engine import ai
from engine.rules import PRESETS

BENCHMARKS = {
    "hints": hints,
    "mentions": mentions,
    "count": count,
    "reader": reader,
    "tactics": tactics,
    "reviews": reviews,
    "calibration": calibration,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach")
    choices = parser.add_subparsers(dest="name", required=True)
    for name, module in BENCHMARKS.items():
        each = choices.add_parser(name, help=module.__doc__)
        each.add_argument(f"--{getattr(module, 'UNIT', 'hands')}", type=int, default=module.SIZE)
        each.add_argument("--seed", type=int, default=1)
        each.add_argument("--rules", nargs="+", choices=PRESETS, default=["classic"])
    choices.choices["calibration"].add_argument(
        "--plot", dest="plot_to", help="where to write the SVG"
    )
    options = vars(parser.parse_args())
    options["rules"] = [PRESETS[name] for name in options["rules"]]
    ai.warm_up()
    BENCHMARKS[options.pop("name")].run(**options)


if __name__ == "__main__":
    main()
