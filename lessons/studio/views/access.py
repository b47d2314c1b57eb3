"""Who may open a studio page, and what every page about one lesson starts from."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.contrib.auth.models import User
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from lessons import publishing
from lessons.models import Lesson

View = Callable[..., HttpResponse]
#: The route of each tab on a lesson's pages.
TABS = {"steps": "lesson", "details": "details", "history": "history", "statistics": "statistics"}


def needs(*permissions: str) -> Callable[[View], View]:
    """Behind the admin's login, for staff who may change lessons and hold these permissions.

    A button pressed on a page that is out of date leads back to the lesson, with the reason.
    """
    wanted = [f"lessons.{name}" for name in ("change_lesson", *permissions)]

    def guard(view: View) -> View:
        @wraps(view)
        def unless_stale(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            try:
                return view(request, **kwargs)
            except publishing.EditConflictError as error:
                messages.warning(request, f"That wasn't done. {error} Look it over first.")
                return redirect("studio:lesson", kwargs["pk"])

        allowed = permission_required(wanted, raise_exception=True)(unless_stale)
        return admin.site.admin_view(allowed)

    return guard


def author(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def find(pk: int) -> Lesson:
    return get_object_or_404(Lesson.objects.select_related("course", "live"), pk=pk)


def number(request: HttpRequest, name: str) -> int:
    """A whole number that one of the studio's own forms sends."""
    text = request.POST.get(name, request.GET.get(name, ""))
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadRequest(f"{name} must be a whole number.")
    return int(text)


def lesson_page(
    request: HttpRequest, lesson: Lesson, section: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """A page under the lesson's heading and tabs."""
    unpublished = publishing.has_unpublished_changes(lesson)
    current = "history" if section == "revision" else section
    tabs = [
        (name.title(), reverse(f"studio:{route}", args=[lesson.pk]), name == current)
        for name, route in TABS.items()
    ]
    shared = {"lesson": lesson, "section": section, "tabs": tabs, "unpublished": unpublished}
    return render(request, f"studio/{section}.html", shared | context, status=status)
