"""The list of classes, and making, changing and ending one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.middleware import HtmxDetails

from lessons.classes import room, work
from lessons.classes.forms import ClassForm, SettingsForm
from lessons.classes.models import MOST_CLASSES, Classroom, Pupil, new_class_code
from lessons.classes.teachers import may_teach
from lessons.classes.views.access import enrolled, for_teacher, not_here, taught
from lessons.classes.views.assignments import grid
from play.web.identity import current_player, ensure_player
from play.web.links import handout
from play.web.shortcuts import posted


@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player, is_teacher = current_player(request), may_teach(request.user)
    own = Classroom.objects.filter(teacher=player if is_teacher else None).prefetch_related(
        "pupils"
    )
    form = ClassForm(posted(request), initial={"teacher_name": own[0].teacher_name if own else ""})
    if is_teacher and form.is_valid():
        if len(own) < MOST_CLASSES:
            form.instance.teacher = ensure_player(request)
            return redirect(form.save())
        form.add_error(None, f"The limit is {MOST_CLASSES} classes. Delete one that has ended.")
    context = {
        "is_teacher": is_teacher,
        "taught": own,
        "joined": player.pupils.select_related("classroom") if player else (),
        "form": form,
    }
    refused = request.method == "POST" and not is_teacher
    return render(request, "classes/index.html", context, status=403 if refused else 200)


@never_cache
def classroom(request: HttpRequest, key: str) -> HttpResponse:
    if found := taught(request, key):
        return grid(request, found)
    if pupil := enrolled(request, key):
        return _for_pupil(request, pupil)
    return not_here(request)


def _for_pupil(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    context = {
        "classroom": pupil.classroom,
        "me": pupil,
        "cells": work.to_do_first(pupil),
        "seat": room.table_of(pupil),
    }
    return render(request, "classes/mine.html", context)


@for_teacher
def code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """The class code, large enough for a projector, and who has joined so far."""
    context: dict[str, object] = {
        "classroom": classroom,
        "joined": classroom.pupils.exclude(player=None),
    }
    if HtmxDetails(request):
        return render(request, "classes/parts/arrivals.html", context)
    context |= handout(request, reverse("classes:join", args=[classroom.code]))
    return render(request, "classes/code.html", context)


@for_teacher
def settings(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    # A copy, so that a refused name doesn't head the page.
    form = SettingsForm(posted(request), instance=Classroom.objects.get(pk=classroom.pk))
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("classes:settings", classroom.key)
    context = {"classroom": classroom, "form": form, "tab": "settings"}
    return render(request, "classes/settings.html", context)


@require_POST
@for_teacher
def change_code(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    classroom.code = new_class_code()
    classroom.save(update_fields=["code"])
    messages.success(request, f"The class code is now {classroom.code}. Your pupils are still in.")
    return redirect("classes:settings", classroom.key)


@require_POST
@for_teacher
def archive(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    classroom.archived = "restore" not in request.POST
    classroom.save(update_fields=["archived"])
    if classroom.archived:
        room.end(classroom)
    return redirect("classes:settings", classroom.key)


@for_teacher
def delete(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classes/delete.html", {"classroom": classroom})
    classroom.delete()
    messages.success(request, f"{classroom} has been deleted.")
    return redirect("classes:index")
