"""Facts about the bids, the contracts, the bags and the score."""

from dataclasses import dataclass

from engine.coach.claims.base import Claim, name, side_subject
from engine.coach.phrases import score
from engine.round import Round
from engine.view import SeatView
from engine.words import count, listed


def _short(deal: Round, side: int) -> int:
    """Return how far a side is from its contract: below 0 once it has overtricks."""
    return deal.contract(side) - deal.counted(side)


@dataclass(frozen=True)
class Needs(Claim):
    kind = "needs"
    side: int
    tricks: int

    def words(self, view: SeatView) -> str:
        who, plural = side_subject(view, self.side)
        own = {"you": "your", "your side": "its"}.get(who, "their")
        needs, has = ("need", "have") if plural else ("needs", "has")
        left = view.tricks_left
        if not view.contract(self.side):
            return f"{who} {has} no tricks to make"
        if not self.tricks:
            return f"{who} {has} made {own} bid"
        if self.tricks > left:
            return f"{who} can no longer make {own} bid"
        if self.tricks == left:
            rest = {1: "this trick", 2: "both tricks that are left"}
            return f"{who} {needs} {rest.get(left, f'all {left} tricks that are left')}"
        if not view.tricks:
            return f"{who} {needs} {count(self.tricks, 'trick')}"
        if 2 * self.tricks >= left and left <= 8:
            return f"{who} {needs} {self.tricks} of the last {left} tricks"
        return f"{who} {needs} {count(self.tricks, 'more trick')}"

    def holds(self, deal: Round, seat: int) -> bool:
        return self.tricks == max(0, _short(deal, self.side))


@dataclass(frozen=True)
class SetBy(Claim):
    """A side is set if it loses this many more tricks."""

    kind = "set-by"
    side: int
    tricks: int

    def words(self, view: SeatView) -> str:
        tricks = "just one" if self.tricks == 1 else f"{self.tricks} more"
        if self.tricks == view.tricks_left > 1:
            tricks = "them all"
        if view.rules.partnerships:
            return f"you set them by taking {tricks}"
        return f"{name(view, self.side)} is set by losing {tricks}"

    def holds(self, deal: Round, seat: int) -> bool:
        return deal.tricks_left - self.tricks == _short(deal, self.side) - 1


@dataclass(frozen=True)
class Spare(Claim):
    """The tricks left that no contract needs, which must become somebody's bags."""

    kind = "spare"
    tricks: int

    def words(self, view: SeatView) -> str:
        if self.tricks < 0:
            return "there aren't enough tricks for every bid"
        if not self.tricks:
            return "the bids leave no trick to spare"
        return f"the bids leave {count(self.tricks, 'trick')} over"

    def holds(self, deal: Round, seat: int) -> bool:
        short = (_short(deal, side) for side in deal.rules.sides)
        wanted = sum(tricks for tricks in short if 0 < tricks <= deal.tricks_left)
        return self.tricks == deal.tricks_left - wanted


@dataclass(frozen=True)
class Bags(Claim):
    """A side's bags, with this hand's so far, and what the next penalty takes."""

    kind = "bags"
    side: int
    count: int

    def words(self, view: SeatView) -> str:
        rules = view.rules
        who, plural = ("you", True) if self.side == view.side else side_subject(view, self.side)
        whom = "them" if who == "they" else who
        more = rules.bag_limit - self.count % rules.bag_limit
        held = f"{who} {'have' if plural else 'has'} {count(self.count, 'bag')}"
        return f"{held}, so {more} more would cost {whom} {rules.bag_penalty}"

    def holds(self, deal: Round, seat: int) -> bool:
        from_nils = 0
        if deal.rules.failed_nil == "bags":
            taken = sum(deal.taken[each] for each in deal.rules.seats_of(self.side))
            from_nils = taken - deal.counted(self.side)
        return self.count == deal.bags[self.side] + max(0, -_short(deal, self.side)) + from_nils


@dataclass(frozen=True)
class NilAlive(Claim):
    kind = "nil"
    seat: int

    def words(self, view: SeatView) -> str:
        return "you bid Nil" if self.seat == view.seat else f"{name(view, self.seat)} bid Nil"

    def holds(self, deal: Round, seat: int) -> bool:
        return deal.rules.is_nil(deal.bids[self.seat]) and not deal.taken[self.seat]


@dataclass(frozen=True)
class Bids(Claim):
    """These seats' bids add up to `total`."""

    kind = "bids"
    seats: tuple[int, ...]
    total: int

    def words(self, view: SeatView) -> str:
        between = " between them" if self.seats[1:] else ""
        return f"{listed(name(view, seat) for seat in self.seats)} bid {self.total}{between}"

    def holds(self, deal: Round, seat: int) -> bool:
        bids = [deal.bids[each] for each in self.seats]
        return None not in bids and self.total == sum(bid or 0 for bid in bids)


@dataclass(frozen=True)
class Score(Claim):
    """Your side's score and the best of the others', before this hand."""

    kind = "score"
    ours: int
    theirs: int

    def words(self, view: SeatView) -> str:
        game = f"in a game to {view.rules.target}"
        if self.ours == self.theirs:
            return f"you are level on {score(self.ours)} {game}"
        verb = "lead" if self.ours > self.theirs else "trail"
        return f"you {verb} {score(self.ours)} to {score(self.theirs)} {game}"

    def holds(self, deal: Round, seat: int) -> bool:
        scores = list(deal.scores)
        return self.ours == scores.pop(deal.rules.side_of(seat)) and self.theirs == max(scores)
