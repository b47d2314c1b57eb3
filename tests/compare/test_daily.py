"""One deal a day, and one try at it."""

import html
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, date, datetime
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from engine import coach
from play.compare import daily, results, tries
from play.compare.models import Deal, Try, first_open_day, round_of
from play.compare.side_by_side import parting
from play.models import Table
from play.tables.state import load
from tests.compare.players import Person, oddly, play_out

pytestmark = pytest.mark.django_db
DAY = date(2030, 3, 10)


@pytest.fixture
def clock(monkeypatch, settings):
    settings.SESSION_COOKIE_AGE = 10**8

    def set_to(day, hour, minute=0):
        now = datetime(2030, 3, day, hour, minute, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_to(10, 12)
    return set_to


def test_looking_stores_nothing(client):
    assert 'data-action="practice"' in client.get("/daily/").text
    assert not Deal.objects.exists()


def test_every_press_leads_to_the_one_try_even_after_leaving():
    ann = Person()
    table = ann.sit("/daily/")
    play_out(table, most=10)
    ann.post(f"/play/{table.key}/leave/")
    assert "Carry on" in ann.read("/daily/")
    assert ann.sit("/daily/") == ann.sit(table.return_to) == table
    assert load(table.pk).table.seq == 11
    play_out(table)
    assert ann.post("/daily/").url == table.return_to
    assert Table.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_tabs_that_press_at_once_get_one_deal_and_one_table():
    player, together = Person().player, Barrier(4)

    def press(_):
        together.wait()
        with closing(connection):
            return tries.play(player, daily.todays_deal())

    with ThreadPoolExecutor(4) as tabs:
        assert set(tabs.map(press, range(4))) == {Table.objects.get()}


def test_the_day_is_the_players_own_and_changing_zone_gives_no_second_try(clock):
    ann, ben = Person(), Person()
    ben.cookies["time_zone"] = "Pacific/Kiritimati"
    today, tomorrow = ann.sit("/daily/"), ben.sit("/daily/")
    assert load(today.pk).round.dealt != load(tomorrow.pk).round.dealt
    clock(11, 12)
    assert load(ann.sit("/daily/").pk).round == load(tomorrow.pk).round
    ben.cookies["time_zone"] = "UTC"
    assert ben.sit("/daily/") == tomorrow
    assert "Not finished" in ann.read("/daily/")


def test_a_try_counts_until_its_day_has_ended_everywhere(clock):
    in_time, late = Person(), Person()
    tables = [each.sit("/daily/") for each in (in_time, late)]
    clock(11, 12, 59)
    play_out(tables[0])
    assert first_open_day() == DAY
    clock(11, 13)
    play_out(tables[1])
    assert first_open_day() > DAY
    assert [done.player for done in daily.results(DAY)] == [in_time.player]
    assert "played after its day" in late.read(tables[1].return_to)


def test_alone_the_bots_are_the_field_and_the_coach_says_why_you_parted(lane):
    ann = Person()
    table = ann.play("/daily/", oddly, stored=True)
    assert "playing your cards" in ann.read("/daily/")
    assert ann.get("/daily/", headers={"HX-Request": "true"}).status_code == 204
    assert len(lane.jobs) == 1
    lane.finish()

    ann.player.aids = ["terms"]
    ann.player.save()
    page, done = ann.read("/daily/"), Try.objects.get()
    ours, theirs = load(table.pk).round.score.points
    assert f'data-points="{ours - theirs}"' in page
    assert "the bots are your field. You beat 0 of 4 bots." in page  # She bid all she could.
    assert page.count(" bot</a>") == 4
    coached = results.bots(done.deal)[0].round
    parted = parting(round_of(done.record), coached, 0)
    assert parted.stage == "Bids"
    assert parted.moves[1] == coach.hint(parted.view).move
    assert coach.grade(parted.view, parted.moves[0]).reason[:30] in html.unescape(page)


def test_among_others_you_see_your_place_but_no_names_and_no_replays():
    ann, ben, cy, dee = (Person(name) for name in ("Annabel", "Benedict", "Cyril", "Deirdre"))
    ann.play("/daily/")
    ben.play(ben.play("/daily/", oddly).return_to)
    cy.play("/daily/")
    dee.sit("/daily/")
    page = ann.read("/daily/")
    assert "You beat 1 of 2 other players and tied with 1." in page
    assert not any(name in page for name in ("Benedict", "Cyril", "Deirdre"))
    assert "It is your first try" in ben.read("/daily/")
    ranked = [done.player for done in daily.results(timezone.localdate())]
    assert ranked == [ann.player, cy.player, ben.player]


def test_a_guests_try_becomes_the_accounts():
    account, visitor = Person(), Person()
    table = visitor.play("/daily/")
    visitor.log_in_as(account)
    assert visitor.post("/daily/").url == table.return_to
    assert daily.results(timezone.localdate()).get().player == account.player


@pytest.mark.parametrize("guest_first", [True, False])
def test_where_both_played_the_earlier_try_counts(guest_first):
    account, visitor = Person(), Person()
    one, other = (visitor, account) if guest_first else (account, visitor)
    earlier, later = one.play("/daily/", oddly), other.play("/daily/")
    visitor.log_in_as(account)
    assert daily.results(timezone.localdate()).get().table == earlier
    assert Try.objects.get(table=later).caveats == ["seen"]
    assert Table.objects.get(pk=later.pk).replayed
    assert "Your replay" in visitor.read("/daily/")


@pytest.mark.parametrize("merged_first", [True, False])
def test_a_try_held_open_while_a_guest_saw_the_cards_does_not_count(merged_first):
    account, visitor = Person(), Person()
    held = account.sit("/daily/")
    visitor.play("/daily/")
    if not merged_first:
        play_out(held)
    visitor.log_in_as(account)
    play_out(held)
    assert not daily.results(timezone.localdate())
    assert "had seen the cards" in visitor.read("/daily/")
