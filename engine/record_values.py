"""The values on a line of a game record, read as people type them."""

import re
from collections.abc import Iterable, Iterator

from engine.describe import PRESET_NAMES
from engine.errors import MalformedError, quoted
from engine.moves import Bid, Look, Misdeal, Move, Offer, Pass, Play, named
from engine.notation import bid_text, offer_text, parse_bid, parse_offer
from engine.rules import OPTIONS, Rules
from engine.words import listed

#: What a record calls each seat, by the number of players.
SEATS = {4: ("South", "West", "North", "East"), 3: ("South", "West", "East")}
_WORDS = {"true": True, "yes": True, "false": False, "no": False, "null": None, "none": None}
_MINUS = str.maketrans("−–", "--")


def find_seat(rules: Rules, name: str) -> int | None:
    """The seat with this name or initial, if there is one."""
    names = SEATS[rules.players]
    return next((s for s in rules.seats if name.strip().title() in (names[s], names[s][0])), None)


def find_player(rules: Rules, name: str) -> int | None:
    """As `find_seat`, in notes that South wrote: "Me" and "Partner" are seats too."""
    word = name.strip().lower()
    if word in ("i", "me", "you", "hand", "my hand", "my cards"):
        return 0
    return rules.partner_of(0) if word == "partner" else find_seat(rules, name)


def with_seat_names(rules: Rules, message: str) -> str:
    """A message with "West" for "seat 1", and so on."""
    names = SEATS[rules.players]
    return re.sub(rf"\b[Ss]eat ([0-{rules.players - 1}])\b", lambda m: names[int(m[1])], message)


def read_seat(rules: Rules, name: str) -> int:
    if (seat := find_seat(rules, name)) is None:
        choices = listed(SEATS[rules.players], "or")
        raise MalformedError(f"{quoted(name)} is not a seat. Write {choices}.")
    return seat


def read_seat_and_rest(rules: Rules, text: str) -> tuple[int, str]:
    """The seat that starts a value such as "East: QC KC", and what follows it."""
    name, _, rest = re.sub(r"[,:]| [-–—] ", " ", text).strip().partition(" ")
    return read_seat(rules, name), rest.strip()


def read_by_seat(rules: Rules, text: str) -> list[tuple[int, list[str]]]:
    """Each seat in a list such as "North 3, East: Blind Nil", with its words in lower case."""
    entries: list[tuple[int, list[str]]] = []
    for word in re.sub(r"[,;:=]| [-–—] ", " ", text).split():
        if entries and find_seat(rules, word) is None:
            entries[-1][1].append(word.lower())
        else:
            entries.append((read_seat(rules, word), []))
    return entries


def read_call(words: list[str], offering: bool) -> tuple[Bid | Offer, bool]:
    """A bid or an offer, and whether it is blind, from words such as "offers", "blind" and "6"."""
    said = " ".join(word for word in words if word not in ("blind", "bid", "bids", "offers"))
    return parse_offer(said) if offering or "offers" in words else parse_bid(said), "blind" in words


def deed_text(rules: Rules, move: Move, blind: bool) -> str:
    """A move as it follows "West can't": "bid Blind Nil", "play the K♥"."""
    match named(move):
        case Bid(tricks):
            return f"bid {bid_text(rules, tricks, blind)}"
        case Offer() as offer:
            return f"offer {offer_text(offer, blind)}"
        case Play(card):
            return f"play the {card.symbol}"
        case Pass():
            return "make this pass"
        case Look():
            return "look"
        case Misdeal():
            return "call a misdeal"


def read_numbers(text: str) -> tuple[int, ...]:
    """Read "160, -52", "160 to 52", "160/52" or "160-52"."""
    parted = re.sub(r"[,;/]|\bto\b|(?<=[0-9])-", " ", text.lower().translate(_MINUS))
    for word in parted.split() or [text]:
        if not re.fullmatch(r"[-+]?[0-9]{1,10}", word):
            raise MalformedError(f"{quoted(word)} is not a whole number.")
    return tuple(map(int, parted.split()))


def numbers_text(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def preset_key(typed: str) -> str:
    """A preset's key, given that or the name which the site shows, such as Joker-Joker-Ace."""
    letters = re.sub(r"\W", "", typed.lower())
    keys = {re.sub(r"\W", "", name.lower()): key for key, name in PRESET_NAMES.items()}
    return keys.get(letters, typed.lower())


def read_options(text: str) -> Iterator[tuple[str, object]]:
    """Each name and JSON value in a list such as "board=4 nil=no"."""
    for pair in filter(None, re.split(r"[ ,;]+", re.sub(r" ?= ?", "=", text.lower()))):
        name, equals, value = pair.translate(_MINUS).partition("=")
        if not equals:
            raise MalformedError(f"Write each option as name=value, not {quoted(pair)}.")
        if name not in OPTIONS:
            raise MalformedError(f"Unknown option {quoted(name)}. Options: {', '.join(OPTIONS)}.")
        if re.fullmatch(r"-?[0-9]{1,10}", value):
            yield name, int(value)
        else:
            yield name, preset_key(value) if name == "deck" else _WORDS.get(value, value)
