from django.urls import path

from lessons import views

app_name = "lessons"
urlpatterns = [
    path("", views.index, name="index"),
    path("placement/", views.placement, name="placement"),
    path("<slug:slug>/", views.lesson, name="lesson"),
    path("<slug:slug>/preview/", views.preview, name="preview"),
]
