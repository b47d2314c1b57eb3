"""`spades engine`: the line protocol on standard input and output."""

import argparse
import os
import sys
from collections.abc import Sequence

from engine.ai.levels import Level
from engine.protocol import Engine


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="spades engine", description="Answer one JSON request a line with one JSON reply."
    )
    parser.add_argument("--level", choices=[level.value for level in Level], default="expert")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same replies")
    options = parser.parse_args(arguments)
    try:
        Engine(Level(options.level), options.seed).serve(sys.stdin.buffer, sys.stdout)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left. Keep Python from failing again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


if __name__ == "__main__":
    sys.exit(main())
