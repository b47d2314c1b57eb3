from django.urls import path, re_path

from play.views import seated, starting, story

app_name = "play"
_KEY = r"^(?P<key>[0-9a-f]{16})"
urlpatterns = [
    path("", starting.home, name="home"),
    path("practice/", starting.practice, name="practice"),
    path("private/", starting.create, name="create"),
    path("quick/", starting.quick, name="quick"),
    path("join/", starting.join, name="find"),
    path("join/<str:code>/", starting.join, name="join"),
    path("games/", seated.games, name="games"),
    path("ping/", seated.ping, name="ping"),
    re_path(_KEY + "/$", seated.table, name="table"),
    re_path(_KEY + "/sheet/$", seated.sheet, name="sheet"),
    re_path(_KEY + "/story/$", story.game_story, name="story"),
    re_path(_KEY + "/leave/$", seated.leave, name="leave"),
]
