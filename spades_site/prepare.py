"""Bring the database up to this release: migrations, then the shipped content."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from spades_site.health import disk_fault

_ADVISORY_LOCK = 0x5FADE5
LOADERS = (("lessons", "load"), ("load_glossary",), ("load_reference",))


@contextmanager
def _naming_the_cause() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        # On a full disk, SQLite may say no more than "disk I/O error".
        cause = disk_fault() or str(error)
        raise ImproperlyConfigured(
            f"The database {connection.settings_dict['NAME']} can't be used, and wasn't changed. "
            + cause
        ) from error


@_naming_the_cause()
def prepare() -> None:
    """Do all of it, or after a kill or a failure none. Safe to repeat: edited content stays."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":  # SQLite's own lock keeps other processes waiting.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
        # `fake_initial` mends a first start that was killed under an earlier release.
        call_command("migrate", interactive=False, fake_initial=True, verbosity=0)
        for loader in LOADERS:
            call_command(*loader, verbosity=0)


@_naming_the_cause()
def prepare_if_new() -> None:
    """Prepare a database that is empty, or older than this release."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        prepare()
