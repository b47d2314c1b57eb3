"""A hand as people type or paste it."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from engine.cards import Card, Suit
from engine.errors import MalformedError
from engine.notation import cards_text, parse_cards

_RANK = r"10|[2-9TJQKA]"
_SUIT = r"[♠♥♦♣♤♡♢♧]|spades|hearts|diamonds|clubs|[SHDC](?![a-z])"
_JOKER = r"(?:big|little) joker|[BL]J"
_SUIT_FIRST = re.compile(rf"(?:(?:{_JOKER})[ ,]*)*(?:{_SUIT})", re.I)
_RANKS_THEN_SUIT = re.compile(rf"(?<![a-z\d])((?:(?:{_RANK})[ -]?)+)(?:of )?({_SUIT})", re.I)


def read_cards(text: str) -> tuple[Card, ...]:
    """Read `AKQ2 ♠ 53 ♥`, a bridge deal's `AKQ2.53..T9`, or whatever `parse_cards` reads."""
    cards = _listed(text)
    if twice := [card for card, times in Counter(cards).items() if times > 1]:
        raise MalformedError(f"You typed the {cards_text(twice)} twice.")
    return cards


def read_with_small_cards(text: str) -> tuple[Card | Suit, ...]:
    """As `read_cards`, but an x, as in `AKxx♠`, gives its suit. A card may come twice."""
    try:
        # Read the text with two ranks in the place of x: the cards that differ are the x's.
        twos, threes = (_listed(re.sub("[xX×]", rank, text)) for rank in "23")
    except MalformedError:
        _listed(text)  # Quote what was typed.
        raise
    return tuple(a if a == b else Suit(a[1]) for a, b in zip(twos, threes, strict=True))


def _listed(text: str) -> tuple[Card, ...]:
    text = " ".join(text.replace("!", "").split())
    if len(holdings := text.split(".")) == 4:
        text = " ".join(f"{suit} {ranks}" for suit, ranks in zip("♠♥♦♣", holdings, strict=True))
    elif not _SUIT_FIRST.match(text):
        text = _RANKS_THEN_SUIT.sub(_one_by_one, text)
    return parse_cards(text)


def _one_by_one(run: re.Match[str]) -> str:
    return "".join(f" {rank}{run[2][0]} " for rank in re.findall(_RANK, run[1], re.I))


def hand_text(cards: Iterable[Card]) -> str:
    """Cards as `read_cards` reads them, with each suit written once: "AKQ2♠ 53♥"."""
    runs = groupby((card.symbol for card in cards), key=lambda s: s if " " in s else s[-1])
    return " ".join("".join(s.removesuffix(suit) for s in run) + suit for suit, run in runs)
