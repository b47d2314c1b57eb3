"""A lesson and its three kinds of step. docs/lesson-format.md describes every field."""

import hashlib
import json
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationInfo,
    model_serializer,
    model_validator,
)

from engine.cards import Card
from engine.moves import Move
from engine.rules import Rules
from lessons.core import values as v
from lessons.core.goals import Goal, read_goals
from lessons.core.values import BY_SEAT, BY_SIDE, FILLED, Cards, Line, Seat, SeatName, Text

FORMAT = 1
MOST_STEPS = 60
MOST_PICTURES = 8
MOST_CHOICES = 12
MOST_DECISIONS = 20
MOST_LAYOUTS = 7  #: besides the deal itself
MOST_TRAPS = 6
RESERVED_SLUGS = ("placement",)
PICTURE_KINDS = ("cards", "hand", "trick", "score")
#: The values of `compute` whose answer is cards.
CARD_SETS = ("winner", "legal", "winning", "trumps", "masters")

Form = Literal["choice", "number", "card", "cards"]


class Teaches(StrEnum):
    JUDGEMENT = "judgement"
    RULE = "rule"
    CONVENTION = "convention"


class MoveSet(StrEnum):
    """Answers that the engine works out from the position."""

    LEGAL = "legal"
    WINNING = "winning"
    LOSING = "losing"
    CHEAPEST = "cheapest"
    LOWEST = "lowest"
    HIGHEST = "highest"


def _accepted(value: object) -> MoveSet | tuple[Move, ...]:
    name = v.joined(value).lower()
    if name in list(MoveSet):
        return MoveSet(name)
    if not (moves := v.move_list(value)):
        raise ValueError("name at least one right answer.")
    return moves


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


LISTED = BeforeValidator(_as_list)
Accepted = Annotated[
    MoveSet | tuple[Move, ...],
    PlainValidator(_accepted),
    PlainSerializer(lambda given: given.value if isinstance(given, MoveSet) else v.spaced(given)),
]
Goals = Annotated[
    tuple[Goal, ...],
    PlainValidator(read_goals),
    PlainSerializer(lambda goals: ", ".join(map(str, goals))),
]
Standing = Annotated[dict[str, v.Number], BY_SIDE]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: object, info: ValidationInfo) -> object:
        """Field names may be in any case, and a field left blank is left out."""
        if not isinstance(data, dict):
            return data
        blanks = (None, "") if v.must_be_finished(info) else (None,)
        given = {v.word(name): value for name, value in data.items() if value not in blanks}
        return cls._expanded(given)

    @classmethod
    def _expanded(cls, data: dict[str, Any]) -> dict[str, Any]:
        return data

    def to_json(self) -> dict[str, Any]:
        """The one way that this is stored and exported. Defaults are left out."""
        return self.model_dump(mode="json", exclude_defaults=True)


class Position(Part):
    """A moment in a round. What it doesn't name is filled in, the same way every time."""

    dealer: SeatName | None = None
    scores: Standing = {}
    bags: Standing = {}
    bids: Annotated[dict[Seat, v.Bid], BY_SEAT] = {}
    blind: v.Seats = ()
    hands: Annotated[dict[Seat, Cards], BY_SEAT] = {}
    voids: Annotated[dict[Seat, v.Suits], BY_SEAT] = {}
    taken: Annotated[dict[Seat, v.Count], BY_SEAT] = {}
    gone: Cards = ()
    broken: v.Flag | None = None
    leader: SeatName | None = None
    played: Cards = ()
    seed: v.Number = 0


class Result(Part):
    """A finished hand, for the engine to score. One side's seats are enough."""

    bids: Annotated[dict[Seat, v.Bid], BY_SEAT]
    tricks: Annotated[dict[Seat, v.Count], BY_SEAT]
    scores: Standing = {}
    bags: Standing = {}
    blind: v.Seats = ()
    reneged: v.Seats = ()


class Figure(Part):
    """One picture: a row of cards, a hand, a trick or a score."""

    cards: Cards = ()
    hand: Cards = ()
    trick: Cards = ()
    score: Result | None = None
    leader: SeatName | None = None
    mark: Cards = ()
    caption: Line = ""

    @model_validator(mode="after")
    def _one_thing(self, info: ValidationInfo) -> Self:
        filled = [name for name in PICTURE_KINDS if getattr(self, name)]
        if len(filled) != 1 and v.must_be_finished(info):
            raise ValueError("each picture has exactly one of cards, hand, trick and score.")
        return self

    @model_serializer(mode="wrap")
    def _with_kind(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A picture whose cards are still to be chosen keeps its kind."""
        return {self.kind: "", **dump(self)}

    @property
    def kind(self) -> str:
        """Which of `PICTURE_KINDS` this is."""
        given = [name for name in PICTURE_KINDS if name in self.model_fields_set]
        return next((name for name in given if getattr(self, name)), given[0])

    @property
    def shown(self) -> tuple[Card, ...]:
        """Its cards, whatever its kind. A score has none."""
        return self.cards or self.hand or self.trick

    @property
    def is_empty(self) -> bool:
        return not (self.shown or self.score)


class Decision(Part):
    """One of the learner's turns, with the answers to it."""

    prompt: Text = ""
    help: Text = ""
    accept: Accepted
    right: Text = ""
    wrong: Annotated[dict[str, Text], v.keyed(lambda key: v.spaced(v.move_list(key)))] = {}
    otherwise: Text = ""
    watch: v.Moves = ()

    @property
    def rule(self) -> MoveSet | None:
        """The word in `accept`, if the engine works the answers out."""
        return self.accept if isinstance(self.accept, MoveSet) else None

    @property
    def marked(self) -> tuple[Move, ...]:
        """The moves in `accept`, if the author listed them."""
        return () if isinstance(self.accept, MoveSet) else self.accept

    @property
    def replies(self) -> dict[Move, str]:
        """`wrong`, one move at a time."""
        return {move: reply for key, reply in self.wrong.items() for move in v.move_list(key)}


class Layout(Part):
    """Another way that the hidden cards may lie: each pair in `swap` changes places."""

    swap: Cards = ()


class Trap(Part):
    """Tempting cards that lose the goal, for a learner who has kept to the plan until then."""

    trick: v.Count = 1
    cards: Cards = ()
    why: Text = ""


class ToMaster(Part):
    """What makes a Play step with a goal a hand to master."""

    skill: Annotated[str, BeforeValidator(v.word)] = ""  #: the slug of the lesson that teaches it
    layouts: Annotated[tuple[Layout, ...], Field(max_length=MOST_LAYOUTS), LISTED] = ()
    plan: Cards = ()  #: the learner's cards in turn. The checker finds those left out
    traps: Annotated[tuple[Trap, ...], Field(max_length=MOST_TRAPS), LISTED] = ()


class BaseStep(Part):
    key: v.Slug
    kind: str
    title: Line = ""
    text: Annotated[Text, FILLED]
    rules: v.RulesData | None = None

    @property
    def game_rules(self) -> Rules:
        return Rules.from_json(self.rules or "classic")


class Illustrated(BaseStep):
    show: Annotated[tuple[Figure, ...], Field(max_length=MOST_PICTURES), LISTED] = ()
    table: Position | None = None


class Explain(Illustrated):
    kind: Literal["explain"]


class Ask(Illustrated):
    kind: Literal["ask"]
    choices: Annotated[tuple[Annotated[Line, FILLED], ...], Field(max_length=MOST_CHOICES)] = ()
    cards: Cards = ()
    pick: Annotated[Literal["one", "all"], BeforeValidator(v.word)] | None = None
    answer: Annotated[tuple[Line, ...], Field(max_length=v.MOST_CARDS), LISTED] = ()
    compute: Annotated[str, BeforeValidator(v.word)] = ""
    help: Text = ""
    right: Text = ""
    wrong: Annotated[dict[str, Text], v.keyed(v.line)] = {}
    otherwise: Text = ""

    @model_validator(mode="after")
    def _answered(self, info: ValidationInfo) -> Self:
        if not (self.answer or self.compute) and v.must_be_finished(info):
            raise ValueError("a question needs an answer, or compute for the engine to find it.")
        if self.choices and (self.cards or self.pick):
            raise ValueError("a question offers choices or cards, not both.")
        return self

    @property
    def form(self) -> Form:
        """How the learner answers."""
        if self.choices:
            return "choice"
        if self.pick == "one" or (not self.pick and self.compute == "winner"):
            return "card"
        return "cards" if self.pick or self.cards or self.compute in CARD_SETS else "number"


class Play(Position, BaseStep):
    kind: Literal["play"]
    teaches: Annotated[Teaches, BeforeValidator(v.word)] = Teaches.JUDGEMENT
    script: Cards = ()
    decisions: Annotated[tuple[Decision, ...], Field(max_length=MOST_DECISIONS), LISTED] = ()
    goal: Goals = ()
    narrate: v.Flag = False
    success: Text = ""
    failure: Text = ""
    to_master: ToMaster | None = None

    @classmethod
    def _expanded(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A single decision may be written in the step itself."""
        inline = {name: data.pop(name) for name in Decision.model_fields if name in data}
        if inline and "decisions" in data:
            raise ValueError(f"move {', '.join(inline)} into one of the decisions.")
        if inline and "accept" not in inline:
            raise ValueError(f"{', '.join(inline)} can be given only together with accept.")
        return {**data, "decisions": [inline]} if inline else data

    @model_validator(mode="after")
    def _something_to_do(self, info: ValidationInfo) -> Self:
        if not (self.decisions or self.goal) and v.must_be_finished(info):
            raise ValueError("a play step needs a right answer (accept), or a goal.")
        return self


def _kind_tidied(data: object) -> object:
    if not isinstance(data, dict):
        return data
    return {
        v.word(name): v.word(value) if v.word(name) == "kind" else value
        for name, value in data.items()
    }


Step: TypeAlias = Explain | Ask | Play
AnyStep = Annotated[Step, Field(discriminator="kind"), BeforeValidator(_kind_tidied)]
STEP: TypeAdapter[Step] = TypeAdapter(AnyStep)


def unfinished_step(data: Mapping[str, Any]) -> Step:
    """Read a draft's step, which may lack its text, its answers or a picture's cards."""
    return STEP.validate_python({"key": "step", "text": "", **data}, context=v.UNFINISHED)


class LessonSpec(Part):
    format: v.Number
    slug: v.Slug
    title: Annotated[Line, FILLED]
    course: v.Slug
    summary: Line = ""
    recap: Text = ""
    minutes: Annotated[int, Field(ge=1, le=120), BeforeValidator(v.number)] = 5
    rules: v.RulesData = "classic"
    steps: Annotated[tuple[AnyStep, ...], Field(min_length=1, max_length=MOST_STEPS)]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        if self.slug in RESERVED_SLUGS:
            raise ValueError(f"the address /learn/{self.slug}/ is taken. Choose another slug.")
        keys = [step.key for step in self.steps]
        for number, key in enumerate(keys, 1):
            if (first := keys.index(key) + 1) != number:
                raise ValueError(f"steps {first} and {number} have the same key, {key}.")
        return self

    def step(self, index: int) -> Step:
        """A step as it is played: under the lesson's rules unless it has its own."""
        step = self.steps[index]
        return step if step.rules else step.model_copy(update={"rules": self.rules})

    @property
    def interactive_steps(self) -> int:
        return sum(not isinstance(step, Explain) for step in self.steps)

    @property
    def digest(self) -> str:
        """The same for the same content, however its file was laid out or where it is listed."""
        return content_digest(self.to_json())


def content_digest(data: Mapping[str, Any]) -> str:
    content = {**data, "slug": "", "course": ""}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
