from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "play.ratings"
    label = "ratings"

    def ready(self) -> None:
        from play.ratings import ranked
        from play.tables.signals import ranked_table_changed
        from play.web.identity import players_merged

        ranked_table_changed.connect(ranked.judge)
        players_merged.connect(ranked.merge_players)
