"""/healthz and the log say when games can't go on."""

import resource
from contextlib import contextmanager

import pytest

from engine import ai
from spades_site import health

pytestmark = pytest.mark.django_db


@contextmanager
def little_room():
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (health.ROOM_NEEDED - 1, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_healthz_fails_while_the_disk_is_full(client):
    with little_room():
        reply = client.get("/healthz")
    assert reply.status_code == 503
    assert "disk is full" in reply.text
    assert client.get("/healthz").text == "ok\n"


def test_the_operator_is_told_once_when_a_fault_begins_and_once_when_it_ends(caplog):
    watch = health.Watch()
    watch.look()
    with little_room():
        watch.look()
        watch.look()
    watch.look()
    watch.look()
    assert [record.levelname for record in caplog.records] == ["ERROR", "WARNING"]
    assert all("disk is full" in message for message in caplog.messages)


def test_healthz_fails_when_the_bots_cannot_move(client, monkeypatch):
    def broken(*arguments):
        raise EOFError("Ran out of input")

    ai.warm_up()
    assert client.get("/healthz").text == "ok\n"
    monkeypatch.setattr("engine.ai.bots.choose", broken)
    reply = client.get("/healthz")
    assert reply.status_code == 503
    assert "bots" in reply.text
