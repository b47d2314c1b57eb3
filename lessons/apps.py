from django.apps import AppConfig
from django.db.models.signals import pre_save


class LessonsConfig(AppConfig):
    name = "lessons"

    def ready(self) -> None:
        from lessons import practice
        from lessons.addresses import keep_former_address
        from lessons.progress import merge_players
        from play.tables.signals import person_moved
        from play.web.identity import players_merged

        players_merged.connect(merge_players)
        players_merged.connect(practice.merge_players)
        person_moved.connect(practice.note_move)
        pre_save.connect(keep_former_address, sender=self.get_model("Lesson"))
