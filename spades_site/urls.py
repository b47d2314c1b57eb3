from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from play.card_art import sprite
from spades_site import views

admin.site.site_header = admin.site.site_title = "Spades School"

urlpatterns: list[URLPattern | URLResolver] = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("cards.svg", sprite, name="cards"),
]
for _prefix, _module in [  # TEMPORARY
    ("admin/studio/", "lessons.studio.urls"),
    ("accounts/", "spades_site.accounts.urls"),
    ("learn/", "lessons.urls"),
    ("play/", "play.urls"),
    ("review/", "play.review.urls"),
    ("", "lessons.training.urls"),
    ("", "spades_site.reference.urls"),
]:
    if (settings.PACKAGE.parent / (_module.replace(".", "/") + ".py")).exists():
        urlpatterns.append(path(_prefix, include(_module)))
urlpatterns.append(path("admin/", admin.site.urls))
