import json
from collections import Counter
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from engine import coach
from engine.coach.search import evaluation_of
from engine.legal import honest_moves
from lessons.puzzles.collection import judging
from lessons.puzzles.collection.files import read_puzzles, shipped, write_puzzles
from lessons.puzzles.collection.puzzle import Puzzle, position_id
from tests.games import deal
from tests.puzzles.solving import a_puzzle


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


def test_each_shipped_puzzle_is_a_real_position_with_one_clear_answer_and_a_reason():
    for key, puzzle in shipped().items():
        view, found = puzzle.view, puzzle.evaluation
        assert position_id(view) == key
        assert {option.move for option in found.options} == set(honest_moves(view)), key
        assert judging.clear_answers(view, found) == set(puzzle.answers), key
    sample = list(shipped().values())[::6]  # A reason takes playouts of its own.
    drifted = sum(coach.hint(p.view, evaluation=p.evaluation).concept != p.theme for p in sample)
    assert drifted < len(sample) / 20, "Run `spades puzzles refresh`."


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


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "line 1"),
        ([{"spades-puzzles": 2}], "this release reads 1"),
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
