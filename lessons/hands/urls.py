from django.urls import path

from lessons.hands import views
from lessons.models import HANDS_SLUG
from lessons.views import lesson

app_name = "hands"
urlpatterns = [
    path("", views.index, name="index"),
    path("lesson/", lesson, {"slug": HANDS_SLUG}, name="namesake"),
]
