import random
import re
from pathlib import Path

import pytest
from hypothesis import given

from engine.game import Game, next_round
from engine.legal import legal_moves
from engine.record import LARGEST_RECORD, MOST_HANDS, RecordError, read_record, write_record
from engine.round import shuffled_hands
from engine.rules import CLASSIC, PRESETS, Rules
from engine.text import decoded
from tests.games import deal, every_rules, random_move, random_states, seeds

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "templates/review/example.txt").read_text(encoding="utf-8")


@given(every_rules, seeds)
def test_any_game_round_trips_wherever_it_stops(rules, seed):
    rng = random.Random(seed)
    *_, first = random_states(rules, seed, legal_moves)
    rounds = [first]
    if first.score.winner is None:
        state = next_round(first, shuffled_hands(rules, rng))
        for _ in range(rng.randrange(20)):
            if state.turn is not None:
                state = state.play(random_move(rng, state.view(state.turn), legal_moves))
        rounds.append(state)
    game = Game(rules, tuple(rounds))
    assert read_record(write_record(game)).game == game


def test_a_hand_from_mid_game_keeps_its_score_and_bags():
    game = Game(CLASSIC, (deal(scores=(-120, 431), bags=(0, 9)),))
    assert read_record(write_record(game)).game == game


def test_a_name_cannot_add_a_line():
    text = write_record(Game(PRESETS["cutthroat"]), ["Zoë", "x\nRules: whiz", "# 1"])
    assert read_record(text).names == ("Zoë", "x Rules: whiz", "# 1")


def test_the_example_on_the_import_page_is_the_documented_one():
    assert read_record(EXAMPLE).game.round.score.scores == (50, 71)
    assert EXAMPLE in (ROOT / "docs/records.md").read_text(encoding="utf-8")


def symbols(text):
    pips = dict(zip("SHDC", "♠♥♦♣", strict=True))
    return re.sub(r"\b([2-9TJQKA])([SHDC])\b", lambda m: m[1].replace("T", "10") + pips[m[2]], text)


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("utf-16-le"),
        EXAMPLE.encode("utf-16-be"),
        EXAMPLE.replace("\n", "\r\n"),
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace("\n", " \t\n\n  "),
        EXAMPLE.replace(" ", "\u00a0"),
        EXAMPLE.lower(),
        EXAMPLE.rstrip(),
        "\n# Saturday\n" + EXAMPLE,
        symbols(EXAMPLE).encode(),
        symbols(EXAMPLE).replace("♥", "♥\ufe0f"),
        EXAMPLE.replace("Me", "José").encode("cp1252"),
    ],
    ids=range(14),
)
def test_files_as_people_save_them(saved):
    assert read_record(saved).game == read_record(EXAMPLE).game


def by_suit(text):
    def column(line):
        held = line[2].split()
        ranks = ([card[0] for card in held if card[1] == suit] or ["-"] for suit in "SHDC")
        suits = (f"{pip} {' '.join(some)}" for pip, some in zip("♠♥♦♣", ranks, strict=True))
        return line[1] + "  ".join(suits).replace("T", "10")

    return re.sub(r"(?m)^((?:South|West|North|East): )(.*)", column, text)


TYPED = {
    "no commas": EXAMPLE.replace(",", ""),
    "colons": re.sub(r"(?<=[:,] )(South|West|North|East) ", r"\1: ", EXAMPLE),
    "dashes": re.sub(r"(?<=[:,] )(South|West|North|East) ", r"\1 - ", EXAMPLE),
    "run together": re.sub(r"(?<=[♠♥♦♣]) ", "", symbols(EXAMPLE)),
    "letters run together": re.sub(r"(?<=[2-9TJQKA][SHDC]) ", "", EXAMPLE),
    "by suit": by_suit(EXAMPLE),
    "to": EXAMPLE.replace("50, 71", "50 to 71"),
    "hyphen": EXAMPLE.replace("50, 71", "50-71"),
    "fenced": f"```text\n{EXAMPLE}```\n",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("style", TYPED)
def test_records_as_people_type_them(style, encoding):
    assert TYPED[style] != EXAMPLE
    assert read_record(TYPED[style].encode(encoding)) == read_record(EXAMPLE)


@pytest.mark.parametrize("name", ["Joker-Joker-Ace", "joker joker ace", "JJA"])
def test_a_preset_goes_by_the_name_that_the_site_shows(name):
    assert read_record(f"Spades record 1\nRules: {name}").game.rules == PRESETS["jja"]


def test_suits_lost_to_ansi_are_named_as_the_cause():
    with pytest.raises(RecordError, match=r"Line 7: '10\?'.*Save it as UTF-8"):
        read_record(symbols(EXAMPLE).encode("cp1252", "replace"))


def test_a_game_without_the_later_options_does_not_mention_them():
    assert "partners" not in write_record(Game(CLASSIC))
    assert "partners=false" in write_record(Game(Rules(partners=False)))


def test_every_shipped_lesson_decodes_to_its_own_text():
    for path in (ROOT / "lessons/content").glob("*.yaml"):
        assert decoded(path.read_bytes()) == path.read_bytes().decode()


def test_a_windows_file_keeps_its_accents():
    assert read_record(EXAMPLE.replace("Me", "José").encode("cp1252")).names[0] == "José"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Spades record 1", "Bridge", 1, "starts with"),
        ("record 1", "record 2", 1, "version 2"),
        ("classic", "clasic", 2, "clasic"),
        ("Player South: Me", "Options: bags=3", 3, "Unknown option"),
        ("Player South: Me", "Options: players=3 bidding=suicide", 3, "needs partners"),
        ("Player South: Me", "Start score: 10", 3, "score"),
        ("Player South", "Player Up", 3, "not a seat"),
        ("Hand 1", "Hand 2", 5, "Hand 1 comes next"),
        ("Dealer: East\n", "", 10, "missing its dealer"),
        ("South: TS", "South: 1S", 7, "not a card"),
        ("South: TS", "South:", 7, "South has 12 cards"),
        ("West: KS", "West: TS", 8, "appears twice"),
        ("South 3, West 4", "West 4, South 3", 11, "South's turn"),
        ("South 3", "South blind 3", 11, "can't bid blind"),
        ("South 3", "South", 11, "not a bid"),
        ("South AC 8C", "South AC 8H", 12, "West can't play the 8♥"),
        ("South AC 8C 2C 3C", "South AC 8C", 13, "Trick 1 isn't finished"),
        ("Trick 5: East", "Trick 5: West", 16, "East leads"),
        ("50, 71", "50, 70", 25, "50, 71, not 50, 70"),
    ],
)
def test_an_error_names_the_line_and_the_cause(old, new, line, cause):
    with pytest.raises(RecordError, match=f"^Line {line}: .*{cause}"):
        read_record(EXAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "empty"),
        ("\n" * (LARGEST_RECORD + 1), "256 KiB"),
        ("x" * 1001, "1000 characters"),
        ("Spades record 1\n" + "Hand 1\n" * (MOST_HANDS + 1), "too many hands"),
        (b"\x89PNG\r\n\x1a\n\x00\x81", "isn't plain text"),
    ],
    ids=range(5),
)
def test_limits(source, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(source)


@given(seeds)
def test_a_damaged_record_is_read_or_refused_and_never_crashes(seed):
    rng, words = random.Random(seed), re.split(r"(\W)", EXAMPLE)
    for _ in range(8):
        damaged = list(words)
        damaged[rng.randrange(len(words))] = rng.choice([*words, "", "\n", "-1", "²", "9" * 30])
        try:
            assert read_record("".join(damaged)).game.rules == CLASSIC
        except RecordError as error:
            refusal = error
            assert refusal.line
