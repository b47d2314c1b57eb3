"""Facts about a hand's count, and about how the game stands to end."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card, Suit
from engine.coach.claims.base import Claim, side_subject
from engine.coach.phrases import in_halves, label, score, the
from engine.round import Round
from engine.scoring import POINTS_A_TRICK, score_round, score_side
from engine.view import SeatView
from engine.words import listed


class Result(StrEnum):
    WIN = "win"
    LOSE = "lose"
    ON = "on"  #: the game goes on
    BAGS = "bags"  #: it depends on who takes the spare tricks


@dataclass(frozen=True)
class FinishesOn(Claim):
    """The scores after this hand, if the bids are these and it ends in one given way.

    Each side's score is for the fewest bags that it can take in that ending. `tricks` has the
    tricks by seat that give ours, and then those that give theirs.
    """

    kind = "finishes-on"
    ours: int
    theirs: int
    result: Result
    bids: tuple[int, ...]
    tricks: tuple[tuple[int, ...], tuple[int, ...]]

    def words(self, view: SeatView) -> str:
        ours, theirs = score(self.ours), score(self.theirs)
        match self.result:
            case Result.WIN:
                return f"you win the game, {ours} to {theirs}"
            case Result.LOSE:
                return f"you lose the game, {ours} to {theirs}"
            case Result.BAGS:
                return f"it is {ours} to {theirs}, and the bags decide the game"
        return f"the game goes on at {ours} to {theirs}"

    def holds(self, deal: Round, seat: int) -> bool:
        side = deal.rules.side_of(seat)
        first, second = (
            score_round(deal.rules, self.bids, tricks, deal.scores, deal.bags, deal.blind)
            for tricks in self.tricks
        )
        possible = all(a >= b for end in self.tricks for a, b in zip(end, deal.taken, strict=True))
        return possible and (self.ours, self.theirs) == (
            first.scores[side],
            second.scores[1 - side],
        )


@dataclass(frozen=True)
class Reaches(Claim):
    """Your side's score if it makes exactly its bids, with this one."""

    kind = "reaches"
    bid: int
    score: int

    def words(self, view: SeatView) -> str:
        return f"with {label(view, self.bid)} you would reach {self.score}"

    def holds(self, deal: Round, seat: int) -> bool:
        side = deal.rules.side_of(seat)
        bids = [self.bid if s == seat else deal.bids[s] or 0 for s in deal.rules.seats_of(side)]
        return self.score == deal.scores[side] + score_side(deal.rules, bids, bids).points


@dataclass(frozen=True)
class ToGo(Claim):
    """The least contract that would take a side to the target."""

    kind = "to-go"
    side: int
    contract: int

    def words(self, view: SeatView) -> str:
        who = side_subject(view, self.side)[0]
        whom = {"they": "them", "your side": "you"}.get(who, who)
        return f"a contract of {self.contract} would take {whom} to {view.rules.target}"

    def holds(self, deal: Round, seat: int) -> bool:
        short = deal.rules.target - deal.scores[self.side]
        return POINTS_A_TRICK * (self.contract - 1) < short <= POINTS_A_TRICK * self.contract


@dataclass(frozen=True)
class LastHand(Claim):
    kind = "last-hand"

    def words(self, view: SeatView) -> str:
        return "this is the last hand of the game"

    def holds(self, deal: Round, seat: int) -> bool:
        return 0 < deal.rules.hand_limit <= deal.hand_number


@dataclass(frozen=True)
class OneSetFromLosing(Claim):
    kind = "one-set-from-losing"
    side: int

    def words(self, view: SeatView) -> str:
        who = side_subject(view, self.side)[0]
        whom = {"they": "them", "your side": "you"}.get(who, who)
        return f"a set now would lose {whom} the game"

    def holds(self, deal: Round, seat: int) -> bool:
        return deal.sets[self.side] + 1 == deal.rules.sets_to_lose


@dataclass(frozen=True)
class Counted(Claim):
    """A hand's count: cards worth a trick, cards worth half, long spades, and short suits."""

    kind = "counted"
    tricks: float
    whole: tuple[Card, ...]
    half: tuple[Card, ...]
    long: int
    short: tuple[tuple[Suit, float], ...]

    def words(self, view: SeatView) -> str:
        spades = view.rules.pack.holding(self.whole, Suit.SPADES)
        parts = [f"your {len(spades)} best spades"] if len(spades) > 3 else []
        named = [card for card in self.whole if not parts or card not in spades]
        parts += [card.symbol if index else the(card) for index, card in enumerate(named)]
        if self.long:
            parts.append("a long spade" if self.long == 1 else f"{self.long} long spades")
        for suit, worth in self.short:
            parts.append(f"{'one' if worth == 1 else 'a half'} for trumping {suit.plural}")
        parts += [f"a half for {the(card)}" for card in self.half]
        if not parts:
            return "you have nothing to count as a trick"
        if not parts[1:] and self.tricks <= 1:
            return f"all that you can count is {parts[0]}"
        return f"{listed(parts)} make {in_halves(self.tricks)}"

    def holds(self, deal: Round, seat: int) -> bool:
        added = len(self.whole) + len(self.half) / 2 + self.long + sum(w for _, w in self.short)
        return added == self.tricks and {*self.whole, *self.half} <= set(deal.hand(seat))
