"""`spades puzzles mine`, `refresh` and `check`. None of them needs the database."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from statistics import quantiles
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from engine.coach.search import evaluation_of
from engine.errors import SpadesError
from engine.rules import PRESETS
from engine.words import count, listed
from lessons.puzzles.collection import judging, mining
from lessons.puzzles.collection.files import (
    SHIPPED,
    Entry,
    Offered,
    read_entries,
    read_puzzles,
    write_puzzles,
)
from lessons.puzzles.collection.puzzle import Retired
from lessons.puzzles.collection.renewing import renewed
from lessons.puzzles.collection.themes import Theme

#: Mining gives up after this many deals for each puzzle asked for.
DEALS_A_PUZZLE = 10
USUAL_COUNT, SAVE_EVERY, SEEDS_APART = 1200, 5, 1000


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
        mine.add_argument("--count", type=positive, help=f"{USUAL_COUNT}, unless --least is given")
        refresh = actions.add_parser("refresh", help="redo themes and first ratings")
        refresh.add_argument("--search", action="store_true", help="confirm each answer again")
        check = actions.add_parser("check", help="search a sample again, under other seeds")
        check.add_argument("--sample", type=positive, default=200)
        check.add_argument("--effort", type=positive, default=6)
        for action in (mine, refresh):
            action.add_argument(
                "--least", type=positive, default=0, help="add puzzles until each theme has so many"
            )
            action.add_argument("--rules", choices=PRESETS, default="classic")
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
        total = options["count"] or (0 if options["least"] else USUAL_COUNT)
        self._fill(file, read_entries(file) if file.exists() else [], total, options)

    def _refresh(self, file: Path, options: dict[str, Any]) -> None:
        old, rng = read_entries(file), random.Random(options["seed"])
        effort = options["effort"] if options["search"] else None
        fresh = [renewed(entry, rng, effort) for entry in tqdm(old, disable=self.quiet or None)]
        before, after = len(_live(old)), len(_live(fresh))
        self.stdout.write(f"Dropped {before - after} of {before}.")
        self._fill(file, fresh, 0, options)

    def _fill(self, file: Path, held: list[Entry], total: int, options: dict[str, Any]) -> None:
        write_puzzles(file, held)  # A folder that can't be written to should fail at once.
        quota = mining.Quota(total, held, options["least"])
        most = DEALS_A_PUZZLE * (total + len(Theme) * quota.least)
        # A seed that has been used before would deal the same hands again.
        seed = options["seed"] + SEEDS_APART * len(held)
        found = mining.mine(PRESETS[options["rules"]], quota, seed, options["effort"], most)
        for puzzle in tqdm(found, disable=self.quiet or None):
            held.append(puzzle)
            if len(held) % SAVE_EVERY == 0:
                write_puzzles(file, held)
        write_puzzles(file, held)
        self._describe(file, held, quota)
        if quota.wanted:
            lacking = listed(sorted(quota.short)) or f"{total} puzzles"
            raise CommandError(f"{most} deals weren't enough for {lacking}.")

    def _check(self, file: Path, options: dict[str, Any]) -> None:
        puzzles = [move for each in read_puzzles(file) for move in (each, *each.then)]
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

    def _describe(self, file: Path, held: list[Entry], quota: mining.Quota) -> None:
        live = _live(held)
        self.stdout.write(f"{file}: {count(len(live), 'puzzle')}, {len(held) - len(live)} retired.")
        self.stdout.write(", ".join(f"{name} {size}" for name, size in quota.sizes.most_common()))
        if len(live) > 1:
            marks = quantiles((puzzle.rating for puzzle in live), n=10)
            self.stdout.write(f"Ratings, by tenths: {' '.join(f'{m:.0f}' for m in marks)}.")


def _live(held: list[Entry]) -> list[Offered]:
    return [entry for entry in held if not isinstance(entry, Retired)]
