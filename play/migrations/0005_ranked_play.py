import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_teaching_tables"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="listed",
            field=models.BooleanField(
                default=False, help_text="Has chosen to be on the leaderboards."
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("lost", "Lost"),
                    ("left", "Lost by leaving"),
                    ("excused", "Unrated, as your partner left"),
                    ("absent", "Unrated, as you never sat down"),
                    ("deserted", "Unrated, as everybody went"),
                ],
                default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="rating",
            field=models.IntegerField(blank=True, help_text="After this ranked game.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="rating_change",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="ranked",
            field=models.CharField(
                blank=True,
                choices=[
                    ("open", "Still to be rated"),
                    ("too-few", "Too few people to rate"),
                    ("settled", "Rated"),
                ],
                db_index=True,
                default="",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="started_at",
            field=models.DateTimeField(blank=True, help_text="When `begin` dealt.", null=True),
        ),
        migrations.AlterField(
            model_name="table",
            name="kind",
            field=models.CharField(
                choices=[
                    ("practice", "Practice"),
                    ("private", "Private table"),
                    ("quick", "Quick Match"),
                    ("teaching", "Teaching table"),
                    ("compared", "Same deal"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="HelpedHand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="helped_hands",
                        to="play.seat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "number"), name="helped_once")
                ],
            },
        ),
    ]
