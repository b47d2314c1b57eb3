"""Who gets a class's pages. To anyone else, the class isn't there."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from lessons.classes.models import ClassError, Classroom, Pupil
from lessons.classes.teachers import may_teach
from play.web.identity import current_player

View = Callable[..., HttpResponse]


def taught(request: HttpRequest, key: str) -> Classroom | None:
    classroom = Classroom.objects.filter(key=key, teacher=current_player(request)).first()
    return classroom if classroom and may_teach(request.user) else None


def enrolled(request: HttpRequest, key: str) -> Pupil | None:
    player = current_player(request)
    pupils = Pupil.objects.filter(classroom__key=key).select_related("classroom", "player")
    return pupils.filter(player=player).first() if player else None


def not_here(request: HttpRequest) -> HttpResponse:
    return render(request, "classes/not_here.html", status=404)


def _guarded(find: Callable[[HttpRequest, str], object], view: View) -> View:
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, key: str, **rest: Any) -> HttpResponse:
        if (found := find(request, key)) is None:
            return not_here(request)
        try:
            return view(request, found, **rest)
        except ClassError as error:
            if HtmxDetails(request):
                return HttpResponseClientRefresh()  # The whole page then says why.
            messages.error(request, str(error))
            return redirect("classes:class", key)

    return checked


def for_teacher(view: View) -> View:
    """Give the view the `Classroom` at its address. A `ClassError` shows on the class's page."""
    return _guarded(taught, view)


def for_pupil(view: View) -> View:
    """Give the view the visitor's `Pupil` in the class at its address."""
    return _guarded(enrolled, view)


def require_active(classroom: Classroom) -> None:
    if classroom.archived:
        raise ClassError("This class is archived, so nothing new can be done in it.")
