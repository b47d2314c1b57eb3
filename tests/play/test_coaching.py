"""The coach at a live table: the plan, who holds what, "Show me", and its choice of words."""

import re
from dataclasses import replace
from html import unescape

import pytest
from asgiref.sync import async_to_sync

from engine import coach
from engine.cards import Card
from engine.rules import CLASSIC
from play.live.coaching import Aid, Coaching
from play.live.screen import screen
from play.tables import moves, opening
from play.tables.state import RefusedError, load
from tests.games import deal
from tests.tables import cards_in, guest

pytestmark = pytest.mark.django_db
#: Partner bid Nil and is winning with the 9♥, which only the 10♥ can beat.
COVER = deal("TH 6H 5H 2H 2C 3C 4C 2D 3D 4D 5D 2S 3S", "3H", "9H", "4H", dealer=0).play(
    3, 0, 3, 3, "3H", "9H", "4H"
)


def seated(position):
    player = guest()
    return load(opening.practice_from(player, position, 0).pk), Coaching.of(player)


def text_of(page, element_id):
    found = re.search(rf'<(\w+)\s+id="{element_id}"[^>]*>(.*?)</\1>', page, re.DOTALL)
    return " ".join(unescape(re.sub("<[^>]*>", "", found[2])).split()) if found else ""


def test_the_plan_is_said_when_bidding_ends_and_again_only_when_it_changes():
    coaching = Coaching(0)
    state = deal("2H 2D", "3H 3D", "AH 4D", "4H 5D").play(3, 3, 0)
    assert coaching.plan_news(state.view(0)) == ""
    state = state.play(3)
    assert coaching.plan_news(state.view(0)).startswith("Cover Partner.")
    state = state.play("2H", "3H", "AH")
    assert coaching.plan_news(state.view(0)) == ""
    state = state.play("4H")
    change = coaching.plan_news(state.view(0))
    assert change.startswith("Change of plan")
    assert coaching.plan_news(state.play("4D", "5D").view(0)) == change
    assert coaching.plan_news(state.play("4D", "5D", "2D").view(0)) == ""


def test_a_hint_is_brief_or_full_and_spares_a_beginner_untaught_terms():
    state, coaching = seated(COVER)
    for _ in range(2):
        async_to_sync(coaching.next_hint)(state, 0)
    hint = coaching.advice(state).hint

    def said(**settings):
        return text_of(screen(state, 0, replace(coaching, **settings)), "hint-text")

    expert = {"aids": frozenset({Aid.TERMS})}
    assert (said(**expert), said(**expert, brief=True)) == (hint.reason, hint.brief)
    assert said() == coach.plain_words(hint.reason, ()) != hint.reason


def test_hints_explain_a_term_once_a_hand(monkeypatch):
    monkeypatch.setattr(Coaching, "plan_news", lambda *_: "")  # News is given in full.
    state, coaching = seated(COVER)

    def times_explained(seq, hand):
        state.table.seq, state.table.round = seq, hand
        for _ in range(2):
            async_to_sync(coaching.next_hint)(state, 0)
        page = screen(state, 0, coaching)
        return (text_of(page, "hint-text") + text_of(page, "plan")).count("is a bid to win no")

    assert [times_explained(*each) for each in ((10, 1), (11, 1), (12, 1), (13, 2))] == [1, 0, 0, 1]


def test_who_holds_what_marks_a_void_and_is_dropped_by_an_undo():
    no_hearts = "2C 3C 4C 5C 6C 7C 2D 3D 4D 5D 6D 7D 2S"
    state, coaching = seated(deal("2H", no_hearts).play(3, 1, 3, 3, "2H", "2C"))
    coaching.aids = frozenset({Aid.HOLDINGS})
    assert coaching.should_read(state)
    async_to_sync(coaching.read_hands)(state, 0)
    assert not coaching.should_read(state)
    assert "West ♥ no hearts" in text_of(screen(state, 0, coaching), "holdings")
    undone = moves.ask_undo(state.table.pk, 0, state.table.seq)
    assert text_of(screen(undone, 0, coaching), "holdings") == ""


def test_show_me_plays_out_a_deal_that_owes_nothing_to_the_real_one():
    hands = [list(hand) for hand in COVER.dealt]
    west, east = (next(card for card in hands[seat] if card[1] == "S") for seat in (1, 3))
    hands[1][hands[1].index(west)], hands[3][hands[3].index(east)] = east, west
    twin = deal(*map(" ".join, hands), rules=CLASSIC, dealer=0).play(3, 0, 3, 3, *COVER.plays)
    sheets = []
    for position in (COVER, twin):
        state, coaching = seated(position)
        async_to_sync(coaching.show)(state, 0, Card("2H"))
        page = screen(state, 0, coaching)
        sheets.append(text_of(page, r'show-me-\d[^"]*'))
        assert page.count("data-step ") == 13
    assert sheets[0] == sheets[1]
    assert sheets[0].startswith("An imagined deal")
    assert "Trick 1: here the winner changes." in sheets[0]
    with pytest.raises(RefusedError, match="not a bid"):
        async_to_sync(coaching.show)(state, 0, 3)


def test_a_plan_that_nobody_asked_for_names_no_unseen_card():
    views = [deal(seed=seed).play(3, 3, 3, 3).view(0) for seed in range(40)]
    naming = [view for view in views if cards_in(coach.plan(view).text) - set(view.hand)]
    assert naming
    for view in naming:
        assert cards_in(Coaching(0).plan_news(view)) <= set(view.hand)
