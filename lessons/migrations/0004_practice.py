import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models


def keep_streaks(apps: Apps, schema_editor: object) -> None:
    """Until now a streak was counted from the days of puzzle attempts."""
    practice = apps.get_model("lessons", "Practice")
    days = apps.get_model("training", "PuzzleAttempt").objects.values_list("player", "day")
    rows = (practice(player_id=player, day=day, kind="puzzle") for player, day in days.distinct())
    practice.objects.bulk_create(rows, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0003_course_tests"),
        ("play", "0004_teaching_tables"),
        ("training", "0002_remember_seeds"),
    ]

    operations = [
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("lesson", "Lesson"),
                            ("test", "Test"),
                            ("puzzle", "Puzzle"),
                            ("drill", "Drill"),
                            ("game", "A hand begun"),
                            ("hand", "A hand played to its end"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="practice",
                        to="play.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "day", "kind"), name="one_practice_a_day"
                    )
                ],
            },
        ),
        migrations.RunPython(keep_streaks, migrations.RunPython.noop),
    ]
