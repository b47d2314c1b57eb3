"""Making tables, taking seats, going away and coming back."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from engine.ai.levels import Level
from engine.pack import Deck
from engine.rules import CLASSIC, PRESETS
from play.live.coaching import Coaching
from play.live.notices import news
from play.live.schedule import Duty, level_of, next_step
from play.live.screen import screen
from play.models import Pace, Seat, Table
from play.tables import moves, opening, seating
from play.tables.state import RefusedError, load
from play.web import limits
from tests.games import deal
from tests.tables import SHORT_GAME, finish_game, guest, play_until, private_game

pytestmark = pytest.mark.django_db
LONG_AGO = timezone.now() - timedelta(hours=1)


def test_friends_pick_seats_until_the_host_starts():
    friend = guest()
    table = opening.private(guest(), CLASSIC)
    with pytest.raises(RefusedError, match="isn't free"):
        seating.sit(table.pk, friend.pk, 0)
    seating.sit(table.pk, friend.pk, 1)
    assert list(seating.sit(table.pk, friend.pk, 2).people) == [0, 2]
    with pytest.raises(RefusedError, match="host"):
        seating.start(table.pk, 2)
    started = seating.start(table.pk, 0)
    assert [started.bot_plays(seat) for seat in range(4)] == [False, True, False, True]
    with pytest.raises(RefusedError, match="already started"):
        seating.sit(table.pk, guest().pk, None)


def test_a_full_table_takes_nobody_else():
    table = opening.private(guest(), PRESETS["cutthroat"])
    for _ in range(2):
        seating.sit(table.pk, guest().pk, None)
    with pytest.raises(RefusedError, match="Every seat"):
        seating.sit(table.pk, guest().pk, None)


def test_the_next_to_arrive_hosts_when_the_host_leaves():
    host = guest()
    table = opening.private(host, CLASSIC)
    seating.sit(table.pk, guest().pk, 3)
    assert seating.leave(table.pk, host.pk).host == 3


def test_a_bot_keeps_an_absent_players_seat_until_they_return():
    away = guest()
    table = private_game(guest(), away)
    Seat.objects.update(seen_at=LONG_AGO)
    (lent,) = seating.roll_call([Seat.objects.get(index=0).pk], [table.pk])
    assert (lent.bot_plays(0), lent.bot_plays(1)) == (False, True)
    assert not seating.arrive(table.pk, away.pk).bot_plays(1)


def test_bots_do_not_play_out_a_game_that_everyone_has_left():
    table = private_game(guest(), guest())
    play_until(table, lambda now: now.turn == 0)
    Seat.objects.update(seen_at=LONG_AGO)
    (empty,) = seating.roll_call([], [table.pk])
    assert next_step(empty) is None


def test_quick_match_seats_those_waiting_under_the_same_deck():
    first, jokers = (
        opening.quick_match(guest(), Deck.CLASSIC),
        opening.quick_match(guest(), Deck.JJA),
    )
    others = [opening.quick_match(guest(), Deck.CLASSIC) for _ in range(4)]
    assert [table == first for table in (jokers, *others)] == [False, True, True, True, False]
    assert others[2].status == Table.Status.PLAYING


def test_quick_match_drops_someone_who_gave_up_waiting():
    opening.quick_match(guest(), Deck.CLASSIC)
    Seat.objects.update(seen_at=LONG_AGO)
    assert opening.quick_match(guest(), Deck.CLASSIC).seats.count() == 1


def test_quick_match_is_timed_with_no_hints_undo_or_blind_nil(settings):
    table = opening.quick_match(guest(), Deck.CLASSIC)
    assert next_step(load(table.pk)).duty is Duty.START
    state = seating.start(table.pk, None)
    step = next_step(state)
    assert step.duty is Duty.TIME_OUT
    assert step.due == state.table.moved_at.timestamp() + settings.TURN_SECONDS
    assert not table.hints
    assert not state.rules.blind_nil
    with pytest.raises(RefusedError, match="no undo"):
        moves.ask_undo(table.pk, *state.people, state.table.seq)
    with pytest.raises(RefusedError, match="own pace"):
        moves.set_pace(table.pk, Pace.WAIT)


def test_no_clock_runs_while_the_server_is_down(settings):
    state = seating.start(opening.quick_match(guest(), Deck.CLASSIC).pk, None)
    restarted = state.table.moved_at.timestamp() + 3600
    assert next_step(state, restarted).due == restarted + settings.TURN_SECONDS


@pytest.mark.parametrize("pace", [Pace.SLOW, Pace.NORMAL, Pace.FAST])
def test_a_finished_trick_stays_in_view_at_every_pace(pace):
    position = deal("2H", "AH", "3H", "4H").play(3, 3, 3, 3, "2H", "AH", "3H", "4H")
    state = load(opening.practice_from(guest(pace=pace), position, 0).pk)
    assert next_step(state).due - state.table.moved_at.timestamp() > 0.75


def test_partner_and_opponents_have_their_own_levels():
    state = load(opening.practice(guest(), CLASSIC, Level.STRONG, Level.BEGINNER).pk)
    assert [level_of(state, seat) for seat in (1, 2, 3)] == ["beginner", "strong", "beginner"]


def test_a_rematch_keeps_rules_and_seats_and_starts_when_all_are_back():
    players, rules = (guest(), guest()), SHORT_GAME
    table = private_game(*players, rules=rules, hints=False)
    with pytest.raises(RefusedError, match="Finish"):
        opening.rematch(table.pk, players[0].pk)
    finish_game(table)
    again = opening.rematch(table.pk, players[1].pk)
    assert load(again.pk).log is None
    assert opening.rematch(table.pk, players[0].pk) == again
    state = load(again.pk)
    assert [state.seat_of(player.pk) for player in players] == [0, 1]
    assert (state.rules, state.table.hints, state.table.round) == (rules, False, 1)


def test_one_player_may_have_only_so_many_games_open():
    player = guest()
    tables = [opening.practice(player, CLASSIC) for _ in range(limits.MOST_OPEN_TABLES)]
    with pytest.raises(limits.LimitError, match="20 unfinished games"):
        opening.practice(player, CLASSIC)
    seating.leave(tables[0].pk, player.pk)
    assert opening.practice(player, CLASSIC).seq == 1


def test_a_rate_refills_evenly_and_counts_each_key_apart():
    now = [0.0]
    rate = limits.Rate(2, 10, "things", clock=lambda: now[0])
    for key in "aab":
        rate.spend(key)
    with pytest.raises(limits.LimitError, match=r"limit is 2 things\. Try again in 5 seconds"):
        rate.spend("a")
    now[0] = 5
    rate.spend("a")


def test_no_table_shows_a_login_name(django_user_model):
    player = guest(user=django_user_model.objects.create(username="sam@example.org"))
    for table in (opening.quick_match(player, Deck.CLASSIC), opening.private(player, CLASSIC)):
        assert [name.split()[0] for name in load(table.pk).names.values()] == ["Guest"]


def test_an_upgrade_takes_login_names_off_quick_match_seats(django_user_model):
    for login, chosen in (("sam@a-long-address.example.org", ""), ("Ann", "Ann")):
        user = django_user_model.objects.create(username=login)
        opening.quick_match(guest(user=user, name=chosen), Deck.CLASSIC)
        Seat.objects.filter(player__user=user).update(name=login[:20])
    import_module("play.migrations.0002_hide_login_names").hide_login_names(apps, None)
    assert [seat.name for seat in Seat.objects.all()] == ["", "Ann"]


def test_a_friend_must_pick_another_name_and_a_stranger_is_numbered():
    table = opening.private(guest(name="Sam"), CLASSIC)
    with pytest.raises(RefusedError, match="Pick another name"):
        seating.sit(table.pk, guest(name="sam").pk, None)
    for _ in range(3):
        quick = opening.quick_match(guest(name="Sam"), Deck.CLASSIC)
    assert list(load(quick.pk).names.values()) == ["Sam", "Sam 2", "Sam 3"]


def test_starting_twice_deals_once():
    table = private_game(guest())
    assert seating.start(table.pk, 0).table.seq == table.seq


def test_play_again_resumes_an_open_rematch_but_never_a_finished_one():
    player = guest()
    first = finish_game(opening.practice(player, SHORT_GAME)).table
    second = opening.rematch(first.pk, player.pk)
    assert opening.rematch(first.pk, player.pk) == second
    finish_game(second)
    third = opening.rematch(first.pk, player.pk)
    assert (third.status, Table.objects.count()) == (Table.Status.PLAYING, 3)


def test_a_friend_who_missed_the_rematch_is_told_so_and_gets_a_new_table(
    django_capture_on_commit_callbacks,
):
    host, late = guest(), guest()
    table = finish_game(private_game(host, late, rules=SHORT_GAME)).table
    again = opening.rematch(table.pk, host.pk)
    waiting = load(table.pk)
    assert "is waiting for you" in screen(waiting, 1, Coaching(late.pk))
    with django_capture_on_commit_callbacks(execute=True):
        seating.start(again.pk, 0)
    started = load(table.pk)
    assert started.table.version > waiting.table.version
    page = screen(started, 1, Coaching(late.pk))
    assert ("is waiting" in page, "started without you" in page) == (False, True)
    assert opening.rematch(table.pk, late.pk).status == Table.Status.WAITING
    assert opening.rematch(table.pk, host.pk) == again


def test_the_table_says_who_a_bot_plays_for_and_when_it_is_paused():
    ann, bob = guest(name="Ann"), guest(name="Bob")
    table = private_game(ann, bob)
    here = load(table.pk)
    Seat.objects.update(seen_at=LONG_AGO)
    (lent,) = seating.roll_call([here.people[0].pk], [table.pk])
    assert news(here, lent, 0) == "Bob is away, so a bot has taken over."
    assert news(lent, here, 0) == "Bob is back."
    assert "a bot will play for you" in screen(lent, 1, Coaching(bob.pk))
    page = screen(seating.leave(table.pk, ann.pk), 1, Coaching(bob.pk))
    assert ("a bot will play" in page, "game is paused" in page) == (False, True)
