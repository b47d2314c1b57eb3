from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, post_migrate


class ClassesConfig(AppConfig):
    name = "lessons.classes"

    def ready(self) -> None:
        from lessons.classes import membership, room, teachers
        from play.review.signals import review_requested
        from play.web.identity import players_merged

        # With no sender it runs for each app, so once after Django has made the permission.
        post_migrate.connect(teachers.create_group)
        post_delete.connect(room.close_forgotten_table, sender=self.get_model("ClassTable"))
        review_requested.connect(room.hold_review)
        players_merged.connect(membership.merge_players)
        # This app is installed before `play`, so it hears of a login before the guest is adopted.
        user_logged_in.connect(membership.keep_classmates_apart)
