"""Cards and bids as people type them, and as the coach writes them."""

import re
import unicodedata
from collections.abc import Iterable

from engine.cards import Card
from engine.errors import MalformedError, quoted
from engine.moves import LOOK, NIL, Bid, Look, Move, NamedMove, Play, named
from engine.rules import Rules
from engine.words import listed

_SUITS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\ufeff\u200b")
_JOKER = re.compile(r"\b(B|L)(?:IG|ITTLE)[\s_-]*JOKER\b")
_LOOSE_SUIT = re.compile(r"(?<=[0-9TJQKA])\s+(?=[SHDC]\b)")


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).translate(_SUITS).upper().strip()
    return _LOOSE_SUIT.sub("", _JOKER.sub(r"\1J", plain))


def parse_card(text: str) -> Card:
    """Read `TS`, `10s`, `10♠`, ` k ♥ ` or `Big Joker`."""
    try:
        return Card(_tidy(text).replace("10", "T"))
    except MalformedError:
        raise MalformedError(
            f"{quoted(text.strip())} is not a card. Write rank then suit, such as K♥, 10s or AS."
        ) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards parted by spaces or commas."""
    return tuple(parse_card(word) for word in re.split(r"[\s,;]+", _tidy(text)) if word)


def parse_bid(text: str) -> Bid:
    """Read `3`, `0`, `nil` or ` NIL `."""
    word = _tidy(text)
    if word == "NIL":
        return NIL
    if re.fullmatch(r"[0-9]{1,2}", word):
        return Bid(word)
    raise MalformedError(f"{quoted(text.strip())} is not a bid. Write a number, or Nil.")


def parse_move(text: str) -> NamedMove:
    """Read a bid, a card, or `look`."""
    word = _tidy(text)
    if word == LOOK.upper():
        return LOOK
    return parse_bid(text) if word == "NIL" or word.isdigit() else parse_card(text)


def bid_text(rules: Rules, bid: int, blind: bool = False) -> str:
    """A bid in the table's words: "3", "Nil", "Blind Nil", "Blind 6"."""
    word = "Nil" if rules.is_nil(bid) else str(bid)
    return f"Blind {word}" if blind else word


def move_text(rules: Rules, move: Move) -> str:
    """A move as a button or a list shows it: "Nil", "K♥"."""
    match named(move):
        case Bid(tricks):
            return bid_text(rules, tricks)
        case Play(card):
            return card.symbol
        case Look():
            return "Look at your cards"


def cards_text(some: Iterable[Card], last: str = "and") -> str:
    """Cards as in a sentence: "K♥, 9♥ and 2♥"."""
    return listed((card.symbol for card in some), last)
