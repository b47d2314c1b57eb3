"""A stored review's decisions, ready for a page."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import Card
from engine.coach import Decision, Grade, Mark, Option
from engine.coach.costs import cost_in_words, near_the_end
from engine.history import before
from engine.moves import LOOK, Look, Offer, Pass, Play, move_from_json, named
from engine.notation import call_text, cards_text
from engine.round import Round
from engine.seats import seat_name
from engine.view import SeatView
from play.review.models import ReviewedHand

#: A mark's tone, and the sign that chess gives it, so that colour is never the only cue.
_LOOKS = {
    Mark.BEST: ("success", "✓"),
    Mark.GOOD: ("success", "✓"),
    Mark.INACCURACY: ("warning", "?!"),
    Mark.MISTAKE: ("error", "?"),
    Mark.BLUNDER: ("error", "??"),
}
MOST_MOMENTS = 3


@dataclass(frozen=True, slots=True)
class Badge:
    label: str
    tone: str
    sign: str

    @staticmethod
    def of(grade: Grade) -> "Badge":
        if grade.forced:
            return Badge("No real choice", "", "")
        return Badge(grade.mark.label, *_LOOKS[grade.mark])


def position_of(played: Round, decision: Decision) -> Round:
    """The round as it stood when the decision was made."""
    return before(played, decision.step, looked=decision.move != LOOK)


@dataclass(frozen=True)
class Verdict:
    hand: ReviewedHand
    index: int  #: from 1, among the hand's decisions
    decision: Decision

    @property
    def step(self) -> int:
        """The first step at which the move is on the table."""
        return self.decision.step + 1

    @cached_property
    def view(self) -> SeatView:
        """What the player knew when they decided."""
        assert self.hand.review is not None
        return position_of(self.hand.round, self.decision).view(self.hand.review.seat)

    @property
    def badge(self) -> Badge:
        return Badge.of(self.decision.grade)

    @property
    def when(self) -> str:
        return self.decision.stage

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the move played or passed."""
        move = named(self.decision.move)
        if isinstance(move, Pass):
            return move.cards
        return (move,) if isinstance(move, Play) else ()

    @property
    def token(self) -> str:
        """A move that has no card, in a few characters."""
        match named(self.decision.move):
            case Look():
                return "Look"
            case Offer() as offer:
                return offer.removeprefix("offer ")
        return self.decision.label

    @property
    def deed(self) -> str:
        """What the player did, to follow "you"."""
        match named(self.decision.move):
            case Look():
                return "looked at your cards"
            case Play(card):
                return f"played the {card.symbol}"
            case Pass():
                return f"passed the {cards_text(self.cards)}"
            case Offer(tricks=tricks, possible=possible):
                return f"offered {tricks} and a possible" if possible else f"offered {tricks}"
        return f"bid {self.decision.label}"

    @property
    def cost(self) -> str:
        """What the move gave up, to follow "which". Empty if nothing."""
        if chosen := self._chosen:
            return cost_in_words(self.hand.round, self.options[0], chosen)
        return "risked the penalty for a renege" if self.decision.trick else ""

    @property
    def can_be_shown(self) -> bool:
        """Whether it is a card that fell short, so that the two lines can be played out."""
        return bool(self.decision.trick and self._chosen and not self._chosen.equal)

    @property
    def chance_lost(self) -> float:
        """The chance of winning the game that the move gave up, beyond the search's noise."""
        chosen = self._chosen
        return max(0, self.options[0].win - chosen.win) if chosen and not chosen.equal else 0

    @property
    def saving(self) -> str:
        """What the next best choice would have given up, for a move that was the best."""
        worse = next((option for option in self.options if not option.equal), None)
        if worse is None or not self.decision.stake:
            return ""
        cost = cost_in_words(self.hand.round, self.options[0], worse)
        return f"A slip here would have {cost}." if cost else ""

    @property
    def trick(self) -> list[tuple[str, Card]]:
        """The trick as far as this card, with who played each."""
        view = self.view
        plays = (*view.trick.plays, *((view.seat, card) for card in self.cards))
        return [(seat_name(view.rules, view.seat, seat), card) for seat, card in plays]

    @property
    def bids(self) -> list[tuple[str, str]]:
        """Who had bid, each with their bid, or in the play with tricks taken over it: "2/3"."""
        view = self.view
        return [
            (
                seat_name(view.rules, view.seat, seat),
                f"{view.taken[seat]}/{call}" if view.plays else call,
            )
            for seat in view.bidding_order
            if (call := call_text(view, seat))
        ]

    @cached_property
    def options(self) -> list[Option]:
        stored = self.hand.comparisons[self.index - 1]
        return [Option(**{**row, "move": move_from_json(row["move"])}) for row in stored]

    @property
    def _chosen(self) -> Option | None:
        return next((option for option in self.options if option.move == self.decision.move), None)


def verdicts(hand: ReviewedHand) -> list[Verdict]:
    decisions = hand.review.decisions if hand.review else ()
    return [Verdict(hand, index, made) for index, made in enumerate(decisions, 1)]


def moments(*hands: ReviewedHand) -> list[Verdict]:
    """The three that mattered most in these hands: the worst errors, then the best finds."""
    real = [each for hand in hands for each in verdicts(hand) if not each.decision.grade.forced]
    return sorted(real, key=lambda each: each.decision.importance, reverse=True)[:MOST_MOMENTS]


def loss_text(hand: ReviewedHand) -> str:
    """What a hand's decisions gave up in all: "12", or near the end of a game "31%"."""
    if near_the_end(hand.round):
        return f"{percent_lost(hand)}%"
    return str(-round(hand.review.luck.skill) if hand.review and hand.review.luck else 0)


def percent_lost(hand: ReviewedHand) -> int:
    return round(100 * sum(verdict.chance_lost for verdict in verdicts(hand)))
