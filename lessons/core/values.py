"""The small values of a lesson: read as people type them, written back in one way."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
)

from engine.cards import Card, Suit
from engine.errors import quoted
from engine.moves import LOOK, Move
from engine.notation import parse_bid, parse_cards, parse_move
from engine.rules import CHOICES, RANGES, Bidding, FirstHand, FirstTrick, MisdealRule, Rules
from engine.words import listed
from lessons.core.errors import StepError

LONGEST_TEXT = 4000
LONGEST_LINE = 200
LONGEST_SLUG = 50
MOST_CARDS = 54
YOU = 0  #: the learner's seat
#: The validation context of a step that is still being written: it may have gaps.
UNFINISHED = {"unfinished": True}

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SLUG = re.compile(r"[a-z0-9]+(?:[-_][a-z0-9]+)*")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Seat(StrEnum):
    YOU = "you"
    WEST = "west"
    PARTNER = "partner"
    EAST = "east"

    def number(self, rules: Rules) -> int:
        seats = seats_at(rules)
        if self not in seats:
            raise ValueError("Three players have no partner. The seats are you, west and east.")
        return seats.index(self)


def seats_at(rules: Rules) -> tuple[Seat, ...]:
    """The seats' names, by number. In Solo, `partner` is the player opposite: North."""
    return tuple(seat for seat in Seat if rules.players == 4 or seat is not Seat.PARTNER)


def side_number(rules: Rules, name: str) -> int:
    """`us` and `them`, or any seat of the side."""
    if name == "them" and not rules.partnerships:
        raise ValueError("Without partners each seat is its own side, so name the seat.")
    if name in ("us", "them"):
        return int(name == "them")
    return rules.side_of(Seat(name).number(rules))


def text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(
            f"expected text, not {quoted(value)}. Put text that starts with {{ or [, "
            "or has a colon in it, in quotes."
        )
    lines = unicodedata.normalize("NFC", str(value)).splitlines()
    tidy = "\n".join(line.rstrip() for line in lines).strip()
    if _CONTROL.search(tidy):
        raise ValueError("the text holds a control character.")
    if len(tidy) > LONGEST_TEXT:
        raise ValueError(f"the text is longer than {LONGEST_TEXT:,} characters.")
    return tidy


def line(value: object) -> str:
    tidy = " ".join(text(value).split())
    if len(tidy) > LONGEST_LINE:
        raise ValueError(f"the text is longer than {LONGEST_LINE} characters.")
    return tidy


def word(value: object) -> str:
    return line(value).lower()


def slug(value: object) -> str:
    name = word(value)
    if not _SLUG.fullmatch(name) or len(name) > LONGEST_SLUG:
        raise ValueError(
            f"{quoted(value)} must be at most {LONGEST_SLUG} plain letters, digits and hyphens, "
            "such as win-cheaply."
        )
    return name


def number(value: object) -> int:
    digits = line(value).replace("−", "-").replace("–", "-").replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", digits):
        raise ValueError(f"{quoted(value)} is not a whole number.")
    return int(digits)


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if word(value) not in _FLAGS:
        raise ValueError(f"{quoted(value)} must be true or false.")
    return _FLAGS[word(value)]


def joined(value: object) -> str:
    """Words given as one string or as a list."""
    if isinstance(value, list | tuple):
        return ", ".join(map(text, value))
    return text(value)


def words(value: object) -> list[str]:
    return joined(value).lower().replace(",", " ").split()


def card_list(value: object) -> tuple[Card, ...]:
    found = parse_cards(re.sub(r"[/|]", " ", joined(value)))
    if len(found) > MOST_CARDS:
        raise ValueError(f"that is more than {MOST_CARDS} cards.")
    return found


def move_list(value: object) -> tuple[Move, ...]:
    """Cards, or bids and `look`. A bid may come before cards."""
    parts = words(value)
    bids = 0
    while bids < len(parts) and (parts[bids].isdigit() or parts[bids] in ("nil", LOOK)):
        following = "".join(parts[bids + 1 : bids + 2])
        if following and following[0] in "♠♥♦♣shdc":  # "10 ♠" is a card
            break
        bids += 1
    if bids > MOST_CARDS:
        raise ValueError(f"that is more than {MOST_CARDS} moves.")
    return (*map(parse_move, parts[:bids]), *card_list(" ".join(parts[bids:])))


def spaced(values: tuple[object, ...]) -> str:
    return " ".join(map(str, values))


def seat(value: object) -> Seat:
    name = {"south": "you", "me": "you", "north": "partner"}.get(word(value), word(value))
    if name not in list(Seat):
        raise ValueError(f"{quoted(value)} is not a seat. The seats are {listed(Seat)}.")
    return Seat(name)


def side(value: object) -> str:
    return word(value) if word(value) in ("us", "them") else seat(value).value


def suit_list(value: object) -> tuple[Suit, ...]:
    names = {n: s for s in Suit for n in (s.plural, s.singular, s.symbol, s.value.lower())}
    for name in words(value):
        if name not in names:
            raise ValueError(f"{quoted(name)} is not a suit.")
    return tuple(suit for suit in Suit if suit in {names[name] for name in words(value)})


def rules_data(value: object) -> str | dict[str, Any]:
    """A preset's name or a mapping of options, with YAML's strings given their types."""
    if not isinstance(value, dict):
        Rules.from_json(word(value))
        return word(value)
    options = {word(name): _option(word(name), given) for name, given in value.items()}
    Rules.from_json(options)
    return dict(sorted(options.items(), key=lambda item: (item[0] != "preset", item[0])))


def require_table(rules: Rules) -> None:
    """Raises `StepError` for rules under which a lesson can't deal a card table."""
    lacking = {
        "a card pass": rules.nil_pass or rules.blind_nil_pass,
        "team bidding": rules.bidding is Bidding.TEAM,
        "a first hand that bids itself": rules.first_hand is not FirstHand.BID,
        "a special first trick": rules.first_trick is not FirstTrick.FREE,
        "misdeals": rules.misdeal is not MisdealRule.NEVER,
    }
    if named := [name for name, played in lacking.items() if played]:
        raise StepError(
            f"A lesson's card table can't play {listed(named, 'or')}. "
            "Give this step other rules, or teach it with pictures and questions."
        )


def _option(name: str, value: object) -> object:
    if name == "floor" and (value is None or word(value) in ("none", "null", "~")):
        return None
    if name in RANGES:
        return number(value)
    if name in CHOICES or name == "preset":
        return word(value)
    return value if isinstance(value, bool) else _FLAGS.get(word(value), value)


def must_be_finished(info: ValidationInfo) -> bool:
    return info.context != UNFINISHED


def keyed(read: Callable[[object], Any], order: Callable[[Any], Any] = str) -> BeforeValidator:
    """Tidy a mapping's keys and fix their order, which a database's JSON may not keep."""

    def tidy(value: object, info: ValidationInfo) -> object:
        if not isinstance(value, dict):
            return value
        found = {read(key): entry for key, entry in value.items()}
        if len(found) < len(value) and must_be_finished(info):
            raise ValueError("two entries mean the same thing. Keep one.")
        return {key: found[key] for key in sorted(found, key=order)}

    return BeforeValidator(tidy)


def _filled(value: str, info: ValidationInfo) -> str:
    if not value and must_be_finished(info):
        raise ValueError("this can't be empty.")
    return value


FILLED = AfterValidator(_filled)
BY_SEAT = keyed(seat, list(Seat).index)
BY_SIDE = keyed(side, ["us", "them", *Seat].index)

Text = Annotated[str, BeforeValidator(text)]
Line = Annotated[str, BeforeValidator(line)]
Slug = Annotated[str, BeforeValidator(slug)]
Number = Annotated[int, BeforeValidator(number)]
Count = Annotated[int, Field(ge=0, le=18), BeforeValidator(number)]
Flag = Annotated[bool, BeforeValidator(flag)]
Bid = Annotated[int, BeforeValidator(lambda value: parse_bid(line(value)))]
SeatName = Annotated[Seat, BeforeValidator(seat)]
Seats = Annotated[
    tuple[Seat, ...],
    PlainValidator(lambda value: tuple(dict.fromkeys(map(seat, words(value))))),
    PlainSerializer(spaced),
]
Cards = Annotated[tuple[Card, ...], PlainValidator(card_list), PlainSerializer(spaced)]
Moves = Annotated[tuple[Move, ...], PlainValidator(move_list), PlainSerializer(spaced)]
Suits = Annotated[
    tuple[Suit, ...],
    PlainValidator(suit_list),
    PlainSerializer(lambda suits: " ".join(suit.plural for suit in suits)),
]
RulesData = Annotated[str | dict[str, Any], PlainValidator(rules_data)]
