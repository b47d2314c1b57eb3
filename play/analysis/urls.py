from django.urls import path

from play.analysis import views

app_name = "analysis"
urlpatterns = [
    path("", views.board, name="board"),
    path("edit/", views.edit, name="edit"),
    path("import/", views.import_hand, name="import"),
]
