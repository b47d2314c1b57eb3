from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.ai.levels import Level
from engine.record import read_record
from engine.round import Round
from play.models import LEVELS, Player, Table, new_key, new_seed
from play.review.models import ReviewedHand, new_token

#: From a day's start in UTC until it has ended in every time zone, with an hour to finish.
DAY_EVERYWHERE = timedelta(hours=24 + 12 + 1)
CHALLENGE_DAYS = 30


@lru_cache(maxsize=512)
def round_of(record: str) -> Round:
    return read_record(record).game.round


def first_open_day() -> date:
    """The earliest day whose deal may still be played for the standings."""
    return (timezone.now() - DAY_EVERYWHERE).astimezone(UTC).date() + timedelta(days=1)


class DealQuerySet(models.QuerySet["Deal"]):
    def on_offer(self) -> Self:
        """Those that someone may yet play for the first time, so their cards are a secret."""
        challenged = Q(challenges__closes_at__gt=timezone.now())
        return self.filter(Q(day__gte=first_open_day()) | challenged)


class Deal(models.Model):
    """Cards, a seat and the bots around it. It belongs to no player, so it is in no download."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    day = models.DateField(unique=True, null=True, blank=True, help_text="Of a daily deal.")
    record = models.TextField(help_text="The hand before its first move, as a game record.")
    cards = models.CharField(max_length=60, db_index=True, help_text="See `secrecy.cards_of`.")
    seat = models.PositiveSmallIntegerField(default=0)
    partner_level = models.CharField(max_length=10, choices=LEVELS, default=Level.EXPERT.value)
    opponent_level = models.CharField(max_length=10, choices=LEVELS, default=Level.STRONG.value)
    bot_seed = models.PositiveBigIntegerField(default=new_seed)

    objects = DealQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Daily deal of {self.day}" if self.day else f"Deal {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("compare:deal", args=[self.key])

    @property
    def start(self) -> Round:
        return round_of(self.record)

    @property
    def closes_at(self) -> datetime | None:
        """When a daily deal stops counting for the standings."""
        return datetime.combine(self.day, time(), UTC) + DAY_EVERYWHERE if self.day else None


class Reply(models.Model):
    """What a bot does in one position of a deal. The first to be stored stands for good."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="replies", db_index=False)
    position = models.CharField(max_length=32, help_text="See `replies.position_key`.")
    move = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "position"], name="one_reply")]

    def __str__(self) -> str:
        return f"Reply {self.position}"


class BotResult(models.Model):
    """A deal as the coach, or one level of bot, played it from the player's seat."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="bot_results", db_index=False)
    bot = models.CharField(max_length=10, help_text="“coach”, or a level.")
    record = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "bot"], name="one_result_a_bot")]

    def __str__(self) -> str:
        return f"Result of {self.bot}"


class Caveat(models.TextChoices):
    """Why a result isn't quite like for like."""

    SEEN = "seen", "had seen the cards"
    AIDED = "aided", "had hints or undo"
    STAND_IN = "stand-in", "a bot played part"
    RECORD = "record", "from a game record"
    LATE = "late", "played after its day"


class Try(models.Model):
    """One playing of a deal. A player has one `first` try at each; any other is a replay."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="deal_tries")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="tries")
    first = models.BooleanField(default=True)
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    source = models.ForeignKey(
        ReviewedHand,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The hand that the deal was taken from, if this is that hand.",
    )
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    record = models.TextField(blank=True, help_text="Empty until the hand is scored.")
    points = models.IntegerField(null=True, blank=True, help_text="Their side's, less the others'.")
    caveats = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ["started_at", "pk"]
        verbose_name_plural = "tries"
        constraints = [
            models.UniqueConstraint(
                fields=["deal", "player"], condition=Q(first=True), name="one_first_try"
            )
        ]

    def __str__(self) -> str:
        return "First try" if self.first else "Replay"

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def labels(self) -> tuple[str, ...]:
        """Its caveats, in words."""
        return tuple(Caveat(each).label for each in self.caveats)

    @property
    def review_args(self) -> tuple[str, int] | None:
        """The game's key and the hand's number, if the player played it here."""
        if self.table is None:
            return None
        return self.table.key, self.source.number if self.source else 1


def challenge_end() -> datetime:
    return timezone.now() + timedelta(days=CHALLENGE_DAYS)


class Challenge(models.Model):
    """A link that invites anyone to play some deals, and to compare with those who have."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="challenges")
    token = models.CharField(max_length=22, unique=True, default=new_token)
    deals = models.ManyToManyField(Deal, related_name="challenges")
    played = models.ForeignKey(
        Try,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The result to beat, if the challenge was made from one.",
    )
    created_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(default=challenge_end)

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("compare:challenge", args=[self.token])

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.closes_at


class Entry(models.Model):
    """A player's part in a challenge. It lets the others in it see their name and results."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="challenge_entries")
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries", db_index=False)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["challenge", "player"], name="one_entry")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class Sighting(models.Model):
    """A player read a hand through somebody's review link."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="sightings", db_index=False)
    cards = models.CharField(max_length=60)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "cards"])]

    def __str__(self) -> str:
        return f"Sighting {self.pk}"
