"""What becomes of tries and challenges when their player is merged or deleted."""

from django.db import transaction
from django.db.models import Q

from play.compare.models import Challenge, Deal, Try
from play.compare.tries import note_if_seen
from play.models import Player


def merge_players(guest: Player, player: Player, **kwargs: object) -> None:
    """Receives `players_merged`. Where both had a first try, the later becomes a replay."""
    in_both = set(Deal.objects.filter(tries__player=guest).filter(tries__player=player))
    for deal in in_both:
        _, later = deal.tries.filter(player__in=(guest, player), first=True)
        Try.objects.filter(pk=later.pk).update(first=False)
    guest.deal_tries.update(player=player)
    guest.challenges.update(player=player)
    entered = player.challenge_entries.values("challenge")
    guest.challenge_entries.exclude(challenge__in=entered).update(player=player)
    guest.sightings.update(player=player)
    # What either had seen, this one person had seen.
    at_stake = Q(deal__in=in_both) | Q(deal__in=Deal.objects.on_offer())
    for done in player.deal_tries.filter(at_stake, finished_at__isnull=False):
        note_if_seen(done)


def release_deals(instance: Challenge | Try, **kwargs: object) -> None:
    """Receives `pre_delete`. A deal goes with the last try or challenge that uses it."""
    used = [instance.deal_id] if isinstance(instance, Try) else [d.pk for d in instance.deals.all()]
    unused = Deal.objects.filter(pk__in=used, day=None, tries=None, challenges=None)
    transaction.on_commit(lambda: unused.delete())
