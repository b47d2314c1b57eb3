from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from engine.words import count
from play.models import Player, Table
from spades_site.accounts.data import forget

BATCH = 100
MOST_DAYS = 36_500


class Command(BaseCommand):
    help = "Delete guests who haven't been seen for a long time, with all their data."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--days", type=int, default=90, help="unseen for this long (90)")
        parser.add_argument("--dry-run", action="store_true", help="count them, delete nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 2 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be 2 to {MOST_DAYS}: visits are noted once a day.")
        since = timezone.now() - timedelta(days=days)
        gone = (
            Player.objects.filter(user=None, seen_at__lt=since)
            .exclude(seats__table__moved_at__gte=since)
            .exclude(pupils__classroom__archived=False)  # A class outlasts the summer holidays.
        )
        guests = count(gone.count(), "guest")
        if dry_run:
            self.stdout.write(f"Would delete {guests}.")
            return
        # In batches, so that live tables never wait long for the database.
        while batch := list(gone.values_list("pk", flat=True)[:BATCH]):
            forget(Player.objects.filter(pk__in=batch))
        Table.objects.filter(seats=None, created_at__lt=since).delete()
        call_command("clearsessions")
        self.stdout.write(f"Deleted {guests}.")
