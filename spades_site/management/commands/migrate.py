from typing import Any

from django.core.management.commands import migrate
from django.db import connection, transaction


class Command(migrate.Command):
    """Django's `migrate`, as one transaction.

    Django commits a migration's tables and only then notes that it ran, so a kill between the two
    would leave a database that can never be migrated.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        # SQLite alters tables only with foreign keys off, and can't turn them off in a transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()  # It won't alter a table that has checks pending.
        super().migration_progress_callback(action, *args, **kwargs)
