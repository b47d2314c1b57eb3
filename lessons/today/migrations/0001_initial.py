import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("lessons", "0005_recaps_and_skill_reviews"),
        ("play", "0006_earlier_help"),
    ]

    operations = [
        migrations.CreateModel(
            name="Agenda",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                (
                    "drills",
                    models.JSONField(
                        default=list, help_text="The keys of the mistakes to try again."
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="agenda",
                        to="play.player",
                    ),
                ),
                (
                    "skill",
                    models.ForeignKey(
                        help_text="The one to review.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="lessons.lesson",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
