import secrets
from collections.abc import Iterable
from functools import cached_property

from django.contrib.sessions.models import Session
from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.record import read_record
from engine.round import Round
from engine.words import count
from lessons.models import Course, Lesson
from lessons.puzzles import picking
from play.models import CODE_LETTERS, Player, Table, new_key, new_seed

CLASS_CODE_LENGTH, PERSONAL_CODE_LENGTH = 6, 8
LONGEST_NAME, LONGEST_TITLE = 40, 60
MOST_CLASSES = 50  #: for one teacher; the rest are for one class
MOST_PUPILS = 200
MOST_ASSIGNMENTS = 100
MOST_DEALS = 300


class ClassError(Exception):
    """A class won't do this. The message says why, and is fit to show."""


def _code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def new_class_code() -> str:
    return _code(CLASS_CODE_LENGTH)


def new_personal_code() -> str:
    return _code(PERSONAL_CODE_LENGTH)


class Classroom(models.Model):
    teacher = models.ForeignKey(Player, models.CASCADE, related_name="classrooms")
    key = models.CharField(max_length=16, unique=True, default=new_key)
    name = models.CharField("class name", max_length=LONGEST_TITLE)
    teacher_name = models.CharField("what pupils call you", max_length=LONGEST_NAME)
    code = models.CharField(max_length=CLASS_CODE_LENGTH, unique=True, default=new_class_code)
    joinable = models.BooleanField("new pupils can join with the class code", default=True)
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["archived", "-pk"]
        default_permissions = ()
        permissions = [("teach", "Can teach classes")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:class", args=[self.key])

    def lock(self) -> None:
        """Inside a transaction, make other changes to this class wait."""
        Classroom.objects.select_for_update().get(pk=self.pk)


class Pupil(models.Model):
    """A name on a roster. It has no `player` until somebody joins under it."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="pupils")
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="pupils")
    name = models.CharField(max_length=LONGEST_NAME)
    folded_name = models.TextField(help_text="The name, as it is compared and sorted.")
    code = models.CharField(max_length=PERSONAL_CODE_LENGTH, unique=True, default=new_personal_code)

    class Meta:
        ordering = ["folded_name"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["classroom", "folded_name"], name="one_pupil_a_name"),
            models.UniqueConstraint(fields=["classroom", "player"], name="one_pupil_a_player"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:pupil", args=[self.classroom.key, self.pk])

    @property
    def printed_code(self) -> str:
        half = PERSONAL_CODE_LENGTH // 2
        return f"{self.code[:half]}-{self.code[half:]}"

    @property
    def has_account(self) -> bool:
        return self.player is not None and self.player.user_id is not None


def by_player(pupils: Iterable[Pupil]) -> dict[int, Pupil]:
    """Those who have joined, by their player's id."""
    return {pupil.player_id: pupil for pupil in pupils if pupil.player_id}


class Device(models.Model):
    """A browser that came in by a personal code. Resetting the code signs it out."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    # Not a cascade, which would put session keys into the data download.
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="devices")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Device {self.pk}"


class Deal(models.Model):
    """Cards that a teacher prepared. It holds every hand, so pupils see only its title."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="deals")
    title = models.CharField(max_length=LONGEST_TITLE)
    record = models.TextField(help_text="A game record that stops before the first bid.")
    bot_seed = models.PositiveIntegerField(default=new_seed, help_text="The same at every table.")

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("classes:deal", args=[self.classroom.key, self.pk])

    @cached_property
    def start(self) -> Round:
        return read_record(self.record).game.rounds[0]


class Assignment(models.Model):
    """Work for a whole class. `lessons.classes.work` has what each kind means."""

    class Kind(models.TextChoices):
        LESSON = "lesson"
        PUZZLES = "puzzles"
        DEAL = "deal"
        TEST = "test"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=10, choices=Kind)
    due = models.DateField(null=True, blank=True)
    lesson = models.ForeignKey(Lesson, models.CASCADE, null=True, blank=True, related_name="+")
    deal = models.ForeignKey(Deal, models.CASCADE, null=True, blank=True)
    course = models.ForeignKey(Course, models.CASCADE, null=True, blank=True, related_name="+")
    theme = models.CharField(max_length=32, blank=True)
    puzzles = models.PositiveSmallIntegerField(default=0, help_text="How many to try.")
    after_attempt = models.PositiveBigIntegerField(
        default=0, help_text="Puzzle attempts up to this id came before it, and are private."
    )

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        if self.lesson:
            return (self.lesson.live or self.lesson).title
        if self.course:
            return f"Test: {self.course}"
        if self.deal:
            return f"Deal: {self.deal}"
        topic = picking.topic(self.theme)
        return f"{count(self.puzzles, 'puzzle')}: {topic.label if topic else self.theme}"

    def get_absolute_url(self) -> str:
        return reverse("classes:assignment", args=[self.classroom.key, self.pk])

    @property
    def is_past_due(self) -> bool:
        return self.due is not None and self.due < timezone.localdate()


class Sending(models.Model):
    """One deal, sent to every table in the room."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="sendings")
    per_table = models.PositiveSmallIntegerField(help_text="Pupils at a full table.")
    absent = models.ManyToManyField(Pupil, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"Sending {self.pk}"


class ClassTable(models.Model):
    """A table where a class's deal is played: in the room, or by one pupil as an assignment."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    sending = models.ForeignKey(Sending, models.CASCADE, null=True, related_name="tables")
    number = models.PositiveSmallIntegerField(default=0, help_text="In the room, from 1.")
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="tables")
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="tables")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="tables")

    class Meta:
        ordering = ["number", "pk"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["assignment", "pupil"], name="one_table_a_pupil")
        ]

    def __str__(self) -> str:
        return f"Table {self.number}" if self.number else f"{self.pupil}’s table"
