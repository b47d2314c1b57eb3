from django.urls import path

from play.review import views

app_name = "review"
urlpatterns = [
    path("import/", views.coming, name="import"),
    path("<slug:key>/", views.coming, name="game"),
    path("<slug:key>/<int:number>/", views.coming, name="hand"),
]
