from django.urls import path

from play.compare import views

app_name = "compare"
urlpatterns = [
    path("daily/", views.daily_deal, name="daily"),
    path("deals/<slug:key>/", views.deal, name="deal"),
    path("challenges/", views.challenge_list, name="challenges"),
    path("challenges/<slug:token>/", views.challenge, name="challenge"),
    path("challenges/<slug:token>/delete/", views.delete_challenge, name="delete"),
    path("review/<slug:key>/<int:number>/replay/", views.replay_hand, name="replay"),
    path("review/<slug:key>/<int:number>/challenge/", views.challenge_hand, name="send"),
    path(
        "review/shared/<slug:token>/<int:number>/replay/", views.replay_hand, name="shared-replay"
    ),
]
