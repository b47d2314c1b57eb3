"""The `spades` command: `engine` and `arena` need no database; the rest are Django's."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

WITHOUT_DJANGO = {"engine": "engine.cli", "arena": "engine.ai.arena"}
#: These work before the first `spades serve`, and straight after an upgrade.
PREPARE_FIRST = ("createsuperuser", "changepassword", "lessons", "teachers", "clear_guests")
USAGE = """\
usage: spades COMMAND [options]

  serve            run the site
  createsuperuser  make an account for the admin
  lessons          list, check, export and import lessons
  teachers         say which accounts may teach classes
  engine           answer JSON requests on standard input
  arena            play matches between bot levels
  puzzles          mine and check puzzles
  backup           copy the database to a folder
  clear_guests     delete abandoned guest data

`spades COMMAND --help` gives a command's options, and `spades help` lists Django's commands."""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # On Windows, a pipe's own encoding has no suits.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if not arguments or arguments[0] in ("-h", "--help"):
        print(USAGE)
        return 0
    if arguments[0] in WITHOUT_DJANGO:
        return int(import_module(WITHOUT_DJANGO[arguments[0]]).main(arguments[1:]) or 0)
    return _run_with_django(arguments)


def _run_with_django(arguments: Sequence[str]) -> int:
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
    try:
        # Django would hide a bad setting behind "Unknown command".
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
        if _needs_a_ready_database(arguments):
            django.setup()
            import_module("spades_site.prepare").prepare_if_new()
        execute_from_command_line(["spades", *arguments])
    except ImproperlyConfigured as error:
        print(f"spades: {error}", file=sys.stderr)
        return 1
    return 0


def _needs_a_ready_database(arguments: Sequence[str]) -> bool:
    asks_for_help = bool({"-h", "--help"} & set(arguments))
    return arguments[0] in PREPARE_FIRST and not asks_for_help
