from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "play.review"
    label = "review"

    def ready(self) -> None:
        from play.identity import players_merged
        from play.review.collecting import merge_players

        players_merged.connect(merge_players)
