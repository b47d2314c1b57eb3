"""What every claim has: a kind, one wording and one check against the real deal."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, ClassVar

from engine.round import Round
from engine.seats import seat_name
from engine.view import SeatView


class Basis(StrEnum):
    FACT = "fact"  #: certain, from what the seat has seen
    INFERENCE = "inference"  #: uncertain, and stated with its chance


@dataclass(frozen=True)
class Claim:
    kind: ClassVar[str]
    basis: ClassVar[Basis] = Basis.FACT

    def words(self, view: SeatView) -> str:
        """Return the claim as a clause, spoken to the seat whose view this is."""
        raise NotImplementedError

    def holds(self, deal: Round, seat: int) -> bool:
        """Return whether the claim, made to `seat`, is so in the real deal.

        Only tests and benchmarks call this: the coach never has the deal.
        """
        raise NotImplementedError

    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return {"kind": self.kind, "basis": self.basis.value, **plain}


def name(view: SeatView, seat: int) -> str:
    return seat_name(view.rules, view.seat, seat)


def owner(view: SeatView, seat: int) -> str:
    """Return "your" or "West's"."""
    return "your" if seat == view.seat else f"{name(view, seat)}'s"


def side_subject(view: SeatView, side: int) -> tuple[str, bool]:
    """Return a side as the subject of a clause, and whether its verb is plural."""
    if side == view.side:
        return ("you", True) if view.partner is None else ("your side", False)
    return ("they", True) if view.rules.partnerships else (name(view, side), False)
