"""What a player's reviewed hands and puzzles say about their game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from django.db.models import Count, Q

from engine.coach import Concept, Review
from engine.coach.review import BIDDING
from lessons.models import Lesson
from lessons.progress import Stop, next_stop
from lessons.puzzles.models import Outcome
from lessons.puzzles.skills import stops_by_slug
from play.models import Player
from play.review.habits import RECENT_HANDS as RECENT_HANDS
from play.review.habits import habits
from play.review.models import ReviewedHand

RECENT_PUZZLES = 200
MOST_WEAKNESSES = 5
#: The trend compares this many hands with as many before them.
FEWEST_FOR_A_TREND, MOST_FOR_A_TREND = 3, 10
#: Misses by more tricks than this are counted together.
WIDEST_MISS = 2


@dataclass(frozen=True)
class Trend:
    """Points lost a hand: lately, and in the same number of hands before that."""

    hands: int
    lately: float
    before: float | None


@dataclass(frozen=True)
class Bidding:
    bids: int
    sound: int  #: those that the coach didn't mark down
    misses: Counter[int]  #: number bids, by tricks taken less tricks bid
    nils: int
    nils_made: int

    @property
    def accuracy(self) -> int:
        return round(100 * self.sound / self.bids)


@dataclass
class Weakness:
    concept: Concept
    errors: int = 0
    points: float = 0
    puzzles: int = 0
    missed: int = 0
    weight: float = 0  #: as a habit


@dataclass(frozen=True)
class Advice:
    lesson: Lesson
    weakness: Weakness | None = None  #: None where it is simply the next on the path
    again: bool = False


def trend(losses: Sequence[float]) -> Trend:
    span = min(MOST_FOR_A_TREND, len(losses) // 2)
    if span < FEWEST_FOR_A_TREND:
        return Trend(len(losses), mean(losses), None)
    return Trend(span, mean(losses[-span:]), mean(losses[-2 * span : -span]))


def bidding(reviews: Sequence[Review]) -> Bidding | None:
    results = [review.bid for review in reviews if review.bid]
    if not results:
        return None
    faulty = sum(any(made.stage == BIDDING for made in r.errors) for r in reviews if r.bid)
    gaps = (result.taken - result.bid for result in results if not result.nil)
    return Bidding(
        bids=len(results),
        sound=len(results) - faulty,
        misses=Counter(max(-WIDEST_MISS, min(WIDEST_MISS, gap)) for gap in gaps),
        nils=sum(result.nil for result in results),
        nils_made=sum(result.nil and not result.taken for result in results),
    )


def weaknesses(player: Player, hands: Sequence[ReviewedHand]) -> list[Weakness]:
    """The ideas that cost most in games; after them, those most missed in puzzles."""
    found = {concept.value: Weakness(concept) for concept in Concept}
    for habit in habits(hands):
        points = sum(error.decision.cost for error in habit.errors)
        found[habit.concept] = Weakness(habit.concept, len(habit.errors), points)
        found[habit.concept].weight = habit.weight
    latest = player.puzzle_attempts.order_by("-pk").values("pk")[:RECENT_PUZZLES]
    by_theme = player.puzzle_attempts.filter(pk__in=latest, theme__in=found).values_list("theme")
    misses = Count("pk", filter=Q(outcome=Outcome.MISSED))
    for theme, tried, missed in by_theme.annotate(Count("pk"), missed=misses):
        found[theme].puzzles, found[theme].missed = tried, missed
    weak = [each for each in found.values() if each.errors or each.missed]
    # The added try keeps one miss in one from outranking four in five.
    weak.sort(key=lambda each: (-each.weight, -each.missed / (each.puzzles + 1)))
    return weak[:MOST_WEAKNESSES]


def advice(player: Player | None, path: Sequence[Stop], weak: Sequence[Weakness]) -> list[Advice]:
    """The lesson for the worst weakness, new ones first; then the next on the path."""
    stops = stops_by_slug(path)
    cures = [
        Advice(stop.lesson, weakness, again=bool(stop.stars))
        for weakness in weak
        if (stop := stops.get(weakness.concept.lesson))
    ]
    chosen = sorted(cures, key=lambda cure: cure.again)[:1]
    onward = next_stop(player, path)
    if onward and all(cure.lesson != onward.lesson for cure in chosen):
        chosen.append(Advice(onward.lesson))
    return chosen
