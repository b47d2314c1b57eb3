"""Practice tables over real WebSockets, against a server that this starts on loopback.

python -m benchmarks.load [--tables 100] [--seconds 60] [--pace normal]
"""

import argparse
import asyncio
import json
import random
import re
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.error import HTTPError

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.servers import Server
from tests.visitors import Visitor, answer

MOST_TABLES, MOST_SECONDS = 2000, 600
ARRIVALS_A_SECOND = 20
#: A client's mean seconds for a move, at each pace of the bots.
THINKING = {"normal": 0.7, "fast": 0.15}


@dataclass
class Tally:
    start: float  #: moves before this, while players arrive, are kept apart
    end: float
    waits: list[float] = field(default_factory=list)
    arrival_waits: list[float] = field(default_factory=list)
    refusals: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    acknowledged: dict[tuple[str, int], str] = field(default_factory=dict)
    actions: int = 0
    seated: int = 0


async def player(server: Server, tally: Tally, delay: float, pace: str) -> None:
    await asyncio.sleep(delay)
    visitor, asked = Visitor(), []

    def ask_for_a_table() -> str:
        visitor.get(server, "/play/")
        asked.append(time.monotonic())
        levels = {"partner": "expert", "opponents": "expert", "target": 10_000}
        return str(visitor.post(server, "/play/practice/", **levels))

    try:
        path = await asyncio.to_thread(ask_for_a_table)
        tally.seated += 1
        with suppress(TimeoutError):
            async with asyncio.timeout(tally.end - time.monotonic()):
                await play(visitor, server, path, tally, pace)
    except HTTPError as reply:
        if reply.status == 503 and b"Your games are safe" in reply.read():
            tally.refusals.append(time.monotonic() - asked[0])
        else:
            tally.errors[str(reply)] += 1
    except (OSError, WebSocketException) as error:
        tally.errors[repr(error)] += 1


async def play(visitor: Visitor, server: Server, path: str, tally: Tally, pace: str) -> None:
    """Move about as often as a bot does, and time each move until its update arrives."""
    seq, sent, message = 0, 0.0, None
    async with connect(**visitor.socket(server, path)) as socket:
        await socket.send(json.dumps({"action": "options", "pace": pace}))
        async for text in socket:
            frame, now = json.loads(text), time.monotonic()
            if "error" in frame:
                tally.errors[frame["error"]] += 1
            if frame.get("seq", 0) <= seq:
                continue
            tally.actions += frame["seq"] - seq if now >= tally.start else 0
            seq = frame["seq"]
            if message and "move" in message:
                (tally.waits if sent >= tally.start else tally.arrival_waits).append(now - sent)
                tally.acknowledged[path.split("/")[2], message["seq"] + 1] = message["move"]
            if message := answer(frame):
                await asyncio.sleep(THINKING[pace] * random.uniform(0.5, 1.5))
                sent = time.monotonic()
                await socket.send(json.dumps(message))


async def crowd(server: Server, tables: int, seconds: int, pace: str) -> Tally:
    start = time.monotonic() + tables / ARRIVALS_A_SECOND + 2
    tally = Tally(start, start + seconds)
    delays = (index / ARRIVALS_A_SECOND for index in range(tables))
    await asyncio.gather(*(player(server, tally, delay, pace) for delay in delays))
    return tally


async def echo_waits(clients: int, seconds: int) -> list[float]:
    """As many clients, each sending one message a second to a consumer that does nothing."""
    command = [sys.executable, "-m", "daphne", "-b", "127.0.0.1", "-p", "0", "--access-log"]
    with tempfile.NamedTemporaryFile("w+") as log:
        daphne = subprocess.Popen([*command, log.name, "benchmarks.echo:application"], stderr=log)
        waits: list[float] = []

        async def client(port: str) -> None:
            async with connect(f"ws://127.0.0.1:{port}/", proxy=None) as socket:
                for _ in range(seconds):
                    await asyncio.sleep(random.uniform(0.5, 1.5))
                    sent = time.monotonic()
                    await socket.send("{}")
                    await socket.recv()
                    waits.append(time.monotonic() - sent)

        try:
            async with asyncio.timeout(2 * seconds + 60):
                while not (found := re.search(r"address [\d.]+:(\d+)", Path(log.name).read_text())):
                    await asyncio.sleep(0.1)
                await asyncio.gather(*(client(found[1]) for _ in range(clients)))
        finally:
            daphne.kill()
            daphne.wait()
    return waits


def report(server: Server, tally: Tally, seconds: int, echo: Sequence[float]) -> bool:
    """Print the figures, and say whether the run was free of errors and losses."""
    with closing(sqlite3.connect(server.data_dir / "spades.sqlite3")) as database:
        rows = database.execute(
            "SELECT t.key, m.seq, m.data ->> 'move', m.bot_effort "
            "FROM play_move m JOIN play_table t ON t.id = m.table_id"
        ).fetchall()
    stored = {(key, seq): str(move) for key, seq, move, _ in rows}
    lost = sum(stored.get(at) != move for at, move in tally.acknowledged.items())
    efforts = Counter(effort for *_, effort in rows if effort is not None)
    rate = tally.actions / seconds
    print(f"Tables seated: {tally.seated}; {rate:.0f} actions a second, bots included")
    print(f"Move to update: {spread(tally.waits)}")
    print(f"The same while players arrive: {spread(tally.arrival_waits)}")
    print(
        f"Bare echo: {spread(echo)}; p95 ratio {centile(tally.waits, 95) / centile(echo, 95):.1f}"
    )
    if tally.refusals:
        print(f"Refused politely: {spread(tally.refusals)}")
    shares = (f"{n / efforts.total():.1%} at {e:g}" for e, n in sorted(efforts.items())[::-1])
    print(f"Bots' effort: {', '.join(shares)}")
    print(f"Acknowledged moves lost by killing the server: {lost} of {len(tally.acknowledged)}")
    print(f"Errors: {dict(tally.errors) or 'none'}; tracebacks: {server.output.count('Traceback')}")
    if "Traceback" in server.output:
        print(server.output[-4000:])
    return not (lost or tally.errors or "Traceback" in server.output)


def centile(seconds: Sequence[float], which: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[which - 1]


def spread(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few to say"
    parts = (f"p{which} {centile(seconds, which):.1f} ms" for which in (50, 95, 99))
    return f"{', '.join(parts)} (n = {len(seconds)})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--pace", choices=THINKING, default="normal")
    options = parser.parse_args()
    if not (1 <= options.tables <= MOST_TABLES and 10 <= options.seconds <= MOST_SECONDS):
        parser.error(f"--tables is 1 to {MOST_TABLES}, and --seconds 10 to {MOST_SECONDS}")
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            tally = asyncio.run(crowd(server, options.tables, options.seconds, options.pace))
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"Server: {usage.ru_maxrss / 1024:.0f} MB at most")
        echo = asyncio.run(echo_waits(tally.seated, 10))
        return 0 if report(server, tally, options.seconds, echo) else 1


if __name__ == "__main__":
    sys.exit(main())
