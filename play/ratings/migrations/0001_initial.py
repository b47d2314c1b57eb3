import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0006_earlier_help"),
        ("review", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="HandCost",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "bid",
                    models.FloatField(
                        blank=True, help_text="Empty if there was no choice of bid.", null=True
                    ),
                ),
                ("cards", models.FloatField()),
                ("nil", models.BooleanField(help_text="Somebody bid Nil.")),
                (
                    "left_out",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("help", "played with hints or aids"),
                            ("undo", "with an undo"),
                            ("bot", "partly played by a bot"),
                            ("rules", "played without a partner"),
                        ],
                        max_length=5,
                    ),
                ),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cost",
                        to="review.reviewedhand",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Ranking",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mu", models.FloatField(default=1500)),
                ("sigma", models.FloatField(default=300)),
                ("games", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ranking",
                        to="play.player",
                    ),
                ),
            ],
        ),
    ]
