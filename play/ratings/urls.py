from django.urls import path

from play.ratings import views

app_name = "ratings"
urlpatterns = [
    path("skill/", views.skill_rating, name="skill"),
    path("leaderboards/", views.leaderboards, name="leaderboards"),
    path("leaderboards/leave/", views.unlist, name="unlist"),
]
