"""A saying is one idea in words, with slots. Whatever it asserts goes in as a claim."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from string import Formatter
from typing import Any

from engine.cards import Card, Suit
from engine.coach.claims import Claim
from engine.coach.concepts import Concept
from engine.coach.phrases import sentences, the
from engine.notation import cards_text
from engine.seats import seat_name
from engine.view import SeatView

#: One sentence, or several ways to put it. The first whose slots are all filled is said.
Sentence = str | tuple[str, ...]


@dataclass(frozen=True)
class Said:
    """Finished sentences, and the claims that they make."""

    sentences: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def __add__(self, other: "Said") -> "Said":
        fresh = tuple(claim for claim in other.claims if claim not in self.claims)
        return Said(self.sentences + other.sentences, self.claims + fresh)

    def __bool__(self) -> bool:
        return bool(self.sentences)


@dataclass(frozen=True)
class Saying:
    concept: Concept
    advice: Sentence  #: opens a hint: "Cash {card} now"
    nudge: str  #: points to the idea, and names no card
    sentences: tuple[Sentence, ...]  #: the first is the heart of it, and all that a brief hint says
    #: The idea as a second point, where the hint is mainly about another rival. It names this one.
    aside: Sentence = ()
    #: What the advised card itself achieves, to add where the main point is the rival's fault.
    merit: Sentence = ()

    def __call__(self, weight: float, **slots: object) -> "Point":
        return Point(self, weight, slots)


@dataclass(frozen=True)
class Point:
    """A saying with its slots filled. `weight` is how much of a difference it accounts for."""

    saying: Saying
    weight: float
    slots: Mapping[str, object]

    def given(self, **slots: object) -> "Point":
        return replace(self, slots={**slots, **self.slots})

    def without(self, said: Collection[Claim]) -> "Point":
        """Empty the slots of claims that have been made already."""
        fresh = {slot: value for slot, value in self.slots.items() if value not in said}
        return replace(self, slots=fresh)

    def advice(self, view: SeatView) -> str:
        return say(view, self.saying.advice, **self.slots).text

    def nudge(self, view: SeatView) -> str:
        return say(view, self.saying.nudge, **self.slots).text

    def heart(self, view: SeatView) -> Said:
        return say(view, self.saying.sentences[0], **self.slots)

    def aside(self, view: SeatView) -> Said:
        return say(view, self.saying.aside, **self.slots)

    def merit(self, view: SeatView) -> Said:
        return say(view, self.saying.merit, **self.slots)

    def said(self, view: SeatView) -> Said:
        return say(view, *self.saying.sentences, **self.slots)


def say(view: SeatView, *wanted: Sentence, **slots: object) -> Said:
    """Put sentences into words, leaving out any that has an empty slot."""
    said = Said()
    for sentence in wanted:
        for way in (sentence,) if isinstance(sentence, str) else sentence:
            values = [slots.get(slot) for slot in _slots_of(way)]
            if all(value is not None for value in values):
                text = sentences(
                    _Speaker(view).vformat(way, (), slots).replace("only almost", "almost")
                )
                said += Said((text,), tuple(v for v in values if isinstance(v, Claim)))
                break
    return said


def _slots_of(template: str) -> Iterator[str]:
    return (slot for _, slot, _, _ in Formatter().parse(template) if slot)


class _Speaker(Formatter):
    """`{card}` is "the K♥" and `{card:your}` "your K♥"; `{suit}` is "hearts" and `{suit:one}`
    "heart"; `{seat:name}` is "West". `{claim:it}` calls the claim's card "it". `{slot:if}`
    says nothing, but needs the slot to be filled.
    """

    def __init__(self, view: SeatView) -> None:
        self.view = view

    def format_field(self, value: Any, format_spec: str) -> str:
        match value, format_spec:
            case _, "if":
                return ""
            case Claim(), "it":
                return str(value.words(self.view).replace(the(value.card), "it"))  # type: ignore[attr-defined]
            case Claim(), _:
                return str(value.words(self.view))
            case Card(), "your":
                return f"your {value.symbol}"
            case Card(), _:
                return the(value)
            case Suit(), _:
                return str(value.singular if format_spec == "one" else value.plural)
            case int(), "name":
                return seat_name(self.view.rules, self.view.seat, value)
            case tuple(), _:
                return f"the {cards_text(value, format_spec or 'and')}"
        return str(value)


def saying(
    concept: Concept,
    advice: Sentence,
    nudge: str,
    *said: Sentence,
    aside: Sentence = (),
    merit: Sentence = (),
) -> Saying:
    return Saying(concept, advice, nudge, said, aside, merit)
