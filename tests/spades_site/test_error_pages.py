"""An error page names its cause."""

from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client

from play.models import Player
from spades_site import views

pytestmark = pytest.mark.django_db
FULL = Mock(side_effect=OperationalError("database or disk is full"))


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"text": "x" * 3_000_000}, "2.5 MB"),
        ({"files": [SimpleUploadedFile("a.yaml", b"a")] * 101}, "100 files"),
        ({"text": ["x"] * 1002}, "1,000 fields"),
    ],
)
def test_too_much_at_once_names_the_limit(client, fields, limit):
    client.get("/play/")
    page = client.post("/accounts/signup/", fields)
    assert page.status_code == 400
    assert f"The limit is {limit}" in page.text
    assert "ALLOWED_HOSTS" not in page.text


def test_an_unknown_address_names_the_setting(client):
    assert "ALLOWED_HOSTS" in client.get("/", headers={"Host": "elsewhere.test"}).text


@pytest.mark.parametrize(("model", "method"), [(Player, "save"), (Session, "_do_update")])
def test_a_full_disk_says_so(monkeypatch, model, method):
    monkeypatch.setattr(model, method, FULL)
    monkeypatch.setattr(views, "disk_fault", lambda: "Full.")
    client = Client(raise_request_exception=False)
    assert client.session.session_key
    page = client.post("/play/practice/")
    assert (page.status_code, "no room on its disk" in page.text) == (503, True)


def test_any_other_failure_does_not_blame_the_disk(monkeypatch):
    monkeypatch.setattr(Player, "save", FULL)
    page = Client(raise_request_exception=False).post("/play/practice/")
    assert (page.status_code, "A misdeal" in page.text) == (500, True)
