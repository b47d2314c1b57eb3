from django.db import models

from play.models import Player
from play.review.models import ReviewedHand

#: A ranked rating is provisional until it rests on this many games.
GAMES_TO_SETTLE = 10


class Ranking(models.Model):
    """A player's rating in ranked play. Each game's change is kept on their `Seat`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="ranking")
    mu = models.FloatField(default=1500)
    sigma = models.FloatField(default=300)
    games = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Ranked rating {self.rating}"

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def provisional(self) -> bool:
        return self.games < GAMES_TO_SETTLE


class HandCost(models.Model):
    """What the skill rating takes from a reviewed hand, which is slow to read again."""

    class LeftOut(models.TextChoices):
        HELP = "help", "played with hints or aids"
        UNDO = "undo", "with an undo"
        BOT = "bot", "partly played by a bot"
        RULES = "rules", "played without a partner"

    hand = models.OneToOneField(ReviewedHand, models.CASCADE, related_name="cost")
    bid = models.FloatField(null=True, blank=True, help_text="Empty if there was no choice of bid.")
    cards = models.FloatField()
    nil = models.BooleanField(help_text="Somebody bid Nil.")
    left_out = models.CharField(max_length=5, choices=LeftOut, blank=True)

    def __str__(self) -> str:
        return f"Cost of {self.hand}"
