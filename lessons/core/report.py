"""The checker's command line, which needs no database: `python -m lessons.core FILE...`."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from engine.round import Round
from lessons.core import checker, films
from lessons.core.errors import LessonError
from lessons.core.facts import shown_facts
from lessons.core.files import read_path
from lessons.core.layouts import layouts_of
from lessons.core.questions import question
from lessons.core.runner import Run
from lessons.core.schema import Ask, LessonSpec, MoveSet, Play, Step, Teaches
from lessons.core.staging import stage
from lessons.core.validator import main_line, step_fault, within_budget
from lessons.core.values import seats_at, spaced

RANDOM_TRIES = 6

Source = tuple[str, LessonSpec | Path]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--explain", action="store_true", help="print each deal and valuation")
    parser.add_argument("--step", metavar="KEY", help="check only the step with this key")


def report(
    sources: Iterable[Source],
    write: Callable[[str], object],
    *,
    strict: bool = False,
    explain: bool = False,
    step: str | None = None,
) -> int:
    """Check each lesson, writing what is found. Returns how many failed."""
    failed = 0
    for name, source in sources:
        try:
            lesson = read_path(source) if isinstance(source, Path) else source
        except LessonError as error:
            write(str(error))
            failed += 1
            continue
        indexes = [i for i, each in enumerate(lesson.steps) if step in (None, each.key)]
        if not indexes:
            write(f"{name}: no step has the key {step}.")
        problems = checker.check(lesson, indexes)
        if explain:
            for index in within_budget(lesson, indexes)[0]:
                write("\n    ".join([f"step {index + 1}", *_details(lesson.step(index))]))
        for problem in problems:
            write(str(replace(problem, file=name)))
        if not indexes or any(strict or not problem.warning for problem in problems):
            failed += 1
        else:
            write(f"{name}: ok, {len(lesson.steps)} steps, {lesson.interactive_steps} doing")
    return failed


def _details(step: Step) -> Iterator[str]:
    yield f"{step.key} ({step.kind})"
    if step_fault(step):
        return
    if not isinstance(step, Play):
        if step.table:
            yield from _position(stage(step.table, step.game_rules).start)
        if "{" in step.text:
            yield shown_facts(step).fill(step.text)
        if isinstance(step, Ask):
            yield f"answer: {question(step).solution}"
        return
    yield from _position(Run.start(step).stage.start)
    for run in main_line(step):
        assert run.decision is not None
        yield f"decision {run.progress.decided + 1}, on the table: {spaced(run.view.trick.cards)}"
        if step.teaches is not Teaches.RULE and run.decision.accept is not MoveSet.LEGAL:
            yield f"  coach: {checker.valuations(run.view)}"
        if run.decision.watch and (film := films.film(run, run.decision.watch[0])):
            assert film.wrong.score is not None
            assert film.right.score is not None
            points = f"{film.wrong.score.points} against {film.right.score.points}"
            yield f"  watch, layout {film.layout}: {spaced(film.moves)}; points {points}"
    if layouts := layouts_of(step):
        for number in range(len(layouts.rounds)):
            yield f"layout {number + 1}: {spaced(layouts.played_out(number))}"
    elif step.goal and (found := checker.route(step)):
        run = checker.after_decisions(step)
        tries = (checker.play_on(run, checker.erratic(n, 1)) for n in range(RANDOM_TRIES))
        wins = sum(moves is not None for moves in tries)
        yield f"goal reached by: {spaced(tuple(found[0]))}; by random play {wins}/{RANDOM_TRIES}"


def _position(state: Round) -> Iterator[str]:
    for seat, name in enumerate(seats_at(state.rules)):
        voids = " ".join(sorted(suit.plural for suit in state.voids[seat]))
        facts = f"bid {state.bids[seat]}, took {state.taken[seat]}"
        yield f"{name:8}{spaced(state.hand(seat))}  ({facts}{voids and ', shown void: '}{voids})"
    if state.tricks:
        yield "earlier: " + " / ".join(spaced(trick.cards) for trick in state.tricks)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m lessons.core", description="Check lessons.")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add_arguments(parser)
    given = parser.parse_args(arguments)
    sources = ((str(path), path) for path in given.files)
    return int(
        bool(report(sources, print, strict=given.strict, explain=given.explain, step=given.step))
    )
