"""Ranked Quick Match: results, leaving, too few people, and the leaderboards."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client
from django.utils import timezone

from engine.legal import honest_moves
from engine.pack import Deck
from engine.rules import CLASSIC
from play.compare import daily
from play.live.coaching import Coaching
from play.live.screen import screen
from play.models import Player, Table
from play.ratings import boards, ranked
from play.ratings.models import GAMES_TO_SETTLE, Ranking
from play.tables import moves, opening, seating
from play.tables.state import RefusedError, changing, load
from play.web.identity import merge
from spades_site.accounts.data import export, forget
from tests.tables import SHORT_GAME, any_move, finish_game, guest

pytestmark = pytest.mark.django_db
HOUR = timedelta(hours=1)


def match(people=4, first=None, rules=SHORT_GAME):
    """A dealt ranked game, by default one that a hand can win, and its players by seat."""
    for player in [first or guest(), *(guest() for _ in range(people - 1))]:
        table = opening.quick_match(player, Deck.CLASSIC, ranked=True)
        if table.status == Table.Status.WAITING:
            Table.objects.filter(pk=table.pk).update(rules=rules.to_json())
    state = seating.start(table.pk, None)
    return table, {index: seat.player for index, seat in state.people.items()}


def outcomes(table):
    return dict(table.seats.values_list("index", "outcome"))


def shown(table, seat):
    return " ".join(screen(load(table.pk), seat, Coaching(0)).split())


def miss(table, seat, number):
    """Play on until a bot has made this many more moves for the seat."""
    while number:
        state = load(table.pk)
        if state.round.turn == seat:
            moves.time_out(
                table.pk, seat, honest_moves(state.round.view(seat))[0], state.table.seq, 1
            )
            number -= 1
        else:
            any_move(table)


def test_a_result_moves_every_rating_once():
    table, players = match()
    assert "This game is rated" in shown(table, 0)
    winner = finish_game(table).table.winner
    for player in players.values():
        seating.arrive(table.pk, player.pk)
        seating.leave(table.pk, player.pk)
    for seat in table.seats.all():
        won, ranking = seat.index % 2 == winner, seat.player.ranking
        assert (seat.outcome, ranking.games) == ("won" if won else "lost", 1)
        assert (seat.rating_change, ranking.rating) == ((61, 1561) if won else (-61, 1439))
    assert "1561 (+61)" in shown(table, winner)
    assert opening.rematch(table.pk, players[0].pk).ranked == Table.Ranked.OPEN


def test_beating_stronger_players_gains_more():
    table, players = match()
    for seat in (1, 3):
        Ranking.objects.create(player=players[seat], mu=1900)
    for seat in (1, 3):
        seating.leave(table.pk, players[seat].pk)
    assert table.seats.get(index=0).rating_change > 70


def test_an_ordinary_quick_match_has_its_own_queue_and_rates_nobody():
    waiting = opening.quick_match(guest(), Deck.CLASSIC, ranked=True)
    players = [guest() for _ in range(4)]
    (table,) = {opening.quick_match(player, Deck.CLASSIC) for player in players}
    seating.leave(table.pk, players[0].pk)
    assert table != waiting
    assert (set(outcomes(table).values()), Ranking.objects.count()) == ({""}, 0)


def test_two_people_are_always_opponents_and_are_rated():
    for _ in range(8):
        table, players = match(2)
        assert {seat % 2 for seat in players} == {0, 1}
    finish_game(table)
    assert sorted(outcomes(table).values()) == ["lost", "won"]


def test_a_game_with_too_few_people_says_so_before_and_after(client):
    player = guest(client)
    url = client.post("/play/quick/", {"ranked": "on"}).url
    assert "Unrated so far" in client.get(url).text
    table = Table.objects.get()
    Table.objects.update(rules=SHORT_GAME.to_json())
    seating.start(table.pk, None)
    assert "this game is unrated" in client.get(url).text
    finish_game(table)
    assert "this game is unrated" in client.get(url).text
    assert "Unrated Quick Match" in client.get("/play/").text
    seating.leave(table.pk, player.pk)
    assert not Ranking.objects.exists()


def test_there_is_no_undo():
    table, _ = match()
    seat = load(table.pk).round.turn
    with pytest.raises(RefusedError, match="no undo"):
        moves.ask_undo(table.pk, seat, any_move(table).table.seq)


def test_leaving_loses_at_once_and_coming_back_changes_nothing(client):
    player = guest(client)
    table, _ = match(first=player)
    assert "Leave and lose" in client.get("/play/").text
    assert "1439 (−61)" in client.post(f"/play/{table.key}/leave/", follow=True).text
    seating.arrive(table.pk, player.pk)
    finish_game(table)
    ranking = Ranking.objects.get(player=player)
    assert (player.seats.get().outcome, ranking.games, ranking.rating) == ("left", 1, 1439)


def test_a_partner_left_behind_can_win_but_not_lose():
    table, players = match()
    for seat in (0, 1):
        seating.leave(table.pk, players[seat].pk)
    winner = finish_game(table).table.winner
    assert outcomes(table) == {0: "left", 1: "left", 2 + winner: "won", 3 - winner: "excused"}
    assert Ranking.objects.get(player=players[3 - winner]).games == 0


def test_a_side_wins_when_the_other_has_left_and_may_then_go():
    table, players = match()
    for seat in (0, 2, 1):
        seating.leave(table.pk, players[seat].pk)
    assert outcomes(table) == {0: "left", 2: "left", 1: "won", 3: "won"}
    assert "The other side has left, so you win" in shown(table, 3)


def test_a_short_absence_is_free_but_absences_add_up():
    table, players = match(2, rules=CLASSIC)
    gone, staying = players
    miss(table, gone, ranked.MOST_MISSED - 2)
    seating.arrive(table.pk, players[gone].pk)
    miss(table, gone, 1)
    assert set(outcomes(table).values()) == {""}
    miss(table, gone, 1)
    assert outcomes(table) == {gone: "left", staying: "won"}


def test_nobody_wins_while_away():
    table, players = match(2)
    away, leaver = players
    miss(table, away, 1)
    seating.leave(table.pk, players[leaver].pk)
    assert outcomes(table)[away] == ""
    seating.arrive(table.pk, players[away].pk)
    assert outcomes(table)[away] == "won"


@pytest.mark.parametrize(("uptime", "expected"), [(2 * HOUR, "left"), (HOUR / 2, "deserted")])
@pytest.mark.parametrize("noticed_by", ["a page", "a return"])
def test_when_everybody_goes_they_lose_unless_the_server_went(
    client, monkeypatch, uptime, expected, noticed_by
):
    monkeypatch.setattr(ranked, "_PROCESS_STARTED", timezone.now() - uptime)
    table, players = match(2)
    away, last = players
    miss(table, away, 1)
    Table.objects.update(moved_at=F("moved_at") - HOUR)
    if noticed_by == "a page":
        client.get("/leaderboards/")
    else:
        seating.arrive(table.pk, players[away].pk)
    assert outcomes(table) == {away: "left", last: expected}


def test_someone_who_closed_the_lobby_is_neither_beaten_nor_rated():
    table, players = match(2, rules=CLASSIC)
    absent, staying = players
    table.seats.filter(index=absent).update(seen_at=F("seen_at") - timedelta(seconds=10))
    miss(table, absent, ranked.MOST_MISSED)
    assert outcomes(table) == {absent: "absent", staying: ""}
    assert load(table.pk).table.ranked == Table.Ranked.TOO_FEW
    assert not Ranking.objects.filter(games__gt=0).exists()


def test_deleting_an_account_does_not_rob_the_opponent():
    table, players = match(2)
    deleted, staying = players
    any_move(table)
    forget(Player.objects.filter(pk=players[deleted].pk))
    with changing(table.pk):
        pass
    assert outcomes(table) == {staying: "won"}


def test_only_those_who_opt_in_are_listed_and_opting_out_is_immediate(client):
    player, stranger = guest(client, name="Old"), Client()
    Ranking.objects.create(player=player, mu=1600, games=1)
    assert "Old" not in stranger.get("/leaderboards/").text
    assert "Type the name" in client.post("/leaderboards/", {"name": " "}).text
    assert not boards.ranked_board()
    client.post("/leaderboards/", {"name": "<i>Ann"})
    assert "&lt;i&gt;Ann" in stranger.get("/leaderboards/").text
    client.post("/leaderboards/leave/")
    assert "Ann" not in stranger.get("/leaderboards/").text
    assert "<b>1600</b>" in client.get("/leaderboards/").text


def test_the_board_shares_places_and_puts_provisional_ratings_last():
    closed = User.objects.create(username="closed", is_active=False)
    for name, mu, user in [
        ("A", 1400, None),
        ("B", 1500, None),
        ("C", 1500, None),
        ("", 1800, None),
        ("X", 1800, closed),
    ]:
        player = guest(name=name, listed=True, user=user)
        Ranking.objects.create(player=player, mu=mu, games=GAMES_TO_SETTLE)
    Ranking.objects.create(player=guest(name="New", listed=True), mu=1700, games=1)
    rows = [(row.place, row.player.name) for row in boards.ranked_board()]
    assert rows == [(1, "B"), (1, "C"), (3, "A"), (4, "New")]


@pytest.mark.parametrize(
    ("games", "name", "mu", "listed"), [(0, "", 1700, True), (3, "Al", 1400, False)]
)
def test_a_guests_rating_joins_an_account_that_has_none(games, name, mu, listed):
    visitor, account = guest(name="Ann", listed=True), guest(name=name)
    Ranking.objects.create(player=visitor, mu=1700, games=5)
    Ranking.objects.create(player=account, mu=1400, games=games)
    merge(visitor, account)
    rows = export(account)["rows"]
    assert [row["mu"] for row in rows["ratings.ranking"]] == [mu]
    assert rows["play.player"][0]["listed"] == listed


def test_the_daily_board_shows_finished_tries_of_those_who_opt_in():
    for name, listed, points in [("Shy", False, 90), ("Ann", True, -40), ("Bo", True, 60)]:
        client = Client()
        player = guest(client, name=name, listed=listed)
        client.post("/daily/")
        assert name not in [row.player.name for row in boards.daily_board()]
        attempt = daily.try_of(player)
        attempt.points, attempt.finished_at = points, timezone.now()
        attempt.save()
    rows = [(row.player.name, row.score) for row in boards.daily_board()]
    assert rows == [("Bo", "+60"), ("Ann", "−40")]
