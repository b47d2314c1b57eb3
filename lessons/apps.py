from django.apps import AppConfig


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        from lessons.progress import merge_players
        from play.web.identity import players_merged

        players_merged.connect(merge_players)
