from django.apps import AppConfig


class GlossaryConfig(AppConfig):
    name = "play.glossary"
    label = "glossary"
