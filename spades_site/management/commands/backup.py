import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection


class Command(BaseCommand):
    help = "Copy the database and secret key into a new folder. Safe while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="to restore, use it as SPADES_DATA_DIR")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. For PostgreSQL use pg_dump.")
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database at {source}. Check SPADES_DATA_DIR.")
        try:
            if folder.exists() and any(folder.iterdir()):
                raise CommandError(f"{folder} isn't empty. Name a new folder.")
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Under another name until it is whole, so that half a backup can't pass for one.
            partial = folder / "partial"
            with (
                closing(sqlite3.connect(source)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
            # Guests are known by sessions that this key signs.
            if (key := settings.DATA_DIR / "secret_key").exists():
                # Not `shutil.copy`, whose chmod fails on a memory stick's file system.
                (folder / key.name).touch(mode=0o600)
                shutil.copyfile(key, folder / key.name)
            partial.rename(folder / "spades.sqlite3")
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup to {folder} failed: {error}") from None
        self.stdout.write(f"Backed up to {folder}")
