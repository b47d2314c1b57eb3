"""The idea that a player most needs to work on, found in their recent hands."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.coach import Concept
from engine.coach.costs import near_the_end
from engine.coach.phrases import sentences
from engine.words import count
from play.models import Player
from play.review.models import ReviewedHand
from play.review.verdicts import MOST_MOMENTS, Verdict, verdicts

#: Only this many of the latest hands are read, so that a mended fault fades.
RECENT_HANDS = 50
#: No error weighs more than this many points, so that one disaster doesn't pass for a habit.
HEAVIEST = 40


@dataclass(frozen=True)
class Habit:
    concept: Concept
    errors: Sequence[Verdict]  #: the worst first
    hands: int  #: how many were read

    @property
    def weight(self) -> float:
        return sum(min(error.decision.grade.loss, HEAVIEST) for error in self.errors)

    @property
    def examples(self) -> Sequence[Verdict]:
        return self.errors[:MOST_MOMENTS]

    @property
    def summary(self) -> str:
        """How often it went wrong and what that cost: points, or near the end of a game chances."""
        late = [error for error in self.errors if near_the_end(error.hand.round)]
        points = round(sum(error.decision.cost for error in self.errors if error not in late))
        times = {1: "once", 2: "twice"}.get(len(self.errors), f"{len(self.errors)} times")
        span = "your last hand" if self.hands == 1 else f"your last {self.hands} hands"
        cost = f", and cost about {count(points, 'point')}" if points else ""
        risk = f"Near the end of a game it {late[0].cost}" if late else ""
        return sentences(f"This went wrong {times} in {span}{cost}", risk)


def recent_hands(player: Player) -> list[ReviewedHand]:
    """The latest reviewed hands that count, newest first."""
    latest = ReviewedHand.objects.counted(player).reverse().select_related("game")
    return list(latest[:RECENT_HANDS])


def habits(hands: Sequence[ReviewedHand]) -> list[Habit]:
    """Each idea that went wrong in these hands, the costliest first."""
    errors: dict[Concept, list[Verdict]] = defaultdict(list)
    for verdict in (each for hand in hands for each in verdicts(hand)):
        # "By the numbers" names no idea to work on.
        if verdict.decision.mark.is_error and verdict.decision.concept is not Concept.NUMBERS:
            errors[verdict.decision.concept].append(verdict)
    found = [Habit(concept, _worst_first(some), len(hands)) for concept, some in errors.items()]
    return sorted(found, key=lambda habit: -habit.weight)


def costliest(player: Player) -> Habit | None:
    """The costliest error that has been made more than once, or failing that the costliest."""
    found = habits(recent_hands(player))
    return min(found, key=lambda habit: len(habit.errors) < 2, default=None)


def _worst_first(errors: Iterable[Verdict]) -> list[Verdict]:
    return sorted(errors, key=lambda error: -error.decision.grade.loss)
