import pytest

from engine.cards import cards
from engine.errors import MalformedError
from engine.notation import bid_text, parse_bid, parse_card, parse_cards, parse_move
from engine.rules import CLASSIC, PRESETS, Rules


def test_every_card_reads_back_from_its_code_and_its_symbol():
    for card in Rules(players=3, deck="jja").pack.cards:
        assert parse_card(card.code.lower()) == parse_card(card.symbol) == card


def test_cards_as_people_type_them():
    typed = " 10s, k ♥\ufe0f;big joker\u00a0Little-Joker  ２♢ "
    assert parse_cards(typed) == cards("TS KH BJ LJ 2D")


@pytest.mark.parametrize(
    "typed",
    [
        "BJ A♠10♠ 2♦",
        "big joker ♠ A 10  ♥ -  ♦ 2  ♣ void",
        "♠ BJ AT ♥ ♦2 ♣",
        "BJ, Spades: A, 10; Diamonds: 2",
        "bj s: a t d: 2",
    ],
)
def test_hands_run_together_or_by_suit(typed):
    assert parse_cards(typed) == cards("BJ AS TS 2D")


@pytest.mark.parametrize(
    ("typed", "blamed"),
    [("A♠1♠", "'A♠1♠'"), ("A K♥", "'A'"), ("♠ 2♥", "'♥'"), ("♠ A x", "'x'"), ("hat", "'hat'")],
)
def test_a_refusal_quotes_what_was_typed(typed, blamed):
    with pytest.raises(MalformedError, match=blamed):
        parse_cards(typed)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("3 and a Possible", "offer 3+"),
        ("offer 10", "offer 10"),
        ("Pass k♥, 10s", "pass TS KH"),
        (" Misdeal", "misdeal"),
    ],
)
def test_the_other_moves_as_people_type_them(typed, move):
    assert parse_move(typed) == move


@pytest.mark.parametrize(
    ("text", "bid"), [("nil", 0), (" NIL ", 0), ("0", 0), ("04", 4), ("\u00a013\t", 13), ("３", 3)]
)
def test_bids_as_people_type_them(text, bid):
    assert parse_bid(text) == parse_move(text) == bid


@pytest.mark.parametrize("text", ["", "-1", "3.5", "1 2", "100", "1S", "ZZ", "٣", "9" * 5000])
def test_text_that_is_no_move_is_refused_briefly(text):
    with pytest.raises(MalformedError) as refusal:
        parse_move(text)
    assert len(str(refusal.value)) < 150


def test_zero_is_called_nil_only_where_nil_is_played():
    assert bid_text(CLASSIC, 0, blind=True) == "Blind Nil"
    assert bid_text(PRESETS["cookout"], 0) == "0"
