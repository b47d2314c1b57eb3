import random
from collections import Counter

import pytest

from engine.ai.odds import plain_chances
from engine.cards import Card
from engine.rules import CLASSIC
from lessons.puzzles import picking, ratings
from lessons.puzzles.collection import reading
from lessons.puzzles.collection.clues import Kind, against, others
from lessons.puzzles.collection.puzzle import position_id
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import Drill, PuzzleAttempt, Solver
from lessons.puzzles.quick.question import fresh_deal, random_play
from tests.games import deal
from tests.puzzles.solving import Page, a_reading

READINGS = picking.puzzles_on(Theme.WHO_HOLDS_IT)


def test_each_answer_is_proved_by_counting_every_deal_or_else_rests_on_its_clue():
    for each in READINGS:
        plain = plain_chances(each.view)[each.card][each.holder]
        assert each.id == position_id(each.view, each.card)
        assert len(each.clues) == 2, each.id
        if each.certain:
            assert (plain, each.chance) == (1, 1000), each.id
        else:
            assert plain <= reading.MOST_WITHOUT_THE_CLUE, each.id
            assert each.chance >= 1000 * reading.STRONG, each.id
    assert len({each.kind for each in READINGS}) >= 5


def test_a_certain_clue_is_never_wrong_however_the_cards_are_played():
    rng, met = random.Random(1), Counter()
    for _ in range(12):
        for state in random_play(fresh_deal(CLASSIC, rng), rng):
            view = state.view(0)
            for card in view.unseen if len(view.tricks) > 8 else ():
                for seat in others(view):
                    if (clue := against(view, card, seat)) and clue.certain:
                        met[clue.kind] += 1
                        assert card not in state.hand(seat), clue.text
    assert met[Kind.VOID] > 20 < met[Kind.COUNT]


@pytest.mark.parametrize(
    ("bids", "trick", "card", "seat", "kind"),
    [
        ((3, 3, 3, 3), "QH 2H 3H 4H", "KH", 3, Kind.LET_IT_GO),
        ((3, 3, 3, 3), "QH 2H 3H 4H", "KH", 1, None),  # second hand low
        ((3, 3, 3, 3), "QH 2H 3H 4H", "KH", 2, None),  # Partner's card was winning
        ((0, 3, 3, 3), "QH 2H 3H 4H", "KH", 3, None),  # staying under a Nil
        ((0, 3, 3, 3), "QH 2H 3H 4H", "KH", 2, Kind.NO_COVER),
        ((3, 0, 3, 3), "QH 2H 3H 4H", "JH", 1, Kind.NIL_DUCKED),
        ((3, 0, 3, 3), "QH 2H 3H 4H", "KH", 1, None),  # it would have won
        ((3, 0, 3, 3), "QH TH 3H 4H", "JH", 1, None),  # an equal card
        ((3, 0, 3, 3), "QH 2H 3H 4H", "AS", 1, Kind.BID),
        ((3, 1, 3, 3), "QH AH 3H 4H", "AS", 1, Kind.BID),
        ((3, 2, 3, 3), "QH AH 3H 4H", "AS", 1, None),
    ],
)
def test_a_play_is_a_clue_only_where_the_other_card_was_plainly_better(
    bids, trick, card, seat, kind
):
    cards = trick.split()
    state = deal(*cards[:3], f"{cards[3]} {card}").play(*bids, *cards)
    clue = against(state.view(0), Card(card), seat)
    assert (clue and clue.kind) == kind


@pytest.mark.django_db
@pytest.mark.parametrize("certain", [True, False])
def test_naming_the_seat_is_rated_and_explained(client, certain):
    puzzle = a_reading(certain)
    page = Page(client, f"/puzzles/{puzzle.id}/")
    assert ("very probably" in page.text) != certain
    assert "telling" not in page.html
    assert page.press(choice=puzzle.holder).result == "solved"
    assert page.context["question"].explanation.splitlines() == puzzle.solution
    assert ("for certain" if certain else "%") in page.text
    assert Solver.objects.get().mu > ratings.NEW_SOLVER.mu


@pytest.mark.django_db
def test_a_second_guess_changes_nothing(client):
    puzzle = a_reading()
    url = f"/puzzles/{puzzle.id}/"
    assert Page(client, url).press(choice=min(puzzle.clues)).result == "missed"
    after_miss = Solver.objects.get().mu
    Page(client, url).press(choice=puzzle.holder)
    assert Solver.objects.get().mu == after_miss < ratings.NEW_SOLVER.mu
    assert PuzzleAttempt.objects.get().outcome == "missed"
    assert not Drill.objects.exists()
    assert client.get("/progress/").status_code == 200
    assert client.post(url, {"choice": puzzle.view.seat}).status_code == 400
