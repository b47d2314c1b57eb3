"""A step while it is being edited. Unlike a lesson's step, it may be unfinished."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.cards import Card, Suit
from engine.errors import SpadesError
from engine.rules import Rules
from lessons.core import values as v
from lessons.core.progress import StoredMove
from lessons.core.schema import MoveSet, Position, Result, Teaches
from lessons.core.values import Seat

Kind = Literal["explain", "ask", "play"]
PictureKind = Literal["cards", "hand", "trick", "score"]
Form = Literal["choice", "number", "card", "cards"]
Tab = Literal["deal", "play", "answers", "goal"]

MOST_PICTURES = 8
MOST_CHOICES = 12
MOST_TURNS = 20
MOST_GOALS = 6
#: In place of a seat or a picture: the cards of earlier tricks, and those that a question offers.
GONE, OFFER = "gone", -1


class EditError(SpadesError):
    """A click that can't be carried out. The message says what to do instead."""


class Picture(BaseModel):
    kind: PictureKind
    cards: v.Cards = ()
    mark: v.Cards = ()
    leader: Seat | None = None
    caption: str = ""
    score: Result | None = None


class Option(BaseModel):
    """One answer to a question: a choice, a number or a card."""

    value: str = ""
    right: bool = False
    reply: str = ""


class Turn(BaseModel):
    """One of the learner's decisions. With a `rule`, the engine works out the right answers."""

    rule: MoveSet | None = None
    accept: tuple[StoredMove, ...] = ()
    prompt: str = ""
    help: str = ""
    right: str = ""
    replies: dict[str, str] = {}  #: by move
    otherwise: str = ""
    watch: tuple[StoredMove, ...] = ()


class Aim(BaseModel):
    name: str = "make"
    number: v.Number = 1


class Desk(BaseModel):
    """Where the author is in the editor. None of it is saved."""

    tab: Tab = "deal"
    brush: Seat | Literal["gone"] = Seat.YOU  #: where a card clicked in the pack goes
    lifted: StoredMove | None = None  #: a card waiting to be swapped
    turn: int = Field(default=0, ge=0)
    picture: int | None = None  #: the one whose cards are being chosen


class Draft(BaseModel):
    kind: Kind
    title: str = ""
    text: str = ""
    rules: v.RulesData | None = None
    lesson_rules: v.RulesData = "classic"
    position: Position | None = None
    pictures: Annotated[list[Picture], Field(max_length=MOST_PICTURES)] = []

    form: Form = "choice"
    compute: str = ""
    offer: v.Cards = ()
    options: list[Option] = []
    help: str = ""
    right: str = ""
    otherwise: str = ""

    teaches: Teaches = Teaches.JUDGEMENT
    script: v.Cards = ()
    turns: Annotated[list[Turn], Field(max_length=MOST_TURNS)] = []
    goals: list[Aim] = []
    narrate: v.Flag = False
    success: str = ""
    failure: str = ""

    desk: Desk = Desk()

    @property
    def game_rules(self) -> Rules:
        return Rules.from_json(self.rules or self.lesson_rules)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return v.seats_at(self.game_rules)

    @property
    def table(self) -> Position:
        if self.position is None:
            raise EditError("This step has no card table.")
        return self.position

    @property
    def line(self) -> tuple[Card, ...]:
        """Every recorded card, before the learner comes in and after."""
        return self.table.played + self.script

    @property
    def hand_size(self) -> int:
        return self.game_rules.tricks - sum(self.table.taken.values())

    def place(self, **changes: object) -> None:
        """Change the position."""
        self.position = self.table.model_copy(update=changes)

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.table.hands.get(seat, ())

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat, hand in self.table.hands.items() if card in hand), None)


def new_draft(kind: Kind, lesson_rules: v.RulesData) -> Draft:
    draft = Draft(kind=kind, lesson_rules=lesson_rules)
    if kind == "ask":
        draft.options = [Option(right=True), Option()]
    if kind == "play":
        draft.position = new_position(draft.game_rules)
    return draft


def new_position(rules: Rules) -> Position:
    """You lead, under bids that these rules allow."""
    bids = dict.fromkeys(v.seats_at(rules), 3)
    if rules.bidding == "suicide":
        bids = {Seat.YOU: 5, Seat.WEST: 5, Seat.PARTNER: 0, Seat.EAST: 0}
    if rules.bids_count_spades:
        spades = len(rules.pack.suits[Suit.SPADES])
        bids = {seat: len(range(n, spades, rules.players)) for n, seat in enumerate(bids)}
    return Position(dealer=Seat.EAST, leader=Seat.YOU, bids=bids)
