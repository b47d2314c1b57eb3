from django.apps.registry import Apps
from django.db import migrations, models

import play.models


def give_each_pad_its_own(apps: Apps, schema_editor: object) -> None:
    """A new column's default is worked out once, so every stored pad has the same key."""
    pads = apps.get_model("reference", "Scorepad").objects
    for pk in list(pads.values_list("pk", flat=True)):
        pads.filter(pk=pk).update(watch_key=play.models.new_key())


class Migration(migrations.Migration):
    dependencies = [
        ("reference", "0002_time_limit"),
    ]

    operations = [
        migrations.AddField(
            model_name="scorepad",
            name="watch_key",
            field=models.CharField(db_index=True, default=play.models.new_key, max_length=16),
        ),
        migrations.RunPython(give_each_pad_its_own, migrations.RunPython.noop),
    ]
