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
    path("admin/", admin.site.urls),
]
for _prefix, _module in [  # TEMPORARY
    ("accounts/", "spades_site.accounts.urls"),
    ("learn/", "lessons.urls"),
    ("play/", "play.urls"),
    ("review/", "play.review.urls"),
    ("", "lessons.training.urls"),
    ("", "spades_site.reference.urls"),
]:
    if (settings.PACKAGE.parent / (_module.replace(".", "/") + ".py")).exists():
        urlpatterns.append(path(_prefix, include(_module)))
