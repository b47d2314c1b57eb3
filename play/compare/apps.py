from django.apps import AppConfig
from django.db.models.signals import pre_delete


class CompareConfig(AppConfig):
    name = "play.compare"
    label = "compare"

    def ready(self) -> None:
        from play.compare import owners, secrecy, tries
        from play.compare.models import Challenge, Try
        from play.review.signals import link_opened
        from play.tables.signals import game_over
        from play.web.identity import players_merged

        game_over.connect(tries.finish)
        link_opened.connect(secrecy.guard_link)
        players_merged.connect(owners.merge_players)
        for model in (Challenge, Try):
            pre_delete.connect(owners.release_deals, model)
