import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from pytest_django.asserts import assertContains

from engine.record import LARGEST_RECORD, read_record
from engine.rules import PRESETS
from play.review import collecting
from play.review.models import ReviewedGame, ReviewedHand
from tests.engine.test_record import EXAMPLE

URL = "/review/import/"


def upload(client, content, seat="South"):
    return client.post(URL, {"file": SimpleUploadedFile("game.txt", content), "seat": seat})


def test_an_export_imports_as_the_same_game_but_never_counts(guest, played, reviewed):
    me, friend = guest(), guest()
    key = played({0: me}, PRESETS["jjdd"], hands=2).table.key
    saved = me.get(f"/review/{key}/record.txt")
    assert saved["Content-Disposition"].startswith("attachment")
    url = upload(friend, saved.content, "East").url
    assertContains(reviewed(friend, url), "from East’s seat")
    assert friend.get(url + "record.txt").content == saved.content
    assert not ReviewedHand.objects.counted(friend.player)
    assertContains(friend.get("/review/"), "2 hands, from East’s seat")


def test_an_import_can_be_seen_from_another_seat_and_deleted(client):
    url = client.post(URL, {"text": EXAMPLE, "seat": "South"}).url
    assertContains(client.post(url + "seat/", {"seat": 1}, follow=True), "from West’s seat")
    assert client.post(url + "seat/", {"seat": 4}).status_code == 404
    client.post(url + "delete/")
    assert [game.seat for game in ReviewedGame.objects.all()] == [1]


def test_a_game_played_here_cannot_be_deleted_as_an_import(guest, played):
    me = guest()
    response = me.post(f"/review/{played({0: me}).table.key}/delete/")
    assertContains(response, "not imported", status_code=404)


def test_a_bad_file_comes_back_as_text_with_its_bad_line(client):
    page = upload(client, EXAMPLE.replace("AC 8C", "AC 8H").encode("utf-16"))
    assertContains(page, "Line 12: West can")
    assertContains(page, "<code>Trick 1: South AC 8H 2C 3C</code>")
    assertContains(page, "Trick 13", 2)
    assert not ReviewedGame.objects.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "plain text"),
        (b"#" * (LARGEST_RECORD + 1), "too large"),
        (EXAMPLE.partition("Trick 9")[0].encode(), "no finished hand"),
    ],
    ids=range(4),
)
def test_a_refusal_names_its_cause(client, content, cause):
    assertContains(upload(client, content), cause)


def test_a_paste_too_long_for_any_form_is_told_the_records_own_limit():
    client = Client(enforce_csrf_checks=True)
    page = client.post(URL, {"text": "#" * 3_000_000, "seat": "South"})
    assertContains(page, "the limit is 256 KiB", status_code=413)
    assert client.post(URL, {"text": EXAMPLE, "seat": "South"}).status_code == 403


def test_cutthroat_has_no_north(guest, played):
    me = guest()
    saved = me.get(f"/review/{played({0: me}, PRESETS['cutthroat']).table.key}/1/record.txt")
    assert read_record(saved.content).game.rules.players == 3
    assertContains(upload(me, saved.content, "North"), "three players")


def test_past_the_limit_on_imports_the_text_is_kept(client, monkeypatch):
    monkeypatch.setattr(collecting, "MOST_IMPORTS", 1)
    form = {"text": EXAMPLE.replace("Me", "Zoë"), "seat": "South"}
    assert client.post(URL, form).status_code == 302
    page = client.post(URL, form)
    assertContains(page, "Delete one", status_code=429)
    assert "Zoë" in page.text
