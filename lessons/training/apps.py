from django.apps import AppConfig


class TrainingConfig(AppConfig):
    name = "lessons.training"
    label = "training"

    def ready(self) -> None:
        from lessons.training.drills import add_mistakes
        from lessons.training.merging import merge_players
        from play.identity import players_merged
        from play.review.signals import hand_reviewed

        hand_reviewed.connect(add_mistakes)
        players_merged.connect(merge_players)
