"""The analysis board's pages, as a browser asks for them."""

import html
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from engine.cards import cards
from play.analysis import coaching
from play.models import Player
from play.web import limits

pytestmark = pytest.mark.django_db
EXPORT = Path(__file__).with_name("trickster.txt").read_text(encoding="utf-8")
MINE = "T2s AQ9632h AK6c 43d"
BIDS = {"south_bid": "3", "west_bid": "4", "north_bid": "2", "east_bid": "3"}


class Page:
    """A board, whose `press` sends its form as htmx would."""

    def __init__(self, client, response):
        assert response.status_code == 200
        self.client, self.response, self.text = client, response, response.text
        self.board = response.context["board"]

    def press(self, **button):
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.text)
        fields = {name: html.unescape(value) for name, value in hidden} | button
        return Page(self.client, self.client.get("/analysis/", fields, HTTP_HX_REQUEST="true"))

    @property
    def link(self):
        return self.response.context["link"]

    @property
    def hint(self):
        return "".join(re.findall(r'data-hint="([^"]*)"', self.text))


@pytest.fixture
def ask(client):
    def entered(**fields):
        return client.get("/analysis/edit/", {"ask": 1, "south": MINE, **fields}, follow=True)

    return entered


def test_tapped_cards_get_a_bid_with_no_account_and_nothing_stored(client, ask):
    tapped = cards("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S")
    page = Page(client, ask(south="", south_card=tapped))
    assert "13" in page.hint
    assert not Player.objects.exists()


def test_the_coach_is_given_the_same_view_wherever_the_other_cards_are(client, ask, monkeypatch):
    views, hint = [], coaching._JUDGE.hint
    monkeypatch.setattr(type(coaching._JUDGE), "hint", lambda _, v: views.append(v) or hint(v))
    placings = ({}, {"west": "KJ76.874.AK.QJT8", "north": "Q85.KT5.QT962.92"}, {"east": "Kh Qc"})
    hints = {Page(client, ask(**BIDS, **placed)).hint for placed in placings}
    assert len(views) == 3
    assert len(set(views)) == len(hints) == 1


def test_moves_are_tapped_in_tried_and_taken_back(client, ask):
    page = Page(client, ask())
    for move in ("3", "4", "2", "3", "AC", "8C"):
        page = page.press(move=move)
    assert "What did Partner play?" in page.text
    assert "v=1" in page.response["HX-Push-Url"]
    tried = page.press(step="4").press(move="AH").press(move="7H")
    assert tried.board.state.plays == cards("AH 7H")
    assert Page(client, client.get(tried.link)).board == tried.board
    assert tried.press(action="back").press(step="6").board == page.board
    assert tried.press(action="keep").board.entered.plays == cards("AH 7H")
    mended = page.press(action="undo").press(move="9C").press(move="8C")
    assert mended.board.entered.plays == cards("AC 9C 8C")


@pytest.mark.parametrize(
    ("move", "cause"),
    [("KC", "West&#x27;s turn"), ("AC", "already played"), ("7", "bidding is over"), ("?", "card")],
)
def test_a_move_that_cannot_be_made_changes_nothing(client, ask, move, cause):
    page = Page(client, ask(tricks="Ac", **BIDS))
    refused = page.press(move=move)
    assert refused.board == page.board
    assert cause in refused.text.split('id="refusal"')[1].split("</p>")[0]


def test_an_impossible_hand_keeps_all_that_was_entered(ask):
    page = ask(west="Ah <b>", east_card=["KD"], tricks="Ac 8c", score="12, 34", preset="whiz")
    assert "&#x27;&lt;b&gt;&#x27; is not a card" in page.text
    kept = ('value="Ah &lt;b&gt;"', "Ac 8c</textarea>", 'value="12, 34"')
    assert all(text in page.text for text in kept)
    ticked = re.findall(r'id="(\w+)_card-(\w\w)"[^>]*checked', page.text)
    assert len(ticked) == 14
    assert ("east", "KD") in ticked
    assert re.search(r'value="whiz"[^>]*checked', page.text)


def test_the_edit_link_gives_back_the_same_hand(client, ask):
    page = Page(client, ask(tricks="Ac 8c 2c 3c\nKc", west="As", board="4", bags="3 0", **BIDS))
    again = client.get(page.response.context["edit_url"] + "&ask=1", follow=True)
    assert Page(client, again).board == page.board


def test_bids_added_afterwards_say_who_went_first(client, ask):
    edit_url = ask().context["edit_url"]
    state = Page(client, client.get(f"{edit_url}&east_bid=4&ask=1", follow=True)).board.state
    assert (state.turn, state.bids) == (0, (None, None, None, 4))


def test_a_link_of_version_1_keeps_its_meaning(client):
    link = (
        "/analysis/?preset=classic&south=TS2SAHQH9H6H3H2HACKC6C4D3D&south_bid=3&west_bid=4"
        "&north_bid=Nil&east_bid=3&first=south&tricks=AC8C2C3C/KC&score=120,-40&at=8&try=AH&v=1"
    )
    state = Page(client, client.get(link)).board.state
    assert (state.bids, state.scores) == ((3, 4, 0, 3), (120, -40))
    assert state.plays == cards("AC 8C 2C 3C AH")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("south=ASKS", "cut short"),
        ("south=ASKS&v=2", "version &#x27;2&#x27;"),
        ("south=ASKS&at=-1&v=1", "not a step"),
        ("south=ASKS&seat=up&v=1", "not a seat"),
        ("south=ASKS&try=AS&v=1", "bids before any card"),
        ("south=ASKS&preset=bridge&v=1", "Check the rules"),
        ("south=ASKS&west=" + "A" * 201 + "&v=1", "limit here is 200 characters"),
    ],
)
def test_a_bad_link_opens_the_form_with_its_cause(client, query, cause):
    page = client.get(f"/analysis/?{query}")
    assert cause in page.text
    assert len(re.findall(r'id="south_card-\w\w"[^>]*checked', page.text)) == 2


def test_past_a_limit_there_is_a_refusal_that_names_it(client, ask, monkeypatch):
    assert client.post("/analysis/import/", {"text": "x" * 3_000_000}).status_code == 413
    assert client.get("/analysis/", {"tricks": "x" * 9000}).status_code == 414
    monkeypatch.setattr(limits, "HINTS", limits.Rate(1, 600, "hints"))
    ask()
    page = Page(client, ask())
    assert not page.hint
    assert "The limit is 1 hints" in page.text


def test_an_export_opens_without_its_names_and_the_coach_can_play_on(client):
    saved = SimpleUploadedFile("hand.ptn", EXPORT.encode("utf-16"))
    page = Page(client, client.post("/analysis/import/", {"file": saved}, follow=True))
    assert "Private Name" not in page.text
    assert "open-hand" not in page.text
    assert page.press(hands="up").text.count('class="open-hand') == 3
    tried = page.press(step="4").press(move="3D").press(step="8")
    assert len(tried.board.state.tricks) == 1
    west = page.press(step="5").press(sit="west")
    assert west.hint
    assert set(re.findall(r'data-card="(\w+)"', west.text)) == set(west.board.state.hand(1))


def test_an_impossible_import_lands_in_the_form(client):
    page = client.post("/analysis/import/", {"text": EXPORT.replace("CA C8 C2", "CA C2 C8")})
    assert page.context["entry"].errors["tricks"] == [
        "West can't play the 2♣ in trick 1. North holds the 2♣."
    ]
    assert "AC 2C 8C 3C" in page.text


def test_a_pass_is_entered_or_skipped_on_the_board(client, ask):
    page = Page(client, ask(nil_pass="2", **BIDS | {"north_bid": "Nil"}))
    passed = page.press(action="pass", passed=["AS", "KS"]).press(move="pass 2S 2H")
    assert set(cards("AS KS")) < set(passed.board.state.hand(0))
    skipped = page.press(action="pass").press(action="pass")
    assert skipped.hint
    assert dict(parse_qsl(urlsplit(skipped.link).query))["tricks"] == "Pass:/Pass:"
