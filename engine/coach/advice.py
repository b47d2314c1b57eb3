"""What the coach hands to a page: finished plain-text sentences, and the numbers behind them."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from engine.cards import Card, Suit
from engine.coach.claims import Claim
from engine.coach.concepts import Concept
from engine.moves import Move

#: Points lost that make an inaccuracy, a mistake and a blunder.
CARD_STEPS, BID_STEPS = (3, 8, 20), (6, 12, 25)


def steps_for(move: Move) -> tuple[int, ...]:
    return CARD_STEPS if isinstance(move, Card) else BID_STEPS


def plain(value: Any) -> dict[str, Any]:
    """A dataclass as JSON would give it back: lists for tuples, and bare strings."""
    fields: dict[str, Any] = json.loads(json.dumps(asdict(value)))
    return fields


class Mark(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def is_error(self) -> bool:
        return self not in (Mark.BEST, Mark.GOOD)


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a move is better than `instead_of`. The `nudge` points to the idea, not the move."""

    concept: Concept
    text: str
    nudge: str
    instead_of: Move | None = None
    figures: str = ""  #: the estimate behind the reason, in words, where there is a clear gap
    claims: tuple[Claim, ...] = ()  #: all that the text asserts
    advice: str = ""  #: the move as an instruction that fits the idea: "Cash the A♥ now"
    brief: str = ""  #: the heart of the text, where that is shorter


@dataclass(frozen=True, slots=True)
class Option:
    """One row of a comparison. Chances run from 0 to 1, and are None where nothing is at stake."""

    move: Move
    label: str  #: "K♥", "3", "Nil", "Blind Nil", "Look at your cards"
    points: float  #: against the best move: 0 or less
    error: float  #: the standard error of `points`
    equal: bool  #: within noise of the best, so to be shown as equally good
    make: float | None  #: our side makes its contract
    set_them: float | None  #: they are set; with three players, the mean over those with a bid
    nil: float | None  #: our side's Nil succeeds: this seat's if it is alive, else partner's
    their_nil: float | None  #: an opponent's Nil succeeds; with two alive, their mean
    bags: float  #: our side's expected bags this hand
    win: float  #: our side wins the game

    @property
    def unclear(self) -> bool:
        """Within noise only because the noise is large: the gap would be an error if it held."""
        return self.equal and -self.points >= steps_for(self.move)[0]


@dataclass(frozen=True, slots=True)
class SuitCount:
    """One suit counted by rule of thumb, in half tricks."""

    suit: Suit
    cards: tuple[Card, ...]
    tricks: float
    text: str


@dataclass(frozen=True, slots=True)
class NilPrice:
    chance: float
    points: float  #: against the best number bid: above 0 when Nil is the better bid
    text: str


@dataclass(frozen=True, slots=True)
class BidAdvice:
    count: tuple[SuitCount, ...]
    total: float
    summary: str  #: the count added up, beside what the search found
    tricks: tuple[float, ...]  #: the chance that this seat takes 0, 1, 2… tricks
    nil: NilPrice | None  #: None where Nil may not be bid, or nothing else may


@dataclass(frozen=True, slots=True)
class Hint:
    """Three steps: the `nudge`; the `move` with its `reason`; the `options`, best first."""

    move: Move
    label: str
    nudge: str
    reason: str  #: opens with the advice: "Play the K♥. …"
    concept: Concept
    figures: str  #: the estimate behind the reason, in words; empty if it would add nothing
    options: tuple[Option, ...]
    bid: BidAdvice | None  #: for a bid made with the cards in view
    samples: int
    brief: str = ""  #: the `reason`, cut to its heart
    plan: str = ""  #: the side's plan from here
    claims: tuple[Claim, ...] = ()  #: all that the `reason` asserts
    #: For each unseen card, the chance that each seat holds it. Empty unless asked for.
    beliefs: Mapping[Card, tuple[float, ...]] = field(default_factory=dict, hash=False)

    @property
    def equally_good(self) -> tuple[Move, ...]:
        """Every move within noise of the best, the advised one first."""
        return tuple(option.move for option in self.options if option.equal)

    def to_json(self) -> dict[str, Any]:
        reply: dict[str, Any] = {
            "move": self.move,
            "reason": self.reason,
            "concept": self.concept.value,
            "options": [plain(option) for option in self.options],
            "nudge": self.nudge,
            "figures": self.figures,
            "lesson": self.concept.lesson,
            "brief": self.brief,
            "plan": self.plan,
            "claims": [claim.to_json() for claim in self.claims],
        }
        if isinstance(self.move, Card):
            reply["beliefs"] = {card: list(row) for card, row in self.beliefs.items()}
        return {**reply, "bid": plain(self.bid)} if self.bid else reply


@dataclass(frozen=True, slots=True)
class Grade:
    move: Move
    mark: Mark
    loss: float  #: estimated points given up against the best move: 0 or more
    error: float
    better: Move | None  #: None when the move is marked best
    reason: str
    concept: Concept
    figures: str = ""
    forced: bool = False  #: there was no real choice, so the mark earns no credit
    warning: str = ""  #: for an error: a caution that doesn't give away the better move

    def to_json(self) -> dict[str, Any]:
        return {
            "grade": self.mark.value,
            "loss": self.loss,
            "better": self.better,
            "reason": self.reason,
            "concept": self.concept.value,
            "error": self.error,
            "figures": self.figures,
            "lesson": self.concept.lesson,
        }


@dataclass(frozen=True, slots=True)
class WhyNot:
    """The answer to "why not this?". `grade` is None for a move that the rules forbid."""

    move: Move
    text: str
    lesson: str | None  #: the slug of the lesson that teaches the rule or idea
    grade: Grade | None = None

    @property
    def legal(self) -> bool:
        return self.grade is not None
