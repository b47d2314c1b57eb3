"""`spades puzzles mine`, `refresh` and `check`. None of them needs the database."""

import random
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import quantiles
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from engine.ai import Evaluation
from engine.coach.search import evaluation_of
from engine.errors import SpadesError
from engine.rules import PRESETS
from engine.words import count
from lessons.puzzles.collection import judging, mining
from lessons.puzzles.collection.files import SHIPPED, read_puzzles, write_puzzles
from lessons.puzzles.collection.puzzle import Puzzle

#: Mining gives up after this many deals for each puzzle asked for.
DEALS_A_PUZZLE = 10
SAVE_EVERY = 50


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


class Command(BaseCommand):
    help = "Mine puzzles from self-play, bring their themes up to date, or check their answers."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        mine = actions.add_parser("mine", help="add puzzles until the file holds --count")
        mine.add_argument("--count", type=positive, default=1200)
        mine.add_argument("--rules", choices=PRESETS, default="classic")
        refresh = actions.add_parser("refresh", help="redo themes and first ratings")
        refresh.add_argument("--search", action="store_true", help="confirm each answer again")
        check = actions.add_parser("check", help="search a sample again, under other seeds")
        check.add_argument("--sample", type=positive, default=200)
        check.add_argument("--effort", type=positive, default=6)
        for action in (mine, refresh):
            action.add_argument(
                "--effort",
                type=int,
                default=mining.CONFIRMING_EFFORT,
                help="of the confirming search, where a hint's is 1; 0 skips it",
            )
        for action in (mine, refresh, check):
            action.add_argument("--seed", type=int, default=1)
            action.add_argument("--file", type=Path, default=SHIPPED)

    def handle(self, *args: str, **options: Any) -> None:
        run: Callable[..., None] = getattr(self, f"_{options['action']}")
        started, self.quiet = time.process_time(), not options["verbosity"]
        try:
            run(options.pop("file"), options)
        except (OSError, SpadesError, ValueError) as error:
            raise CommandError(str(error)) from None
        self.stdout.write(f"CPU time: {time.process_time() - started:.0f} s.")

    def _mine(self, file: Path, options: dict[str, Any]) -> None:
        puzzles, wanted = read_puzzles(file) if file.exists() else [], options["count"]
        write_puzzles(file, puzzles)  # A folder that can't be written to should fail at once.
        quota, most = mining.Quota(wanted, puzzles), DEALS_A_PUZZLE * wanted
        found = mining.mine(
            PRESETS[options["rules"]], quota, options["seed"], options["effort"], most
        )
        for puzzle in tqdm(found, total=wanted, initial=len(puzzles), disable=self.quiet or None):
            puzzles.append(puzzle)
            if len(puzzles) % SAVE_EVERY == 0:
                write_puzzles(file, puzzles)
        self._save(file, puzzles)
        if len(puzzles) < wanted:
            raise CommandError(f"{most} deals gave only {len(puzzles)} of {wanted} puzzles.")

    def _refresh(self, file: Path, options: dict[str, Any]) -> None:
        old, kept, rng = read_puzzles(file), [], random.Random(options["seed"])
        for puzzle in tqdm(old, disable=self.quiet or None):
            found: Evaluation | None = puzzle.evaluation
            if options["search"]:
                found = mining.confirm(puzzle.view, rng, options["effort"])
            if found and (fresh := judging.refreshed(puzzle.view, found)):
                kept.append(fresh)
        self.stdout.write(f"Dropped {len(old) - len(kept)} of {len(old)}.")
        self._save(file, kept)

    def _check(self, file: Path, options: dict[str, Any]) -> None:
        puzzles = read_puzzles(file)
        # Mining draws its seeds from below 2**30.
        rng, best, clear = random.Random(f"check {options['seed']}"), 0, 0
        sample = rng.sample(puzzles, min(options["sample"], len(puzzles)))
        for puzzle in tqdm(sample, disable=self.quiet or None):
            seed = 2**30 + 1 + rng.getrandbits(29)
            found = evaluation_of(puzzle.view, seed, options["effort"])
            best += found.best.move in puzzle.answers
            if judging.clear_answers(puzzle.view, found, spare=0) == set(puzzle.answers):
                clear += 1
            else:
                self.stdout.write(f"{puzzle.id}: the answer is no longer clear.")
        self.stdout.write(
            f"Of {count(len(sample), 'puzzle')}, the answer is still best in {best}, "
            f"and every other move is still an error in {clear}."
        )
        if best < len(sample):
            raise CommandError("An answer has changed. Run `spades puzzles refresh --search`.")

    def _save(self, file: Path, puzzles: list[Puzzle]) -> None:
        write_puzzles(file, puzzles)
        themes = Counter(puzzle.theme.value for puzzle in puzzles)
        bids = sum(puzzle.is_bid for puzzle in puzzles)
        self.stdout.write(f"{file}: {count(len(puzzles), 'puzzle')}, {bids} of them bids.")
        self.stdout.write(", ".join(f"{name} {number}" for name, number in themes.most_common()))
        if len(puzzles) > 1:
            marks = quantiles((puzzle.rating for puzzle in puzzles), n=10)
            self.stdout.write(f"Ratings, by tenths: {' '.join(f'{m:.0f}' for m in marks)}.")
