import json
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from engine.game import Game
from engine.history import before
from engine.notation import parse_cards
from engine.record import write_record
from engine.rules import CLASSIC, PRESETS
from engine.words import signed
from lessons.classes import room
from lessons.classes.models import ClassTable, Deal
from play.live.schedule import next_step
from play.models import Player, Seat, Table
from play.tables import moves, opening, seating
from play.tables.listing import games_of
from play.tables.state import RefusedError, load
from spades_site.accounts import data
from tests.classes.school import assign, at, join, send, text
from tests.tables import any_move, cards_in, finish_hand, guest, play_until

pytestmark = pytest.mark.django_db
BLANK = {"title": "Cover the Nil", "dealer": 3, "rules": "classic"}
HTMX = {"HX-Request": "true"}


@pytest.fixture
def deal(teacher, classroom):
    teacher.post(at(classroom, "deals/new/"), BLANK | {"south": "AKQ2 S 53 H", "east": "J♠"})
    return Deal.objects.get()


@pytest.fixture
def pupils(classroom):
    return [join(classroom, name) for name in ("Ann", "Ben", "Cy", "Di", "Eve", "Fay")]


def seating_of(tables):
    return {s.name: (each.number, s.index) for each in tables for s in each.table.seats.all()}


@pytest.mark.parametrize("closed", [False, True])
def test_a_review_waits_for_the_other_tables(teacher, classroom, closed):
    browsers = [join(classroom, name) for name in ("Ann", "Ben")]
    send(teacher, classroom, per_table=1)
    first, second = (room.table_of(browser.pupil) for browser in browsers)
    finish_hand(first)
    review = reverse("review:hand", args=[first.key, 1])
    assert "Other tables are still playing" in text(browsers[0].get(review))
    if closed:
        room.end(classroom)
    else:
        finish_hand(second)
    assert browsers[0].get(review).status_code == 200


def test_a_deal_keeps_the_typed_cards_and_fills_the_rest(deal):
    assert set(parse_cards("AS KS QS 2S 5H 3H")) < set(deal.start.dealt[0])
    assert "JS" in deal.start.dealt[3]
    assert deal.start.turn == 0


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"south": "AS", "north": "A♠"}, "South and North both have the A♠"),
        ({"west": "AKQJT98765432 S A H"}, "West has 14 cards"),
        ({"west": "BJ"}, "not in this game's pack"),
        ({"west": "zz"}, "zz"),
        ({"record": "Spades record 1"}, "no hand in it"),
        ({"record": "hello"}, "Line 1"),
        ({"record": "Spades record 1", "south": "AS"}, "not both"),
    ],
)
def test_a_bad_deal_names_its_fault(teacher, classroom, fields, fault):
    assert fault in text(teacher.post(at(classroom, "deals/new/"), BLANK | fields))
    assert not Deal.objects.exists()


@pytest.mark.parametrize("preset", [key for key, rules in PRESETS.items() if rules.players == 4])
def test_a_copy_is_the_same_deal_and_can_be_sent_and_watched(teacher, classroom, preset):
    join(classroom, "Ann")
    first = teacher.post(at(classroom, "deals/new/"), BLANK | {"rules": preset, "dealer": 1}).url
    teacher.post(first + "copy/", teacher.get(first + "copy/").context["form"].initial)
    copy, original = Deal.objects.all()
    assert copy.start == original.start
    (table,) = send(teacher, classroom, deal=copy.pk)
    watched = text(teacher.get(at(classroom, f"tables/{table.pk}/")))
    assert cards_in(watched, copy.start.rules) == set(copy.start.rules.pack.cards)


def test_a_record_gives_its_first_hand_unplayed(teacher, classroom):
    played = finish_hand(opening.practice(guest(), CLASSIC)).round
    record = write_record(Game(CLASSIC, (played,)))
    teacher.post(at(classroom, "deals/new/"), BLANK | {"record": record})
    assert Deal.objects.get().start == before(played, 0)


def test_one_step_seats_everyone_on_the_same_cards(teacher, classroom, deal, pupils):
    tables = send(teacher, classroom, deal=deal.pk, absent=pupils[5].pupil.pk)
    states = [load(each.table_id) for each in tables]
    assert [sorted(state.people) for state in states] == [[0, 1, 2, 3], [0]]
    assert {(state.round.dealt, state.table.bot_seed) for state in states} == {
        (deal.start.dealt, deal.bot_seed)
    }
    seating.arrive(tables[1].table_id, states[1].people[0].player_id)
    assert text(teacher.get(at(classroom, "room/"))).count("not here") == 4
    assert "Take your seat" in text(pupils[0].get("/"))
    assert "Take your seat" not in text(pupils[5].get("/"))
    assert Client().get(at(classroom, "seat/")).url == "/classes/"
    page = pupils[0].get(at(classroom, "seat/"), follow=True)
    mine = Seat.objects.get(player=pupils[0].pupil.player)
    assert "Your teacher can watch" in text(page)
    assert cards_in(text(page)) == set(deal.start.dealt[mine.index])
    assert deal.record not in json.dumps(data.export(mine.player))


def test_the_next_deal_keeps_the_seats_and_fills_the_gaps(teacher, classroom, pupils):
    first = send(teacher, classroom, per_table=2)
    sat = seating_of(first)
    assert sorted(sat.values()) == [(number, seat) for number in (1, 2, 3) for seat in (0, 2)]
    join(classroom, "Gus")
    second = send(teacher, classroom, per_table=2, absent=pupils[0].pupil.pk)
    sat["Gus"] = sat.pop("Ann")
    assert seating_of(second) == sat
    old = Seat.objects.get(table__closed=True, name="Ben").table.get_absolute_url()
    new = Seat.objects.get(table__closed=False, name="Ben").table.get_absolute_url()
    assert pupils[1].get(old, follow=True).redirect_chain[-1][0] == new
    assert len(games_of(pupils[1].pupil.player)["unfinished"]) == 1
    assert teacher.get(at(classroom, "room/")).context["form"]["absent"].value() == [
        pupils[0].pupil.pk
    ]


def test_a_full_server_leaves_the_room_as_it_was(teacher, classroom, pupils, settings):
    tables = send(teacher, classroom)
    settings.MAX_LIVE_TABLES = 4
    assert "are in use" in text(teacher.post(at(classroom, "room/"), {"per_table": 1}))
    assert list(ClassTable.objects.filter(table__closed=False)) == tables


def test_a_pause_stops_people_and_bots_until_it_ends(teacher, classroom, deal, pupils):
    table = send(teacher, classroom, deal=deal.pk, per_table=1)[0].table
    any_move(table)
    teacher.post(at(classroom, "room/control/"), {"action": "pause"})
    assert not Table.objects.filter(paused=False).exists()
    assert next_step(load(table.pk)) is None
    with pytest.raises(RefusedError, match="paused"):
        any_move(table)
    with pytest.raises(RefusedError, match="paused"):
        moves.ask_undo(table.pk, 0, 2)
    page = text(pupils[0].get(at(classroom, "seat/"), follow=True))
    assert "has paused the table" in page
    assert "data-bid" not in page
    teacher.post(at(classroom, "room/control/"), {"action": "resume"})
    assert next_step(load(table.pk)) is not None
    assert any_move(table).table.seq == 3


def test_pupils_get_time_to_reach_their_seats(teacher, classroom, pupils, monkeypatch):
    table, now = send(teacher, classroom)[0].table, timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(seconds=90))
    assert seating.roll_call([], [table.pk]) == []
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(seconds=180))
    assert not seating.roll_call([], [table.pk])[0].present


def test_the_teacher_sees_four_hands_but_never_from_a_seat(teacher, classroom, deal, pupils):
    first, second = send(teacher, classroom, deal=deal.pk)
    watch = at(classroom, f"tables/{first.pk}/")
    assert cards_in(text(teacher.get(watch))) == set(CLASSIC.pack.cards)
    version = {"version": first.table.version}
    assert teacher.get(watch, version, headers=HTMX).status_code == 204
    any_move(first.table)
    assert teacher.get(watch, version, headers=HTMX).status_code == 200
    Seat.objects.create(table=second.table, player=classroom.teacher, index=1)
    for address in (watch, deal.get_absolute_url()):
        page = text(teacher.get(address, follow=True))
        assert "You have a seat on this deal" in page
        assert not cards_in(page)


def test_results_are_compared_and_a_table_ends_with_its_hand(teacher, classroom, deal, pupils):
    tables = send(teacher, classroom, deal=deal.pk, per_table=2)
    moves.time_out(tables[0].table_id, 0, 3, 1, effort=1)
    ends = [play_until(tables[n].table, lambda now: now.score, seed=n) for n in (0, 1)]
    points = [end.round.score.points[0] for end in ends]
    page = teacher.get(deal.get_absolute_url())
    shown = [result.round.score for result in page.context["results"]]
    assert [score and score.points[0] for score in shown] == [*sorted(points, reverse=True), None]
    assert signed(round(sum(points) / 2)) in text(page).split("Average")[1]
    assert text(page).count("A bot stood in") == 1
    assert ends[0].table.status == Table.Status.OVER
    with pytest.raises(RefusedError):
        moves.go_on(tables[0].table_id, 0, ends[0].table.seq)
    replay = teacher.get(at(classroom, f"tables/{tables[0].pk}/"), {"step": 0})
    assert cards_in(text(replay)) == set(CLASSIC.pack.cards)


def test_an_assigned_deal_is_played_once_and_reaches_the_grid(teacher, classroom, deal):
    ann, work = join(classroom, "Ann"), assign(teacher, classroom, deals=deal.pk)
    assert not cards_in(text(ann.get(at(classroom))))
    start = at(classroom, f"work/{work.pk}/start/")
    assert ann.post(start).url == ann.post(start).url == Table.objects.get().get_absolute_url()
    points = finish_hand(Table.objects.get()).round.score.points[0]
    assert f"Done: {points} point".replace("-", "−") in text(teacher.get(at(classroom, "grid.csv")))
    assert "Your class" in text(ann.get(Table.objects.get().get_absolute_url()))
    assert ann.post(start).url.startswith("/review/")
    assert "See their bid and play" in text(teacher.get(ann.pupil.get_absolute_url()))


def test_a_pupil_who_leaves_is_replaced_by_a_bot_and_loses_their_name(teacher, classroom, pupils):
    (first, _) = send(teacher, classroom)
    pupils[0].post(at(classroom, "leave/"))
    assert Seat.objects.get(name="Ann").away
    for address in (at(classroom, "room/"), first.deal.get_absolute_url()):
        assert "Ann" not in text(teacher.get(address))


@pytest.mark.parametrize("ending", ["archive", "delete", "teacher"])
def test_no_table_stays_paused_after_its_class_has_gone(teacher, classroom, pupils, ending):
    send(teacher, classroom)
    teacher.post(at(classroom, "room/control/"), {"action": "pause"})
    if ending == "teacher":
        data.forget(Player.objects.filter(pk=classroom.teacher_id))
    else:
        teacher.post(at(classroom, f"{ending}/"))
    assert [table.closed for table in Table.objects.all()] == [True, True]
    assert not games_of(pupils[0].pupil.player)["unfinished"]
    assert "Stopped" in text(pupils[0].get("/play/games/"))


def test_a_pupil_can_delete_their_data_in_mid_hand(teacher, classroom, deal):
    ann, work = join(classroom, "Ann"), assign(teacher, classroom, deals=deal.pk)
    ann.post(at(classroom, f"work/{work.pk}/start/"))
    send(teacher, classroom)
    assert json.dumps(data.export(classroom.teacher))
    ann.post("/accounts/delete/", {"sure": "on"})
    assert not Table.objects.exists()
    assert teacher.get(at(classroom, "room/")).status_code == 200
