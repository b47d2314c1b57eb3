"""Which of a player's hands their skill rating rests on."""

from collections import Counter
from dataclasses import dataclass, field

from django.db.models import Case, Exists, OuterRef, Value, When

from engine.coach.review import BIDDING, VERSION
from play.models import HelpedHand, Move, Player
from play.ratings.models import HandCost
from play.ratings.scale import WINDOW, weighed
from play.review.collecting import uncollected
from play.review.models import MOST_FAILURES, ReviewedHand

#: Only this many of the latest hands are looked at, whether or not they count.
MOST_HANDS = 500
LeftOut = HandCost.LeftOut


@dataclass(frozen=True)
class RatedHands:
    costs: list[HandCost] = field(default_factory=list)  #: the hands that count, oldest first
    left_out: Counter[str] = field(default_factory=Counter)  #: the others, by the reason


def rated_hands(player: Player) -> RatedHands | None:
    """An unbroken run of the player's latest hands, or None while some wait for the coach.

    With a gap in it, a rating would show which hands its player chose to review.
    """
    if uncollected(player).exists():
        return None
    hands = ReviewedHand.objects.filter(player=player, counts=True).order_by("-played_at", "-pk")
    hands = hands.exclude(version__lt=VERSION, failures__gte=MOST_FAILURES)
    latest = list(hands.values_list("pk", "version")[:MOST_HANDS])
    gap = next((i for i, (_, version) in enumerate(latest) if version < VERSION), len(latest))
    run = [pk for pk, _ in latest[:gap]]
    uncosted = ReviewedHand.objects.filter(pk__in=run, cost=None).annotate(spoiled=_spoiled())
    fresh = [_cost_of(hand, hand.spoiled) for hand in uncosted]
    HandCost.objects.bulk_create(fresh, ignore_conflicts=True)
    costs = list(HandCost.objects.filter(hand__in=run).order_by("hand__played_at", "hand_id"))
    counted = [cost for cost in costs if not cost.left_out]
    if gap < len(latest) and len(counted) < WINDOW:
        return None
    return RatedHands(counted, Counter(c.get_left_out_display() for c in costs if c.left_out))


def _cost_of(hand: ReviewedHand, spoiled: str) -> HandCost:
    assert hand.review is not None
    played = hand.round
    choices = [made for made in hand.review.decisions if not made.grade.forced]
    bids = [made.cost for made in choices if made.stage == BIDDING]
    return HandCost(
        hand=hand,
        bid=weighed(bids) if bids else None,
        cards=weighed(made.cost for made in choices if made.stage != BIDDING),
        nil=any(map(played.rules.is_nil, played.bids)),
        left_out=spoiled if played.rules.partnerships else LeftOut.RULES,
    )


def _spoiled() -> Case:
    """Why a reviewed hand wasn't all its player's own work, or "".

    The whole hand goes: without only its helped decisions, it would keep only the easy ones.
    """
    table, seat, number = OuterRef("game__table"), OuterRef("game__seat"), OuterRef("number")
    helped = HelpedHand.objects.filter(seat__table=table, seat__index=seat, number=number)
    rows = Move.objects.filter(table=table, round=number)
    return Case(
        When(Exists(helped), then=Value(LeftOut.HELP)),
        # Anybody's undo shows everybody some cards.
        When(Exists(rows.filter(kind=Move.Kind.UNDO)), then=Value(LeftOut.UNDO)),
        When(Exists(rows.filter(seat=seat, bot_effort__isnull=False)), then=Value(LeftOut.BOT)),
        default=Value(""),
    )
