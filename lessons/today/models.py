from django.db import models

from lessons.models import Lesson
from play.models import Player


class Agenda(models.Model):
    """What was chosen at a player's first visit of the day, so that the list never grows."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="agenda")
    day = models.DateField()
    beginner = models.BooleanField(default=False, help_text="The puzzle and hand are gentle ones.")
    skill = models.ForeignKey(
        Lesson, models.SET_NULL, null=True, related_name="+", help_text="The one to review."
    )
    drills = models.JSONField(default=list, help_text="The keys of the mistakes to try again.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Agenda for {self.day}"
