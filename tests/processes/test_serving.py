"""`spades serve` on the embedded defaults, as a real process."""

import json
import re
import resource
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from play.web.limits import LONGEST_FRAME
from spades_site.body_limit import LARGEST_BODY
from tests.servers import Server
from tests.visitors import Visitor, answer

FEW_FILES = 256


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Started, as on macOS, with a low soft limit on open files."""
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (FEW_FILES, usual[1]))
    try:
        running = Server(tmp_path_factory.mktemp("site")).start()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
    yield running
    running.kill()


def test_a_second_process_on_the_same_data_is_refused_with_the_reason(server):
    done = server.run("serve", "--port", "0", check=False)
    assert done.returncode == 1
    assert "set both DATABASE_URL (PostgreSQL) and REDIS_URL" in done.stderr


def test_a_releases_static_files_may_be_kept_for_good_and_others_may_not(server):
    visitor = Visitor()
    versioned = re.search(r"/static/\w+/site/site.css", visitor.get(server, "/play/"))[0]
    for path, for_good in ((versioned, True), ("/static/site/site.css", False)):
        with visitor.open(server, path) as reply:
            assert ("immutable" in reply.headers["Cache-Control"]) == for_good
            assert reply.headers["X-Content-Type-Options"] == "nosniff"


def test_a_huge_message_ends_the_connection_and_the_game_goes_on(server):
    visitor = Visitor()
    path = visitor.post(server, "/play/practice/")
    with connect(**visitor.socket(server, path)) as table:
        table.recv(60)
        table.send("x" * (LONGEST_FRAME + 1))
        with pytest.raises(ConnectionClosed):
            table.recv(60)
    assert 'data-seq="1"' in visitor.get(server, path)


def test_a_backup_taken_during_play_restores_the_game_to_its_guest(server, tmp_path):
    visitor = Visitor()
    path = visitor.post(server, "/play/practice/")
    with connect(**visitor.socket(server, path)) as table:
        table.send(json.dumps(answer(json.loads(table.recv(60)))))
        assert json.loads(table.recv(60))["seq"] == 2
        server.run("backup", str(tmp_path / "copy"))
    assert "isn't empty" in server.run("backup", str(tmp_path / "copy"), check=False).stderr
    with Server(tmp_path / "copy") as restored:
        assert "You bid 2." in visitor.get(restored, path)


def upload(server, head, pieces=()):
    """Send the start of an upload that never ends, and return the reply's status and text."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(b"POST /play/practice/ HTTP/1.1\r\nHost: 127.0.0.1\r\n%s\r\n\r\n" % head)
        for piece in pieces:
            connection.sendall(piece)
        reply = HTTPResponse(connection)
        reply.begin()
        return reply.status, reply.read().decode()


MEGABYTE_CHUNK = b"100000\r\n%s\r\n" % bytes(0x100000)


@pytest.mark.parametrize(
    ("head", "pieces"),
    [
        (b"Content-Length: %d" % (LARGEST_BODY + 1), []),
        (b"Content-Length: 150000000\r\nExpect: 100-continue", []),
        (b"Transfer-Encoding: chunked", [MEGABYTE_CHUNK] * 11),
    ],
    ids=["declared", "expecting", "chunked"],
)
def test_an_oversized_body_is_refused_before_it_ends(server, head, pieces):
    status, text = upload(server, head, pieces)
    assert status == 413
    assert "The limit is 10 MB" in text


@pytest.mark.parametrize(("size", "status"), [(LARGEST_BODY, 403), (3 * LARGEST_BODY, 413)])
def test_a_client_that_sends_everything_before_reading_gets_its_answer(server, size, status):
    # At the limit it reaches Django, which misses the CSRF token.
    assert upload(server, b"Content-Length: %d" % size, [bytes(size)])[0] == status
    assert Visitor().get(server, "/healthz") == "ok\n"


def test_more_visitors_connect_than_the_starting_limit_on_open_files(server):
    with ExitStack() as visitors:
        for _ in range(FEW_FILES + 50):
            visitors.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
        assert Visitor().get(server, "/healthz") == "ok\n"
