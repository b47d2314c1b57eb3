"""Whether this server can run games: for /healthz, and for the operator's log."""

import logging
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from engine import ai

logger = logging.getLogger(__name__)

#: A disk that can't take this many bytes counts as full. A move writes about 20 KB.
ROOM_NEEDED = 1024 * 1024


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    found = faults()
    return HttpResponse("\n".join(found or ["ok"]) + "\n", "text/plain", 503 if found else 200)


def faults() -> list[str]:
    """A sentence for each thing that stops games. Not Redis: tables go on without it."""
    return [fault for fault in (disk_fault(), _database_fault(), ai.fault()) if fault]


def disk_fault() -> str | None:
    """Why SQLite's folder can't be written to, if it can't. A real write sees quotas too."""
    if connection.vendor != "sqlite":
        return None
    try:
        with tempfile.TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as probe:
            probe.write(bytes(ROOM_NEEDED))
    except OSError as error:
        return f"The database's disk is full or can't be written to ({error.strerror})."
    return None


def _database_fault() -> str | None:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return "The database is unreachable."
    return None


class Watch:
    """Logs each fault once when it begins, and once when it ends."""

    def __init__(self) -> None:
        self.known: list[str] = []

    def look(self) -> None:
        found = faults()
        for fault in found:
            if fault not in self.known:
                logger.error("%s Games can't go on until this is mended.", fault)
        for fault in self.known:
            if fault not in found:
                logger.warning("No longer so: %s", fault)
        self.known = found


def keep_watch() -> None:
    """Start the background checks, which run until the process ends."""
    _repeat(Watch().look, seconds=15)
    if pool := getattr(connection, "pool", None):
        # After PostgreSQL restarts, a request would find the pool's dead connections one at a
        # time, and wait twice as long after each.
        _repeat(pool.check, seconds=2)


def _repeat(work: Callable[[], None], seconds: float) -> None:
    def run() -> None:
        while True:
            time.sleep(seconds)
            work()
            connection.close()

    threading.Thread(target=run, name="health", daemon=True).start()
