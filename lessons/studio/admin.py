"""Accounts, courses and lessons in the admin. Lessons and the list of courses open the studio."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from lessons.models import Course, Lesson
from play.web.colleagues import SharedAdmin

if TYPE_CHECKING:
    UserAdmin = auth_admin.UserAdmin[User]
else:
    UserAdmin = auth_admin.UserAdmin

admin.site.unregister([User, Group])


@admin.register(User)
class SharedUserAdmin(SharedAdmin, UserAdmin):
    pass


@admin.register(Group)
class SharedGroupAdmin(SharedAdmin, auth_admin.GroupAdmin):
    pass


@admin.register(Lesson)
class LessonAdmin(SharedAdmin):
    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("studio:index")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("studio:new")

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if not object_id.isdecimal():
            raise Http404
        return redirect("studio:lesson", int(object_id))

    def has_delete_permission(self, request: HttpRequest, obj: Lesson | None = None) -> bool:
        """It would take learners' progress with it. The studio archives, or deletes a draft."""
        return False


@admin.register(Course)
class CourseAdmin(SharedAdmin):
    fields = ["title", "slug", "summary"]
    prepopulated_fields = {"slug": ["title"]}

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("studio:index")

    def save_model(self, request: HttpRequest, obj: Course, form: Any, change: bool) -> None:
        if not change and (last := Course.objects.last()):
            obj.position = last.position + 1
        super().save_model(request, obj, form, change)
