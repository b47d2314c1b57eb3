"""A game as text that people can read, type and keep. See docs/records.md."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.errors import MalformedError, RecordError
from engine.game import Game, next_round
from engine.history import moves_of
from engine.moves import LOOK
from engine.notation import call_text
from engine.record_reader import LONGEST_NAME, HandReader, Heading, Line, blaming, read_heading
from engine.record_values import SEATS, numbers_text
from engine.round import Round
from engine.rules import CLASSIC, OPTIONS, Rules, nearest_preset, preset
from engine.text import decoded, split_lines

__all__ = [
    "LARGEST_RECORD",
    "LONGEST_LINE",
    "LONGEST_NAME",
    "MOST_HANDS",
    "SEATS",
    "VERSION",
    "Record",
    "RecordError",
    "decoded",
    "read_record",
    "split_lines",
    "write_record",
]

VERSION = 1
LARGEST_RECORD = 256 * 1024
LONGEST_LINE = 1000
MOST_HANDS = 200

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
_HEADER = re.compile(r"spades record:? ?([0-9]{1,9})", re.IGNORECASE)
HAND_TITLE = re.compile(r"hand ?([0-9]{1,9}) ?:?", re.IGNORECASE)
#: The options of the first release, which reads any record that names no other.
_FIRST_OPTIONS = OPTIONS[: OPTIONS.index("renege") + 1]


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    names: tuple[str, ...]  #: by seat; empty where the record names nobody


def write_record(game: Game, names: Sequence[str] = ()) -> str:
    """The game so far, with every seat's cards: don't give a player one still being played."""
    lines = [f"Spades record {VERSION}", *_rules_lines(game.rules)]
    for seat, name in zip(SEATS[game.rules.players], names, strict=False):
        if tidy := _tidy(name)[:LONGEST_NAME].strip():
            lines.append(f"Player {seat}: {tidy}")
    if game.rounds:
        lines += _start_lines(game.rounds[0])
    for number, played in enumerate(game.rounds, 1):
        lines += ["", f"Hand {number}", *_round_lines(played)]
    return "\n".join(lines) + "\n"


def _tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def _rules_lines(rules: Rules) -> Iterator[str]:
    """The options are spelled out, so that a record never depends on what a preset means later."""
    name = nearest_preset(rules)
    yield f"Rules: {name}"
    written = {*_FIRST_OPTIONS, *rules.differences(CLASSIC), *rules.differences(preset(name))}
    spelled = {option: json.dumps(value).strip('"') for option, value in rules.to_json().items()}
    options = " ".join(f"{option}={spelled[option]}" for option in OPTIONS if option in written)
    yield from (f"Options: {line}" for line in textwrap.wrap(options, 70, break_on_hyphens=False))


def _start_lines(first: Round) -> Iterator[str]:
    if any((*first.scores, *first.bags)):
        yield f"Start score: {numbers_text(first.scores)}"
        yield f"Start bags: {numbers_text(first.bags)}"
    if any(first.sets):
        yield f"Start sets: {numbers_text(first.sets)}"
    if first.hand_number > 1:
        yield f"Start hand: {first.hand_number}"


def _round_lines(played: Round) -> Iterator[str]:
    seats = SEATS[played.rules.players]
    yield f"Dealer: {seats[played.dealer]}"
    for name, hand in zip(seats, played.dealt, strict=True):
        yield f"{name}: {' '.join(hand)}"
    calls = [
        f"{seats[seat]} offers {call}" if played.must_offer(seat) else f"{seats[seat]} {call}"
        for seat in played.bidding_order
        if (call := call_text(played, seat))
    ]
    if calls:
        yield f"Bids: {', '.join(calls)}"
    lookers = (made.seat for made in moves_of(played) if made.move == LOOK)
    if looked := [seats[seat] for seat in lookers if played.bids[seat] is None]:
        yield f"Looked: {', '.join(looked)}"
    for seat, move in zip(played.passers, played.passes, strict=False):
        yield f"Pass: {seats[seat]} {' '.join(move.cards)}"
    for number, trick in enumerate((*played.tricks, played.trick), 1):
        if trick.cards:
            yield f"Trick {number}: {seats[trick.leader]} {' '.join(trick.cards)}"
    if played.thrown_in is not None:
        yield f"Misdeal: {seats[played.thrown_in]}"
    if played.score:
        yield f"Score: {numbers_text(played.score.scores)}"


def read_record(source: str | bytes) -> Record:
    """Read a record, replaying every move. Raises `RecordError`, naming the line and the cause."""
    lines = record_lines(source)
    if not lines:
        raise RecordError("The record is empty.")
    check_header(*lines[0])
    starts = [index for index, (_, line) in enumerate(lines) if HAND_TITLE.fullmatch(line)]
    if len(starts) > MOST_HANDS:
        raise RecordError(f"The record has too many hands: the limit is {MOST_HANDS}.")
    ends = [*starts, len(lines)]
    heading = read_heading(lines[1 : ends[0]])
    rounds: list[Round] = []
    for start, end in zip(starts, ends[1:], strict=True):
        rounds.append(_read_hand(heading, rounds, lines[start:end]))
    return Record(Game(heading.rules, tuple(rounds)), heading.names)


def check_header(number: int, line: str) -> None:
    """Raise `RecordError` unless this line begins a record that this release reads."""
    header = _HEADER.fullmatch(line)
    if not header:
        raise RecordError(f'A game record starts with "Spades record {VERSION}".', number)
    if int(header[1]) != VERSION:
        message = f"This record is version {header[1]}, and this release reads version {VERSION}."
        raise RecordError(message, number)


def _read_hand(heading: Heading, earlier: list[Round], lines: list[Line]) -> Round:
    """Replay the hand whose "Hand N" is the first of these lines."""
    (first, title), *body = lines
    reader = HandReader(heading, len(earlier) + 1, earlier[-1] if earlier else None)
    with blaming(first):
        if (given := int(HAND_TITLE.sub(r"\1", title))) != reader.number:
            raise MalformedError(f"Hand {reader.number} comes next, not hand {given}.")
        if reader.previous:
            next_round(reader.previous, reader.previous.dealt)  # refuses an unfinished hand
    for number, line in body:
        with blaming(number, heading.rules):
            reader.read(line)
    with blaming(lines[-1][0], heading.rules):
        return reader.round


def record_lines(source: str | bytes) -> list[Line]:
    """Each line that says something, with its number."""
    if len(source) > LARGEST_RECORD:
        raise RecordError(f"The record is too large: the limit is {LARGEST_RECORD // 1024} KiB.")
    text = decoded(source)
    if "\0" in text:
        raise RecordError("This isn't plain text. Save the record as a .txt file, in UTF-8.")
    lines = []
    for number, raw in enumerate(split_lines(text), 1):
        if len(raw) > LONGEST_LINE:
            message = f"The line is too long: the limit is {LONGEST_LINE} characters."
            raise RecordError(message, number)
        if (line := _tidy(raw)) and not line.startswith(("#", "```")):
            lines.append((number, line))
    return lines
