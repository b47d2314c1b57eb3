"""`spades serve` on the embedded defaults, as a real process."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from play.web.limits import LONGEST_FRAME
from tests.servers import Server
from tests.visitors import Visitor, answer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running


def test_a_second_process_on_the_same_data_is_refused_with_the_reason(server):
    done = server.run("serve", "--port", "0", check=False)
    assert done.returncode == 1
    assert "set both DATABASE_URL (PostgreSQL) and REDIS_URL" in done.stderr


def test_a_huge_message_ends_the_connection_and_the_game_goes_on(server):
    visitor = Visitor()
    path = visitor.post(server, "/play/practice/")
    with connect(**visitor.socket(server, path)) as socket:
        socket.recv(60)
        socket.send("x" * (LONGEST_FRAME + 1))
        with pytest.raises(ConnectionClosed):
            socket.recv(60)
    assert 'data-seq="1"' in visitor.get(server, path)


def test_a_backup_taken_during_play_restores_the_game_to_its_guest(server, tmp_path):
    visitor = Visitor()
    path = visitor.post(server, "/play/practice/")
    with connect(**visitor.socket(server, path)) as socket:
        socket.send(json.dumps(answer(json.loads(socket.recv(60)))))
        assert json.loads(socket.recv(60))["seq"] == 2
        server.run("backup", str(tmp_path / "copy"))
    assert "isn't empty" in server.run("backup", str(tmp_path / "copy"), check=False).stderr
    with Server(tmp_path / "copy") as restored:
        assert "You bid 2." in visitor.get(restored, path)
