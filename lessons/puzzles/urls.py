from django.urls import path

from lessons.puzzles.views import mistakes, progress, puzzles, quick, runs

app_name = "training"
urlpatterns = [
    path("puzzles/", puzzles.upcoming, name="puzzles"),
    path("puzzles/daily/", puzzles.daily, name="daily"),
    path("puzzles/choose/", puzzles.choose, name="choose"),
    path("puzzles/mistakes/", mistakes.upcoming, name="mistakes"),
    path("puzzles/mistakes/<slug:key>/", mistakes.drill, name="mistake"),
    path("puzzles/quick/<slug:slug>/", quick.start, name="quick"),
    path("puzzles/quick/<slug:slug>/<int:seed>/", quick.question, name="question"),
    path("puzzles/run/", runs.start, name="run"),
    path("puzzles/run/<int:number>/", runs.running, name="running"),
    path("puzzles/<slug:key>/", puzzles.puzzle, name="puzzle"),
    path("progress/", progress.progress, name="progress"),
]
