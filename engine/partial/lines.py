"""The play of a hand as people write it: a trick a line, and perhaps passes or a misdeal."""

import re
from dataclasses import dataclass
from enum import StrEnum

from engine import record_values as values
from engine.cards import Card, Suit
from engine.errors import MalformedError, quoted
from engine.round import Round, check_cards
from engine.rules import Rules
from engine.text import split_lines
from engine.typed import read_with_small_cards

_LABEL = re.compile(r"(pass|misdeal)\b|trick ?([0-9]{1,3})\b|([0-9]{1,2})[.):]", re.IGNORECASE)
_SEAT = re.compile(r"[ :.)–—-]*([a-z]+)\b(?: (?:led|leads?)\b)?[ :,–—-]*", re.IGNORECASE)
_BARE_X = re.compile(r"(?<![^ ,])[x?](?![^ ,]| [♠♥♦♣])", re.IGNORECASE)


class Kind(StrEnum):
    TRICK = "trick"
    PASS = "pass"
    MISDEAL = "misdeal"


@dataclass(frozen=True)
class PlayLine:
    kind: Kind
    number: int | None  #: of the trick, if it is given
    seat: int | None  #: who leads, passes or throws in, if that is given
    cards: tuple[Card | Suit, ...]  #: a suit stands for a small card of it


def read_lines(rules: Rules, text: str) -> list[PlayLine]:
    """Read lines such as `Trick 1: West A♣ 8♣ x 3♣`, `AC 8C` or `Pass: West A♠ K♥`.

    A slash ends a line too. A bare x is a small card of the suit led.
    """
    lines = (" ".join(line.split()) for line in split_lines(text.replace("/", "\n")))
    return [_read_line(rules, line) for line in lines if line]


def _read_line(rules: Rules, text: str) -> PlayLine:
    kind, number, seat, rest = Kind.TRICK, None, None, text
    if label := _LABEL.match(rest):
        kind = Kind((label[1] or kind).lower())
        number = None if label[1] else int(label[2] or label[3])
        rest = rest[label.end() :].lstrip(" :.)")
    if (word := _SEAT.match(rest)) and (seat := values.find_player(rules, word[1])) is not None:
        rest = rest[word.end() :]
    if forgotten := _BARE_X.search(rest):
        before = read_with_small_cards(rest[: forgotten.start()])
        if kind is not Kind.TRICK or not before:
            raise MalformedError(f"Give the suit of the x in {quoted(text)}, as in x♥.")
        rest = _BARE_X.sub(f"x{_suit(rules, before[0])}", rest)
    return PlayLine(kind, number, seat, read_with_small_cards(rest))


def _suit(rules: Rules, card: Card | Suit) -> Suit:
    if isinstance(card, Suit):
        return card
    check_cards(rules, [card])
    return rules.pack.suit(card)


def write_lines(state: Round, readable: bool = False) -> str:
    """The play so far: short enough for a link, or else `readable`, with each trick's leader."""
    seats = values.SEATS[state.rules.players]

    def line(label: str, seat: int, cards: tuple[Card, ...]) -> str:
        if readable:
            return " ".join((f"{label}{seats[seat]}", *(card.symbol for card in cards)))
        return f"{label}{''.join(cards)}".strip()

    passes = zip(state.passers, state.passes, strict=False)
    lines = [line("Pass: ", seat, move.cards) for seat, move in passes]
    lines += [line("", t.leader, t.cards) for t in (*state.tricks, state.trick) if t.cards]
    if state.thrown_in is not None:
        lines.append(line("Misdeal: ", state.thrown_in, ()))
    return ("\n" if readable else "/").join(lines)
