from django.apps import AppConfig


class ReferenceConfig(AppConfig):
    name = "spades_site.reference"
    label = "reference"

    def ready(self) -> None:
        from play.web.identity import players_merged
        from spades_site.reference.models import move_to_player

        players_merged.connect(move_to_player)
