"""PostgreSQL and Redis, started on loopback for the tests that need them."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (debian and str(debian[-1]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} isn't installed.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Redis:
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", folder]
        self.command = [program("redis-server"), *options]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        raise RuntimeError("Redis didn't start.")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def redis(tmp_path):
    server = Redis(tmp_path)
    server.start()
    yield server
    server.kill()


class PostgreSQL:
    def __init__(self, folder):
        self.folder, port = folder, free_port()
        self.url = f"postgres://spades@127.0.0.1:{port}/postgres"
        self.options = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        # It won't run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-U", "spades", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        self._run("pg_ctl", "-o", self.options, "-l", "log", "-w", "start")

    def stop(self):
        self._run("pg_ctl", "-m", "fast", "stop")

    def _run(self, name, *arguments):
        command = [program(name), "-D", "data", *arguments]
        subprocess.run(
            command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )


@pytest.fixture
def database_server():
    # Not `tmp_path`, which PostgreSQL's own user can't enter.
    with tempfile.TemporaryDirectory() as folder:
        server = PostgreSQL(folder)
        server.start()
        yield server
        server.stop()


@pytest.fixture
def postgresql(database_server):
    """The URL of an empty database."""
    return database_server.url
