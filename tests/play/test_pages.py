"""The pages under /play/."""

import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from engine.legal import honest_moves
from engine.rules import CLASSIC, PRESETS
from play.live.coaching import Aid, Coaching
from play.live.screen import screen
from play.models import Player, Seat, Table
from play.tables import moves, opening
from play.tables.state import load
from tests.tables import any_move, cards_in, finish_hand, guest, private_game

pytestmark = pytest.mark.django_db


def test_looking_around_stores_nothing(client):
    for url in ("/", "/play/", "/play/private/", "/play/games/"):
        assert client.get(url).status_code == 200
    assert not Player.objects.exists()


def test_a_bare_post_starts_classic_with_an_expert_partner(client):
    page = client.post("/play/practice/", follow=True).text
    state = load(Table.objects.get().pk)
    assert (state.rules, state.table.partner_level) == (CLASSIC, "expert")
    assert cards_in(page) == set(state.round.hand(0))


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_can_be_practised(client, preset):
    page = client.post("/play/practice/", {"preset": preset}, follow=True).text
    assert load(Table.objects.get().pk).rules == PRESETS[preset]
    assert page.count("data-card=") == PRESETS[preset].tricks


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"preset": "suicide", "players": "3"}, "Suicide"),
        ({"blind_nil": "yes"}, "private table"),
        ({"opponents": "genius"}, "genius"),
    ],
)
def test_meaningless_choices_are_refused_with_the_cause(client, data, cause):
    form = client.post("/play/practice/", data).context
    assert cause in str(form["rules_form"].errors) + str(form["bots_form"].errors)
    assert not Table.objects.exists()


def test_a_blind_bidders_cards_are_not_in_the_page(client):
    table = private_game(guest(client), rules=replace(CLASSIC, blind_nil=True))
    assert cards_in(client.get(table.get_absolute_url()).text) == set()


@pytest.mark.parametrize("preset", ["classic", "cutthroat"])
def test_no_screen_of_a_whole_hand_shows_a_hidden_card(preset):
    player = guest()
    table = opening.practice(player, PRESETS[preset])
    state = load(table.pk)
    while state.round.turn is not None:
        shown = cards_in(screen(state, 0, Coaching(player.pk)), state.rules)
        assert set(state.round.hand(0)) <= shown <= {*state.round.dealt[0], *state.round.plays}
        state = any_move(table)


def test_the_counter_and_the_plan_show_only_where_hints_are_allowed():
    for hints in (True, False):
        player = guest()
        table = private_game(player, hints=hints)
        for _ in range(4):
            state = any_move(table)
        page = screen(state, 0, Coaching(player.pk, frozenset(Aid.values)))
        assert ('id="plan"' in page, 'id="counter"' in page) == (hints, hints)
        assert f"Hints are {'allowed' if hints else 'off'} for everyone" in page


@pytest.mark.parametrize("signed_in", [False, True])
def test_another_persons_table_is_not_there(client, signed_in):
    url = opening.practice(guest(), CLASSIC).get_absolute_url()
    if signed_in:
        guest(client)
    replies = client.get(url), client.get(url + "sheet/"), client.post(url + "leave/")
    assert [reply.status_code for reply in replies] == [404] * 3


def test_a_post_needs_its_csrf_token():
    assert Client(enforce_csrf_checks=True).post("/play/practice/").status_code == 403


@pytest.mark.parametrize(
    "typed", ["{}", " {lower} ", "{spaced}", "http://testserver/play/join/{}/"]
)
def test_a_code_works_as_people_type_it(client, typed):
    code = opening.private(guest(), CLASSIC).code
    typed = typed.format(code, lower=code.lower(), spaced=f"{code[:3]} {code[3:]}")
    assert client.get("/play/join/", {"code": typed}).url == f"/play/join/{code}/"


def test_a_wrong_code_says_so_and_stays_in_the_box(client):
    reply = client.get("/play/join/", {"code": "NOPE"})
    assert reply.status_code == 404
    assert "No table has that code" in reply.text
    assert 'value="NOPE"' in reply.text


def test_a_name_stays_text(client):
    table = opening.private(guest(), CLASSIC)
    page = client.post(f"/play/join/{table.code}/", {"name": "<b>Zoë</b>"}, follow=True).text
    assert "&lt;b&gt;Zoë&lt;/b&gt;" in page
    assert "<b>Zoë" not in page


def test_a_latecomer_is_told_that_the_game_has_started(client):
    reply = client.post(f"/play/join/{private_game(guest()).code}/", {"name": "Late"})
    assert (reply.status_code, Seat.objects.count()) == (409, 1)


def test_a_full_server_refuses_politely_and_stores_nothing(client, settings):
    settings.MAX_LIVE_TABLES = 1
    opening.practice(guest(), CLASSIC)
    reply = client.post("/play/practice/")
    assert (reply.status_code, reply["Retry-After"]) == (503, "60")
    assert "Your games are safe" in reply.text
    assert (Table.objects.count(), Player.objects.count()) == (1, 1)


def test_the_score_sheet_has_a_row_for_each_scored_hand(client):
    table = opening.practice(guest(client), replace(CLASSIC, target=10_000))
    scored = finish_hand(table)
    dealt = moves.go_on(table.pk, 0, scored.table.seq)
    assert honest_moves(dealt.round.view(dealt.round.turn))
    (row,) = client.get(table.get_absolute_url() + "sheet/").context["hands"]
    assert tuple(cell["total"] for cell in row) == scored.round.score.scores


@pytest.mark.sweep
def test_query_counts_are_flat_with_ten_thousand_stored_games(client):
    player = guest(client)
    table = opening.practice(player, CLASSIC)
    urls = ["/", "/play/", "/play/games/", table.get_absolute_url(), "/review/", "/progress/"]

    def store(games):
        shape = {"kind": "practice", "status": "over", "rules": {}, "scores": [500, 0], "round": 5}
        tables = Table.objects.bulk_create(Table(**shape) for _ in range(games))
        Seat.objects.bulk_create(Seat(table=each, player=player, index=0) for each in tables)

    def queries(url):
        client.get(url)
        with CaptureQueriesContext(connection) as made:
            assert client.get(url).status_code == 200
        return len(made)

    store(30)
    few = {url: queries(url) for url in urls}
    store(10_000)
    assert {url: queries(url) for url in urls} == few


def test_quick_match_takes_the_name_typed_for_it(client):
    assert "Zoë" in client.post("/play/quick/", {"name": "Zoë"}, follow=True).text


def test_a_blind_nil_button_says_so(client):
    table = private_game(guest(client), rules=replace(CLASSIC, blind_nil=True))
    assert re.search(r">\s*Blind Nil\s*</button>", client.get(table.get_absolute_url()).text)


def test_a_link_to_a_variant_offers_that_variant_first(client):
    page = client.get("/play/?preset=whiz").text
    assert ("Start Whiz" in page, "Start a Classic game" in page) == (True, False)


def test_the_play_pages_kept_fields_never_show_another_visitors_answers(client):
    guest(client, name="Zelda")
    assert "Zelda" in client.get("/play/").text
    assert 'value="321"' in client.get("/play/?target=321").text
    assert 'value="432"' in client.get("/play/?target=432").text
    assert "for a seat" in client.post("/play/quick/", {"name": "West"}).text
    stranger = Client().get("/play/").text
    assert not re.search('Zelda|value="(321|432|West)"', stranger)
    assert 'name="target"' in stranger
