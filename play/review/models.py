import secrets
from functools import cached_property, lru_cache
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.coach import Review
from engine.coach.review import VERSION
from engine.record import SEATS, read_record
from engine.round import Round
from play.models import Player, Table, new_key

#: After this many failed analyses a hand waits for its player to ask again.
MOST_FAILURES = 3


class ReviewedGame(models.Model):
    """A game as one player reviews it: from their seat at a table, or imported as text."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="reviewed_games")
    table = models.ForeignKey(Table, models.CASCADE, null=True, blank=True, related_name="+")
    key = models.CharField(max_length=16, default=new_key, help_text="The table's, if it has one.")
    seat = models.PositiveSmallIntegerField()
    names = models.JSONField(default=list, blank=True, help_text="An import's, by seat.")
    collected_seq = models.PositiveIntegerField(default=0, help_text="How far the log was read.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_review_a_game")]

    def __str__(self) -> str:
        return f"Game {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("review:game", args=[self.key])

    @property
    def whose(self) -> str:
        """The player that an import is reviewed for: by name, or else by seat."""
        return str(self.names[self.seat] or SEATS[len(self.names)][self.seat])


class HandQuerySet(models.QuerySet["ReviewedHand"]):
    def counted(self, player: Player) -> Self:
        """The analysed hands that belong in a player's statistics, oldest first."""
        found = self.filter(player=player, counts=True, reviewed_at__isnull=False)
        return found.order_by("played_at", "pk")

    def waiting(self) -> Self:
        """Those with no analysis, or one in an earlier format."""
        return self.filter(version__lt=VERSION, failures__lt=MOST_FAILURES)


class ReviewedHand(models.Model):
    """A finished hand and, once `reviewed_at` is set, the coach's review of one seat's play.

    Only scored hands are ever copied here, and review pages read nothing else, so they can't
    show a card that is still hidden at a table.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="reviewed_hands")
    game = models.ForeignKey(ReviewedGame, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    record = models.TextField(help_text="This hand alone, as a game record.")
    played_at = models.DateTimeField()
    counts = models.BooleanField(
        default=True, help_text="Not imported, not a known deal, and not mostly played by a bot."
    )

    claimed_until = models.DateTimeField(null=True, blank=True, help_text="A process is on it.")
    percent = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)

    reviewed_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveSmallIntegerField(default=0, help_text="The format of `result`.")
    result = models.JSONField(default=dict, blank=True)
    comparisons = models.JSONField(default=list, blank=True, help_text="One for each decision.")
    points_lost = models.FloatField(default=0)
    decisions = models.PositiveSmallIntegerField(default=0, help_text="Those with a real choice.")
    errors = models.PositiveSmallIntegerField(default=0)
    bid = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty if a bot bid.")
    nil = models.BooleanField(default=False)
    tricks = models.PositiveSmallIntegerField(default=0)

    objects = HandQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_review_a_hand")]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("review:hand", args=[self.game.key, self.number])

    @property
    def round(self) -> Round:
        return _round(self.record)

    @cached_property
    def review(self) -> Review | None:
        return Review.from_json(self.result) if self.version == VERSION else None

    @property
    def failed(self) -> bool:
        return self.version != VERSION and self.failures >= MOST_FAILURES


@lru_cache(maxsize=512)
def _round(record: str) -> Round:
    return read_record(record).game.round


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Share(models.Model):
    """A link that lets anyone read a game's review, or one hand's. Deleting it withdraws it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="review_shares")
    game = models.ForeignKey(ReviewedGame, models.CASCADE, related_name="shares", db_index=False)
    number = models.PositiveIntegerField(default=0, help_text="The hand, or 0 for the whole game.")
    token = models.CharField(max_length=22, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_link_a_hand")]

    def __str__(self) -> str:
        return f"Link to hand {self.number}" if self.number else "Link to a game"

    def get_absolute_url(self) -> str:
        return reverse("review:shared-game", args=[self.token])

    @property
    def panel_url(self) -> str:
        """Where its owner can copy or withdraw it."""
        if self.number:
            return reverse("review:hand", args=[self.game.key, self.number]) + "#share"
        return self.game.get_absolute_url() + "#share"
