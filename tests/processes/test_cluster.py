"""One table across two server processes that share PostgreSQL and Redis."""

import json
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psycopg
from redis import Redis
from websockets.sync.client import connect

from tests.processes.conftest import program
from tests.servers import Server
from tests.visitors import Visitor, answer


class Seat:
    def __init__(self, socket):
        self.socket = socket
        self.frame, self.answered, self.acknowledged = {"seq": -1}, None, {}

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def attend(self):
        """Read what has come, and move if it is this seat's turn."""
        with suppress(TimeoutError):
            while True:
                frame = json.loads(self.socket.recv(timeout=0.02))
                assert "error" not in frame
                if frame:
                    self.frame = frame
        if self.answered and self.frame["seq"] > self.answered["seq"]:
            self.acknowledged[self.answered["seq"] + 1] = self.answered["move"]
            self.answered = None
        if not self.answered and (message := answer(self.frame)):
            self.answered = message
            self.send(**message)


def play_to(seq, *seats):
    deadline = time.monotonic() + 120
    while any(seat.frame["seq"] < seq for seat in seats):
        assert time.monotonic() < deadline, [seat.frame["seq"] for seat in seats]
        for seat in seats:
            seat.attend()


def listeners(redis):
    with Redis.from_url(redis.url) as client:
        return sum(count for _, count in client.pubsub_numsub("asgi__group__tables"))


def test_a_table_outlives_a_process_and_redis(tmp_path, postgresql, database_server, redis):
    shared = {"DATABASE_URL": postgresql, "REDIS_URL": redis.url, "SECRET_KEY": "test" * 15}
    with ExitStack() as running:
        one, two = (running.enter_context(Server(tmp_path / n, **shared)) for n in ("1", "2"))
        host, friend = Visitor(), Visitor()
        path = host.post(one, "/play/private/")
        code = re.search(r"data-code>(\w+)", host.get(one, path))[1]
        assert friend.post(two, f"/play/join/{code}/", seat=1) == path

        def sit(visitor, server):
            return Seat(running.enter_context(connect(**visitor.socket(server, path))))

        first, second = sit(host, one), sit(friend, two)
        first.send(action="options", pace="fast")
        first.send(action="start")
        play_to(10, first, second)
        assert listeners(redis) == 2

        redis.kill()
        play_to(15, first, second)
        redis.start()
        deadline = time.monotonic() + 60
        while listeners(redis) < 2:
            assert time.monotonic() < deadline, "A process never listened to Redis again."
            time.sleep(0.1)

        two.kill()
        moved = sit(friend, one)
        play_to(28, first, moved)

        dump = "print(json.dumps([[m.seq, m.data] for m in Move.objects.all()]))"
        log = dict(json.loads(one.shell(f"import json; from play.models import Move; {dump}")))
        acknowledged = first.acknowledged | second.acknowledged | moved.acknowledged
        assert len(acknowledged) >= 10
        assert {seq: str(log[seq]["move"]) for seq in acknowledged} == acknowledged
        assert list(log) == list(range(1, len(log) + 1))
        for page in ("/learn/", "/learn/the-trick/", "/puzzles/", "/progress/", "/rules/"):
            assert "</html>" in host.get(one, page)
        assert set(re.findall(r" ERROR (\w+)", one.output)) <= {"channels_redis"}, one.output
        # A batch of moves that fails is stored another way, so only PostgreSQL would tell.
        failures = Path(database_server.folder, "log").read_text()
        assert not re.search("(UPDATE|INTO) play_", failures), failures


def test_a_dump_taken_during_play_restores_the_game_to_its_guest(tmp_path, postgresql, redis):
    def run(name, *arguments):
        subprocess.run([program(name), *arguments], cwd=tmp_path, check=True)

    shared, visitor = {"REDIS_URL": redis.url, "SECRET_KEY": "test" * 15}, Visitor()
    with Server(tmp_path / "old", DATABASE_URL=postgresql, **shared) as old:
        path = visitor.post(old, "/play/practice/")
        with connect(**visitor.socket(old, path)) as socket:
            socket.send(json.dumps(answer(json.loads(socket.recv(60)))))
            assert json.loads(socket.recv(60))["seq"] == 2
            run("pg_dump", "--format=custom", "--file=spades.dump", postgresql)
    copy = postgresql.rsplit("/", 1)[0] + "/copy"
    run("createdb", f"--maintenance-db={postgresql}", "copy")
    run("pg_restore", f"--dbname={copy}", "spades.dump")
    with Server(tmp_path / "new", DATABASE_URL=copy, **shared) as new:
        assert "You bid 2." in visitor.get(new, path)


def fill_the_pool(server, url, connections):
    """Hold up this many requests at once, so that the server opens a connection for each."""
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor(connections) as visitors, psycopg.connect(url) as database:
        database.execute("LOCK TABLE lessons_lesson")
        for _ in range(connections):
            visitors.submit(Visitor().get, server, "/learn/")
        deadline = time.monotonic() + 60
        while database.execute(waiting).fetchone()[0] < connections:
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_the_first_page_after_postgresql_restarts_is_served(tmp_path, database_server):
    with Server(tmp_path, DATABASE_URL=database_server.url) as server:
        fill_the_pool(server, database_server.url, 12)
        database_server.stop()
        database_server.start()
        assert "</html>" in Visitor().get(server, "/learn/")
        assert Visitor().get(server, "/healthz") == "ok\n"
