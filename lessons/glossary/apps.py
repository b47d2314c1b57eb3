from django.apps import AppConfig


class GlossaryConfig(AppConfig):
    name = "lessons.glossary"
    label = "glossary"
