"""Bringing a guest's training into the account that they log in to."""

from django.db.models import Exists, OuterRef

from lessons.puzzles.models import Solver
from play.models import Player


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    _merge_ratings(guest, player)
    same_day = player.puzzle_attempts.filter(puzzle=OuterRef("puzzle"), day=OuterRef("day"))
    guest.puzzle_attempts.exclude(Exists(same_day)).update(player=player)
    guest.drills.exclude(key__in=player.drills.values("key")).update(player=player)
    guest.puzzle_runs.update(player=player)
    for tally in guest.tallies.all():
        own, _ = player.tallies.get_or_create(kind=tally.kind)
        own.asked, own.right = own.asked + tally.asked, own.right + tally.right
        own.run, own.best_run = tally.run, max(own.best_run, tally.best_run)
        own.remember(tally.seeds)
        own.save()


def _merge_ratings(guest: Player, player: Player) -> None:
    """The surer of two ratings stands, with its history."""
    solvers = list(Solver.objects.filter(player__in=[guest, player]).order_by("sigma"))
    if not solvers:
        return
    kept, *others = solvers
    for other in others:
        kept.best_run = max(kept.best_run, other.best_run)
        other.player.puzzle_attempts.update(rating=None, change=0)
        other.delete()
    kept.player = player
    kept.save()
