"""Every course and lesson, and their order."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from lessons import publishing
from lessons.models import Course, Lesson, Shipment
from lessons.studio.saving import move
from lessons.studio.views.access import needs, number


@needs()
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    lessons = Lesson.objects.select_related("live").defer("live__content").prefetch_related("steps")
    offered = set(Shipment.objects.filter(offer__isnull=False).values_list("lesson", flat=True))
    courses = [
        (
            course,
            [
                (lesson, publishing.has_unpublished_changes(lesson), lesson.pk in offered)
                for lesson in course.lessons.all()
            ],
        )
        for course in Course.objects.prefetch_related(Prefetch("lessons", lessons))
    ]
    return render(request, "studio/index.html", {"courses": courses})


@needs()
@require_POST
@transaction.atomic
def order(request: HttpRequest) -> HttpResponse:
    """Move a course, or a lesson within a course or into another."""
    place = number(request, "place")
    course = get_object_or_404(Course, pk=number(request, "course"))
    if "lesson" in request.POST:
        lesson = get_object_or_404(Lesson, pk=number(request, "lesson"))
        Lesson.objects.filter(pk=lesson.pk).update(course=course)
        move(list(course.lessons.all()), lesson, place)
        messages.success(request, f"“{lesson}” is now lesson {lesson.position} of {course}.")
    elif request.user.has_perm("lessons.change_course"):
        move(list(Course.objects.all()), course, place)
        messages.success(request, f"{course} is now course {course.position}.")
    else:
        raise PermissionDenied
    return redirect("studio:index")
