"""How pages are served beside the live tables, with which they share one interpreter.

Django's own handler starts a thread and a database connection for each request, and crosses to
that thread seven times. It also runs any number at once, so a crowd of them starves the tables.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import connections

from play.web.release import ReleaseFiles
from play.web.turns import Turns

#: How many pages are worked on at once. The second covers the first's waits for the database.
AT_ONCE = 2
#: A page that takes longer than this stops holding up the next.
LONGEST_TURN_SECONDS = 0.25
THREADS_KEPT = 4


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # It is asynchronous only, so among the other middleware it would cost two more crossings.
        self._respond = ReleaseFiles(sync_to_async(self.get_response))
        self._turns = Turns(AT_ONCE, LONGEST_TURN_SECONDS)
        self._idle: list[ThreadPoolExecutor] = []
        self._for_files = ThreadPoolExecutor(1, "files")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].startswith(settings.STATIC_URL):  # Little work, and a page needs twenty.
            async with ThreadSensitiveContext(executor=self._for_files):
                await self.handle(scope, receive, send)
            return
        async with self._turns.take():
            with self._thread() as thread:
                async with ThreadSensitiveContext(executor=thread):
                    await self.handle(scope, receive, send)

    async def get_response_async(self, request: Any) -> Any:
        response = await self._respond(request)
        response.setdefault("X-Content-Type-Options", "nosniff")  # for static files too
        return response

    @contextmanager
    def _thread(self) -> Iterator[ThreadPoolExecutor]:
        """A thread for one request alone: if possible a used one, whose connection is open."""
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "page")
        # If the request is killed, its view may still be running, so the thread isn't kept.
        yield thread
        if len(self._idle) < THREADS_KEPT:
            self._idle.append(thread)
        else:
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)
