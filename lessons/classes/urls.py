from django.urls import include, path, re_path

from lessons.classes.views import assignments, classes, deals, joining, pupils, room

_in_a_class = [
    path("", classes.classroom, name="class"),
    path("code/", classes.code, name="code"),
    path("code/change/", classes.change_code, name="change-code"),
    path("settings/", classes.settings, name="settings"),
    path("archive/", classes.archive, name="archive"),
    path("delete/", classes.delete, name="delete"),
    path("leave/", joining.leave, name="leave"),
    path("sign-out/", joining.sign_out, name="sign-out"),
    path("pupils/", pupils.roster, name="pupils"),
    path("pupils/add/", pupils.add, name="add-pupils"),
    path("pupils/codes/", pupils.slips, name="slips"),
    path("pupils/<int:pk>/", pupils.pupil, name="pupil"),
    path("pupils/<int:pk>/code/", pupils.slips, name="slips"),
    path("pupils/<int:pk>/reset/", pupils.reset, name="reset"),
    path("pupils/<int:pk>/remove/", pupils.remove, name="remove"),
    path("assign/", assignments.assign, name="assign"),
    path("grid.csv", assignments.export, name="export"),
    path("work/<int:pk>/", assignments.assignment, name="assignment"),
    path("work/<int:pk>/start/", assignments.start, name="start"),
    path("work/<int:pk>/remove/", assignments.remove, name="unassign"),
    path("work/<int:pk>/projector/", assignments.projector, name="projector"),
    path("work/<int:pk>/steps/<slug:step>/", assignments.question, name="question"),
    path("room/", room.overview, name="room"),
    path("room/control/", room.control, name="control"),
    path("seat/", room.seat, name="seat"),
    path("deals/new/", deals.prepare, name="prepare"),
    path("deals/<int:pk>/", deals.compare, name="deal"),
    path("deals/<int:pk>/copy/", deals.prepare, name="prepare"),
    path("deals/<int:pk>/delete/", deals.delete, name="delete-deal"),
    path("tables/<int:pk>/", deals.watch, name="watch"),
]

app_name = "classes"
urlpatterns = [
    path("", classes.index, name="index"),
    path("join/", joining.join, name="join"),
    path("join/<str:code>/", joining.join, name="join"),
    re_path(r"^(?P<key>[0-9a-f]{16})/", include(_in_a_class)),
]
