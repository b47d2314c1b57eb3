"""A reviewed round, as pages show it and as it is stored."""

from dataclasses import dataclass
from typing import Any

from engine.coach.advice import Grade, Mark, plain
from engine.coach.concepts import Concept
from engine.errors import MalformedError, SpadesError, quoted
from engine.moves import Move, Pass, move_from_json, named

VERSION = 1
#: The stages before the first trick, as pages name them.
BIDDING, PASSING = "Bidding", "The pass"


@dataclass(frozen=True, slots=True)
class Decision:
    """One of the seat's moves, graded on what the seat knew then."""

    step: int  #: how many moves came before it; see `history.before`
    trick: int  #: from 1, or 0 before the first lead
    label: str  #: the move: "K♥", "Nil"
    better_label: str  #: empty when nothing was better
    grade: Grade
    cost: float  #: the points of this hand that it gave up, or 0 if that is within noise
    stake: float  #: points between this move and the next best that is clearly worse

    @property
    def move(self) -> Move:
        return self.grade.move

    @property
    def mark(self) -> Mark:
        return self.grade.mark

    @property
    def concept(self) -> Concept:
        return self.grade.concept

    @property
    def reason(self) -> str:
        return self.grade.reason

    @property
    def stage(self) -> str:
        if self.trick:
            return f"Trick {self.trick}"
        return PASSING if isinstance(named(self.move), Pass) else BIDDING

    @property
    def importance(self) -> tuple[bool, float]:
        """Sorts errors above finds, and each by how much rode on it."""
        return self.mark.is_error, self.grade.loss if self.mark.is_error else self.stake


@dataclass(frozen=True, slots=True)
class Chance:
    """A point on the graph: the seat's chance of winning the game after `step` bids and cards."""

    step: int
    label: str  #: "Deal", "Bid", "Trick 3", "Result"
    win: float


@dataclass(frozen=True, slots=True)
class Hindsight:
    """A swing that wasn't the seat's doing. It may use hidden cards, so it is never graded."""

    trick: int
    points: float
    text: str


@dataclass(frozen=True, slots=True)
class Luck:
    """`result` = `deal` + `skill` + `luck`, in points: our side's less the opponents'."""

    result: float
    deal: float  #: what the hand promised when the seat first saw it
    skill: float  #: what the seat's decisions cost: 0 or less
    luck: float  #: the rest: how the other cards lay, and what the other players did
    text: str
    hindsight: tuple[Hindsight, ...]


@dataclass(frozen=True, slots=True)
class BidResult:
    """In team bidding, `bid` and `taken` are the team's."""

    bid: int
    nil: bool
    taken: int
    expected: float  #: the tricks that the coach expected after this bid
    advised: Move
    text: str


@dataclass(frozen=True, slots=True)
class Review:
    """`luck` and `bid` are None for a round that wasn't finished, and `bid` if nobody bid."""

    seat: int
    decisions: tuple[Decision, ...]
    chances: tuple[Chance, ...]
    luck: Luck | None
    bid: BidResult | None

    @property
    def points_lost(self) -> float:
        return round(sum(decision.cost for decision in self.decisions), 1)

    @property
    def errors(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.mark.is_error)

    @property
    def moments(self) -> tuple[Decision, ...]:
        """Up to three that mattered most: the costliest errors, then the best finds."""
        real = [d for d in self.decisions if not d.grade.forced]
        return tuple(sorted(real, key=lambda d: d.importance, reverse=True)[:3])

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **plain(self)}

    @staticmethod
    def from_json(data: object) -> "Review":
        """Read what `to_json` wrote. Raises `MalformedError` for anything else."""
        version = data.get("version") if isinstance(data, dict) else None
        if not isinstance(data, dict) or version != VERSION:
            raise MalformedError(f"This review's version is {quoted(version)}, not {VERSION}.")
        try:
            return _read(data)
        except SpadesError:
            raise
        except (KeyError, TypeError, ValueError) as error:
            raise MalformedError(f"This stored review is damaged: {error}.") from None


def _read(data: dict[str, Any]) -> Review:
    luck, bid = data["luck"], data["bid"]
    if luck is not None:
        luck = Luck(**{**luck, "hindsight": tuple(Hindsight(**h) for h in luck["hindsight"])})
    if bid is not None:
        bid = BidResult(**{**bid, "advised": move_from_json(bid["advised"])})
    decisions = tuple(Decision(**{**d, "grade": _grade(d["grade"])}) for d in data["decisions"])
    return Review(data["seat"], decisions, tuple(Chance(**c) for c in data["chances"]), luck, bid)


def _grade(data: dict[str, Any]) -> Grade:
    typed = {
        "move": move_from_json(data["move"]),
        "better": None if data["better"] is None else move_from_json(data["better"]),
        "mark": Mark(data["mark"]),
        "concept": Concept(data["concept"]),
    }
    return Grade(**{**data, **typed})
