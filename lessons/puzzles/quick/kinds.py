"""The quick drills on offer, and each player's tally at them."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from engine.rules import PRESETS, Bidding, Rules
from engine.view import SeatView
from lessons import practice
from lessons.puzzles.models import Outcome, Tally
from lessons.puzzles.quick import bids, scores, spades, tricks
from lessons.puzzles.quick.question import Question
from play.models import Player

#: Seeds fit a database's plain integer.
SEEDS = 10**9
#: Where the rules dictate the bid, there is little to ask.
RULES = {name: rules for name, rules in PRESETS.items() if rules.bidding is Bidding.FREE}


@dataclass(frozen=True)
class Kind:
    slug: str  #: stored, and part of the address
    title: str
    summary: str
    card: str  #: its picture in the list
    lesson: str
    make: Callable[[Rules, random.Random], Question | SeatView]


KINDS = {
    kind.slug: kind
    for kind in (
        Kind(
            "trick",
            "Who wins this trick?",
            "Read a trick at a glance.",
            "AH",
            "trumping",
            tricks.ask,
        ),
        Kind(
            "score",
            "Score this hand",
            "Contracts, sets, Nils and bags.",
            "TD",
            "the-contract",
            scores.ask,
        ),
        Kind(
            "bid",
            "Bid this hand",
            "Count your tricks, then hear the coach’s count.",
            "KC",
            "first-bid",
            bids.position,
        ),
        Kind(
            "spades",
            "How many spades are out?",
            "Watch a few tricks and keep count.",
            "QS",
            "counting",
            spades.ask,
        ),
    )
}


def tallies(player: Player | None) -> list[tuple[Kind, Tally]]:
    stored = {tally.kind: tally for tally in player.tallies.all()} if player else {}
    return [(kind, stored.get(slug, Tally())) for slug, kind in KINDS.items()]


@transaction.atomic
def record(player: Player, kind: Kind, seed: int, outcome: Outcome) -> Tally:
    """Count the first answer to a question, and return the tally as it then stands."""
    practice.practised(player, practice.Kind.DRILL)
    tally, _ = Tally.objects.select_for_update().get_or_create(player=player, kind=kind.slug)
    if not tally.has_counted(seed):
        tally.asked += 1
        tally.right += outcome is not Outcome.MISSED
        tally.remember([seed])
        tally.extend_run(outcome)
        tally.save()
    return tally
