from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.web.identity import adopt_guest

        user_logged_in.connect(adopt_guest)
