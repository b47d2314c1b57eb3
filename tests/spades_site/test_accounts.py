"""Optional accounts, and what a person can do with their own data."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from engine.record import read_record
from engine.rules import CLASSIC
from play.models import Move, Player, Table
from play.tables import moves, opening
from play.tables.state import load
from play.web import limits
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
    assert cards_in(client.get("/accounts/export/").text) == set()
    scored = finish_hand(table)
    moves.go_on(table.pk, 0, scored.table.seq)
    (game,) = client.get("/accounts/export/").json()["games"]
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
