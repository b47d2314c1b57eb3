from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from lessons.puzzles.ratings import NEW_SOLVER, Rating
from play.models import Player


class Outcome(models.TextChoices):
    """How a first try went."""

    SOLVED = "solved"
    HELPED = "helped", "Solved after a hint"
    MISSED = "missed"


class Rated(models.Model):
    mu = models.FloatField(default=NEW_SOLVER.mu)
    sigma = models.FloatField(default=NEW_SOLVER.sigma)

    class Meta:
        abstract = True

    @property
    def rating(self) -> Rating:
        return Rating(self.mu, self.sigma)


class Running(models.Model):
    run = models.PositiveIntegerField(default=0, help_text="Right answers in a row.")
    best_run = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def extend_run(self, outcome: Outcome) -> None:
        """A miss ends the run. A hint neither ends it nor adds to it."""
        self.run = 0 if outcome is Outcome.MISSED else self.run + (outcome is Outcome.SOLVED)
        self.best_run = max(self.best_run, self.run)


class Solver(Rated, Running):
    """A player's standing at puzzles."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="solver")

    def __str__(self) -> str:
        return f"Solver rated {self.rating}"


class PuzzleRating(Rated):
    """A puzzle that has been tried. Until then it has the rating given in the puzzle file."""

    puzzle = models.CharField(primary_key=True, max_length=8)

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}, rated {self.rating}"


class PuzzleAttempt(models.Model):
    """A player's first try at a puzzle on one day."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.CharField(max_length=8)
    theme = models.CharField(max_length=32)
    day = models.DateField()
    outcome = models.CharField(max_length=8, choices=Outcome)
    rating = models.IntegerField(null=True, blank=True, help_text="Afterwards; empty if unrated.")
    change = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle", "day"], name="one_attempt_a_day")
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}: {self.outcome}"


class DrillQuerySet(models.QuerySet["Drill"]):
    def due(self) -> Self:
        return self.filter(due__lte=timezone.now())


class Drill(models.Model):
    """A position that a player got wrong, and when they should meet it again."""

    FORMAT = 1

    class Source(models.TextChoices):
        HAND = "hand", "From one of your games"
        PUZZLE = "puzzle", "A puzzle that you missed"

    player = models.ForeignKey(Player, models.CASCADE, related_name="drills", db_index=False)
    key = models.CharField(max_length=8, help_text="The position's id.")
    source = models.CharField(max_length=8, choices=Source)
    version = models.PositiveSmallIntegerField(
        default=FORMAT, help_text="The format of `position` and `memory`."
    )
    position = models.JSONField(help_text="As in the engine's line protocol.")
    memory = models.JSONField(null=True, blank=True, help_text="The fsrs card, once practised.")
    due = models.DateTimeField(default=timezone.now)
    tries = models.PositiveIntegerField(default=0)
    tried_at = models.DateTimeField(null=True, blank=True)

    objects = DrillQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "key"], name="one_drill_a_position")
        ]

    def __str__(self) -> str:
        return f"Drill {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("training:mistake", args=[self.key])


class Tally(Running):
    """A player's record at one kind of quick drill."""

    #: Far more questions than a browser's Back button reaches.
    REMEMBERED = 500

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies", db_index=False)
    kind = models.CharField(max_length=16)
    asked = models.PositiveIntegerField(default=0)
    right = models.PositiveIntegerField(default=0)
    last_seed = models.PositiveIntegerField(
        null=True, blank=True, help_text="Kept by the first release, in place of `seeds`."
    )
    seeds = models.JSONField(default=list, blank=True, help_text="The latest questions counted.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_tally_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind}: {self.right} of {self.asked}"

    def has_counted(self, seed: int) -> bool:
        return seed == self.last_seed or seed in self.seeds

    def remember(self, seeds: list[int]) -> None:
        self.seeds = [*self.seeds, *seeds][-self.REMEMBERED :]


class Run(models.Model):
    """As many puzzles as a player can solve before the time is up, or the third miss."""

    class Pace(models.IntegerChoices):
        """The seconds allowed. Each pace has a personal best of its own."""

        THREE_MINUTES = 180, "3 minutes"
        TEN_MINUTES = 600, "10 minutes"
        NO_CLOCK = 0, "No clock"

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_runs")
    pace = models.PositiveSmallIntegerField(choices=Pace, help_text="The seconds allowed.")
    started_at = models.DateTimeField()
    stopped = models.BooleanField(default=False, help_text="By the player, or by their misses.")
    score = models.PositiveSmallIntegerField(default=0)
    misses = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Run of {self.score} ({self.get_pace_display()})"

    def get_absolute_url(self) -> str:
        return reverse("training:running", args=[self.pk])

    @property
    def deadline(self) -> datetime | None:
        return self.started_at + timedelta(seconds=self.pace) if self.pace else None

    @property
    def is_over(self) -> bool:
        return self.stopped or (self.deadline is not None and self.deadline <= timezone.now())


class RunStepQuerySet(models.QuerySet["RunStep"]):
    def answered_by(self, player: Player | None) -> Self:
        return self.filter(run__player=player).exclude(move="") if player else self.none()


class RunStep(models.Model):
    """One puzzle of a run. It is stored when it is first shown, so a reload can't change it."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    puzzle = models.CharField(max_length=8)
    move = models.CharField(max_length=16, blank=True, help_text="Empty until it is answered.")
    right = models.BooleanField(default=False)

    objects = RunStepQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_step_a_number")]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}: {self.move or 'unanswered'}"
