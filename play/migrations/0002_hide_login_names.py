"""Quick Match seats were named after the login, which may be an e-mail address."""

from typing import Any

from django.db import migrations
from django.db.models import F
from django.db.models.functions import Left


def hide_login_names(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("play", "Seat").objects.filter(table__kind="quick")
    from_login = seats.filter(name=Left("player__user__username", 20))
    from_login.exclude(name=F("player__name")).update(name="")


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]
    operations = [migrations.RunPython(hide_login_names, migrations.RunPython.noop)]
