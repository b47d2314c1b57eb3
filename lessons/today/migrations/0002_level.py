from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("today", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="agenda",
            name="beginner",
            field=models.BooleanField(
                default=False, help_text="The puzzle and hand are gentle ones."
            ),
        ),
    ]
