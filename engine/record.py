"""A game as text that people can read, type and keep. See docs/records.md."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.cards import Card
from engine.errors import MalformedError, SpadesError, quoted
from engine.game import Game, next_round
from engine.moves import LOOK
from engine.notation import bid_text, parse_bid, parse_cards
from engine.round import Round, check_cards
from engine.rules import CLASSIC, OPTIONS, Rules, nearest_preset, preset
from engine.scoring import check_standing
from engine.words import listed

VERSION = 1
LARGEST_RECORD = 256 * 1024
LONGEST_LINE = 1000
MOST_HANDS = 200
LONGEST_NAME = 60

#: What a record calls each seat, by the number of players.
SEATS = {4: ("South", "West", "North", "East"), 3: ("South", "West", "East")}
_WORDS = {"true": True, "yes": True, "false": False, "no": False, "null": None, "none": None}
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
_HEADER = re.compile(r"spades record:? ?([0-9]{1,9})", re.IGNORECASE)
_HAND = re.compile(r"hand ?([0-9]{1,9}) ?:?", re.IGNORECASE)


class RecordError(MalformedError):
    """A record can't be read. The message names the `line`, where one line is to blame."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Record:
    game: Game
    names: tuple[str, ...]  #: by seat; empty where the record names nobody


def write_record(game: Game, names: Sequence[str] = ()) -> str:
    """The game so far, with every seat's cards: don't give a player one still being played."""
    rules = game.rules
    lines = [f"Spades record {VERSION}", f"Rules: {nearest_preset(rules)}"]
    # Every option is written, so that a record never depends on what a preset means later.
    options = (f"{k}={json.dumps(v).strip(chr(34))}" for k, v in rules.to_json().items())
    wrapped = textwrap.wrap(" ".join(options), 70, break_on_hyphens=False)
    lines += [f"Options: {line}" for line in wrapped]
    for seat, name in zip(SEATS[rules.players], names, strict=False):
        if tidy := _tidy(name)[:LONGEST_NAME].strip():
            lines.append(f"Player {seat}: {tidy}")
    if game.rounds and any((*game.rounds[0].scores, *game.rounds[0].bags)):
        lines.append(f"Start score: {_numbers(game.rounds[0].scores)}")
        lines.append(f"Start bags: {_numbers(game.rounds[0].bags)}")
    for number, played in enumerate(game.rounds, 1):
        lines += ["", f"Hand {number}", *_round_lines(played)]
    return "\n".join(lines) + "\n"


def _tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def _numbers(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))


def _round_lines(played: Round) -> Iterator[str]:
    rules, seats, order = played.rules, SEATS[played.rules.players], played.bidding_order
    yield f"Dealer: {seats[played.dealer]}"
    for seat, hand in zip(seats, played.dealt, strict=True):
        yield f"{seat}: {' '.join(hand)}"
    bids = [
        f"{seats[seat]} {bid_text(rules, bid, played.blind[seat])}"
        for seat in order
        if (bid := played.bids[seat]) is not None
    ]
    if bids:
        yield f"Bids: {', '.join(bids)}"
    waiting = [seat for seat in order if played.bids[seat] is None and played.may_bid_blind(seat)]
    if looked := [seats[seat] for seat in waiting if played.looked[seat]]:
        yield f"Looked: {', '.join(looked)}"
    for number, trick in enumerate((*played.tricks, played.trick), 1):
        if trick.cards:
            yield f"Trick {number}: {seats[trick.leader]} {' '.join(trick.cards)}"
    if played.score:
        yield f"Score: {_numbers(played.score.scores)}"


def read_record(source: str | bytes) -> Record:
    """Read a record, replaying every move. Raises `RecordError`, naming the line and the cause."""
    lines = _lines(source)
    if not lines:
        raise RecordError("The record is empty.")
    header = _HEADER.fullmatch(lines[0][1])
    if not header:
        raise RecordError(f'A game record starts with "Spades record {VERSION}".', lines[0][0])
    if int(header[1]) != VERSION:
        message = f"This record is version {header[1]}, and this release reads version {VERSION}."
        raise RecordError(message, lines[0][0])
    if sum(bool(_HAND.fullmatch(line)) for _, line in lines) > MOST_HANDS:
        raise RecordError(f"The record has too many hands: the limit is {MOST_HANDS}.")
    reader, number = _Reader(), 0
    try:
        for number, line in lines[1:]:
            reader.read(line, number)
        return reader.finish()
    except RecordError:
        raise
    except SpadesError as error:
        raise RecordError(_with_seat_names(str(error), reader.seats), number) from None


def _with_seat_names(message: str, seats: Sequence[str]) -> str:
    return re.sub(rf"\b[Ss]eat ([0-{len(seats) - 1}])\b", lambda m: seats[int(m[1])], message)


def decoded(source: str | bytes) -> str:
    """A file's text. What isn't Unicode is read as Windows-1252, as older editors save it."""
    if isinstance(source, str):
        return source
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        return source.decode("cp1252", "replace")


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them."""
    return re.split(r"\r?\n|\r", text.replace("\r\r\n", "\n"))


def _lines(source: str | bytes) -> list[tuple[int, str]]:
    """Each line that says something, with its number."""
    if len(source) > LARGEST_RECORD:
        raise RecordError(f"The record is too large: the limit is {LARGEST_RECORD // 1024} KiB.")
    text = decoded(source)
    if "\0" in text:
        raise RecordError("This isn't plain text. Save the record as a .txt file.")
    lines = []
    for number, raw in enumerate(split_lines(text), 1):
        if len(raw) > LONGEST_LINE:
            raise RecordError(
                f"The line is too long: the limit is {LONGEST_LINE} characters.", number
            )
        if (line := _tidy(raw)) and not line.startswith("#"):
            lines.append((number, line))
    return lines


def _read_numbers(text: str) -> tuple[int, ...]:
    words = re.split(r"[ ,;]+", text.replace("−", "-").replace("–", "-").strip(" ,;"))
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]{1,10}", word):
            raise MalformedError(f"{quoted(word)} is not a whole number.")
    return tuple(map(int, words))


def _read_options(text: str) -> Iterator[tuple[str, object]]:
    for pair in filter(None, re.split(r"[ ,;]+", re.sub(r" ?= ?", "=", text.lower()))):
        name, equals, value = pair.replace("−", "-").partition("=")
        if not equals:
            raise MalformedError(f"Write each option as name=value, not {quoted(pair)}.")
        if name not in OPTIONS:
            raise MalformedError(f"Unknown option {quoted(name)}. Options: {', '.join(OPTIONS)}.")
        yield (
            name,
            int(value) if re.fullmatch(r"-?[0-9]{1,10}", value) else _WORDS.get(value, value),
        )


@dataclass
class _Reader:
    """Takes a record line by line: the heading, then each hand's deal and its moves."""

    rules: Rules = CLASSIC
    heading: dict[str, tuple[str, int]] = field(default_factory=dict)
    options: dict[str, tuple[object, int]] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)
    start: dict[str, tuple[int, ...]] = field(default_factory=dict)
    rounds: list[Round] = field(default_factory=list)
    hand_number: int = 0
    dealer: int | None = None
    dealt: dict[int, tuple[Card, ...]] = field(default_factory=dict)

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[self.rules.players]

    def read(self, line: str, number: int) -> None:
        if hand := _HAND.fullmatch(line):
            return self._new_hand(int(hand[1]))
        key, colon, value = (part.strip() for part in line.partition(":"))
        key = key.lower()
        if not colon:
            raise MalformedError(f'Expected "Hand 1" or a line like "Bids: …", not {quoted(line)}.')
        if not self.hand_number:
            return self._heading_line(key, value, number)
        return self._hand_line(key, value)

    def finish(self) -> Record:
        self._close()
        names = tuple(self.names.get(seat, "") for seat in self.rules.seats)
        return Record(Game(self.rules, tuple(self.rounds)), names)

    def _seat(self, name: str) -> int:
        for seat, full in enumerate(self.seats):
            if name.strip().title() in (full, full[0]):
                return seat
        raise MalformedError(f"{quoted(name)} is not a seat. Write {listed(self.seats, 'or')}.")

    def _heading_line(self, key: str, value: str, number: int) -> None:
        if key == "options":
            for name, setting in _read_options(value):
                if self.options.setdefault(name, (setting, number))[0] != setting:
                    raise MalformedError(f"The option {name} is given twice.")
        elif key not in ("rules", "start score", "start bags") and not key.startswith("player "):
            raise MalformedError(
                f'{quoted(key)} can\'t come before "Hand 1". The heading takes Rules, Options, '
                "Player, Start score and Start bags."
            )
        elif self.heading.setdefault(key, (value, number))[1] != number:
            raise MalformedError(f"{quoted(key)} is given twice.")

    def _close(self) -> None:
        """End the heading, or check that the hand being read was dealt."""
        if self.hand_number:
            self._round()
            return
        name, line = self.heading.pop("rules", ("classic", 1))
        try:
            preset(name.lower())
            line = max((number for _, number in self.options.values()), default=line)
            settings = {option: value for option, (value, _) in self.options.items()}
            self.rules = Rules.from_json({"preset": name.lower(), **settings})
            zeros = (0,) * len(self.rules.sides)
            for key, (value, line) in self.heading.items():  # noqa: B007 - an error names `line`
                if key.startswith("player "):
                    self.names[self._seat(key.removeprefix("player "))] = value[:LONGEST_NAME]
                else:
                    self.start[key] = _read_numbers(value)
                    scores, bags = (self.start.get(f"start {k}", zeros) for k in ("score", "bags"))
                    check_standing(self.rules, scores, bags)
        except SpadesError as error:
            blamed = self.options.get(getattr(error, "option", ""), (None, line))[1]
            raise RecordError(str(error), blamed) from None

    def _new_hand(self, number: int) -> None:
        self._close()
        if number != self.hand_number + 1:
            raise MalformedError(f"Hand {self.hand_number + 1} comes next, not hand {number}.")
        if self.rounds:
            next_round(self.rounds[-1], self.rounds[-1].dealt)  # refuses an unfinished hand
        self.hand_number, self.dealer, self.dealt = number, None, {}

    def _round(self) -> Round:
        if len(self.rounds) < self.hand_number:
            missing = [f"{s}'s cards" for i, s in enumerate(self.seats) if i not in self.dealt]
            missing += ["its dealer"] * (self.dealer is None)
            raise MalformedError(f"Hand {self.hand_number} is missing {listed(missing)}.")
        return self.rounds[-1]

    def _hand_line(self, key: str, value: str) -> None:
        if trick := re.fullmatch(r"trick ?([0-9]{1,9})", key):
            self._trick(int(trick[1]), value)
        elif key in ("bids", "looked"):
            for entry in filter(str.strip, re.split(r"[,;]", value)):
                self._bid(entry.split(), looking=key == "looked")
        elif key == "score":
            self._check_score(_read_numbers(value))
        elif key == "dealer" or key.title() in (*self.seats, *(seat[0] for seat in self.seats)):
            self._deal(key, value)
        else:
            raise MalformedError(
                f"{quoted(key)} is not part of a hand. A hand takes Dealer, "
                f"{', '.join(self.seats)}, Bids, Looked, Trick and Score."
            )

    def _deal(self, key: str, value: str) -> None:
        if self.dealer is not None if key == "dealer" else self._seat(key) in self.dealt:
            raise MalformedError(f"{key.title()} is given twice in this hand.")
        if key == "dealer":
            self.dealer = self._seat(value)
            if self.rounds and self.dealer != (due := self.rules.left_of(self.rounds[-1].dealer)):
                raise MalformedError(f"The deal passes to {self.seats[due]}.")
        else:
            seat, hand = self._seat(key), parse_cards(value)
            self.dealt[seat] = hand
            check_cards(self.rules, (card for held in self.dealt.values() for card in held))
            if len(hand) != self.rules.tricks:
                raise MalformedError(f"Seat {seat} has {len(hand)} cards, not {self.rules.tricks}.")
        if self.dealer is None or len(self.dealt) < self.rules.players:
            return
        hands = tuple(self.dealt[seat] for seat in self.rules.seats)
        if self.rounds:
            self.rounds.append(next_round(self.rounds[-1], hands))
        else:
            scores, bags = self.start.get("start score"), self.start.get("start bags")
            self.rounds.append(Round.start(self.rules, hands, self.dealer, scores, bags))

    def _bid(self, words: list[str], looking: bool) -> None:
        state, seat = self._round(), self._seat(words[0])
        if looking:
            self.rounds[-1] = state.after(seat, LOOK)
            return
        blind = len(words) > 1 and words[1].lower() == "blind"
        bid = parse_bid(" ".join(words[1 + blind :]))
        if state.turn != seat and None in state.bids:
            raise MalformedError(f"It is seat {state.turn}'s turn to bid, not seat {seat}'s.")
        if blind and state.looked[seat]:
            raise MalformedError(f"Seat {seat} can't bid blind under these rules at this score.")
        if not blind and not state.looked[seat]:
            state = state.after(seat, LOOK)
        self.rounds[-1] = self._moved(state, seat, bid, f"bid {bid_text(self.rules, bid, blind)}")

    def _trick(self, number: int, value: str) -> None:
        state = self._round()
        leader, _, rest = value.replace(",", " ").partition(" ")
        if state.turn is None:
            raise MalformedError(f"A hand has only {self.rules.tricks} tricks.")
        if state.trick.cards:
            raise MalformedError(f"Trick {len(state.tricks) + 1} isn't finished.")
        if number != len(state.tricks) + 1:
            raise MalformedError(f"Trick {len(state.tricks) + 1} comes next, not trick {number}.")
        if self._seat(leader) != state.trick.leader:
            raise MalformedError(f"Seat {state.trick.leader} leads this trick, not {leader}.")
        played = parse_cards(rest)
        if not 0 < len(played) <= self.rules.players:
            raise MalformedError(f"A trick has {self.rules.players} cards, not {len(played)}.")
        for seat, card in zip(state.trick.waiting, played, strict=False):
            state = self._moved(state, seat, card, f"play the {card.symbol}")
        self.rounds[-1] = state

    def _moved(self, state: Round, seat: int, move: int | Card, what: str) -> Round:
        try:
            return state.after(seat, move)
        except SpadesError as error:
            raise MalformedError(f"{self.seats[seat]} can't {what}. {error}") from None

    def _check_score(self, claimed: tuple[int, ...]) -> None:
        score = self._round().score
        if score is None:
            raise MalformedError("The hand isn't finished, so it has no score.")
        if claimed != score.scores:
            raise MalformedError(
                f"These moves make the score {_numbers(score.scores)}, not {_numbers(claimed)}."
            )
