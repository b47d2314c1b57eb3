from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "lessons.puzzles"
    label = "training"  # its tables and migrations were released under this label

    def ready(self) -> None:
        from lessons.puzzles.drills import add_mistakes
        from lessons.puzzles.merging import merge_players
        from play.review.signals import hand_reviewed
        from play.web.identity import players_merged

        hand_reviewed.connect(add_mistakes)
        players_merged.connect(merge_players)
