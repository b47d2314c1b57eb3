from django.contrib import admin
from django.urls import include, path

from lessons.views import crib_sheet, short_game
from play.display.card_art import sprite
from spades_site import views
from spades_site.accounts.forms import AdminLoginForm
from spades_site.health import health

admin.site.site_header = admin.site.site_title = "Spades School"
admin.site.login_form = AdminLoginForm

handler400 = views.bad_request
handler500 = views.server_error

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", health, name="health"),
    path("cards.svg", sprite, name="cards"),
    path("accounts/", include("spades_site.accounts.urls")),
    path("analysis/", include("play.analysis.urls")),
    path("classes/", include("lessons.classes.urls")),
    path("learn/hands/", include("lessons.hands.urls")),
    path("learn/", include("lessons.urls")),
    path("crib-sheet/", crib_sheet, name="crib-sheet"),
    path("first-game/", short_game, name="first-game"),
    path("play/", include("play.urls")),
    path("review/", include("play.review.urls")),
    path("course-tests/", include("lessons.mastery.urls")),
    path("admin/studio/", include("lessons.studio.urls")),
    path("admin/", admin.site.urls),
    path("", include("play.compare.urls")),
    path("", include("play.ratings.urls")),
    path("", include("lessons.puzzles.urls")),
    path("", include("spades_site.reference.urls")),
]
