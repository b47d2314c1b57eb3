"""Optional accounts, and what a person can do with their own data."""

import json
import re
import zlib
from datetime import timedelta
from smtplib import SMTPRecipientsRefused
from unittest.mock import Mock

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import User
from django.core.mail.backends.locmem import EmailBackend
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from engine.record import read_record
from engine.rules import CLASSIC
from lessons.models import Course, Placement
from play.models import Move, Player, Table
from play.tables import moves, opening
from play.tables.state import load
from play.web import limits
from spades_site.accounts.passwords import QueuedHasher
from tests.tables import cards_in, finish_hand, guest, private_game

pytestmark = pytest.mark.django_db
PASSWORD = "thirteen tricks a hand"
LOGIN = {"username": "learner", "password": PASSWORD}


@pytest.fixture
def user():
    return User.objects.create_user(**LOGIN, email="learner@example.com")


def sign_up(client, name="learner"):
    data = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", data)


def downloaded(client):
    return client.get("/accounts/export/").getvalue().decode()


def test_signing_up_keeps_a_guests_games_for_any_device(client):
    url = client.post("/play/practice/").url
    sign_up(client)
    elsewhere = Client()
    elsewhere.post("/accounts/login/", LOGIN)
    assert elsewhere.get(url).status_code == 200
    client.post("/accounts/logout/")
    assert client.get(url).status_code == 404


def test_logging_in_merges_a_guest_into_the_account(client, user):
    old = opening.practice(guest(user=user), CLASSIC).get_absolute_url()
    new = client.post("/play/practice/").url
    client.post("/accounts/login/", LOGIN)
    assert [client.get(url).status_code for url in (old, new)] == [200, 200]
    assert Player.objects.count() == 1


def test_merging_never_gives_one_person_two_hands_at_a_table(client, user):
    table = private_game(guest(user=user), guest(client))
    client.post("/accounts/login/", LOGIN)
    assert list(load(table.pk).people) == [0]


def test_changing_a_password_keeps_you_logged_in(client, user):
    client.post("/accounts/login/", LOGIN)
    new = {"new_password1": "a fresh deck", "new_password2": "a fresh deck"}
    page = client.post("/accounts/password/", {"old_password": PASSWORD, **new}, follow=True)
    assert page.context["user"] == user
    assert User.objects.get().check_password("a fresh deck")


def test_wrong_passwords_lock_one_name_not_the_classroom(client, user, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        client.post("/accounts/login/", {**LOGIN, "password": "guess"})
    assert client.post("/accounts/login/", LOGIN).status_code == 429
    User.objects.create_user("classmate", password=PASSWORD)
    assert client.post("/accounts/login/", {**LOGIN, "username": "classmate"}).status_code == 302


def test_sign_ups_past_the_limit_are_told_so(monkeypatch):
    monkeypatch.setattr(limits, "SIGN_UPS", limits.Rate(1, 3600, "sign-up"))
    sign_up(Client(), "first")
    refused = sign_up(Client(), "second")
    assert (refused.status_code, User.objects.count()) == (429, 1)
    assert 'value="second"' in refused.text


def test_without_mail_the_reset_page_says_what_to_do(client):
    assert "set a new password for you" in client.get("/accounts/reset/").text


def test_with_mail_a_reset_link_sets_a_new_password(client, user, settings, mailoutbox):
    settings.MAIL_CONFIGURED = True
    client.post("/accounts/reset/", {"email": user.email})
    link = re.search(r"http://testserver(\S+)", mailoutbox[0].body)[1]
    new = {"new_password1": "a fresh deck", "new_password2": "a fresh deck"}
    client.post(client.get(link).url, new)
    assert User.objects.get().check_password("a fresh deck")
    assert not Client().get(link).context["validlink"]


def test_an_export_has_finished_hands_and_no_card_still_hidden(client):
    table = opening.practice(guest(client), CLASSIC)
    assert cards_in(downloaded(client)) == set()
    scored = finish_hand(table)
    moves.go_on(table.pk, 0, scored.table.seq)
    (game,) = json.loads(downloaded(client))["games"]
    assert read_record(game["record"]).game.rounds == (scored.round,)


def test_deleting_takes_the_password_and_leaves_friends_their_game(client, user):
    player = guest(user=user)
    opening.practice(player, CLASSIC)
    shared = private_game(player, guest())
    client.post("/accounts/login/", LOGIN)
    client.post("/accounts/delete/", {"sure": "on", "password": "guess"})
    assert User.objects.exists()
    client.post("/accounts/delete/", {"sure": "on", "password": PASSWORD})
    assert not User.objects.exists()
    assert list(Table.objects.all()) == [shared]
    assert load(shared.pk).bot_plays(0)


def test_only_abandoned_guests_are_cleared(user):
    old = timezone.now() - timedelta(days=100)
    gone, recent, member = guest(seen_at=old), guest(), guest(seen_at=old, user=user)
    for player in (gone, recent, member):
        opening.practice(player, CLASSIC)
    Table.objects.update(moved_at=old)
    call_command("clear_guests", "--dry-run")
    assert Player.objects.count() == 3
    call_command("clear_guests")
    assert set(Player.objects.all()) == {recent, member}
    assert Table.objects.count() == Move.objects.count() == 2


def test_clearing_todays_guests_is_refused():
    with pytest.raises(CommandError, match="--days"):
        call_command("clear_guests", "--days", "0")


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
@pytest.mark.parametrize(("stored", "typed"), [("learner", "Learner"), ("Émile.+", "éMILE.+")])
def test_login_ignores_letter_case(client, page, stored, typed):
    user = User.objects.create_user(stored, password=PASSWORD, is_staff=True)
    client.post(page, {"username": typed, "password": PASSWORD})
    assert get_user(client) == user
    assert "already exists" in sign_up(Client(), typed).text


def test_accounts_that_differ_only_by_case_keep_their_own_logins(user):
    twin = User.objects.create_user("Learner", password=PASSWORD)
    for name, expected in [("learner", user.pk), ("Learner", twin.pk), ("LEARNER", None)]:
        client = Client()
        client.post("/accounts/login/", {**LOGIN, "username": name})
        assert get_user(client).pk == expected


def test_a_failed_login_stores_one_name_and_address_and_no_more(client, user):
    for name in ("learner", "LEARNER"):
        fields = {"username": name, "password": "guess", "next": "/private/"}
        client.post("/accounts/login/?a=b", fields, headers={"User-Agent": name, "Accept": "*/*"})
    (row,) = AccessAttempt.objects.values()
    kept = {name for name, value in row.items() if value}
    assert kept == {"id", "username", "ip_address", "attempt_time", "failures_since_start"}
    assert (row["username"], row["failures_since_start"]) == ("learner", 2)


def test_a_name_taken_during_the_sign_up_is_a_form_error(client, monkeypatch):
    monkeypatch.setattr(limits.SIGN_UPS, "spend", lambda _: User.objects.create_user("learner"))
    assert "already exists" in sign_up(client).text


def test_the_queued_hasher_reads_and_writes_djangos_format():
    queued, usual = QueuedHasher(), PBKDF2PasswordHasher()
    assert queued.verify(PASSWORD, usual.encode(PASSWORD, "salt", 10))
    assert queued.encode(PASSWORD, "salt", 10) == usual.encode(PASSWORD, "salt", 10)


@pytest.mark.parametrize(
    ("step", "error", "status"),
    [
        ("open", ConnectionRefusedError("Connection refused"), 503),
        ("send_messages", SMTPRecipientsRefused({"learner@example.com": (550, b"No")}), 302),
    ],
)
def test_a_failed_reset_mail_tells_the_operator_but_not_who_has_an_account(
    client, user, settings, monkeypatch, caplog, step, error, status
):
    settings.MAIL_CONFIGURED = True
    monkeypatch.setattr(EmailBackend, step, Mock(side_effect=error))
    for email in (user.email, "stranger@example.com"):
        assert client.post("/accounts/reset/", {"email": email}).status_code == status
    assert "EMAIL_URL" in caplog.text
    assert "learner" not in caplog.text


def test_a_table_name_is_chosen_checked_and_cleared(client, user):
    client.force_login(user)
    for typed, stored in [(" Ann  B ", "Ann B"), ("West", "Ann B"), ("", "")]:
        client.post("/accounts/name/", {"name": typed})
        assert Player.objects.get().name == stored


def test_the_delete_page_says_when_an_account_goes_too(client, user):
    assert "the account" not in client.get("/accounts/delete/").text
    client.force_login(user)
    assert "the account <b>learner</b>" in client.get("/accounts/delete/").text


def test_an_export_has_names_beside_its_ids(client):
    course = Course.objects.create(slug="first", title="First steps")
    player = guest(client)
    Placement.objects.create(player=player, course=course)
    Placement.objects.create(player=guest(), course=course)
    exported = json.loads(downloaded(client))
    (row,) = exported["rows"]["lessons.placement"]
    assert (row["player"], row["course"], row["course_name"]) == (
        player.pk,
        course.pk,
        "First steps",
    )
    assert exported["format"] == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.asyncio
async def test_an_export_is_streamed_as_one_gzip_file(user, async_client):
    await async_client.aforce_login(user)
    response = await async_client.get("/accounts/export/", headers={"Accept-Encoding": "gzip"})
    sent = b"".join([chunk async for chunk in response.streaming_content])
    first_file = zlib.decompressobj(wbits=31).decompress(sent)
    assert json.loads(first_file)["account"]["username"] == "learner"
