"""Notes from pasted text: a game record with gaps, a Trickster export, or only a hand."""

import re
from typing import Any

from engine import record_values as values
from engine.errors import MalformedError, RecordError, quoted
from engine.game import next_round
from engine.partial import trickster
from engine.partial.notes import STANDING, Notes, seat_parts
from engine.record import HAND_TITLE, LARGEST_RECORD, check_header, read_record, record_lines
from engine.record_reader import Line, blaming, key_and_value, read_heading
from engine.rules import Rules
from engine.text import decoded, split_lines
from engine.typed import read_with_small_cards

LONGEST_HAND = 200
_SUIT_LABEL = re.compile(r"([♠♥♦♣]|spades|hearts|diamonds|clubs):", re.IGNORECASE)
_HEADING = re.compile(r"(rules|options|player \w+|start \w+) ?:", re.IGNORECASE)
_UNKNOWN = re.compile(r"[?\s–—-]*|unknown\.?", re.IGNORECASE)


def import_notes(source: str | bytes) -> tuple[Notes, list[str]]:
    """The last hand in the text, and remarks for whoever pasted it.

    Raises `RecordError` for text that can't be read. Only `Notes.replay` checks that hand's moves.
    """
    if len(source) <= LARGEST_RECORD and trickster.is_export(text := decoded(source)):
        return trickster.read_export(text)
    lines = record_lines(source)
    if not lines:
        raise RecordError("There is nothing to read.")
    text = "\n".join(line for _, line in lines)
    if lines[0][1].lower().startswith("spades record"):
        check_header(*lines.pop(0))
    elif len(text) <= LONGEST_HAND and ":" not in _SUIT_LABEL.sub("", text):
        with blaming(lines[0][0]):
            read_with_small_cards(text)
        return Notes(parts={"south": " ".join(text.split())}), []
    titles = [number for number, line in lines if HAND_TITLE.fullmatch(line)]
    if len(titles) < 2:
        return _only_hand(lines), []
    earlier = read_record("\n".join(split_lines(decoded(source))[: titles[-1] - 1])).game
    with blaming(titles[-1]):
        start = next_round(earlier.rounds[-1], earlier.rounds[-1].dealt)
    parts = _standing_parts({argument: getattr(start, argument) for argument in STANDING.values()})
    parts["first"] = seat_parts(start.rules)[start.trick.leader]
    last = _hand_parts(start.rules, [line for line in lines if line[0] > titles[-1]])
    return Notes(start.rules, last | parts), [f"This is hand {len(titles)}, the record's last."]


def _only_hand(lines: list[Line]) -> Notes:
    heading = read_heading([line for line in lines if _HEADING.match(line[1])])
    body = [line for line in lines if not _HEADING.match(line[1])]
    parts = _hand_parts(heading.rules, body)
    return Notes(heading.rules, parts | _standing_parts(heading.start))


def _standing_parts(start: dict[str, Any]) -> dict[str, str]:
    parts = {}
    for part, argument in STANDING.items():
        given = start.get(argument, ())
        if any(numbers := given if isinstance(given, tuple) else (given,)):
            parts[part] = values.numbers_text(numbers)
    return parts


def _hand_parts(rules: Rules, lines: list[Line]) -> dict[str, str]:
    parts: dict[str, str] = {}
    play = []
    for number, line in lines:
        if HAND_TITLE.fullmatch(line):
            continue
        with blaming(number, rules):
            key, value = key_and_value(line)
            if re.fullmatch(r"trick ?[0-9]+|pass|misdeal", key):
                play.append(line)
                continue
            for part, text in _parts_of_line(rules, key, value).items():
                if parts.setdefault(part, text) != text:
                    raise MalformedError(f"{quoted(key)} is given twice in this hand.")
    if any(re.match(rf"(?i)trick ?{rules.tricks}\b", line) for line in play):
        # After the last trick, these are the score and bags that the hand ended on.
        parts = {part: text for part, text in parts.items() if part not in ("score", "bags")}
    bidders = [part.removesuffix("_bid") for part in parts if part.endswith("_bid")]
    if len(bidders) == rules.players and not play:  # Only their order shows who leads.
        parts.setdefault("first", bidders[0])
    return parts | {"tricks": "\n".join(play)}


def _parts_of_line(rules: Rules, key: str, value: str) -> dict[str, str]:
    names = seat_parts(rules)
    if (seat := values.find_player(rules, key)) is not None:
        return {} if _UNKNOWN.fullmatch(value) else {names[seat]: value}
    if key == "looked" or _UNKNOWN.fullmatch(value):
        return {}
    if key == "dealer":
        return {"first": names[rules.left_of(values.read_seat(rules, value))]}
    if key in ("score", "bags"):
        return {key: value}
    if key == "bids":
        bids = [(names[seat], " ".join(words)) for seat, words in values.read_by_seat(rules, value)]
        return {f"{name}_bid": bid for name, bid in bids if not _UNKNOWN.fullmatch(bid)}
    raise MalformedError(
        f"{quoted(key)} is not part of a hand. A hand takes Dealer, "
        f"{', '.join(values.SEATS[rules.players])}, Bids, Score, Bags, Misdeal, Pass and Trick."
    )
