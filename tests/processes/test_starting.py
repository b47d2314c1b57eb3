"""A start that is killed, or that finds the disk full, harms nothing."""

import resource
import signal
import subprocess

import pytest

from tests.hands.players import FILES as HANDS
from tests.lessons.learners import SHIPPED
from tests.servers import ROOT, SPADES, Server
from tests.upgrade.folders import contents, opened, unpack

KILLED_START = """
import os, signal
from django.db import connection
from spades_site.prepare import prepare

def kill_at(execute, sql, params, many, context):
    if sql.startswith("INSERT") and os.environ["TABLE"] in sql:
        os.kill(os.getpid(), signal.SIGKILL)
    return execute(sql, params, many, context)

with connection.execute_wrapper(kill_at):
    prepare()
"""


def kill_on_writing(server, table):
    done = server.run("shell", "--command", KILLED_START, check=False, TABLE=table)
    assert done.returncode == -signal.SIGKILL, done.stderr


def test_a_killed_first_start_leaves_nothing_and_the_next_finishes(tmp_path):
    site = Server(tmp_path)
    for table in ("django_migrations", "auth_group_permissions", "reference_page"):
        kill_on_writing(site, table)
        assert contents(tmp_path) == {}
    site.run("lessons", "list")
    stored = contents(tmp_path)
    assert len(stored["lessons_lesson"]) == len(SHIPPED) + len(HANDS)
    assert stored["auth_group_permissions"]
    assert stored["reference_page"]


def test_a_killed_upgrade_changes_nothing_and_the_next_finishes(tmp_path):
    site, before = Server(unpack(tmp_path)), contents(tmp_path)
    kill_on_writing(site, "django_migrations")
    assert contents(tmp_path) == before
    site.run("lessons", "list")
    site.run("migrate", "--check")


def test_a_first_start_that_an_earlier_release_left_half_done_is_finished(tmp_path):
    with opened(unpack(tmp_path)) as database, database:
        database.execute("DELETE FROM django_migrations WHERE app = 'training'")
    assert "the-trick" in Server(tmp_path).run("lessons", "list").stdout


@pytest.mark.parametrize(("room", "cause"), [(0, "secret key can't be kept"), (100_000, "is full")])
def test_a_first_start_with_no_room_says_so(tmp_path, room, cause):
    # Under this limit Python would write its bytecode files cut short.
    site = Server(tmp_path, SECRET_KEY="", PYTHONDONTWRITEBYTECODE="1")
    done = subprocess.run(
        [*SPADES, "serve", "--port", "0"],
        cwd=ROOT,
        env=site.env,
        capture_output=True,
        text=True,
        timeout=120,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode == 1
    assert cause in done.stderr
    assert str(tmp_path) in done.stderr
    assert "Traceback" not in done.stderr
