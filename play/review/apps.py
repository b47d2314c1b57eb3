from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "play.review"
    label = "review"

    def ready(self) -> None:
        from play.review.collecting import merge_players
        from play.web.identity import players_merged

        players_merged.connect(merge_players)
