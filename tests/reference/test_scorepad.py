import html
from dataclasses import replace
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db.models import F
from django.test import Client
from hypothesis import given, settings

from engine.errors import SpadesError
from engine.legal import legal_moves
from engine.notation import call_text
from engine.rules import CLASSIC
from spades_site.reference.entries import read_bid, read_tricks
from spades_site.reference.models import Scorepad, ScorepadHand
from spades_site.reference.scorepad import views
from spades_site.reference.scorepad.forms import HandForm
from spades_site.reference.scorepad.tally import tally
from tests.games import every_rules, random_states, seeds

pytestmark = pytest.mark.django_db
NAMES = {"name0": " Ann ", "name1": "Bo", "name2": "Cy", "name3": "Di"}
EVEN = ("3,3,3,3", "4,3,3,3")


def start(client, **setup):
    return client.post("/scorepad/new/", NAMES | setup).url


def entries(bids, tricks=""):
    rows = {"bid": bids.split(","), "tricks": tricks.split(",")}
    return {f"{key}{seat}": text for key, row in rows.items() for seat, text in enumerate(row)}


def write(client, url, bids, tricks="", **more):
    return client.post(url, entries(bids, tricks) | more, follow=True)


def text(response):
    return html.unescape(response.text)


def totals(client):
    board = client.get("/scorepad/", follow=True).context["board"]
    return [(sheet.total, sheet.score.bags) for _, sheet in board]


def hand_url(url, number):
    return f"{url}hands/{ScorepadHand.objects.all()[number - 1].pk}/"


@pytest.mark.parametrize(
    ("typed", "bid"),
    [
        *[(nil, (0, False)) for nil in ("nil", "NIL", " Nil. ", "0", "00", "n", "zero", "\ufeff0")],
        *[(four, (4, False)) for four in ("4", "\u00a04\t", "04", "Four", "４")],
        *[(blind, (0, True)) for blind in ("blind nil", "Blind  NIL", "bn", "b0", "nil (blind)")],
        *[(blind, (6, True)) for blind in ("blind 6", "b6", "6 blind", "blind-six")],
    ],
)
def test_bids_as_people_type_them(typed, bid):
    assert read_bid(CLASSIC, typed) == bid


@pytest.mark.parametrize(
    "typed", ["14", "-1", "3.5", "3 4", "3+1", "blind", "b", "x", "9" * 5000], ids=lambda t: t[:9]
)
def test_anything_doubtful_is_refused(typed):
    for read in (read_bid, read_tricks):
        with pytest.raises(SpadesError, match="Write"):
            read(CLASSIC, typed)


def test_a_game_is_kept_hand_by_hand_until_someone_wins(client):
    url = start(client, target="200", dealer="3")
    page = write(client, url, " NIL ,4,4 ,3", "0,4,6,3")
    assert totals(client) == [(142, 2), (70, 0)]
    assert "Ann deals, Bo bids first" in text(page)
    page = write(client, url, *EVEN)
    assert "Ann & Cy win!" in text(page)
    assert "This game is over" in text(write(client, url, *EVEN))
    assert totals(client) == [(203, 3), (130, 0)]

    again = client.post(f"{url}rematch/").url
    assert client.post(f"{url}rematch/").url == again != url
    assert "Bo deals" in text(client.get(again))


@settings(max_examples=30)
@given(every_rules, seeds)
def test_it_takes_any_real_hand_and_agrees_with_the_table(rules, seed):
    *_, state = random_states(rules, seed, legal_moves)
    if not state.bids_itself:
        rules = replace(rules, first_hand="bid")  # the hand is written as the pad's first
    pad = Scorepad(options=rules.to_json(), names=[""] * rules.players, first_dealer=state.dealer)
    bids = ",".join("0" if state.must_offer(s) else call_text(state, s) for s in rules.seats)
    data = entries(bids, ",".join(map(str, state.taken)))
    for seat in rules.seats:
        data[f"renege{seat}"] = str(sum(renege.seat == seat for renege in state.reneges))
    form = HandForm(data, pad, 1, [])
    assert form.is_valid(), form.errors
    (row,) = tally(pad, [ScorepadHand(**form.entry)]).rows
    assert [sheet.score for sheet in row.sheets] == list(state.score.sides)


def test_bids_can_be_saved_before_the_hand_is_played(client):
    url = start(client)
    write(client, url, "3,0,3,5")
    assert 'value="Nil"' in client.get(url).text
    write(client, url, "3,Nil,3,5", "4,0,3,6")
    assert ScorepadHand.objects.count() == 1
    assert totals(client) == [(61, 1), (151, 1)]


def test_partners_may_put_their_tricks_in_one_box(client):
    write(client, start(client), "3,3,3,3", "7,,,6")
    assert totals(client) == [(61, 1), (60, 0)]


@pytest.mark.parametrize(
    ("setup", "bids", "tricks", "cause"),
    [
        ({}, "3,3,3,3", "3,3,3, 3", "The tricks add up to 12, but a hand has 13"),
        ({}, "3,3,3,3", "4,3,3,", "The tricks add up to 10"),
        ({}, "3,3,3,3", "7,,6,", "Bo: The tricks are missing"),
        ({}, "nil,3,3,3", ",3,7,3", "Ann: The tricks are missing. With a Nil"),
        ({}, "3,,3,3", "4,3,3,3", "Bo: The bid is missing"),
        ({}, "3,3,lots,3", "4,3,3,3", "Cy: 'lots' is not a bid"),
        ({}, "8,1,8,1", "", "only 13 tricks"),
        ({}, "bn,3,3,3", "", "don't allow Blind Nil"),
        ({"blind_nil": "yes", "blind_deficit": "100"}, "bn,3,3,3", "", "at least 100 behind"),
        ({"preset": "cookout"}, "nil,3,4,3", "", "no Nil"),
        ({"preset": "cookout"}, "1,3,2,3", "", "at least 4"),
        ({"preset": "suicide"}, "4,0,4,5", "", "exactly one partner"),
        ({"preset": "mirror"}, "3,3,3,3", "", "13 spades"),
        ({"preset": "cutthroat", "name3": ""}, "5,5,5", "5,4,4", "a hand has 17"),
    ],
)
def test_a_wrong_hand_gets_its_cause_and_the_entries_stay(client, setup, bids, tricks, cause):
    page = text(write(client, start(client, **setup), bids, tricks))
    assert cause in page
    for name, typed in entries(bids, tricks).items():
        assert not typed or f'name="{name}" value="{typed}"' in page
    assert not ScorepadHand.objects.exists()


def test_a_correction_carries_through_later_bags_and_can_move_the_end(client):
    url = start(client, target="150", bag_limit="3")
    for _ in range(3):
        write(client, url, *EVEN)
    assert totals(client) == [(83, 0), (180, 0)]
    assert "add up to 14" in text(write(client, hand_url(url, 1), "4,3,3,3", "5,3,3,3"))
    assert "tricks are missing" in text(write(client, hand_url(url, 1), "4,3,3,3"))
    page = write(client, hand_url(url, 1), "4,3,3,3", "4,3,3,3")
    assert totals(client) == [(192, 2), (180, 0)]
    assert "Ann & Cy win!" in text(page)

    page = write(client, hand_url(url, 1), "4,0,3,6", "4,0,3,6")
    assert "won on hand 1, so the later hands are kept but not counted" in text(page)
    remove = hand_url(url, 1) + "delete/"
    client.post(remove)
    assert "Hand 3" in text(client.post(remove, follow=True))
    assert totals(client) == [(122, 2), (120, 0)]


def test_one_correction_does_not_block_a_later_one(client):
    url = start(client, blind_nil="yes", blind_deficit="100")
    write(client, url, "4,3,4,3", "3,3,4,3")
    write(client, url, "bn,3,4,3", "0,4,6,3")
    write(client, hand_url(url, 1), *EVEN)  # now nobody was 100 behind
    write(client, hand_url(url, 2), "bn,3,4,3", "0,5,5,3")
    assert totals(client) == [(302, 2), (122, 2)]
    write(client, hand_url(url, 2), "bn,3,5,3", "0,5,5,3")
    assert totals(client) == [(311, 1), (122, 2)]
    assert "100 behind" in text(write(client, hand_url(url, 2), "bn,bn,5,3", "0,5,5,3"))


def test_a_team_writes_one_bid_and_loses_at_its_second_set(client):
    url = start(client, bidding="team", board="4", sets_to_lose="2")
    assert 'name="bid2"' not in client.get(url).text
    assert "Bo & Di: Your side must bid at least 4" in text(write(client, url, "7,3", "7,6"))
    write(client, url, "9,4", "9,4")
    assert 'name="bid0" value="9"' in client.get(hand_url(url, 1)).text
    write(client, url, "4,4", "3,10")
    page = text(write(client, url, "4,4", "3,10"))
    assert "Bo & Di win!" in page
    assert "Ann & Cy reached 2 sets" in page
    assert "one bid a team" in text(client.post(f"{url}setup/", NAMES | {"preset": "classic"}))


def test_a_first_hand_that_bids_itself_takes_only_tricks(client):
    url = start(client, first_hand="bids-itself", hand_limit="2", partners="no")
    assert 'name="bid0"' not in client.get(url).text
    assert "Hand 2 of 2" in text(write(client, url, "", "5,4,0,4"))
    assert totals(client) == [(50, 0), (40, 0), (0, 0), (40, 0)]
    assert "It was the last hand" in text(write(client, url, *EVEN))
    assert "has no bids" in text(client.post(f"{url}setup/", NAMES | {"preset": "classic"}))


def test_the_hand_in_progress_when_time_runs_out_is_the_last_unless_it_ties(client):
    url = start(client, minutes="30")
    assert "30 min left" in text(write(client, url, "4,3,3,3", "4,3,3,3"))
    Scorepad.objects.update(clock_started_at=F("clock_started_at") - timedelta(minutes=31))
    ScorepadHand.objects.update(scored_at=F("scored_at") - timedelta(minutes=31))
    assert write(client, url, "3,4,3,3", "3,4,3,3").context["clock"]["seconds"] == 0
    assert totals(client) == [(130, 0), (130, 0)]
    assert "Time ran out" in text(write(client, url, *EVEN))
    assert "Time ran out" in text(write(client, hand_url(url, 1), *EVEN))
    assert "30 min left" in text(client.post(f"{url}rematch/", follow=True))


def test_a_doubled_post_adds_one_hand_and_a_stale_one_asks_first(client):
    url = start(client)
    assert start(client) == url
    write(client, url, *EVEN, number="1")
    assert not write(client, url, *EVEN, number="1").context["form"].errors
    stale = text(write(client, url, "5,3,2,3", "4,3,3,3", number="1"))
    assert "save again if these entries are hand 2" in stale
    assert 'name="bid0" value="5"' in stale
    assert ScorepadHand.objects.count() == 1


def test_changing_names_and_rules_scores_again_unless_a_hand_would_not_fit(client):
    url = start(client, blind_nil="yes")
    write(client, url, "0,3,3,3", "0,3,7,3", blind0="on")
    for changes, cause in [
        ({"preset": "classic"}, "Hand 1 doesn't fit these rules"),
        ({"preset": "cutthroat", "name3": ""}, "number of players can't change"),
    ]:
        assert cause in text(client.post(f"{url}setup/", NAMES | changes))
    page = client.post(f"{url}setup/", NAMES | {"name0": "<i>", "nil_points": "50"}, follow=True)
    assert "&lt;i&gt; &amp; Cy" in page.text
    assert "<i>" not in page.text
    assert totals(client)[0] == (134, 4)


def test_a_fourth_name_is_not_dropped_silently(client):
    page = client.post("/scorepad/new/", NAMES | {"preset": "cutthroat"})
    assert "for three players" in page.text
    assert 'value="Di"' in page.text


def test_nobody_else_can_see_or_change_a_pad(client):
    url, stranger = start(client), Client()
    write(client, url, *EVEN)
    start(stranger)
    pages = [url, f"{url}setup/", hand_url(url, 1)]
    for page in pages:
        assert stranger.get(page).status_code == 404
    for page in [*pages, f"{url}rematch/", f"{url}delete/", hand_url(url, 1) + "delete/"]:
        assert stranger.post(page).status_code == 404
    client.post(f"{url}delete/")
    assert not ScorepadHand.objects.exists()


def test_the_limits_are_stated(client, monkeypatch):
    monkeypatch.setattr(views, "MOST_HANDS", 1)
    monkeypatch.setattr(views, "MOST_PADS", 1)
    url = start(client)
    write(client, url, *EVEN)
    assert "Start a new game" in text(write(client, url, *EVEN))
    assert "Delete an old one" in text(client.post("/scorepad/new/"))
    assert "Delete an old one" in text(client.post(f"{url}rematch/"))
    assert Scorepad.objects.count() == ScorepadHand.objects.count() == 1


def watch_link(client, url):
    return client.get(url).context["link"]


def test_anyone_with_the_link_watches_the_bids_and_the_score(client):
    url = start(client, name1="<b>Bo")
    link, watcher = watch_link(client, url), Client()
    write(client, url, "nil,3,4,4")
    assert "Ann & Cy bid <b>Nil + 4</b>" in text(watcher.get(link))
    write(client, url, "nil,3,4,4", "0,4,5,4")
    seen = watcher.get(link)
    assert [sheet.total for _, sheet in seen.context["board"]] == [141, 71]
    assert "<b>Bo" not in seen.text


def test_the_watching_link_leads_to_no_way_of_editing(client):
    url = start(client)
    write(client, url, *EVEN)
    link, pad, watcher = watch_link(client, url), Scorepad.objects.get(), Client()
    assert pad.key not in link + watcher.get(link).text
    assert watcher.post(link, entries(*EVEN)).status_code == 405
    for guess in (url, f"/scorepad/{pad.watch_key}/"):
        assert watcher.post(guess, entries(*EVEN)).status_code == 404
    assert watcher.get(f"/scorepad/watch/{pad.key}/").status_code == 404
    assert pad.hands.count() == 1


def test_the_link_follows_a_rematch_but_no_other_game(client):
    url = start(client)
    write(client, url, *EVEN)
    link = watch_link(client, url)
    client.post(f"{url}rematch/")
    again = client.post(f"{url}rematch/").url
    other = start(client, name0="Eve")
    assert Client().get(link).context["pad"].get_absolute_url() == again
    assert watch_link(client, again) == link != watch_link(client, other)
    for each in (url, again):
        client.post(f"{each}delete/")
    assert Client().get(link).status_code == 404


def test_pads_stored_before_there_were_links_each_get_their_own(client):
    for name in ("Ann", "Eve"):
        start(client, name0=name)
    Scorepad.objects.update(watch_key="the-one-default")
    migration = import_module("spades_site.reference.migrations.0003_watch_key")
    migration.give_each_pad_its_own(apps, None)
    assert len({pad.watch_key for pad in Scorepad.objects.all()}) == 2
