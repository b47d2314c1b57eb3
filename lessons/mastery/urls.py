from django.urls import path

from lessons.mastery import views

app_name = "mastery"
urlpatterns = [
    path("<slug:slug>/", views.front, name="front"),
    path("skills/<slug:slug>/", views.skill, name="skill"),
    path("made/<slug:ref>/", views.made, name="made"),
    path("<int:pk>/<int:number>/", views.question, name="question"),
]
