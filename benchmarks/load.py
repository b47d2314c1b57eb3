"""Practice tables over real WebSockets, against a server that this starts on loopback.

python -m benchmarks.load [--tables 300] [--seconds 60] [--pace normal] [--sign-ups 30]

It needs Linux, for the server's CPU time and memory.
"""

import argparse
import asyncio
import json
import os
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
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.error import HTTPError

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tests.servers import Server
from tests.visitors import Visitor, answer

MOST_TABLES, MOST_SECONDS = 2000, 600
ARRIVALS_A_SECOND = 20
#: A client's mean seconds for a move, at each pace of the bots.
THINKING = {"normal": 0.7, "fast": 0.15}
STEADY = "With everyone seated"


@dataclass
class Stage:
    """One part of the run, and what happened in it."""

    title: str
    waits: list[float] = field(default_factory=list)
    rows: set[tuple[str, int]] = field(default_factory=set)  #: each action's table key and seq
    frames: int = 0  #: those that showed an action
    seconds: float = 0
    busy: float = 0  #: the server's CPU seconds


@dataclass
class Tally:
    stages: list[Stage] = field(default_factory=list)  #: the last is the one under way
    seatings: list[float] = field(default_factory=list)  #: from arriving to the first frame
    refusals: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    acknowledged: dict[tuple[str, int], str] = field(default_factory=dict)

    @contextmanager
    def stage(self, title: str, server: Server) -> Iterator[None]:
        stage, began, busy = Stage(title), time.monotonic(), cpu_seconds(server)
        self.stages.append(stage)
        yield
        stage.seconds, stage.busy = time.monotonic() - began, cpu_seconds(server) - busy


def cpu_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def player(server: Server, tally: Tally, pace: str, settled: asyncio.Event) -> None:
    """Open the Play page, start a game and play it. `settled` is set once seated or refused."""
    visitor, came = Visitor(), time.monotonic()

    def ask_for_a_table() -> str:
        visitor.get(server, "/play/")
        levels = {"partner": "expert", "opponents": "expert", "target": 10_000}
        return str(visitor.post(server, "/play/practice/", **levels))

    try:
        path = await asyncio.to_thread(ask_for_a_table)
        async with connect(**visitor.socket(server, path)) as socket:
            await socket.recv()
            tally.seatings.append(time.monotonic() - came)
            settled.set()
            await play(socket, path.split("/")[2], tally, pace)
    except HTTPError as reply:
        if reply.status == 503 and b"Your games are safe" in reply.read():
            tally.refusals.append(time.monotonic() - came)
        else:
            tally.errors[str(reply)] += 1
    except (OSError, WebSocketException) as error:
        tally.errors[repr(error)] += 1
    finally:
        settled.set()


async def play(socket: ClientConnection, key: str, tally: Tally, pace: str) -> None:
    """Move about as often as a bot does, and time each move until its update arrives."""
    seq, sent, message, stage = 0, 0.0, None, tally.stages[-1]
    await socket.send(json.dumps({"action": "options", "pace": pace}))  # A frame answers it.
    async for text in socket:
        frame, now = json.loads(text), time.monotonic()
        if "error" in frame:
            tally.errors[frame["error"]] += 1
        if frame.get("seq", 0) <= seq:
            continue
        tally.stages[-1].rows.update((key, each + 1) for each in range(seq, frame["seq"]))
        tally.stages[-1].frames += 1
        seq = frame["seq"]
        if message and "move" in message:
            stage.waits.append(now - sent)
            tally.acknowledged[key, message["seq"] + 1] = message["move"]
        if message := answer(frame):
            await asyncio.sleep(THINKING[pace] * random.uniform(0.5, 1.5))
            sent, stage = time.monotonic(), tally.stages[-1]
            await socket.send(json.dumps(message))


def sign_up(server: Server, number: int) -> None:
    passwords = dict.fromkeys(("password1", "password2"), "ace of spades")
    path = Visitor().post(server, "/accounts/signup/", username=f"pupil{number}", **passwords)
    assert path != "/accounts/signup/", "The sign-up was refused."


async def crowd(server: Server, tables: int, seconds: int, pace: str, sign_ups: int) -> Tally:
    tally, players = Tally(), []
    # Enough threads that a slow server can't slow the arrivals.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(tables + sign_ups))

    async def arrive(count: int) -> None:
        began, settled = time.monotonic(), [asyncio.Event() for _ in range(count)]
        for index, event in enumerate(settled):
            await asyncio.sleep(began + index / ARRIVALS_A_SECOND - time.monotonic())
            players.append(asyncio.create_task(player(server, tally, pace, event)))
        await asyncio.gather(*(event.wait() for event in settled))

    late = tables // 3
    with tally.stage(f"While the first {tables - late} players arrive", server):
        await arrive(tables - late)
    with tally.stage(f"While the last {late} arrive", server):
        await arrive(late)
    with tally.stage(STEADY, server):
        await asyncio.sleep(seconds)
    if sign_ups:
        with tally.stage(f"While {sign_ups} people sign up at once", server):
            await asyncio.gather(*(asyncio.to_thread(sign_up, server, n) for n in range(sign_ups)))
    for task in players:
        task.cancel()
    await asyncio.wait(players)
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


def report(server: Server, tally: Tally, echo: Sequence[float]) -> bool:
    """Print the figures, and say whether the run was free of errors and losses."""
    with closing(sqlite3.connect(server.data_dir / "spades.sqlite3")) as database:
        rows = database.execute(
            "SELECT t.key, m.seq, m.data ->> 'move', m.bot_effort "
            "FROM play_move m JOIN play_table t ON t.id = m.table_id"
        ).fetchall()
    stored = {(key, seq): str(move) for key, seq, move, _ in rows}
    lost = sum(stored.get(at) != move for at, move in tally.acknowledged.items())
    efforts = {(key, seq): effort for key, seq, _, effort in rows if effort is not None}
    print(f"Arriving to seated: {spread(tally.seatings)}")
    if tally.refusals:
        print(f"Refused politely: {spread(tally.refusals)}")
    for stage in tally.stages:
        describe(stage, Counter(efforts[row] for row in stage.rows if row in efforts))
    steady = next(stage for stage in tally.stages if stage.title == STEADY)
    ratio = centile(steady.waits, 95) / centile(echo, 95)
    print(f"Bare echo: {spread(echo)}; a move's p95 is {ratio:.1f} times that")
    print(f"Acknowledged moves lost by killing the server: {lost} of {len(tally.acknowledged)}")
    print(f"Errors: {dict(tally.errors) or 'none'}; tracebacks: {server.output.count('Traceback')}")
    if "Traceback" in server.output:
        print(server.output[-4000:])
    return not (lost or tally.errors or "Traceback" in server.output)


def describe(stage: Stage, efforts: Counter[float]) -> None:
    shares = (f"{n / efforts.total():.1%} at {e:g}" for e, n in sorted(efforts.items())[::-1])
    rate, cores = len(stage.rows) / stage.seconds, stage.busy / stage.seconds
    print(f"{stage.title}: {stage.seconds:.1f} s")
    print(f"  {rate:.0f} actions a second, bots included; the server used {cores:.2f} of a core")
    print(f"  Actions with a frame of their own: {stage.frames / len(stage.rows):.0%}")
    print(f"  Move to update: {spread(stage.waits)}")
    print(f"  Bots' effort: {', '.join(shares)}")


def centile(seconds: Sequence[float], which: int) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[which - 1]


def spread(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few to say"
    parts = (f"p{which} {centile(seconds, which):.1f} ms" for which in (50, 95, 99))
    return f"{', '.join(parts)} (n = {len(seconds)})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--pace", choices=THINKING, default="normal")
    parser.add_argument("--sign-ups", type=int, default=30, choices=range(101), metavar="0-100")
    options = parser.parse_args()
    if not (1 <= options.tables <= MOST_TABLES and 10 <= options.seconds <= MOST_SECONDS):
        parser.error(f"--tables is 1 to {MOST_TABLES}, and --seconds 10 to {MOST_SECONDS}")
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            tally = asyncio.run(crowd(server, **vars(options)))
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(f"Server: {usage.ru_maxrss / 1024:.0f} MB at most")
        echo = asyncio.run(echo_waits(len(tally.seatings), 10))
        return 0 if report(server, tally, echo) else 1


if __name__ == "__main__":
    sys.exit(main())
