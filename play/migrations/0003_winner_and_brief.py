from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0002_hide_login_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="brief",
            field=models.BooleanField(
                default=False, help_text="Hints give the reason's short form."
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="winner",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="The side that won. If empty, it has the highest score.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="table",
            name="format",
            field=models.PositiveSmallIntegerField(default=2),
        ),
    ]
