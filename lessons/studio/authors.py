"""The Authors group, which may edit content and nothing else."""

from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

GROUP = "Authors"
#: By app label. Named, not imported: the reference pages' app stands above this one.
CONTENT = {"lessons": ("course", "lesson"), "glossary": ("term",), "reference": ("page",)}


def create_group(using: str, apps: Apps = installed, **kwargs: Any) -> None:
    """After migrating. A group that exists is left as the site's owner has arranged it.

    One with no permissions, which nobody took away in the admin, is what a killed first start
    left under an earlier release. It gets them now.
    """
    try:
        groups = apps.get_model("auth", "Group").objects.using(using)
        permissions = apps.get_model("auth", "Permission").objects.using(using)
        admin_log = apps.get_model("admin", "LogEntry").objects.using(using)
        for label in CONTENT:
            apps.get_app_config(label)
    except LookupError:  # Only some apps were migrated.
        return
    group, is_new = groups.get_or_create(name=GROUP)
    edits = admin_log.filter(
        content_type__model="group", object_id=str(group.pk), change_message__contains="Permissions"
    )
    if not is_new and (group.permissions.exists() or edits.exists()):
        return
    for label, models in CONTENT.items():
        # Django makes each app's permissions in turn, and may not have come to these yet.
        create_permissions(installed.get_app_config(label), verbosity=0, using=using, apps=apps)
        found = permissions.filter(content_type__app_label=label, content_type__model__in=models)
        group.permissions.add(*found)
