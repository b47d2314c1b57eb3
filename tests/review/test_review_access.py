from django.contrib.auth.models import User
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from engine.record import read_record
from play.review.models import ReviewedHand, Share

PAGES = ["1/", "1/?step=3&hands=up", "1/record.txt", "1/retry/1/"]


def test_each_player_gets_their_own_review_and_a_stranger_none(guest, played, reviewed):
    seats = {0: guest(), 3: guest()}
    url = f"/review/{played(seats).table.key}/"
    for seat, client in seats.items():
        assert reviewed(client, url + "1/").context["hand"].review.seat == seat
    for stranger in (guest(), Client()):
        for path in ["", "record.txt", *PAGES]:
            assertContains(stranger.get(url + path), "Only the people who", status_code=404)
        for path in ("share/", "1/play/", "delete/", "again/", "seat/"):
            assert stranger.post(url + path).status_code == 404


def test_a_hand_still_in_play_is_on_no_page_and_in_no_file(guest, played, reviewed):
    me = guest()
    url = f"/review/{played({0: me}, more=55).table.key}/"
    reviewed(me, url)
    me.post(url + "share/")
    for start in (url, Share.objects.get().get_absolute_url()):
        assert len(read_record(me.get(start + "record.txt").content).game.rounds) == 1
        for path in PAGES:
            assertContains(me.get(f"{start}2{path[1:]}"), "been finished", status_code=404)
        assert me.post(start + "2/play/").status_code == 404
    assert ReviewedHand.objects.count() == 1


def test_a_game_with_no_scored_hand_says_so(guest, played):
    me = guest()
    url = f"/review/{played({0: me}, hands=0, more=9).table.key}/"
    assertContains(me.get(url), "No hand of this game", status_code=404)
    assert me.get(url + "record.txt").status_code == 404


def test_a_link_shows_one_hand_without_names_until_it_is_withdrawn(guest, played, reviewed):
    me, visitor = guest(), Client()
    key = played({0: me, 1: guest()}, hands=2).table.key
    me.post(f"/review/{key}/1/share/")
    link = Share.objects.get().get_absolute_url()
    assertContains(reviewed(visitor, link), "Every decision")
    for path in PAGES:
        for secret in (key, "Name1"):
            assertNotContains(visitor.get(link + path), secret)
    assertContains(visitor.get(link + "2/"), "hand 1 only", status_code=404)
    assert len(read_record(visitor.get(link + "record.txt").content).game.rounds) == 1
    me.post(f"/review/{key}/1/share/", {"withdraw": ""})
    assertContains(visitor.get(link), "withdrawn", status_code=404)


def test_the_share_panel_owns_up_to_every_link_that_opens_its_review(guest, played):
    me = guest()
    url = f"/review/{played({0: me}, hands=2).table.key}/"
    assertContains(me.get(url + "1/"), "Nobody else can open")
    me.post(url + "2/share/")
    assertContains(me.get(url + "1/"), "Nobody else can open")
    assertContains(me.get(url), "your link to hand 2")
    me.post(url + "share/")
    for page in (me.get(url), me.get(url + "1/")):
        assertNotContains(page, "Nobody else can open")
    assertContains(page, "your link to the whole game")


def test_names_stay_text(guest, played):
    me = guest()
    page = me.get(f"/review/{played({0: me, 1: guest()}).table.key}/1/?step=1")
    assertContains(page, "&lt;i&gt;Name1")
    assertNotContains(page, "<i>")


def test_reviews_and_links_come_along_at_login(guest, played, reviewed):
    me, account = guest(), guest().player
    account.user = User.objects.create_user("ana", password="secret words")
    account.save()
    url = f"/review/{played({0: me}).table.key}/"
    reviewed(me, url)
    me.post(url + "share/")
    me.post("/accounts/login/", {"username": "ana", "password": "secret words"})
    assert ReviewedHand.objects.counted(account).count() == 1
    assert Share.objects.get().player == account
