"""Why a move is refused: the rule that it breaks, in words that teach the rule."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.errors import IllegalMoveError


class Rule(StrEnum):
    TURN = "turn"
    PHASE = "phase"
    NOT_HELD = "not-held"
    FOLLOW_SUIT = "follow-suit"
    BREAK_SPADES = "break-spades"
    BID_RANGE = "bid-range"
    CONTRACT_CAP = "contract-cap"
    BOARD = "board"
    BIDDING_STYLE = "bidding-style"
    BLIND = "blind"
    FIRST_TRICK = "first-trick"
    PASS = "pass"
    MISDEAL = "misdeal"


@dataclass(frozen=True, slots=True)
class Objection:
    """`cards` are the ones that may be played instead, where that helps."""

    rule: Rule
    message: str
    cards: tuple[Card, ...] = ()


class ObjectionError(IllegalMoveError):
    def __init__(self, objection: Objection) -> None:
        super().__init__(objection.message)
        self.objection = objection
