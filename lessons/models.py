import math
from functools import lru_cache

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from lessons.core import values
from lessons.core.files import parse_lesson
from lessons.core.schema import RESERVED_SLUGS, LessonSpec
from lessons.core.values import LONGEST_LINE, LONGEST_SLUG
from play.models import Player

#: The courses that are the grades of the hands to master. They aren't on the path.
GRADES = tuple(f"hands-to-master-{grade}" for grade in range(1, 6))
#: Their list is at /learn/hands/, so a lesson with this slug is one step further in.
HANDS_SLUG = "hands"


def validate_slug(slug: str) -> None:
    """A slug must be one that a lesson file can hold, or the lesson couldn't be exported."""
    try:
        tidy = values.slug(slug)
    except ValueError as error:
        raise ValidationError(str(error)) from None
    if tidy != slug or slug in RESERVED_SLUGS:
        raise ValidationError("That address is taken." if tidy == slug else "Use small letters.")


def classic() -> str:
    return "classic"


class Course(models.Model):
    title = models.CharField(max_length=LONGEST_LINE)
    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True, validators=[validate_slug])
    summary = models.CharField(max_length=LONGEST_LINE, blank=True)
    position = models.PositiveIntegerField(default=0, db_index=True)

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def test_url(self) -> str:
        return reverse("mastery:front", args=[self.slug])


class LessonQuerySet(models.QuerySet["Lesson"]):
    def published(self) -> "LessonQuerySet":
        """What learners see, in the order of the path. Their title is `live.title`."""
        on_path = self._live().exclude(course__slug__in=GRADES)
        return on_path.order_by("course__position", "course_id", "position", "pk")

    def hands(self) -> "LessonQuerySet":
        """The published hands to master, easiest first."""
        graded = self._live().filter(course__slug__in=GRADES)
        return graded.order_by("course__slug", "position", "pk")

    def _live(self) -> "LessonQuerySet":
        offered = self.filter(live__isnull=False, archived=False)
        return offered.select_related("live", "course").defer("live__content")


class Lesson(models.Model):
    """The words, minutes, rules and steps are the draft. The rest takes effect at once."""

    title = models.CharField(max_length=LONGEST_LINE)
    slug = models.SlugField(
        max_length=LONGEST_SLUG,
        unique=True,
        validators=[validate_slug],
        help_text="The end of the lesson's address.",
    )
    summary = models.CharField(
        max_length=LONGEST_LINE, blank=True, help_text="One sentence, shown on the path."
    )
    recap = models.TextField(
        blank=True,
        help_text="What to remember, in a few short lines. It ends the lesson, "
        "and goes on the crib sheet. Start each point with a dash.",
    )
    minutes = models.PositiveSmallIntegerField(
        default=5, validators=[MinValueValidator(1), MaxValueValidator(120)]
    )
    rules = models.JSONField(default=classic)
    course = models.ForeignKey(Course, models.PROTECT, related_name="lessons")
    position = models.PositiveIntegerField(default=0, db_index=True)
    game_night = models.BooleanField(
        default=False, help_text="Part of the short track, Ready for game night."
    )
    archived = models.BooleanField(
        default=False, help_text="Hidden from the path. Learners in mid-lesson can finish."
    )
    live = models.ForeignKey(
        "Revision", models.SET_NULL, null=True, blank=True, editable=False, related_name="+"
    )
    edition = models.PositiveIntegerField(
        default=0, editable=False, help_text="Grows with each change to the draft."
    )

    objects = LessonQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        if self.slug == HANDS_SLUG:
            return reverse("hands:namesake")
        return reverse("lessons:lesson", args=[self.slug])

    @property
    def grade(self) -> int:
        """From 1 to 5 for a hand to master, and 0 for a lesson of the path."""
        return GRADES.index(self.course.slug) + 1 if self.course.slug in GRADES else 0

    @property
    def test_url(self) -> str:
        return reverse("mastery:skill", args=[self.slug])


class FormerAddress(models.Model):
    """A slug that a lesson used to have, so that old links and open pages still reach it."""

    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="former_addresses")

    def __str__(self) -> str:
        return self.slug


class Step(models.Model):
    """A step of the draft. `data` is the step as in a lesson file, less its key."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="steps")
    key = models.SlugField(max_length=LONGEST_SLUG)
    position = models.PositiveIntegerField(default=0, db_index=True)
    data = models.JSONField(default=dict)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["lesson", "key"], name="one_step_a_key")]

    def __str__(self) -> str:
        return str(self.data.get("title") or self.key)


class Revision(models.Model):
    """A lesson as it was published. It never changes, so an attempt can rely on it."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    digest = models.CharField(max_length=64)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    note = models.CharField(max_length=LONGEST_LINE, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Copied from the content, so that lists needn't read it.
    title = models.CharField(max_length=LONGEST_LINE)
    summary = models.CharField(max_length=LONGEST_LINE, blank=True)
    recap = models.TextField(blank=True)
    minutes = models.PositiveSmallIntegerField()
    step_count = models.PositiveSmallIntegerField()
    interactive_steps = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["lesson", "number"], name="one_revision_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.title}, revision {self.number}"

    @property
    def spec(self) -> LessonSpec:
        """The content. Its slug and course are those of the day that it was published."""
        return _spec(self, self.digest, self.created_at)


@lru_cache(maxsize=256)
def _spec(revision: Revision, *identity: object) -> LessonSpec:
    # A row's id alone could come round again, after a restore from backup.
    return parse_lesson(revision.content)


class Shipment(models.Model):
    """What is known of one shipped file. It outlives its lesson, so a deleted one stays deleted."""

    slug = models.SlugField(max_length=LONGEST_SLUG, unique=True)
    lesson = models.OneToOneField(Lesson, models.SET_NULL, null=True, related_name="shipment")
    file_hash = models.CharField(max_length=64)
    digest = models.CharField(max_length=64, help_text="Of the version last installed or declined.")
    offer = models.JSONField(
        null=True, blank=True, help_text="A newer version, held back because of an author's edits."
    )

    def __str__(self) -> str:
        return self.slug


class Attempt(models.Model):
    """A player's place in a lesson, on the revision that they began with."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="lesson_attempts")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="attempts")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="attempts")
    seq = models.PositiveIntegerField(default=0, help_text="Grows with each action.")
    index = models.PositiveSmallIntegerField(default=0)
    key = models.SlugField(max_length=LONGEST_SLUG, blank=True, help_text="Empty once finished.")
    progress = models.JSONField(default=dict)
    slipped = models.JSONField(default=list, help_text="Keys of the steps not right first time.")
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_attempt_a_lesson")
        ]

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @property
    def finished(self) -> bool:
        return not self.key


class StepRecord(models.Model):
    """How one player did when they first met a step, whichever revision it was in."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="step_records")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="step_records")
    key = models.SlugField(max_length=LONGEST_SLUG)
    tries = models.PositiveIntegerField(default=0)
    first_try = models.BooleanField(null=True, help_text="Right first time; empty until known.")
    passed = models.BooleanField(default=False)
    wrong = models.JSONField(default=list, help_text="Each different wrong answer, as shown.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson", "key"], name="one_record_a_step")
        ]

    def __str__(self) -> str:
        return self.key


class Completion(models.Model):
    """A finished lesson, with the most stars earned in it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="completions")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="completions")
    stars = models.PositiveSmallIntegerField()
    completed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_completion_a_lesson")
        ]

    def __str__(self) -> str:
        return f"{self.stars} of 3 stars"


class Placement(models.Model):
    """The course where the placement quiz told a player to start."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="placement")
    course = models.ForeignKey(Course, models.CASCADE, related_name="+")
    taken_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Start at {self.course}"


class CourseTest(models.Model):
    """One sitting of the test that ends a course, or of the short review of one lesson's skill.

    Passing a course's test finishes the course.
    """

    PASS_SHARE = 0.75

    player = models.ForeignKey(Player, models.CASCADE, related_name="course_tests")
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="+")
    skill = models.ForeignKey(
        Lesson, models.CASCADE, null=True, related_name="+", help_text="A review has no course."
    )
    size = models.PositiveSmallIntegerField(help_text="How many questions it has.")
    right = models.PositiveSmallIntegerField(default=0)
    passed = models.BooleanField(default=False)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = [models.F("finished_at").asc(nulls_last=True), "pk"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["player", "course"],
                condition=models.Q(finished_at=None),
                name="one_open_test_a_course",
            ),
            models.UniqueConstraint(
                fields=["player", "skill"],
                condition=models.Q(finished_at=None),
                name="one_open_review_a_skill",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.right} of {self.size}"

    @property
    def subject(self) -> Course | Lesson:
        subject = self.course or self.skill
        assert subject is not None
        return subject

    @property
    def title(self) -> str:
        return f"{self.course} test" if self.course else "Review"

    @property
    def pass_mark(self) -> int:
        return math.ceil(self.size * self.PASS_SHARE)


class CourseQuestion(models.Model):
    """It names its position and doesn't hold it, so the data download gives no answer away."""

    class Source(models.TextChoices):
        PUZZLE = "puzzle"
        DRILL = "drill"
        STEP = "step"
        MADE = "made"

    test = models.ForeignKey(CourseTest, models.CASCADE, related_name="questions")
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, related_name="+")
    source = models.CharField(max_length=10, choices=Source)
    ref = models.TextField(help_text="A puzzle's id, a drill and its seed, or a step's key.")
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")
    right = models.BooleanField(null=True, help_text="Unknown until it is answered.")
    given = models.TextField(blank=True, help_text="The answer, if it was a wrong one.")

    class Meta:
        ordering = ["number"]
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["test", "number"], name="one_question_a_number")
        ]

    def __str__(self) -> str:
        return f"Question {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("mastery:question", args=[self.test_id, self.number])


class Practice(models.Model):
    """One kind of practice that a player did on one day of their own calendar."""

    class Kind(models.TextChoices):
        LESSON = "lesson"
        TEST = "test"
        PUZZLE = "puzzle"
        DRILL = "drill"
        GAME = "game", "A hand begun"
        HAND = "hand", "A hand played to its end"

    player = models.ForeignKey(Player, models.CASCADE, related_name="practice", db_index=False)
    day = models.DateField()
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "kind"], name="one_practice_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.day}: {self.kind}"
