"""Starting a lesson, and changing its title, course and rules."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from engine.errors import SpadesError
from engine.record import read_record
from lessons import publishing
from lessons.models import Lesson
from lessons.studio import positions, saving
from lessons.studio.editor.draft import step_data
from lessons.studio.editor.fields import stored_rules
from lessons.studio.forms import DetailsForm
from lessons.studio.views.access import find, lesson_page, needs, number


def _form(request: HttpRequest, lesson: Lesson) -> DetailsForm:
    return DetailsForm(request.POST if "title" in request.POST else None, instance=lesson)


def _new_form(request: HttpRequest, **details: Any) -> DetailsForm:
    return _form(request, Lesson(position=publishing.last_position(), **details))


@needs("add_lesson")
def new(request: HttpRequest) -> HttpResponse:
    form = _new_form(request)
    if form.is_valid():
        return redirect("studio:lesson", form.save().pk)
    return render(request, "studio/new.html", {"form": form})


@needs("add_lesson")
def from_position(request: HttpRequest) -> HttpResponse:
    """Takes a hand's `record`, the learner's `seat`, and the `step`: bids and cards so far."""
    record = request.POST.get("record", request.GET.get("record", ""))
    seat, step = number(request, "seat"), number(request, "step")
    try:
        played = read_record(record).game.round
        view = positions.moment(played, seat, step)[0].view(seat)
        form = _new_form(request, rules=stored_rules(played.rules))
        draft = positions.draft_from(played, seat, step) if form.is_valid() else None
    except SpadesError as error:
        messages.error(request, f"A lesson can't start from that position. {error}")
        return redirect("studio:index")
    if draft:
        with transaction.atomic():
            first = saving.add_step(form.save(), step_data(draft))
        messages.success(request, "The coach's choice is marked right. Now make the words yours.")
        return redirect("studio:step", first.lesson_id, first.key)
    source = {"record": record, "seat": seat, "step": step}
    return render(request, "studio/new.html", {"form": form, "source": source, "view": view})


@needs()
def change(request: HttpRequest, pk: int) -> HttpResponse:
    form = _form(request, lesson := find(pk))
    if form.is_bound:
        with publishing.editing(lesson):
            form = _form(request, find(pk))  # As it stands now that the row is locked.
            if form.is_valid():
                form.save()
                messages.success(request, "Saved the details.")
                form.tell_merged(request)
                return redirect("studio:lesson", pk)
            transaction.set_rollback(True)
    context = {"form": form, "base": form.base}
    return lesson_page(request, lesson, "details", context, 409 if form.conflicts else 200)
