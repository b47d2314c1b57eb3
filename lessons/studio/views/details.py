"""Starting a lesson, and changing its title, course and rules."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from engine.errors import SpadesError
from engine.record import read_record
from engine.rules import CLASSIC, Rules
from lessons import publishing
from lessons.models import Lesson
from lessons.studio import positions, saving
from lessons.studio.describing import lesson_lines
from lessons.studio.editor.draft import step_data
from lessons.studio.editor.fields import stored_rules
from lessons.studio.forms import DetailsForm, details_fingerprint
from lessons.studio.views.access import find, lesson_page, needs, number
from play.rules_form import RulesForm


def _forms(request: HttpRequest, lesson: Lesson | None) -> tuple[DetailsForm, RulesForm]:
    data = request.POST if "title" in request.POST else None
    rules = Rules.from_json(lesson.rules) if lesson else CLASSIC
    return (
        DetailsForm(data, instance=lesson),
        RulesForm(data, initial_rules=rules, allow_blind=True, prefix="rules"),
    )


@transaction.atomic
def _create(form: DetailsForm, rules: Rules) -> Lesson:
    given = form.cleaned_data
    lesson = publishing.new_lesson(given["slug"], given["title"], given["course"])
    lesson.summary, lesson.minutes = given["summary"], given["minutes"]
    lesson.game_night, lesson.rules = given["game_night"], stored_rules(rules)
    lesson.save()
    return lesson


@needs("add_lesson")
def new(request: HttpRequest) -> HttpResponse:
    form, rules = _forms(request, None)
    if form.is_valid() and rules.is_valid():
        return redirect("studio:lesson", _create(form, rules.rules).pk)
    return render(request, "studio/new.html", {"form": form, "rules": rules})


@needs("add_lesson")
def from_position(request: HttpRequest) -> HttpResponse:
    """Takes a hand's `record`, the learner's `seat`, and the `step`: bids and cards so far."""
    record = request.POST.get("record", request.GET.get("record", ""))
    seat, step = number(request, "seat"), number(request, "step")
    form, _ = _forms(request, None)
    try:
        played = read_record(record).game.round
        state, _move = positions.moment(played, seat, step)
        draft = positions.draft_from(played, seat, step) if form.is_valid() else None
    except SpadesError as error:
        messages.error(request, f"A lesson can't start from that position. {error}")
        return redirect("studio:index")
    if draft:
        with transaction.atomic():
            lesson = _create(form, played.rules)
            first = saving.add_step(lesson, step_data(draft))
        messages.success(request, "The coach's choice is marked right. Now make the words yours.")
        return redirect("studio:step", lesson.pk, first.key)
    source = {"record": record, "seat": seat, "step": step}
    context = {"form": form, "source": source, "view": state.view(seat)}
    return render(request, "studio/new.html", context)


@needs()
def change(request: HttpRequest, pk: int) -> HttpResponse:
    # The form writes into its instance, and the page's heading must show what is stored.
    lesson = find(pk)
    form, rules = _forms(request, find(pk))
    context: dict[str, Any] = {"form": form, "rules": rules}
    base = request.POST.get("base", details_fingerprint(lesson))
    if form.is_valid() and rules.is_valid():
        with publishing.editing(form.instance):
            lesson = find(pk)
            if base == details_fingerprint(lesson):
                if rules.rules != Rules.from_json(lesson.rules):
                    form.instance.rules = stored_rules(rules.rules)
                form.instance.save(update_fields=[*DetailsForm.Meta.fields, "rules"])
                messages.success(request, "Saved the details.")
                return redirect("studio:lesson", pk)
            transaction.set_rollback(True)
        base = details_fingerprint(lesson)
        theirs = {"Course": lesson.course.title, "Address": lesson.slug}
        context["theirs"] = lesson_lines(model_to_dict(lesson)) | theirs
    status = 409 if "theirs" in context else 200
    return lesson_page(request, lesson, "details", context | {"base": base}, status)
