import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lessons", "0004_practice"),
        ("play", "0006_earlier_help"),
    ]

    operations = [
        migrations.AddField(
            model_name="coursetest",
            name="skill",
            field=models.ForeignKey(
                help_text="A review has no course.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="lessons.lesson",
            ),
        ),
        migrations.AddField(
            model_name="lesson",
            name="recap",
            field=models.TextField(
                blank=True,
                help_text="What to remember, in a few short lines. It ends the lesson, and goes on the crib sheet. Start each point with a dash.",
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="recap",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="coursetest",
            name="course",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="lessons.course",
            ),
        ),
        migrations.AddConstraint(
            model_name="coursetest",
            constraint=models.UniqueConstraint(
                condition=models.Q(("finished_at", None)),
                fields=("player", "skill"),
                name="one_open_review_a_skill",
            ),
        ),
    ]
