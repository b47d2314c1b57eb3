"""What somebody wrote down about a hand, as they wrote it, and the round that it comes to."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from engine import record_values as values
from engine.cards import Card, Suit
from engine.errors import ImpossibleError, MalformedError, SpadesError
from engine.moves import MISDEAL, Move, Pass
from engine.notation import call_text
from engine.partial.lines import Kind, PlayLine, read_lines, write_lines
from engine.partial.round import UNSEEN_PASS, PartialRound
from engine.public import Phase, opening
from engine.rules import CLASSIC, Rules
from engine.scoring import check_standing
from engine.typed import read_with_small_cards

#: The parts of the notes on the game so far, and the arguments of `opening` that they give.
STANDING = {"score": "scores", "bags": "bags", "sets": "sets", "hand": "hand_number"}


class NoteError(SpadesError):
    """The notes can't be read, or no game could lead to them. `part` is the one at fault."""

    def __init__(self, message: str, part: str) -> None:
        super().__init__(message)
        self.part = part


@dataclass(frozen=True)
class Notes:
    """Any of the `parts` may be missing. Each is text:

    - "south", "west", "north", "east": cards that the seat was dealt, played or not;
    - "south_bid" and so on: "3", "Nil", "Blind 6", "3 and a possible";
    - "first": the seat that bids and leads first, if the rest doesn't show it;
    - "tricks": the play, as `lines.read_lines` reads it;
    - those of `STANDING`, as the hand began.
    """

    rules: Rules = CLASSIC
    parts: Mapping[str, str] = field(default_factory=dict)

    @staticmethod
    def of(state: PartialRound) -> "Notes":
        """The notes that `replay` turns back into this round."""
        names = seat_parts(state.rules)
        parts = {name: "".join(hand) for name, hand in zip(names, state.placed, strict=True)}
        for seat in state.bidding_order:
            parts[f"{names[seat]}_bid"] = call_text(state, seat)
        parts["first"] = names[state.rules.left_of(state.dealer)]
        parts["tricks"] = write_lines(state)
        for part in ("score", "bags", "sets"):
            if any(numbers := getattr(state, STANDING[part])):
                parts[part] = ",".join(map(str, numbers))
        if state.rules.counts_hands:
            parts["hand"] = str(state.hand_number)
        return Notes(state.rules, {part: text for part, text in parts.items() if text})

    def replay(self) -> PartialRound:
        """The round that the notes describe. Raises `NoteError`, naming the card or the seat."""
        names = seat_parts(self.rules)
        for part in ("north", "north_bid"):
            if self._text(part) and "north" not in names:
                raise NoteError("Three players sit South, West and East: nobody is North.", part)
        with self._blaming("tricks"):
            lines = read_lines(self.rules, self._text("tricks"))
        named = {card for line in lines for card in line.cards if isinstance(card, Card)}
        hands = self._hands(named)
        with self._blaming("first"):
            dealer = self._dealer(hands, lines)
        public = opening(self.rules, dealer, **self._standing())
        for seat, name in enumerate(names):  # A hand at a time, to know which is at fault.
            so_far = [hand if other <= seat else () for other, hand in enumerate(hands)]
            with self._blaming(name):
                state = PartialRound.begin(public, so_far)
        state = self._bid(state, played=any(line.kind is not Kind.MISDEAL for line in lines))
        with self._blaming("tricks"):
            for line in lines:
                state = _with_line(state, line, named)
        return state

    def _text(self, part: str) -> str:
        return self.parts.get(part, "").strip()

    @contextmanager
    def _blaming(self, part: str) -> Iterator[None]:
        try:
            yield
        except SpadesError as error:
            raise NoteError(values.with_seat_names(self.rules, str(error)), part) from None

    def _hands(self, played: set[Card]) -> list[tuple[Card, ...]]:
        """Each seat's cards, an x being the lowest of its suit that the notes don't name."""
        typed = {}
        for name in seat_parts(self.rules):
            with self._blaming(name):
                typed[name] = read_with_small_cards(self._text(name))
        named = played | {card for hand in typed.values() for card in hand}
        spare = [card for card in self.rules.pack.cards if card not in named]
        hands = []
        for name, hand in typed.items():
            cards = [card for card in hand if isinstance(card, Card)]
            for suit in (each for each in hand if isinstance(each, Suit)):
                with self._blaming(name):
                    cards.append(_lowest(self.rules, suit, spare))
                spare.remove(cards[-1])
            hands.append(tuple(cards))
        return hands

    def _dealer(self, hands: list[tuple[Card, ...]], lines: list[PlayLine]) -> int:
        rules, trick = self.rules, next((line for line in lines if line.kind is Kind.TRICK), None)
        if first := self._text("first"):
            return rules.left_of(values.read_seat(rules, first), -1)
        if trick:
            return rules.left_of(_leader(rules, trick, hands), -1)
        bidders = self._bidders()
        dealers = rules.seats[::-1]  # South is first, unless the bids say otherwise.
        orders = {dealer: opening(rules, dealer).bidding_order for dealer in dealers}
        return next((d for d in dealers if set(orders[d][: len(bidders)]) == bidders), dealers[0])

    def _bidders(self) -> set[int]:
        names = seat_parts(self.rules)
        return {seat for seat, name in enumerate(names) if self._text(f"{name}_bid")}

    def _standing(self) -> dict[str, Any]:
        zeros = (0,) * len(self.rules.sides)
        # Where the first hand bids itself, a hand with bids is a later one.
        standing: dict[str, Any] = {"scores": zeros, "bags": zeros}
        standing["hand_number"] = 2 if self.rules.bids_itself(1) and self._bidders() else 1
        for part, argument in STANDING.items():
            if text := self._text(part):
                with self._blaming(part):
                    numbers = values.read_numbers(text)
                    if len(numbers) != (due := 1 if part == "hand" else len(zeros)):
                        wanted = "one number" if due == 1 else f"{due} numbers, one for each side"
                        raise MalformedError(f"Give {wanted}, not {len(numbers)}.")
                    standing[argument] = numbers[0] if part == "hand" else numbers
                    check_standing(self.rules, **standing)
        return standing

    def _bid(self, state: PartialRound, played: bool) -> PartialRound:
        names, to_come = seat_parts(self.rules), self._bidders()
        for seat in state.bidding_order:
            with self._blaming(part := f"{names[seat]}_bid"):
                if seat in to_come:
                    to_come.remove(seat)
                    state = _with_call(state, seat, self._text(part))
                elif (to_come or played) and not state.bids_itself:
                    later = next((f"seat {s}'s" for s in state.bidding_order if s in to_come), "")
                    raise ImpossibleError(
                        f"Seat {seat}'s bid is missing, and it comes before "
                        f"{later or 'the first card'}. Guess it, or change who bids first."
                    )
        return state


def seat_parts(rules: Rules) -> tuple[str, ...]:
    """By seat, the name of the part that holds its cards."""
    return tuple(name.lower() for name in values.SEATS[rules.players])


def after_move(state: PartialRound, seat: int, move: Move) -> PartialRound:
    """The round after a move. An error names the seat, the move and the cause."""
    try:
        return state.after(seat, move)
    except SpadesError as error:
        what = values.deed_text(state.rules, move, blind=not state.looked[seat])
        trick = f" in trick {len(state.tricks) + 1}" if state.phase is Phase.PLAYING else ""
        message = f"Seat {seat} can't {what}{trick}. {error}"
        raise ImpossibleError(values.with_seat_names(state.rules, message)) from None


def _leader(rules: Rules, trick: PlayLine, hands: list[tuple[Card, ...]]) -> int:
    """Who led the first trick, going by whose cards it has."""
    if trick.seat is not None:
        return trick.seat
    for place, card in enumerate(trick.cards):
        for seat, hand in enumerate(hands):
            if card in hand:
                return rules.left_of(seat, -place)
    if len(trick.cards) < rules.players:  # Then it is South who wonders what to play.
        return rules.left_of(0, -len(trick.cards))
    raise MalformedError("The cards don't show who led the first trick. Say who did.")


def _with_call(state: PartialRound, seat: int, text: str) -> PartialRound:
    move, blind = values.read_call(text.lower().split(), state.must_offer(seat))
    if blind and state.looked[seat]:
        raise ImpossibleError(f"Seat {seat} can't bid blind under these rules at this score.")
    return after_move(state if blind else state.with_look(), seat, move)


def _with_line(state: PartialRound, line: PlayLine, named: set[Card]) -> PartialRound:
    """The round after one line of the play."""
    if line.kind is Kind.TRICK:
        return _with_trick(state, line, named)
    seat = state.turn if line.seat is None else line.seat
    if seat is None:
        raise ImpossibleError(f"The hand is over, so there can be no {line.kind}.")
    if line.kind is Kind.MISDEAL:
        return after_move(state.with_look(), seat, MISDEAL)
    if seat in state.passers[state.passes_made :]:
        state = _skipping_passes(state, until=seat)
    return after_move(state, seat, Pass(line.cards))


def _with_trick(state: PartialRound, line: PlayLine, named: set[Card]) -> PartialRound:
    state, number = _skipping_passes(state), len(state.tricks) + 1
    if state.trick.cards:
        raise ImpossibleError(
            f"Trick {number} lacks seat {state.turn}'s card. Write x for a small one."
        )
    if line.number not in (None, number):
        raise ImpossibleError(f"Trick {number} comes next, not trick {line.number}.")
    if line.seat not in (None, state.trick.leader):
        raise ImpossibleError(
            f"Seat {state.trick.leader} leads trick {number}, not seat {line.seat}."
        )
    for card in line.cards:
        if (seat := state.turn) is None:
            raise ImpossibleError("There are more cards than the hand has tricks for.")
        if isinstance(card, Suit):
            pool = state.hand(seat) if state.knows(seat) else state.unplaced
            card = _lowest(state.rules, card, (each for each in pool if each not in named))
        state = after_move(state, seat, card)
    return state


def _skipping_passes(state: PartialRound, until: int | None = None) -> PartialRound:
    while state.phase is Phase.PASSING and (seat := state.turn) is not None and seat != until:
        state = after_move(state, seat, UNSEEN_PASS)
    return state


def _lowest(rules: Rules, suit: Suit, pool: Iterable[Card]) -> Card:
    if not (cards := rules.pack.holding(pool, suit)):
        raise ImpossibleError(f"No {suit.singular} is left for an x to stand for.")
    return min(cards, key=rules.pack.strength)
