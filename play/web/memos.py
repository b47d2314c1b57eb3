"""Short-lived notes that every server process sees, each changed under a lock.

Django's caches have no lock. A lone process keeps its notes in memory, which spares SQLite a
write to disk for each. Processes that share a database keep them there.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from play.web.models import Memo

Note = dict[str, Any]


class Memos:
    """Notes of one kind. Each is forgotten `seconds` after it was last opened."""

    def __init__(self, kind: str, seconds: int, most_in_memory: int, shared: bool = True) -> None:
        self.kind, self.life, self.shared = kind, timedelta(seconds=seconds), shared
        self._most_in_memory = most_in_memory
        self._notes: OrderedDict[str, tuple[datetime, Note]] = OrderedDict()  # oldest first
        self._lock = threading.Lock()

    def open(self, key: str) -> AbstractContextManager[Note]:
        """Lock the key's note, a dict of JSON values, for a short block that may change it."""
        if self.shared and settings.SHARED_SERVICES:
            return self._in_database(key)
        return self._in_memory(key)

    def reset(self) -> None:
        """Forget the notes in this process's memory."""
        with self._lock:
            self._notes.clear()

    @contextmanager
    def _in_memory(self, key: str) -> Iterator[Note]:
        with self._lock:
            now, notes = timezone.now(), self._notes
            while notes and next(iter(notes.values()))[0] <= now:
                notes.popitem(last=False)
            _, note = notes.pop(key, (now, {}))
            notes[key] = (now + self.life, note)
            if len(notes) > self._most_in_memory:
                notes.popitem(last=False)
            yield note

    @contextmanager
    def _in_database(self, key: str) -> Iterator[Note]:
        # Keys are addresses and cookies, which the database has no need to know.
        digest = salted_hmac(self.kind, key, algorithm="sha256").hexdigest()
        now, locked = timezone.now(), Memo.objects.select_for_update()
        with transaction.atomic():
            memo, is_new = locked.get_or_create(key=digest, defaults={"expires_at": now})
            note: Note = memo.value if memo.expires_at > now else {}
            yield note
            locked.filter(key=digest).update(value=note, expires_at=now + self.life)
            if is_new:
                expired = Memo.objects.select_for_update(skip_locked=True).filter(
                    expires_at__lt=now
                )
                Memo.objects.filter(key__in=expired.values("key")).delete()
