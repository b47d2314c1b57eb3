"""Mistakes that come back until they are mended. fsrs says when."""

from collections.abc import Iterable
from datetime import timedelta

import fsrs
from django.db.models import F
from django.utils import timezone

from engine.coach import Concept, Decision, Mark, Review
from engine.position import position_to_json
from engine.round import Round
from engine.view import SeatView
from lessons import practice
from lessons.puzzles.collection.puzzle import position_id
from lessons.puzzles.models import Drill, Outcome
from play.models import Player
from play.review.habits import habits, recent_hands
from play.review.verdicts import position_of

MOST_A_HAND, MOST_OF_A_THEME = 3, 5
_AGAIN_IN = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(learning_steps=_AGAIN_IN, relearning_steps=_AGAIN_IN)
_RATINGS = {
    Outcome.SOLVED: fsrs.Rating.Good,
    Outcome.HELPED: fsrs.Rating.Hard,
    Outcome.MISSED: fsrs.Rating.Again,
}


def add(player: Player, views: Iterable[SeatView], source: Drill.Source) -> None:
    """Make each position a drill that is due now, unless it is one already."""
    rows = (
        Drill(player=player, key=position_id(view), source=source, position=position_to_json(view))
        for view in views
    )
    Drill.objects.bulk_create(rows, ignore_conflicts=True)


def add_mistakes(player: Player, round: Round, review: Review, **kwargs: object) -> None:
    """Receives `hand_reviewed`."""
    worst = sorted(filter(_worth_drilling, review.errors), key=lambda made: -made.grade.loss)
    views = (position_of(round, made).view(review.seat) for made in worst[:MOST_A_HAND])
    add(player, views, Drill.Source.HAND)


def _worth_drilling(made: Decision) -> bool:
    """A small slip with no idea behind it could only be learned by rote."""
    return made.concept is not Concept.NUMBERS or made.mark is not Mark.INACCURACY


def next_drill(player: Player, early: bool = False) -> Drill | None:
    """The one longest due; with `early`, failing that, the one practised longest ago."""
    drill = player.drills.due().order_by("due", "pk").first()
    if drill is None and early:
        return player.drills.order_by(F("tried_at").asc(nulls_first=True), "pk").first()
    return drill


def next_of_theme(player: Player, theme: Concept) -> Drill | None:
    """The drill of the player's worst recent error with this idea, of those that are due."""
    errors = [e for h in habits(recent_hands(player)) if h.concept is theme for e in h.errors]
    views = [error.view for error in errors[:MOST_OF_A_THEME]]
    add(player, views, Drill.Source.HAND)  # A hand's smaller errors aren't drills yet.
    keys = [position_id(view) for view in views]
    due = player.drills.due().filter(key__in=keys)
    return min(due, key=lambda drill: keys.index(drill.key), default=None)


def practise(drill: Drill, outcome: Outcome, tries_seen: int) -> None:
    """Schedule the next meeting. An answer from a page that is out of date changes nothing."""
    practice.practised(drill.player, practice.Kind.DRILL)
    now = timezone.now()
    card = fsrs.Card.from_dict(drill.memory) if drill.memory else fsrs.Card(drill.pk)
    card, _ = _SCHEDULER.review_card(card, _RATINGS[outcome], now)
    Drill.objects.filter(pk=drill.pk, tries=tries_seen).update(
        memory=card.to_dict(), due=card.due, tries=tries_seen + 1, tried_at=now
    )
    drill.refresh_from_db()
