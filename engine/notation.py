"""Cards and moves as people type them, and as the table and the coach write them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from engine.cards import RANKS, Card
from engine.errors import MalformedError, quoted
from engine.moves import (
    LOOK,
    MISDEAL,
    NIL,
    Bid,
    Look,
    Misdeal,
    Move,
    NamedMove,
    Offer,
    Pass,
    Play,
    named,
)
from engine.public import PublicRound
from engine.rules import Rules
from engine.words import listed

_PIPS = "♠♤♥♡♦♢♣♧"
_LETTERS = str.maketrans(_PIPS, "SSHHDDCC")
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b")
_JOKER = re.compile(r"\b(B|L)(?:IG|ITTLE)[\s_-]*JOKER\b", re.IGNORECASE)
_JOKER_CODE = re.compile(r"\b[BL]J\b", re.IGNORECASE)
_LOOSE_SUIT = re.compile(rf"(?<=[0-9TJQKA])\s+(?=[{_PIPS}]|[SHDC]\b)", re.IGNORECASE)
_SUIT_HEADING = re.compile(
    rf"([{_PIPS}]|\b(?:spades|hearts|diamonds|clubs|[SHDC])\b):?", re.IGNORECASE
)
_GAPS = re.compile(r"[\s,;]+")
_OFFER = re.compile(r"(?:OFFERS? )?([0-9]{1,2}) ?(\+|(?:AND|PLUS) (?:A )?POSSIBLE)?")


def _plain(text: str) -> str:
    """The text without invisible marks or odd spaces, and with the jokers as their codes."""
    words = unicodedata.normalize("NFKC", text).translate(_INVISIBLE).split()
    return _JOKER.sub(r"\1J", " ".join(words))


def _codes(typed: str) -> str:
    """Plain text in the alphabet of card codes: "10♠" is "TS"."""
    return typed.translate(_LETTERS).upper().replace("10", "T")


def _not_a_card(typed: str) -> MalformedError:
    advice = "Write rank then suit, such as K♥, 10s or AS."
    if re.search(r"[0-9TJQKA]\?|^\?", typed, re.IGNORECASE):
        advice = "A suit becomes ? in a file saved as ANSI. Save it as UTF-8, or write S, H, D, C."
    return MalformedError(f"{quoted(typed)} is not a card. {advice}")


def parse_card(text: str) -> Card:
    """Read `TS`, `10s`, `10♠`, ` k ♥ ` or `Big Joker`."""
    try:
        return Card(_codes(_LOOSE_SUIT.sub("", _plain(text))))
    except MalformedError:
        raise _not_a_card(text.strip()) from None


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards parted by spaces or commas, run together (`A♠10♠`), or by suit (`♠ A 10 ♥ -`)."""
    plain = _plain(text)
    if _SUIT_HEADING.match(_JOKER_CODE.sub("", plain).lstrip(" ,;")):
        return tuple(_cards_by_suit(plain))
    words = _GAPS.split(_LOOSE_SUIT.sub("", plain))
    return tuple(card for word in words for card in _cards_run_together(word))


def _cards_run_together(word: str) -> list[Card]:
    codes = _codes(word)
    try:
        return [Card(codes[start : start + 2]) for start in range(0, len(codes), 2)]
    except MalformedError:
        raise _not_a_card(word) from None


def _cards_by_suit(plain: str) -> Iterator[Card]:
    jokers, *parts = _SUIT_HEADING.split(plain)
    yield from (Card(code.upper()) for code in _JOKER_CODE.findall(jokers))
    suits, holdings = parts[::2], parts[1::2]
    for suit, holding in zip(suits, holdings, strict=True):
        words = [word for word in _GAPS.split(holding) if word]
        # A whole hand may leave a void blank. In a few cards, a bare suit is a slip.
        if not words and len(suits) < 4:
            raise _not_a_card(suit)
        for word in words:
            if word.lower() in ("-", "--", "–", "—", "void", "none"):
                continue
            if _JOKER_CODE.fullmatch(word):
                yield Card(word.upper())
                continue
            if not set(_codes(word)) <= set(RANKS):
                raise MalformedError(
                    f"{quoted(word)}, after {suit}, is not a rank such as K or 10."
                )
            yield from (Card(rank + _codes(suit)[0]) for rank in _codes(word))


def parse_bid(text: str) -> Bid:
    """Read `3`, `0`, `nil` or ` NIL `."""
    word = _plain(text).upper()
    if word == "NIL":
        return NIL
    if re.fullmatch(r"[0-9]{1,2}", word):
        return Bid(word)
    raise MalformedError(f"{quoted(text.strip())} is not a bid. Write a number, or Nil.")


def parse_offer(text: str) -> Offer:
    """Read `3`, `offer 3+` or `3 and a possible`."""
    if found := _OFFER.fullmatch(_plain(text).upper()):
        return Offer(int(found[1]), possible=bool(found[2]))
    raise MalformedError(f"{quoted(text.strip())} is not an offer. Write 3, or 3 and a possible.")


def parse_move(text: str) -> NamedMove:
    """Read a bid, a card, `look`, `misdeal`, `offer 3`, `3 and a possible` or `pass A♠ K♥`."""
    words = _plain(text).lower()
    if words in (LOOK, MISDEAL):
        return named(words)
    if words == "nil" or words.isdigit():
        return parse_bid(text)
    if words.startswith("offer") or words.endswith(("+", "possible")):
        return parse_offer(text)
    if words.startswith("pass "):
        return Pass(parse_cards(words.removeprefix("pass ")))
    return parse_card(text)


def bid_text(rules: Rules, bid: int, blind: bool = False) -> str:
    """A bid in the table's words: "3", "Nil", "Blind Nil", "Blind 6"."""
    word = "Nil" if rules.is_nil(bid) else str(bid)
    return f"Blind {word}" if blind else word


def offer_text(offer: Offer, blind: bool = False) -> str:
    """An offer in the table's words: "3", "3 and a possible", "Blind 6"."""
    words = f"{offer.tricks} and a possible" if offer.possible else str(offer.tricks)
    return f"Blind {words}" if blind else words


def call_text(state: PublicRound, seat: int) -> str:
    """What a seat has bid or offered, in the table's words; empty if nothing."""
    bid, offer, blind = state.bids[seat], state.offers[seat], state.blind[seat]
    if offer:
        return offer_text(offer, blind)
    return "" if bid is None or state.must_offer(seat) else bid_text(state.rules, bid, blind)


def move_text(rules: Rules, move: Move) -> str:
    """A move as a button or a list shows it: "Nil", "K♥", "Pass the A♠ and K♥"."""
    match named(move):
        case Bid(tricks):
            return bid_text(rules, tricks)
        case Play(card):
            return card.symbol
        case Offer() as offer:
            return offer_text(offer)
        case Pass(cards=cards):
            return f"Pass the {cards_text(cards)}"
        case Look():
            return "Look at your cards"
        case Misdeal():
            return "Throw in the hand"


def cards_text(some: Iterable[Card], last: str = "and") -> str:
    """Cards as in a sentence: "K♥, 9♥ and 2♥"."""
    return listed((card.symbol for card in some), last)
