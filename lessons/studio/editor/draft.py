"""A step while it is being edited: the lesson format's own step, which may have gaps."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator

from engine.cards import Card, Suit
from engine.errors import SpadesError
from engine.moves import Move
from engine.rules import Rules
from lessons.core import values as v
from lessons.core.progress import StoredMove
from lessons.core.schema import (
    Decision,
    Figure,
    Part,
    Play,
    Position,
    Step,
    ToMaster,
    unfinished_step,
)
from lessons.core.values import Seat

#: In place of a seat or a picture: the cards of earlier tricks, and those that a question offers.
GONE, OFFER = "gone", -1


class EditError(SpadesError):
    """A click that can't be carried out. The message says what to do instead."""


class Option(BaseModel):
    """A row of a question's form. Unlike the step's answers, rows may be blank or alike."""

    value: str = ""
    right: bool = False
    reply: str = ""


class Desk(BaseModel):
    """Where the author is in the editor. None of it is saved."""

    tab: Literal["deal", "play", "answers", "goal", "layouts", "plan"] = "deal"
    brush: Seat | Literal["gone"] = Seat.YOU  #: where a card clicked in the pack goes
    lifted: StoredMove | None = None  #: a card waiting to be swapped
    decision: int = Field(default=0, ge=0)
    picture: int | None = None  #: the one whose cards are being chosen
    held_back: dict[str, str] = {}  #: replies to moves that are marked right for now
    idea: str = ""  #: the concept to find a deal for
    proposal: dict[str, Any] = {}  #: the last decision, while it is still all the coach's
    begun_as: str = ""  #: a new step's fingerprint, to tell whether there is anything to save


class Draft(BaseModel):
    step: Annotated[Step, PlainValidator(unfinished_step), PlainSerializer(Part.to_json)]
    lesson_rules: v.RulesData = "classic"
    options: list[Option] = []
    desk: Desk = Desk()
    notes: list[str] = Field(default=[], exclude=True)  #: what this edit has to tell the author

    @property
    def game_rules(self) -> Rules:
        return Rules.from_json(self.step.rules or self.lesson_rules)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return v.seats_at(self.game_rules)

    @property
    def has_table(self) -> bool:
        return isinstance(self.step, Play) or self.step.table is not None

    @property
    def table(self) -> Position:
        table = self.step if isinstance(self.step, Play) else self.step.table
        if table is None:
            raise EditError("This step has no card table.")
        return table

    @property
    def pictures(self) -> tuple[Figure, ...]:
        return () if isinstance(self.step, Play) else self.step.show

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.step.decisions if isinstance(self.step, Play) else ()

    @property
    def to_master(self) -> ToMaster | None:
        return self.step.to_master if isinstance(self.step, Play) else None

    @property
    def script(self) -> tuple[Card, ...]:
        return self.step.script if isinstance(self.step, Play) else ()

    @property
    def line(self) -> tuple[Card, ...]:
        """Every recorded card, before the learner comes in and after."""
        return self.table.played + self.script

    @property
    def hand_size(self) -> int:
        return self.game_rules.tricks - sum(self.table.taken.values())

    def name(self, seat: str) -> str:
        """A seat's or a side's label. The seat opposite is North where it isn't a partner."""
        alone = seat == Seat.PARTNER and not self.game_rules.partnerships
        return "North" if alone else seat.title()

    def whose(self, seat: Seat) -> str:
        return "your" if seat is Seat.YOU else f"{self.name(seat)}'s"

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.table.hands.get(seat, ())

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat, hand in self.table.hands.items() if card in hand), None)

    def drawable(self) -> Step:
        """The step under its rules and without its empty pictures, for the engine to read."""
        draft = self.model_copy()
        draft.change(
            rules=self.step.rules or self.lesson_rules,
            show=tuple(picture for picture in self.pictures if not picture.is_empty),
        )
        return draft.step

    def say(self, note: str) -> None:
        self.notes.append(note)

    def change(self, **fields: object) -> None:
        """Set those of these fields that this kind of step has."""
        own = {name: fields[name] for name in type(self.step).model_fields if name in fields}
        self.step = self.step.model_copy(update=own)

    def place(self, **fields: object) -> None:
        """Set fields of the position."""
        if isinstance(self.step, Play):
            self.change(**fields)
        else:
            self.change(table=self.table.model_copy(update=fields))

    def change_picture(self, index: int, **fields: object) -> None:
        pictures = list(self.pictures)
        pictures[index] = pictures[index].model_copy(update=fields)
        self.change(show=tuple(pictures))

    def change_decision(self, index: int, **fields: object) -> None:
        decisions = list(self.decisions)
        decisions[index] = decisions[index].model_copy(update=fields)
        self.change(decisions=tuple(decisions))

    def keep_decisions(self, number: int) -> None:
        self.change(decisions=self.decisions[:number])


def step_data(draft: Draft) -> dict[str, Any]:
    """The step as `Step.data` stores it: a lesson file's form, less the key."""
    return {name: value for name, value in draft.step.to_json().items() if name != "key"}


def accepting(*moves: Move) -> Decision:
    """A decision with these right answers and no words yet."""
    return Decision(accept=moves)


def grouped(replies: Mapping[Any, str]) -> dict[str, str]:
    """Replies by move, as `wrong` holds them: moves that share a reply share an entry."""
    moves = defaultdict(list)
    for move in sorted(replies, key=str):
        if replies[move]:
            moves[replies[move]].append(str(move))
    return {" ".join(some): reply for reply, some in moves.items()}


def toggled(chosen: Iterable[Any], one: object) -> tuple[Any, ...]:
    """`chosen` without this one if it was there, or else with it added at the end."""
    kept = tuple(each for each in chosen if each != one)
    return kept if one in chosen else (*kept, one)


def new_position(rules: Rules) -> Position:
    """You lead, under bids that these rules allow."""
    bids = dict.fromkeys(v.seats_at(rules), 3)
    if rules.bidding == "suicide":
        bids = {Seat.YOU: 5, Seat.WEST: 5, Seat.PARTNER: 0, Seat.EAST: 0}
    if rules.bids_count_spades:
        spades = len(rules.pack.suits[Suit.SPADES])
        bids = {seat: len(range(n, spades, rules.players)) for n, seat in enumerate(bids)}
    return Position(dealer=Seat.EAST, leader=Seat.YOU, bids=bids)


def new_draft(kind: str, lesson_rules: v.RulesData) -> Draft:
    data: dict[str, Any] = {"kind": kind}
    if kind == "ask":
        data["choices"] = ["", ""]
    if kind == "play":
        data |= new_position(Rules.from_json(lesson_rules)).to_json()
    options = [Option(), Option()] if kind == "ask" else []
    return Draft.model_validate({"step": data, "lesson_rules": lesson_rules, "options": options})
