import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import play.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=20)),
                (
                    "pace",
                    models.CharField(
                        choices=[
                            ("wait", "Wait for me"),
                            ("slow", "Slow"),
                            ("normal", "Normal"),
                            ("fast", "Fast"),
                        ],
                        default="normal",
                        max_length=10,
                    ),
                ),
                (
                    "aids",
                    models.JSONField(
                        blank=True, default=list, help_text="Coaching aids switched on."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("seen_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="player",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=play.models.new_key, max_length=16, unique=True)),
                ("code", models.CharField(blank=True, max_length=6, null=True, unique=True)),
                ("queue", models.CharField(blank=True, max_length=10, null=True, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("practice", "Practice"),
                            ("private", "Private table"),
                            ("quick", "Quick Match"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting for players"),
                            ("playing", "In play"),
                            ("over", "Finished"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("rules", models.JSONField()),
                ("hints", models.BooleanField(default=True)),
                (
                    "partner_level",
                    models.CharField(
                        choices=[
                            ("beginner", "Beginner"),
                            ("casual", "Casual"),
                            ("strong", "Strong"),
                            ("expert", "Expert"),
                        ],
                        default="expert",
                        max_length=10,
                    ),
                ),
                (
                    "opponent_level",
                    models.CharField(
                        choices=[
                            ("beginner", "Beginner"),
                            ("casual", "Casual"),
                            ("strong", "Strong"),
                            ("expert", "Expert"),
                        ],
                        default="casual",
                        max_length=10,
                    ),
                ),
                (
                    "pace",
                    models.CharField(
                        choices=[
                            ("wait", "Wait for me"),
                            ("slow", "Slow"),
                            ("normal", "Normal"),
                            ("fast", "Fast"),
                        ],
                        default="normal",
                        max_length=10,
                    ),
                ),
                ("bot_seed", models.PositiveIntegerField(default=play.models.new_seed)),
                (
                    "replayed",
                    models.BooleanField(
                        default=False, help_text="The first deal was already known."
                    ),
                ),
                (
                    "seq",
                    models.PositiveIntegerField(
                        default=0, help_text="The number of the last log row."
                    ),
                ),
                (
                    "round",
                    models.PositiveIntegerField(
                        default=0, help_text="The number of the current hand."
                    ),
                ),
                ("scores", models.JSONField(blank=True, default=list)),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Grows with any change at all."
                    ),
                ),
                (
                    "released_seq",
                    models.PositiveIntegerField(default=0, help_text="Where “next” was last hit."),
                ),
                ("undo_seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("moved_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to="play.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=20)),
                (
                    "away",
                    models.BooleanField(default=False, help_text="A bot plays the seat for now."),
                ),
                (
                    "left",
                    models.BooleanField(
                        default=False, help_text="No longer among the player's open games."
                    ),
                ),
                (
                    "ready",
                    models.BooleanField(
                        default=False, help_text="Has agreed to deal on, or to an undo."
                    ),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="play.player",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="play.table",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "index"), name="one_player_a_seat"),
                    models.UniqueConstraint(fields=("table", "player"), name="one_seat_a_player"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("round", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("deal", "Deal"), ("move", "Move"), ("undo", "Undo")], max_length=4
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "bot_effort",
                    models.FloatField(
                        blank=True, help_text="Empty for a person's move.", null=True
                    ),
                ),
                ("data", models.JSONField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="play.table",
                    ),
                ),
            ],
            options={
                "ordering": ["seq"],
                "indexes": [
                    models.Index(
                        fields=["table", "round", "seq"], name="play_move_table_i_963b8d_idx"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "seq"), name="one_move_a_seq")
                ],
            },
        ),
    ]
