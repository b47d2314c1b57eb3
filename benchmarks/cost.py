"""The CPU time of an arrival and of an action, on seeded deals.

python -m benchmarks.cost [--tables 30]

It calls the ASGI application in this process, so the network and Daphne aren't counted. Bots play
at effort 0 with no pause. `benchmarks.load` has the latency, over real sockets.
On a busy machine even CPU time can double, so compare only runs that were made in turn.
"""

import argparse
import asyncio
import gc
import os
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.cookies import SimpleCookie
from typing import Any
from unittest.mock import patch
from urllib.parse import urlencode

import django
from channels.testing import HttpCommunicator, WebsocketCommunicator

from engine import ai
from engine.round import shuffled_hands
from tests.visitors import answer

PATIENCE = 120
SECONDS: defaultdict[str, float] = defaultdict(float)


@contextmanager
def timed(step: str) -> Iterator[None]:
    began = time.process_time()
    yield
    SECONDS[step] += time.process_time() - began


class Visitor:
    def __init__(self, application: Any) -> None:
        self.application, self.cookies = application, SimpleCookie()

    def _headers(self) -> list[tuple[bytes, bytes]]:
        headers = {
            "host": "localhost",
            "origin": "http://localhost",
            "accept-encoding": "gzip",
            "content-type": "application/x-www-form-urlencoded",
            "cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
        }
        return [(name.encode(), value.encode()) for name, value in headers.items()]

    async def _ask(self, method: str, path: str, body: str = "") -> str:
        """Where the answer redirects to, if anywhere."""
        request = HttpCommunicator(self.application, method, path, body.encode(), self._headers())
        reply = await request.get_response(PATIENCE)
        await request.wait(PATIENCE)
        assert reply["status"] < 400, reply
        for name, value in reply["headers"]:
            if name == b"Set-Cookie":
                self.cookies.load(value.decode())
        return str(dict(reply["headers"]).get(b"Location", b"").decode())

    async def arrive(self) -> None:
        with timed("The Play page"):
            await self._ask("GET", "/play/")
        form = {"csrfmiddlewaretoken": self.cookies["csrftoken"].value, "opponents": "expert"}
        with timed("Starting a game"):
            path = await self._ask("POST", "/play/practice/", urlencode(form))
        with timed("The table's page"):
            await self._ask("GET", path)
        with timed("Its socket"):
            self.line = WebsocketCommunicator(self.application, f"{path}socket/", self._headers())
            await self.line.connect(PATIENCE)
            self.frame = await self.line.receive_json_from(PATIENCE)

    async def play_a_hand(self) -> int:
        """Return how many actions it took."""
        frame, seq = self.frame, 0
        while 'data-phase="scored"' not in frame.get("html", ""):
            assert "error" not in frame, frame["error"]
            if frame.get("seq", 0) > seq:
                seq = frame["seq"]
                if message := answer(frame):
                    await self.line.send_json_to(message)
            frame = await self.line.receive_json_from(PATIENCE)
        await self.line.disconnect(timeout=PATIENCE)
        return int(frame["seq"] - self.frame["seq"])


async def measure(application: Any, tables: int) -> int:
    """Fill `SECONDS` afresh, and return the number of actions."""
    SECONDS.clear()
    visitors = [Visitor(application) for _ in range(tables)]
    for visitor in visitors:
        await visitor.arrive()
    with timed("actions"):
        return sum(await asyncio.gather(*(visitor.play_a_hand() for visitor in visitors)))


async def run(tables: int) -> None:
    from spades_site.asgi import application

    await measure(application, 3)  # To fill the caches that any running server has full.
    gc.freeze()
    actions = await measure(application, tables)
    print(f"An action, with its frame: {1000 * SECONDS.pop('actions') / actions:.2f} ms")
    print(f"An arrival: {1000 * sum(SECONDS.values()) / tables:.1f} ms")
    for step, seconds in SECONDS.items():
        print(f"  {step}: {1000 * seconds / tables:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=30, choices=range(1, 301), metavar="1-300")
    tables = parser.parse_args().tables
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SPADES_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="spades_site.settings")
        django.setup()
        from spades_site.management.commands.serve import tune_interpreter
        from spades_site.prepare import prepare

        prepare()
        tune_interpreter()
        ai.warm_up()
        seeded = partial(shuffled_hands, rng=random.Random(0))
        with (
            patch("play.tables.seating.shuffled_hands", seeded),
            patch.dict("play.live.schedule.PAUSES", normal=(0, 0)),
            patch("play.web.thinking.EFFORTS", ()),
        ):
            asyncio.run(run(tables))


if __name__ == "__main__":
    main()
