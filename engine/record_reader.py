"""Replaying the lines of a game record: its heading, then each hand's deal and moves."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from engine import record_values as values
from engine.cards import Card
from engine.errors import MalformedError, RecordError, RulesError, SpadesError, quoted
from engine.game import next_round
from engine.moves import LOOK, MISDEAL, Move, Pass
from engine.notation import parse_cards
from engine.public import Phase
from engine.round import Round, check_cards
from engine.rules import CLASSIC, Rules, preset
from engine.scoring import check_standing
from engine.words import listed

LONGEST_NAME = 60
#: A line that says something, after its number in the file.
Line = tuple[int, str]
#: The heading's lines for a game joined part-way, as arguments of `Round.start`.
_START = {
    "start score": "scores",
    "start bags": "bags",
    "start sets": "sets",
    "start hand": "hand_number",
}


@contextmanager
def blaming(line: int, rules: Rules = CLASSIC) -> Iterator[None]:
    """Turn an engine error into a `RecordError` that names this line, and seats by name."""
    try:
        yield
    except SpadesError as error:
        raise RecordError(values.with_seat_names(rules, str(error)), line) from None


def key_and_value(line: str) -> tuple[str, str]:
    key, colon, value = line.partition(":")
    if not colon:
        raise MalformedError(f'Expected "Hand 1" or a line like "Bids: …", not {quoted(line)}.')
    return key.strip().lower(), value.strip()


@dataclass(frozen=True)
class Heading:
    rules: Rules
    names: tuple[str, ...]
    start: dict[str, Any]


def read_heading(lines: list[Line]) -> Heading:
    """Read the lines before the first hand, which may come in any order."""
    given: dict[str, Line] = {}
    options: dict[str, tuple[int, object]] = {}
    for number, line in lines:
        with blaming(number):
            key, value = key_and_value(line)
            if key == "options":
                for name, setting in values.read_options(value):
                    if options.setdefault(name, (number, setting))[1] != setting:
                        raise MalformedError(f"The option {name} is given twice.")
            elif key not in ("rules", *_START) and not key.startswith("player "):
                raise MalformedError(
                    f'{quoted(key)} can\'t come before "Hand 1". The heading takes Rules, Options, '
                    "Player, Start score, Start bags, Start sets and Start hand."
                )
            elif given.setdefault(key, (number, value))[0] != number:
                raise MalformedError(f"{quoted(key)} is given twice.")
    rules = _read_rules(given.pop("rules", (1, "classic")), options)
    names, zeros = [""] * rules.players, (0,) * len(rules.sides)
    start: dict[str, Any] = {"scores": zeros, "bags": zeros}
    for key, (number, value) in given.items():
        with blaming(number, rules):
            if key.startswith("player "):
                names[values.read_seat(rules, key.removeprefix("player "))] = value[:LONGEST_NAME]
                continue
            numbers = values.read_numbers(value)
            if key == "start hand" and len(numbers) > 1:
                raise MalformedError("Start hand takes one number.")
            start[_START[key]] = numbers[0] if key == "start hand" else numbers
            check_standing(rules, **start)
    return Heading(rules, tuple(names), start)


def _read_rules(named: Line, options: dict[str, tuple[int, object]]) -> Rules:
    line, name = named[0], values.preset_key(named[1])
    with blaming(line):
        preset(name)
    try:
        return Rules.from_json({"preset": name} | {k: value for k, (_, value) in options.items()})
    except RulesError as error:
        lines = {option: number for option, (number, _) in options.items()}
        raise RecordError(str(error), lines.get(error.option or "", max(lines.values()))) from None


@dataclass
class HandReader:
    """Takes one hand line by line. `previous` is the hand before it, if any."""

    heading: Heading
    number: int
    previous: Round | None
    dealer: int | None = None
    dealt: dict[int, tuple[Card, ...]] = field(default_factory=dict)
    state: Round | None = None

    @property
    def rules(self) -> Rules:
        return self.heading.rules

    @property
    def seats(self) -> tuple[str, ...]:
        return values.SEATS[self.rules.players]

    @property
    def round(self) -> Round:
        """The round so far. Raises `MalformedError` if the deal isn't all given yet."""
        if self.state is None:
            missing = [f"{s}'s cards" for i, s in enumerate(self.seats) if i not in self.dealt]
            if self.dealer is None:
                missing.append("its dealer")
            raise MalformedError(f"Hand {self.number} is missing {listed(missing)}.")
        return self.state

    def read(self, line: str) -> None:
        key, value = key_and_value(line)
        if trick := re.fullmatch(r"trick ?([0-9]{1,9})", key):
            self._trick(int(trick[1]), value)
        elif (seat := values.find_seat(self.rules, key)) is not None:
            self._cards(seat, value)
        elif key == "dealer":
            self._dealer(values.read_seat(self.rules, value))
        elif key == "bids":
            for seat, words in values.read_by_seat(self.rules, value):
                self._call(seat, words)
        elif key == "looked":
            for name in value.replace(",", " ").replace(";", " ").split():
                self._move(values.read_seat(self.rules, name), LOOK)
        elif key == "pass":
            seat, cards = values.read_seat_and_rest(self.rules, value)
            self._move(seat, Pass(parse_cards(cards)))
        elif key == "misdeal":
            seat = values.read_seat(self.rules, value)
            self._look_if_unseen(seat)
            self._move(seat, MISDEAL)
        elif key == "score":
            self._check_score(values.read_numbers(value))
        else:
            raise MalformedError(
                f"{quoted(key)} is not part of a hand. A hand takes Dealer, "
                f"{', '.join(self.seats)}, Bids, Looked, Misdeal, Pass, Trick and Score."
            )

    def _dealer(self, seat: int) -> None:
        if self.dealer is not None:
            raise MalformedError("Dealer is given twice in this hand.")
        if self.previous and seat != (due := next_round(self.previous, self.previous.dealt).dealer):
            how = "stays with" if self.previous.phase is Phase.THROWN_IN else "passes to"
            raise MalformedError(f"The deal {how} {self.seats[due]}.")
        self.dealer = seat
        self._deal_if_complete()

    def _cards(self, seat: int, value: str) -> None:
        if seat in self.dealt:
            raise MalformedError(f"{self.seats[seat]} is given twice in this hand.")
        hand = self.dealt[seat] = parse_cards(value)
        check_cards(self.rules, (card for held in self.dealt.values() for card in held))
        if len(hand) != self.rules.tricks:
            raise MalformedError(f"Seat {seat} has {len(hand)} cards, not {self.rules.tricks}.")
        self._deal_if_complete()

    def _deal_if_complete(self) -> None:
        if self.dealer is None or len(self.dealt) < self.rules.players:
            return
        hands = tuple(self.dealt[seat] for seat in self.rules.seats)
        if self.previous:
            self.state = next_round(self.previous, hands)
        else:
            self.state = Round.start(self.rules, hands, self.dealer, **self.heading.start)

    def _call(self, seat: int, words: list[str]) -> None:
        """Make a seat's bid or offer, from words such as "offers", "blind" and "6"."""
        state = self.round
        move, blind = values.read_call(words, state.must_offer(seat))
        if state.phase is Phase.BIDDING and (turn := state.turn) not in (None, seat):
            verb = "offer" if turn is not None and state.must_offer(turn) else "bid"
            raise MalformedError(f"It is seat {turn}'s turn to {verb}, not seat {seat}'s.")
        if blind and state.looked[seat]:
            why = "after a look" if state.may_bid_blind(seat) else "under these rules at this score"
            raise MalformedError(f"Seat {seat} can't bid blind {why}.")
        if not blind:
            self._look_if_unseen(seat)
        self._move(seat, move)

    def _trick(self, number: int, value: str) -> None:
        state = self.round
        if state.phase is Phase.THROWN_IN:
            raise MalformedError("This hand was thrown in, so it has no more tricks.")
        if state.turn is None:
            raise MalformedError(f"A hand has only {self.rules.tricks} tricks.")
        if state.trick.cards:
            raise MalformedError(f"Trick {len(state.tricks) + 1} isn't finished.")
        if number != len(state.tricks) + 1:
            raise MalformedError(f"Trick {len(state.tricks) + 1} comes next, not trick {number}.")
        leader, rest = values.read_seat_and_rest(self.rules, value)
        if leader != state.trick.leader:
            raise MalformedError(f"Seat {state.trick.leader} leads this trick, not seat {leader}.")
        played = parse_cards(rest)
        if not 0 < len(played) <= self.rules.players:
            raise MalformedError(f"A trick has {self.rules.players} cards, not {len(played)}.")
        for seat, card in zip(state.trick.waiting, played, strict=False):
            self._move(seat, card)

    def _look_if_unseen(self, seat: int) -> None:
        if not self.round.looked[seat]:
            self._move(seat, LOOK)

    def _move(self, seat: int, move: Move) -> None:
        state = self.round
        try:
            self.state = state.after(seat, move)
        except SpadesError as error:
            what = values.deed_text(self.rules, move, blind=not state.looked[seat])
            raise MalformedError(f"{self.seats[seat]} can't {what}. {error}") from None

    def _check_score(self, claimed: tuple[int, ...]) -> None:
        score = self.round.score
        if score is None:
            raise MalformedError("The hand isn't finished, so it has no score.")
        if claimed != score.scores:
            raise MalformedError(
                f"These moves make the score {values.numbers_text(score.scores)}, "
                f"not {values.numbers_text(claimed)}."
            )
