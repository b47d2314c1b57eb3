"""Run one of the bots' benchmarks: `python -m benchmarks.ai speed`."""

import argparse

from benchmarks.ai import beliefs, errors, settling, speed, strength
from engine import ai

BENCHMARKS = {
    "levels": strength.levels,
    "presets": strength.presets,
    "house-rules": strength.house_rules,
    "partner": strength.partner,
    "hurried": strength.hurried,
    "bids": strength.bids,
    "settling": settling.run,
    "beliefs": beliefs.run,
    "errors": errors.run,
    "speed": speed.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ai")
    choices = parser.add_subparsers(dest="name", required=True)
    for name, run in BENCHMARKS.items():
        choices.add_parser(name, help=run.__doc__).add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    ai.warm_up()
    BENCHMARKS[options.name](options.seed)


if __name__ == "__main__":
    main()
