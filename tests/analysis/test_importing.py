"""Partial records and Trickster's exports. The samples are our own deals, in its notation."""

import random
import re
from pathlib import Path

import pytest

from engine.errors import RecordError
from engine.game import Game, next_round
from engine.partial.importing import import_notes
from engine.record import read_record, write_record
from engine.rules import Rules
from tests.games import random_states

EXPORT = Path(__file__).with_name("trickster.txt").read_text(encoding="utf-8")
RECORD = (Path(__file__).parents[2] / "templates/review/example.txt").read_text(encoding="utf-8")
PLAYED = read_record(RECORD).game.rounds[0]


def imported(source):
    return import_notes(source)[0].replay()


def test_an_export_gives_its_deal_rules_and_the_score_before_the_hand():
    state = imported(EXPORT)
    assert (state.dealt, state.bids, state.plays) == (PLAYED.dealt, PLAYED.bids, PLAYED.plays)
    assert state.rules == Rules(target=300, floor=-200)
    assert (state.scores, state.bags, state.score.scores) == ((123, 64), (3, 4), (173, 135))


PASTED = {
    "windows": EXPORT.replace("\n", "\r\n").encode("utf-16"),
    "unescaped": EXPORT.replace('\\"', '"'),
    "no closing bracket": EXPORT.replace('14"]', '14"'),
    "curly quotes": re.sub(r'"(.*)"', r"“\1”", EXPORT),
    "quoted in a mail": "".join(f"> {line}\n" for line in EXPORT.splitlines()),
    "in a message": f'Look: "odd", no?\n\n```\n{EXPORT}```\nWhat now?',
    "one line": " ".join(EXPORT.split()) + " " * 1000,
    "double spaced": EXPORT.replace("\n", "\n\n").replace(" ", "\xa0"),
    "after another hand": EXPORT.replace("3 4 2 3", "1 1 1 1") + EXPORT,
}


@pytest.mark.parametrize("style", PASTED)
def test_an_export_as_people_paste_it(style):
    assert imported(PASTED[style]) == imported(EXPORT)


@pytest.mark.parametrize("row", ["- - - SA", "SA"])
def test_an_unfinished_export_stops_mid_trick_and_keeps_its_score(row):
    state = imported(EXPORT[: EXPORT.index("S2 S6")] + row)
    assert (state.plays, state.scores) == (PLAYED.plays[:17], (173, 135))


def exported(played, title, options):
    def hand(held):
        suits = ["".join(c[0] for c in held if c[1] == suit) for suit in "SHDC"]
        jokers = "".join({"BJ": "H", "LJ": "L"}.get(card, "") for card in held)
        return ".".join([*suits, jokers] if jokers else suits)

    def card(played):
        return {"BJ": "JH", "LJ": "JL"}.get(played, played[::-1])

    seats = played.rules.seats
    rows = (" ".join(card(trick.card_of(seat)) for seat in seats) for trick in played.tricks)
    dealer = ("SWNE" if len(seats) == 4 else "SWE")[played.dealer]
    return "\n".join(
        [
            f'[Event "{title}"]\n[GameOptionsJson "{options}"]\n[Dealer "{dealer}"]',
            f'[Deal "S:{" ".join(map(hand, played.dealt))}"]\n[Auction "S"]',
            " ".join(str(bid or "Nil") for bid in played.bids),
            '[Play "S"]',
            *rows,
        ]
    )


@pytest.mark.parametrize(
    ("title", "options", "rules"),
    [
        (
            "2v2 Joker-Joker-Ace to 350, no bags",
            '{"variation":1,"gameOverScore":350,"tenBagsPenalty":false,"leadSpades":2}',
            {"deck": "jja", "club_deuce_out": True, "target": 350, "bag_limit": 0}
            | {"lead_spades": "anytime"},
        ),
        ("", '{"variation":3,"minBid":4}', {"deck": "jjdd", "board": 4}),
        ("Pass 2", '{"nilPass":2}', {"nil_pass": 2}),
        ("Whiz to 500", "{}", {"bidding": "whiz"}),
        ("3-player", '{"minBid":4}', {"players": 3}),
    ],
)
def test_other_games_are_read_with_their_rules(title, options, rules):
    *_, played = random_states(Rules(set_penalty=False, **rules), 3)
    assert bool(played.passes) == ("nil_pass" in rules)
    state = imported(exported(played, title, options))
    assert (state.rules, state.plays, state.score) == (played.rules, played.plays, played.score)


def test_an_option_that_is_not_understood_is_named():
    _, remarks = import_notes(EXPORT.replace("noWatching", "newRule"))
    assert "newRule" in remarks[0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (EXPORT.replace('Code "Spades', 'Code "Hearts'), "a hand of 'Hearts'"),
        (EXPORT[: EXPORT.index("[Deal ")], r"no \[Deal\]"),
        (EXPORT[: EXPORT.index("AK.QJT8")], "cut short in its 'deal' line"),
        (EXPORT.replace("CK CT", "CK CX"), r"'CX' in \[Play\]"),
        (EXPORT.replace("3 4 2 3", "3 Pass 2 3"), r"'Pass' in \[Auction\]"),
        (EXPORT.replace("CK CT C9 C4", "CK - C9 C4"), "Trick 2 .* lacks West's card"),
        (EXPORT[: EXPORT.index("S2 S6")] + "SA S9", "Trick 5 .* two cards from one hand"),
        ("Spades record 2\nSouth: AS", "version 2"),
        ("South: AS\nSouth: KS", "Line 2: 'south' is given twice"),
        ("South: AS\nWeather: fine", "Line 2: 'weather' is not part of a hand"),
        ("what should I bid", "'what' is not a card"),
        ("x" * 300_000, "too large"),
    ],
    ids=range(12),
)
def test_text_that_cannot_be_read_names_the_cause(source, cause):
    with pytest.raises(RecordError, match=cause):
        import_notes(source)


def test_a_record_needs_neither_its_heading_nor_the_other_hands():
    kept = [line for line in RECORD.splitlines() if re.match("South|Bids|Trick [12]:", line)]
    state = imported("\n".join(["West: ?", "Score: 340 to 275", *kept]))
    assert (state.dealt[0], state.plays) == (PLAYED.dealt[0], PLAYED.plays[:8])
    assert state.scores == (340, 275)
    assert not state.knows(1)


def test_the_order_of_four_bids_says_who_leads():
    assert imported("Bids: North 2, East 3, South 3, West 4").turn == 2


def test_a_whole_record_keeps_its_starting_score():
    assert imported(RECORD).score == PLAYED.score


def test_the_bags_that_a_hand_ended_on_are_not_those_that_it_began_with():
    assert imported(f"{RECORD}\nBags: 0, 1").score == PLAYED.score


def test_a_record_of_several_hands_opens_at_its_last():
    hands = random.Random(1).sample(PLAYED.dealt, 4)
    second = next_round(PLAYED, hands).play(2, 3)
    text = write_record(Game(PLAYED.rules, (PLAYED, second)))
    state = imported(text.replace(f"Dealer: South\nSouth: {' '.join(second.dealt[0])}\n", ""))
    assert (state.bids, state.scores, state.dealt) == (second.bids, (50, 71), second.dealt)
