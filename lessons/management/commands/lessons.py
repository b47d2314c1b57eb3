import json
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from lessons import publishing, shipping, transfer
from lessons.core import report
from lessons.core.errors import LessonError
from lessons.core.files import file_bytes
from lessons.models import Lesson


class Command(BaseCommand):
    help = "List, check, export, import or load lessons. See docs/lesson-format.md."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        listing = actions.add_parser("list", help="list the published lessons")
        listing.add_argument("--json", action="store_true")
        check = actions.add_parser("check", help="check these files, or every lesson and hand")
        check.add_argument("files", nargs="*", type=Path, metavar="FILE")
        report.add_arguments(check)
        export = actions.add_parser("export", help="write each published lesson to a file")
        export.add_argument("folder", type=Path, metavar="DIR")
        importing = actions.add_parser("import", help="publish these files: all of them, or none")
        importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
        load = actions.add_parser("load", help="add and upgrade the shipped lessons")
        load.add_argument("-v", "--verbosity", type=int, default=SUPPRESS)

    def handle(self, *args: str, action: str, **options: Any) -> None:
        try:
            getattr(self, f"_{action}")(options)
        except LessonError as error:
            raise CommandError(f"Nothing was changed.\n{error}") from None

    def _list(self, options: dict[str, Any]) -> None:
        rows = [
            {
                "slug": lesson.slug,
                "title": lesson.live.title,
                "course": lesson.course.slug,
                "url": lesson.get_absolute_url(),
                "steps": lesson.live.step_count,
                "interactive_steps": lesson.live.interactive_steps,
            }
            for lesson in Lesson.objects.published()
            if lesson.live
        ]
        if options["json"]:
            self.stdout.write(json.dumps(rows, indent=2))
            return
        for row in rows:
            self.stdout.write("{course:16} {slug:24} {steps:2} steps  {title}".format(**row))

    def _check(self, options: dict[str, Any]) -> None:
        sources: list[report.Source] = [(str(path), path) for path in _files(options["files"])]
        if not options["files"]:
            published = [*Lesson.objects.published(), *Lesson.objects.hands()]
            sources = [(f"{each.slug}.yaml", publishing.live_spec(each)) for each in published]
        if not sources:
            raise CommandError("No lesson is published. Run `spades lessons load` first.")
        flags = {name: options[name] for name in ("strict", "explain", "step")}
        if failed := report.report(sources, self.stdout.write, **flags):
            raise CommandError(f"{failed} of {len(sources)} lessons failed.")

    def _export(self, options: dict[str, Any]) -> None:
        try:
            written = transfer.export_all(options["folder"])
        except OSError as error:
            raise CommandError(f"{error.filename} can't be written: {error.strerror}.") from None
        self.stdout.write(f"Wrote {len(written)} lessons to {options['folder']}.")
        for lesson in filter(publishing.has_unpublished_changes, transfer.exported().values()):
            self.stdout.write(f"{lesson.slug}: its draft has changes that were left out.")

    def _import(self, options: dict[str, Any]) -> None:
        files = ((str(path), file_bytes(path)) for path in _files(options["files"]))
        for lesson, outcome in transfer.import_files(files):
            archived = ", and archived" if lesson.archived else ""
            self.stdout.write(f"{lesson.slug}: {outcome}{archived}")

    def _load(self, options: dict[str, Any]) -> None:
        for slug, outcome in (shipping.load() | shipping.load_hands()).items():
            if options["verbosity"]:
                self.stdout.write(f"{slug}: {outcome}")


def _files(paths: list[Path]) -> Iterator[Path]:
    """A folder stands for the lesson files in it, and the hands that an export puts below it."""
    for path in paths:
        patterns = ("*.yaml", "*.yml", "hands/*.yaml") if path.is_dir() else ()
        inside = sorted(file for pattern in patterns for file in path.glob(pattern))
        yield from inside or [path]
