"""The values on a line of a game record, read as people type them."""

import re
from collections.abc import Iterable, Iterator

from engine.describe import PRESET_NAMES
from engine.errors import MalformedError, quoted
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
