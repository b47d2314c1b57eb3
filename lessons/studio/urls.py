from django.urls import path

from lessons.studio.views import details, files, history, lesson, library, steps

app_name = "studio"
urlpatterns = [
    path("", library.index, name="index"),
    path("order/", library.order, name="order"),
    path("new/", details.new, name="new"),
    path("from-position/", details.from_position, name="from-position"),
    path("import/", files.upload, name="import"),
    path("export/", files.download_all, name="export-all"),
    path("<int:pk>/", lesson.overview, name="lesson"),
    path("<int:pk>/details/", details.change, name="details"),
    path("<int:pk>/opinion/", lesson.second_opinion, name="opinion"),
    path("<int:pk>/publish/", lesson.publish, name="publish"),
    path("<int:pk>/archive/", lesson.archive, name="archive"),
    path("<int:pk>/duplicate/", lesson.duplicate, name="duplicate"),
    path("<int:pk>/delete/", lesson.delete, name="delete"),
    path("<int:pk>/statistics/", lesson.statistics, name="statistics"),
    path("<int:pk>/export/", files.download, name="export"),
    path("<int:pk>/history/", history.index, name="history"),
    path("<int:pk>/history/<int:number>/", history.revision, name="revision"),
    path("<int:pk>/history/<int:number>/restore/", history.restore, name="restore"),
    path("<int:pk>/upgrade/", history.offer, name="offer"),
    path("<int:pk>/order/", steps.order, name="order-steps"),
    path("<int:pk>/add/<slug:kind>/", steps.add, name="add-step"),
    path("<int:pk>/steps/<slug:key>/", steps.edit, name="step"),
    path("<int:pk>/steps/<slug:key>/copy/", steps.copy, name="copy-step"),
    path("<int:pk>/steps/<slug:key>/delete/", steps.delete, name="delete-step"),
]
