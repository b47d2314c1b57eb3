from django.contrib import admin
from django.urls import include, path

from play.display.card_art import sprite
from spades_site import views

admin.site.site_header = admin.site.site_title = "Spades School"

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("cards.svg", sprite, name="cards"),
    path("accounts/", include("spades_site.accounts.urls")),
    path("learn/", include("lessons.urls")),
    path("play/", include("play.urls")),
    path("review/", include("play.review.urls")),
    path("admin/studio/", include("lessons.studio.urls")),
    path("admin/", admin.site.urls),
    path("", include("lessons.puzzles.urls")),
    path("", include("spades_site.reference.urls")),
]
