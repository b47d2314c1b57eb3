import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from engine.ai.levels import Level
from engine.words import signed

#: The version of the rules and log that a table stores. docs/architecture.md has the format.
LOG_FORMAT = 2
# No 0, O, 1, I or L, which are misread when a code is passed across a room.
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
CODE_LENGTH = 6
LONGEST_NAME = 20
LEVELS = [(level.value, level.title()) for level in Level]


class Pace(models.TextChoices):
    WAIT = "wait", "Wait for me"
    SLOW = "slow", "Slow"
    NORMAL = "normal", "Normal"
    FAST = "fast", "Fast"


class Player(models.Model):
    """One person, guest or not. All that is stored about them cascades from here."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="player"
    )
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    pace = models.CharField(max_length=10, choices=Pace, default=Pace.NORMAL)
    aids = models.JSONField(default=list, blank=True, help_text="Coaching aids switched on.")
    brief = models.BooleanField(default=False, help_text="Hints give the reason's short form.")
    listed = models.BooleanField(default=False, help_text="Has chosen to be on the leaderboards.")
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name or (self.user.get_username() if self.user else f"Guest {self.pk}")

    def lock(self) -> None:
        """Inside a transaction, make this player's other tabs wait for it."""
        Player.objects.select_for_update().get(pk=self.pk)


def new_key() -> str:
    return secrets.token_hex(8)


def new_seed() -> int:
    return secrets.randbits(31)


class Table(models.Model):
    """One game. Its `moves` are the truth; the counters here only save reading them."""

    class Kind(models.TextChoices):
        PRACTICE = "practice", "Practice"
        PRIVATE = "private", "Private table"
        QUICK = "quick", "Quick Match"
        TEACHING = "teaching", "Teaching table"
        COMPARED = "compared", "Same deal"

    class Status(models.TextChoices):
        WAITING = "waiting", "Waiting for players"
        PLAYING = "playing", "In play"
        OVER = "over", "Finished"

    class Ranked(models.TextChoices):
        """How a ranked Quick Match stands. See play/ratings/ranked.py."""

        OPEN = "open", "Still to be rated"
        TOO_FEW = "too-few", "Too few people to rate"
        SETTLED = "settled", "Rated"

    key = models.CharField(max_length=16, unique=True, default=new_key)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, null=True, blank=True)
    # The deck that a Quick Match is gathering players for. Unique, so all of them meet.
    queue = models.CharField(max_length=10, unique=True, null=True, blank=True)
    kind = models.CharField(max_length=10, choices=Kind)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    format = models.PositiveSmallIntegerField(default=LOG_FORMAT)
    rules = models.JSONField()
    hints = models.BooleanField(default=True)
    ranked = models.CharField(max_length=10, choices=Ranked, blank=True, default="", db_index=True)
    partner_level = models.CharField(max_length=10, choices=LEVELS, default=Level.EXPERT.value)
    opponent_level = models.CharField(max_length=10, choices=LEVELS, default=Level.CASUAL.value)
    pace = models.CharField(max_length=10, choices=Pace, default=Pace.NORMAL)
    bot_seed = models.PositiveIntegerField(default=new_seed)
    replayed = models.BooleanField(default=False, help_text="The first deal was already known.")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)
    # For a teaching table. See tables/arranging.py.
    paused = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    return_to = models.CharField(max_length=100, blank=True, help_text="The page after it.")

    seq = models.PositiveIntegerField(default=0, help_text="The number of the last log row.")
    round = models.PositiveIntegerField(default=0, help_text="The number of the current hand.")
    scores = models.JSONField(default=list, blank=True)
    winner = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The side that won. If empty, it has the highest score."
    )
    version = models.PositiveIntegerField(default=0, help_text="Grows with any change at all.")
    released_seq = models.PositiveIntegerField(default=0, help_text="Where “next” was last hit.")
    undo_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True, help_text="When `begin` dealt.")
    moved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("play:table", args=[self.key])

    @property
    def title(self) -> str:
        """The kind of game, which for a ranked one says whether it turned out to count."""
        if not self.ranked:
            return self.get_kind_display()
        return f"{'Unrated' if self.ranked == Table.Ranked.TOO_FEW else 'Ranked'} Quick Match"

    @property
    def one_hand(self) -> bool:
        """Whether the game is over as soon as a hand is scored."""
        return self.kind in (Table.Kind.TEACHING, Table.Kind.COMPARED)

    @property
    def allows_undo(self) -> bool:
        return self.hints if self.kind == Table.Kind.COMPARED else self.kind != Table.Kind.QUICK

    @property
    def halted(self) -> bool:
        return self.paused or self.closed


class Seat(models.Model):
    """A person's place at a table. A seat with no row is a bot's."""

    class Outcome(models.TextChoices):
        """What a ranked game came to for this person."""

        WON = "won", "Won"
        LOST = "lost", "Lost"
        LEFT = "left", "Lost by leaving"
        EXCUSED = "excused", "Unrated, as your partner left"
        ABSENT = "absent", "Unrated, as you never sat down"
        DESERTED = "deserted", "Unrated, as everybody went"

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")
    index = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    away = models.BooleanField(default=False, help_text="A bot plays the seat for now.")
    left = models.BooleanField(default=False, help_text="No longer among the player's open games.")
    ready = models.BooleanField(default=False, help_text="Has agreed to deal on, or to an undo.")
    seen_at = models.DateTimeField(default=timezone.now)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True, default="")
    rating = models.IntegerField(null=True, blank=True, help_text="After this ranked game.")
    rating_change = models.IntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["table", "index"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.index}"

    @property
    def table_name(self) -> str:
        """The name on this seat's plate."""
        return self.name or f"Guest {self.index + 1}"

    @property
    def rating_news(self) -> str:
        """What a ranked game did to the rating, such as "1561 (+61)"; or "" if nothing."""
        return "" if self.rating is None else f"{self.rating} ({signed(self.rating_change)})"


class HelpedHand(models.Model):
    """A hand in which a person had the coach's help, so that it says nothing of their skill."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="helped_hands", db_index=False)
    number = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "number"], name="helped_once")]

    def __str__(self) -> str:
        return f"Hand {self.number}"


class Move(models.Model):
    """One row of a table's log. Rows are only ever added: an undo is a row too."""

    class Kind(models.TextChoices):
        DEAL = "deal"
        MOVE = "move"
        UNDO = "undo"

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    kind = models.CharField(max_length=4, choices=Kind)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    bot_effort = models.FloatField(null=True, blank=True, help_text="Empty for a person's move.")
    data = models.JSONField()

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["table", "seq"], name="one_move_a_seq")]
        indexes = [models.Index(fields=["table", "round", "seq"])]

    def __str__(self) -> str:
        return f"{self.seq}: {self.kind}"
