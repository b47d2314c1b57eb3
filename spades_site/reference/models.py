from datetime import datetime, timedelta
from functools import cached_property
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.rules import Rules
from lessons.glossary.shipping import Shipment
from play.models import Player, new_key

#: The version of the JSON that these models store.
FORMAT = 1


class PageQuerySet(models.QuerySet["Page"]):
    def published(self) -> Self:
        return self.filter(published=True)


class Page(models.Model):
    """One topic under /rules/. The first is also shown at /rules/ itself."""

    title = models.CharField(max_length=80)
    short_title = models.CharField(
        max_length=24, blank=True, help_text="For the list of topics, if the title is long."
    )
    slug = models.SlugField(unique=True, help_text="The end of its address: /rules/bags/.")
    summary = models.CharField(max_length=200, help_text="One sentence, for the list of topics.")
    body = models.TextField(max_length=50_000)
    lessons = models.CharField(
        max_length=400,
        blank=True,
        help_text="The lessons that practise this, as in their addresses, with commas between: "
        "“bags, bag-management”.",
    )
    position = models.PositiveSmallIntegerField(default=100, help_text="Lower comes first.")
    published = models.BooleanField(default=True, help_text="Only editors see the others.")

    objects = PageQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]
        verbose_name = "rules page"

    def __str__(self) -> str:
        return self.short_title or self.title

    def get_absolute_url(self) -> str:
        return reverse("reference:page", args=[self.slug])

    @property
    def lesson_slugs(self) -> list[str]:
        return self.lessons.replace(",", " ").split()


class ShippedPage(Shipment):
    pass


class KeptRules(models.Model):
    """Something that a player keeps, with every option of its rules."""

    key = models.CharField(max_length=16, unique=True, default=new_key)
    format = models.PositiveSmallIntegerField(default=FORMAT)
    options = models.JSONField()
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["-changed_at", "-pk"]
        default_permissions = ()

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_json(self.options)


class HouseRules(KeptRules):
    player = models.ForeignKey(Player, models.CASCADE, related_name="house_rules")
    name = models.CharField(max_length=40)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("reference:saved-rules", args=[self.key])


class Scorepad(KeptRules):
    """Only what happened is stored. The engine works the scores out again each time."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="scorepads")
    names = models.JSONField(help_text="By seat; empty where none was given.")
    first_dealer = models.PositiveSmallIntegerField(default=0)
    minutes = models.PositiveSmallIntegerField(default=0, help_text="The time limit; 0 for none.")
    clock_started_at = models.DateTimeField(null=True, blank=True)
    #: Opens the score to read. A rematch keeps it, so that the table needs only one link.
    watch_key = models.CharField(max_length=16, db_index=True, default=new_key)

    def __str__(self) -> str:
        return " v ".join(self.side_names)

    def get_absolute_url(self) -> str:
        return reverse("reference:pad", args=[self.key])

    @property
    def seat_names(self) -> list[str]:
        return [name or f"Player {seat + 1}" for seat, name in enumerate(self.names)]

    @property
    def side_names(self) -> list[str]:
        names, seats_of = self.seat_names, self.rules.seats_of
        return [" & ".join(names[seat] for seat in seats_of(side)) for side in self.rules.sides]

    @property
    def rings_at(self) -> datetime | None:
        """When the time limit runs out, if there is one. The hand then in progress is the last."""
        if not (self.minutes and self.clock_started_at):
            return None
        return self.clock_started_at + timedelta(minutes=self.minutes)

    def dealer(self, number: int) -> int:
        """Who deals this hand, the first being 1."""
        return self.rules.left_of(self.first_dealer, number - 1)


class ScorepadHand(models.Model):
    """Each list goes by seat. `tricks` is empty until the hand is played.

    A team's bid is at its first seat. `bids` is empty for a hand that bid itself.
    """

    pad = models.ForeignKey(Scorepad, models.CASCADE, related_name="hands")
    bids = models.JSONField()
    blind = models.JSONField()
    tricks = models.JSONField(default=list, blank=True)
    reneges = models.JSONField()
    scored_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Bid {self.bids}, took {self.tricks}"


def move_to_player(guest: Player, player: Player, **kwargs: object) -> None:
    guest.house_rules.update(player=player)
    guest.scorepads.update(player=player)
