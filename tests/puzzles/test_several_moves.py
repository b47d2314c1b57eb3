import random
from dataclasses import replace

import pytest

from engine.legal import honest_moves
from lessons.puzzles import picking, ratings
from lessons.puzzles.collection import judging
from lessons.puzzles.collection.renewing import renewed
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.models import Drill, PuzzleAttempt, Solver
from tests.puzzles.solving import Page, of_several_moves, worst

pytestmark = pytest.mark.django_db


def play_out(page, moves):
    for move in moves:
        page.press(move=move.replies[0] if move.then else move.answers[0])
        if 'name="onward"' in page.html:
            page.press(onward=page.context["solving"].answer)
    return page


def turns(puzzle):
    return [puzzle, *turns(puzzle.after(puzzle.replies[0]))] if puzzle.then else [puzzle]


def test_each_later_move_follows_from_the_one_before_whichever_equal_card_was_played():
    def check(puzzle):
        for card in puzzle.answers if puzzle.then else ():
            before, after = puzzle.view, puzzle.after(card)
            assert after.view.plays == (*before.plays, card, *puzzle.replies[1:])
            assert set(after.view.hand) == set(before.hand) - {card}
            assert {o.move for o in after.evaluation.options} == set(honest_moves(after.view))
            assert judging.clear_answers(after.view, after.evaluation) == set(after.answers)
            check(after)

    for puzzle in picking.puzzles_on(Theme.SEVERAL_MOVES):
        check(puzzle)


def test_only_the_last_move_solves_it_and_each_has_its_reason(client):
    puzzle = of_several_moves(lambda each: len(each.then) > 1 and len(each.view.trick.waiting) > 1)
    page, (first, *rest) = Page(client, f"/puzzles/{puzzle.id}/"), turns(puzzle)
    assert not any(f"#c{card}" in page.html for card in puzzle.view.unseen)
    page.press(move=first.replies[0])
    assert f"Move 1 of {len(rest) + 1}" in page.text
    assert page.context["solving"].explanation
    assert f'data-played="{first.replies[1]}"' in page.html
    assert not PuzzleAttempt.objects.exists()

    assert play_out(page.press(onward=first.replies[0]), rest).result == "solved"
    assert PuzzleAttempt.objects.get().outcome == "solved"
    assert Solver.objects.get().mu > ratings.NEW_SOLVER.mu


def test_a_later_slip_is_a_miss_and_that_position_is_the_drill(client):
    puzzle = of_several_moves()
    first, *rest = turns(puzzle)
    page = play_out(Page(client, f"/puzzles/{puzzle.id}/"), [first]).press(move=worst(rest[0]))
    assert Drill.objects.get().key == rest[0].id
    assert play_out(page, rest).result == "missed"
    assert PuzzleAttempt.objects.get().outcome == "missed"


def test_a_hint_on_the_first_move_still_counts_after_a_reload(client):
    puzzle = of_several_moves()
    url = f"/puzzles/{puzzle.id}/"
    Page(client, url).press(action="hint").press(move=puzzle.answers[0])
    assert play_out(Page(client, url), turns(puzzle)).result == "helped"
    assert Solver.objects.get().mu == ratings.NEW_SOLVER.mu


def test_a_move_cant_be_skipped(client):
    puzzle = of_several_moves()
    form = {"played": worst(puzzle), "move": puzzle.then[0].answers[0]}
    response = client.post(f"/puzzles/{puzzle.id}/", form)
    assert response.status_code == 400
    assert "belong to this puzzle" in response.text


def test_a_later_move_that_fails_cuts_the_puzzle_short(monkeypatch):
    puzzle = of_several_moves(lambda each: len(each.then) > 1)
    sound = {move.view: replace(move, then=()) for move in (puzzle, puzzle.then[0])}
    monkeypatch.setattr(judging, "refreshed", lambda view, _: sound.get(view))
    shorter = renewed(puzzle, random.Random(1))
    assert (shorter.id, shorter.then) == (puzzle.id, puzzle.then[:1])
