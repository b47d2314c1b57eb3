"""A real `spades serve` process on loopback."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SPADES = [sys.executable, "-m", "spades_site"]


class Server:
    def __init__(self, data_dir, **env):
        self.env = {**os.environ, "SPADES_DATA_DIR": str(data_dir), **env}
        self.env.pop("DJANGO_SETTINGS_MODULE", None)
        self.data_dir, self.port, self.process = Path(data_dir), 0, None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self.log.read_text()

    def start(self):
        """Start, or start again on the same port, and wait for the bots."""
        self.data_dir.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".log", dir=self.data_dir)
        self.log = Path(name)
        command = [*SPADES, "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, cwd=ROOT, env=self.env, stdout=handle, stderr=subprocess.STDOUT
        )
        os.close(handle)
        deadline = time.monotonic() + 400
        while self.process.poll() is None and time.monotonic() < deadline:
            found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)
            if found and "bots are ready" in self.output:
                self.port = int(found[1])
                return self
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server didn't start:\n{self.output}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def run(self, *arguments, check=True, **env):
        """Run a `spades` command on this server's data."""
        done = subprocess.run(
            [*SPADES, *arguments],
            cwd=ROOT,
            env={**self.env, **env},
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert not check or done.returncode == 0, done.stdout + done.stderr
        return done

    def shell(self, code):
        """Run Python with Django set up on this server's data, and return what it prints."""
        return self.run("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
