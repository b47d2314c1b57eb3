from typing import Any

from django.db import migrations


def assume_help(apps: Any, schema_editor: Any) -> None:
    """Hints used to leave no trace, so any earlier hand that allowed them may have had one."""
    helped = apps.get_model("play", "HelpedHand")
    seats = apps.get_model("play", "Seat").objects.filter(table__hints=True)
    rows = (
        helped(seat_id=seat, number=number)
        for seat, last in seats.values_list("pk", "table__round")
        for number in range(1, last + 1)
    )
    helped.objects.bulk_create(rows, batch_size=1000, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0005_ranked_play")]

    operations = [migrations.RunPython(assume_help, migrations.RunPython.noop)]
