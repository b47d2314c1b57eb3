import json
from collections import Counter
from dataclasses import replace
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from engine import coach
from engine.coach import Concept, words
from engine.coach.search import evaluation_of
from engine.legal import honest_moves
from engine.position import position_from_json
from lessons.puzzles.collection import judging, reasons
from lessons.puzzles.collection.files import (
    entries,
    offered,
    read_entries,
    read_puzzles,
    shipped,
    write_puzzles,
)
from lessons.puzzles.collection.puzzle import Puzzle, position_id
from lessons.puzzles.collection.themes import Theme, theme_of
from tests.games import deal
from tests.puzzles.solving import a_puzzle

MOVES = [move for puzzle in shipped().values() for move in (puzzle, *puzzle.then)]
BIDS = (Theme.COUNTING_TRICKS, Theme.CHOOSING_NIL, Theme.THE_SCORE)


def puzzles(*arguments):
    out = StringIO()
    call_command("puzzles", *map(str, arguments), stdout=out)
    return out.getvalue()


def with_the_wrong_answer(puzzle):
    best, *middle, last = puzzle.options
    return replace(puzzle, options=[[last[0], *best[1:]], *middle, [best[0], *last[1:]]])


def test_a_thousand_puzzles_ship_on_many_themes_and_levels():
    found = list(shipped().values())
    themes, ratings = Counter(p.theme for p in found), sorted(p.rating for p in found)
    assert len(found) >= 1000
    assert len(themes) >= 25
    assert max(themes.values()) < len(found) / 12
    assert sum(puzzle.is_bid for puzzle in found) >= 100
    assert ratings[len(found) // 10] < 1000 < 1400 < ratings[-len(found) // 10]


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_has_sixty_puzzles(theme):
    found = sum(theme in puzzle.themes for puzzle in offered().values())
    assert found >= 60, "Run `spades puzzles mine --least 60`."


def test_every_concept_that_is_an_idea_has_one_theme():
    grouped = [concept for theme in Theme for concept in theme.concepts]
    assert sorted(grouped) == sorted(set(Concept) - set(judging.NO_THEME))
    assert set(Theme).isdisjoint(Concept)


def test_every_released_id_still_opens():
    released = Path(__file__).with_name("released_ids.txt").read_text().split()
    assert len(released) == 1200
    assert set(released) <= set(entries())
    for key in set(entries()) - set(offered()):
        assert position_from_json(entries()[key].position).turn is not None


def test_each_shipped_move_is_a_real_position_with_one_clear_answer_that_fits_its_theme():
    for move in MOVES:
        view, found, key = move.view, move.evaluation, move.id
        assert position_id(view) == key
        assert {option.move for option in found.options} == set(honest_moves(view)), key
        assert judging.clear_answers(view, found) == set(move.answers), key
        if move.is_bid:
            assert theme_of(move.theme) in BIDS, key
        else:
            assert reasons.is_about(theme_of(move.theme), view, reasons.stake_of(view, found)), key
            assert move.sets == reasons.is_for_a_set(view, found), key


@pytest.mark.sweep
def test_the_coach_still_gives_the_reason_that_a_theme_was_chosen_for():
    sample = MOVES[::6]  # A reason takes playouts of its own: all of them would take 30 s.
    drifted = sum(reasons.deciding_idea(p.view, p.evaluation) != p.theme for p in sample)
    assert drifted < len(sample) / 20, "Run `spades puzzles refresh`."


def test_a_reason_that_is_vague_or_about_another_stake_spoils_a_puzzle(monkeypatch):
    puzzle = next(move for move in MOVES if move.theme is Concept.KEEP_NIL)

    def idea(concept, text):
        monkeypatch.setattr(coach, "reason_for", lambda *_, **__: coach.Reason(concept, text, ""))
        return reasons.deciding_idea(puzzle.view, puzzle.evaluation)

    assert idea(Concept.KEEP_NIL, "It loses.") is Concept.KEEP_NIL
    assert idea(Concept.AVOID_BAGS, "It loses.") is None
    assert idea(Concept.KEEP_NIL, "The Q♠ is worth more later than on this trick.") is None


def test_the_vague_phrases_are_the_coachs_own():
    source = "".join(path.read_text() for path in Path(words.__file__).parent.glob("*.py"))
    assert [phrase for phrase in reasons.VAGUE if phrase not in source] == []


def test_a_short_theme_is_topped_up_and_the_others_are_left(tmp_path):
    file = tmp_path / "puzzles.jsonl"
    held = [
        next(each for each in offered().values() if theme in each.themes)
        for theme in Theme
        if theme is not Theme.WHO_HOLDS_IT
    ]
    write_puzzles(file, {each.id: each for each in held}.values())
    assert "who-holds-it 1" in puzzles("mine", "--least", 1, "--file", file)
    assert [each.theme for each in read_entries(file) if each not in held] == ["who-holds-it"]


def test_a_file_of_the_first_format_is_read(tmp_path):
    file, puzzle = tmp_path / "puzzles.jsonl", a_puzzle()
    fields = ("id", "theme", "rating", "position", "samples", "options")
    line = json.dumps({name: getattr(puzzle, name) for name in fields})
    file.write_text(f'{{"spades-puzzles":1}}\n{line}\n')
    assert read_puzzles(file) == [puzzle]


def test_shipped_answers_hold_under_a_fresh_search():
    assert "still best in 12" in puzzles("check", "--sample", 12, "--effort", 1)


def test_a_positions_id_never_changes():
    assert position_id(deal("AS KH").view(0)) == "yj7ioswm"


def test_a_close_second_or_a_noisy_one_spoils_a_puzzle():
    puzzle = a_puzzle()
    found, last = puzzle.evaluation, puzzle.evaluation.options[-1]
    for points, error in [(-2, 0.1), (-10, 4)]:
        rival = replace(last, points=points, error=error)
        blurred = replace(found, options=(*found.options[: len(puzzle.answers)], rival))
        assert not judging.clear_answers(puzzle.view, blurred)


def test_mining_is_repeatable_and_adds_to_a_file(tmp_path):
    first, second = tmp_path / "a.jsonl", tmp_path / "b.jsonl"
    for file in (first, second):
        puzzles("mine", "--count", 2, "--effort", 1, "--file", file)
    assert first.read_text() == second.read_text()
    puzzles("mine", "--count", 3, "--effort", 1, "--file", second, "--seed", 2)
    assert {p.id for p in read_puzzles(first)} < {p.id for p in read_puzzles(second)}


def test_check_finds_a_wrong_answer_and_refresh_mends_it(tmp_path):
    file, puzzle = tmp_path / "puzzles.jsonl", a_puzzle()
    write_puzzles(file, [with_the_wrong_answer(puzzle)])
    with pytest.raises(CommandError, match="An answer has changed"):
        puzzles("check", "--effort", 1, "--file", file)
    puzzles("refresh", "--search", "--effort", 1, "--file", file)
    assert read_puzzles(file)[0].answers == puzzle.answers


def test_refresh_drops_a_position_with_no_clear_answer(tmp_path):
    file, state = tmp_path / "puzzles.jsonl", deal().play(3, 3, 3, 3)
    view = state.view(0)  # An opening lead, where several cards are as good as each other.
    puzzle = Puzzle.of(view, evaluation_of(view), a_puzzle().theme, 1000)
    write_puzzles(file, [puzzle, a_puzzle()])
    assert "Dropped 1 of 2" in puzzles("refresh", "--search", "--effort", 1, "--file", file)
    assert [kept.id for kept in read_puzzles(file)] == [a_puzzle().id]
    assert {kept.id for kept in read_entries(file)} == {puzzle.id, a_puzzle().id}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "line 1"),
        ([{"spades-puzzles": 3}], "this release reads 1 to 2"),
        ([{"spades-puzzles": 1}, {"id": "a"}], "line 2: 'theme' is missing"),
        ([{"spades-puzzles": 1}, {"theme": "luck"}], "line 2: 'luck'"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_left_alone(tmp_path, lines, cause):
    file, text = tmp_path / "puzzles.jsonl", "\n".join(map(json.dumps, lines))
    file.write_text(text)
    with pytest.raises(CommandError, match=cause):
        puzzles("refresh", "--file", file)
    assert file.read_text() == text
