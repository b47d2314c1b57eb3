from django.urls import path

from spades_site.reference import calculator, house_rules, views
from spades_site.reference.scorepad import views as scorepad

app_name = "reference"
urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/<slug:slug>/", views.rules, name="page"),
    path("glossary/", views.glossary, name="glossary"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("house-rules/", house_rules.questions, name="house-rules"),
    path("house-rules/card/", house_rules.shared_card, name="rule-card"),
    path("house-rules/<slug:key>/", house_rules.saved_card, name="saved-rules"),
    path("house-rules/<slug:key>/change/", house_rules.questions, name="change-rules"),
    path("house-rules/<slug:key>/delete/", house_rules.delete, name="delete-rules"),
    path("scorepad/", scorepad.latest, name="scorepad"),
    path("scorepad/new/", scorepad.setup, name="new-pad"),
    path("scorepad/watch/<slug:watch_key>/", scorepad.watch, name="watch-pad"),
    path("scorepad/<slug:key>/", scorepad.keep_score, name="pad"),
    path("scorepad/<slug:key>/setup/", scorepad.setup, name="pad-setup"),
    path("scorepad/<slug:key>/rematch/", scorepad.rematch, name="pad-rematch"),
    path("scorepad/<slug:key>/delete/", scorepad.delete, name="delete-pad"),
    path("scorepad/<slug:key>/hands/<int:pk>/", scorepad.correct, name="pad-hand"),
    path("scorepad/<slug:key>/hands/<int:pk>/delete/", scorepad.remove, name="delete-hand"),
]
