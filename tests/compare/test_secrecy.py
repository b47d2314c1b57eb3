"""Nobody learns a deal's cards from the site before playing it."""

import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from engine.rules import CLASSIC
from play.compare import daily
from play.compare.models import Challenge, Deal, Try
from play.review.collecting import keep_import
from play.tables.state import load
from spades_site.accounts.data import export
from tests.compare.players import Person, play_out
from tests.tables import cards_in, finish_hand, private_game

pytestmark = pytest.mark.django_db
SHARED = ("", "1/", "1/?step=3&hands=up", "record.txt", "1/record.txt", "1/retry/0/")


def test_no_page_shows_the_daily_deal_to_someone_who_has_not_finished_it():
    ann, stranger, begun = Person(), Person(), Person()
    table, own = ann.play("/daily/"), begun.sit("/daily/")
    link, challenge = ann.share(table), ann.challenge(table)
    pages = ["/daily/", "/challenges/", challenge, table.return_to, f"{table.return_to}?with=coach"]
    pages += [link + page for page in SHARED]
    pages += [f"/review/{key}/{page}" for key in (table.key, own.key) for page in SHARED[2:4]]
    pages += [table.get_absolute_url(), f"/play/{table.key}/sheet/"]
    for visitor in (Client(), begun):
        for page in pages:
            assert not cards_in(visitor.get(page).text), page
        for button in ("1/play/", "1/replay/", "1/retry/0/"):
            assert visitor.post(link + button).status_code == 404
    assert "a daily deal that you haven" in stranger.get(link).text
    assert not cards_in(json.dumps(export(begun.player)))

    play_out(own)
    assert len(cards_in(begun.get(link + "record.txt").text)) == 52
    assert daily.results(timezone.localdate()).count() == 2


def test_a_link_opens_when_the_day_is_over_but_not_to_a_try_in_play():
    ann, begun = Person(), Person()
    link = ann.share(ann.play("/daily/"))
    begun.sit("/daily/")
    Deal.objects.update(day=timezone.localdate() - timedelta(days=2))
    assert Client().get(link + "record.txt").status_code == 200
    assert begun.get(link + "record.txt").status_code == 404


def test_an_imported_copy_of_the_daily_deal_can_be_neither_shared_nor_sent():
    ann = Person()
    copy = keep_import(ann.player, [load(ann.play("/daily/").pk).round], 1, [""] * 4)
    assert Person().get(ann.share(copy) + "record.txt").status_code == 404
    refusal = ann.post(f"/review/{copy.key}/1/challenge/")
    assert (refusal.status_code, Challenge.objects.count()) == (409, 0)


def test_a_challenge_from_the_daily_deal_is_the_friends_one_try_at_it():
    ann, ben = Person(), Person()
    table = ben.play(ann.challenge(ann.play("/daily/")))
    assert ben.post("/daily/").url == table.return_to
    assert daily.results(timezone.localdate()).count() == 2


def test_a_set_is_in_nobodys_download_not_even_its_makers():
    ann = Person()
    ann.sit(ann.post("/challenges/", {"hands": 4}).url)
    data = export(ann.player)
    assert not cards_in(json.dumps(data))
    assert all(data["rows"][f"compare.{name}"] for name in ("challenge", "entry", "try"))


def test_a_challenge_shuts_review_links_and_those_who_had_seen_the_cards_are_labelled():
    ann, tablemate, reader, importer, fresh = (Person() for _ in range(5))
    table = private_game(ann.player, tablemate.player, rules=CLASSIC)
    played = finish_hand(table).round
    link = ann.share(table)
    assert reader.get(link + "record.txt").status_code == 200
    keep_import(importer.player, [played], 2, [""] * 4)
    challenge = ann.challenge(table)
    assert fresh.get(link + "record.txt").status_code == 404
    assert tablemate.get(link + "record.txt").status_code == 200

    tables = [each.play(challenge) for each in (tablemate, reader, importer, fresh)]
    assert [Try.objects.get(table=each).caveats for each in tables] == [["seen"]] * 3 + [[]]
    assert [each.replayed for each in tables] == [True, True, True, False]
    assert fresh.read(challenge).count("had seen the cards") == 3
