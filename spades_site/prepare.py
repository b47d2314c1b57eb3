"""Bring the database up to this release: migrations, then the shipped content."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

_ADVISORY_LOCK = 0x5FADE5
LOADERS = (("lessons", "load"), ("load_glossary",), ("load_reference",))


def prepare() -> None:
    """Safe to repeat: the loaders leave alone whatever a teacher has edited."""
    with _one_process_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)
        for loader in LOADERS:
            call_command(*loader, verbosity=0)


def prepare_if_new() -> None:
    if not MigrationRecorder(connection).has_table():
        prepare()


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
