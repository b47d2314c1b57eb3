"""A stored review's decisions, ready for a page."""

from dataclasses import dataclass

from engine.cards import Card
from engine.coach import Decision, Grade, Mark, Option
from engine.moves import LOOK, move_from_json
from engine.seats import seat_name
from engine.words import count
from play.review.models import ReviewedHand

#: A mark's tone, and the sign that chess gives it, so that colour is never the only cue.
_LOOKS = {
    Mark.BEST: ("success", "✓"),
    Mark.GOOD: ("success", "✓"),
    Mark.INACCURACY: ("warning", "?!"),
    Mark.MISTAKE: ("error", "?"),
    Mark.BLUNDER: ("error", "??"),
}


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


@dataclass(frozen=True, slots=True)
class Verdict:
    hand: ReviewedHand
    index: int  #: from 1, among the hand's decisions
    decision: Decision

    @property
    def step(self) -> int:
        """The first step at which the move is on the table."""
        return self.decision.step + 1

    @property
    def badge(self) -> Badge:
        return Badge.of(self.decision.grade)

    @property
    def when(self) -> str:
        return f"Trick {self.decision.trick}" if self.decision.trick else "Bidding"

    @property
    def deed(self) -> str:
        made = self.decision
        if made.move == LOOK:
            return "looked at your cards"
        return f"played the {made.label}" if made.trick else f"bid {made.label}"

    @property
    def cost(self) -> str:
        return cost_in_words(self.decision.cost)

    @property
    def saving(self) -> str:
        points = round(self.decision.stake)
        return f"A slip here would have cost about {count(points, 'point')}." if points else ""

    @property
    def trick(self) -> list[tuple[str, Card]]:
        """The trick as far as this card, with who played each."""
        played, made = self.hand.round, self.decision
        plays = played.tricks[made.trick - 1].plays[: made.step % played.rules.players + 1]
        return [(seat_name(played.rules, plays[-1][0], seat), card) for seat, card in plays]

    @property
    def dealt(self) -> tuple[Card, ...]:
        assert self.hand.review is not None
        return self.hand.round.dealt[self.hand.review.seat]

    @property
    def options(self) -> list[Option]:
        stored = self.hand.comparisons[self.index - 1]
        return [Option(**{**row, "move": move_from_json(row["move"])}) for row in stored]


def cost_in_words(points: float) -> str:
    return f"cost about {count(round(points), 'point')}" if round(points) else ""


def verdicts(hand: ReviewedHand) -> list[Verdict]:
    decisions = hand.review.decisions if hand.review else ()
    return [Verdict(hand, index, made) for index, made in enumerate(decisions, 1)]


def moments(*hands: ReviewedHand) -> list[Verdict]:
    """The three that mattered most in these hands: the costliest errors, then the best finds."""
    found = [
        verdict
        for hand in hands
        if hand.review
        for made in hand.review.moments
        for verdict in verdicts(hand)
        if verdict.decision is made
    ]
    found.sort(key=lambda verdict: _weight(verdict.decision), reverse=True)
    return found[:3]


def _weight(made: Decision) -> tuple[bool, float]:
    return made.mark.is_error, made.cost if made.mark.is_error else made.stake
