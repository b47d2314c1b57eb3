from django.apps import AppConfig, apps
from django.db.models.signals import post_migrate


class StudioConfig(AppConfig):
    name = "lessons.studio"

    def ready(self) -> None:
        from lessons.studio.authors import create_group

        # Django sends this only for apps with models, and the studio has none of its own.
        post_migrate.connect(create_group, sender=apps.get_app_config("lessons"))
