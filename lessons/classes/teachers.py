"""Who may teach: the Teachers group, or every account if the operator says so."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User

GROUP = "Teachers"


def may_teach(user: User | AnonymousUser) -> bool:
    return user.is_authenticated and (settings.ANYONE_MAY_TEACH or user.has_perm("classes.teach"))


def create_group(using: str, apps: Apps = installed, **kwargs: Any) -> None:
    """After migrating. A group that exists is left as the site's owner has arranged it."""
    try:
        groups = apps.get_model("auth", "Group").objects.using(using)
        permissions = apps.get_model("auth", "Permission").objects.using(using)
    except LookupError:  # Only some apps were migrated.
        return
    teach = permissions.filter(content_type__app_label="classes", codename="teach").first()
    if teach and not groups.filter(name=GROUP).exists():
        groups.create(name=GROUP).permissions.add(teach)
