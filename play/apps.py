from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import pre_delete


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.tables.seating import note_lost_seat
        from play.web.identity import adopt_guest

        user_logged_in.connect(adopt_guest)
        pre_delete.connect(note_lost_seat, sender=self.get_model("Seat"))
