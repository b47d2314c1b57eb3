"""The step editor's page, and adding, moving and deleting steps."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from lessons import publishing
from lessons.core import values
from lessons.models import Lesson, Step
from lessons.studio import saving
from lessons.studio.describing import kind_name, step_name
from lessons.studio.differences import compare_steps
from lessons.studio.editor import actions, proposing
from lessons.studio.editor.actions import Outcome, opened
from lessons.studio.editor.draft import Draft, EditError, step_data
from lessons.studio.editor.screen import screen
from lessons.studio.editor.starters import STARTERS, started
from lessons.studio.views.access import find, needs, number

_NOT_FIELDS = ("csrfmiddlewaretoken", "state", "base", "do", "save")


@needs()
@require_safe
def add(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    """The step isn't stored until it is saved."""
    if kind not in STARTERS:
        raise Http404
    lesson = find(pk)
    draft = started(kind, lesson.rules)
    draft.desk.begun_as = saving.fingerprint(step_data(draft))
    return _editor(request, lesson, saving.new_key(), Outcome(draft), "")


@needs()
def edit(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    lesson = find(pk)
    if request.method != "POST":
        step = get_object_or_404(lesson.steps, key=key)
        outcome = Outcome(opened(step.data, lesson.rules))
        proposing.resume(outcome.draft)
        return _editor(request, lesson, key, outcome, saving.fingerprint(step.data))
    typed = {name: request.POST[name] for name in request.POST if name not in _NOT_FIELDS}
    try:
        draft = Draft.model_validate_json(request.POST["state"])
        draft.lesson_rules = lesson.rules
        values.slug(key)
        outcome = actions.edit(draft, typed, request.POST.get("do", ""))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadRequest("That isn't a request from the step editor.") from error
    base = request.POST.get("base", "")
    if "save" in request.POST and outcome.refused:
        outcome.refusal = "Not saved. First mend the marked field."
    elif "save" in request.POST and not outcome.refusal:
        return _save(request, lesson, key, outcome, base)
    return _editor(request, lesson, key, outcome, base)


def _save(
    request: HttpRequest, lesson: Lesson, key: str, outcome: Outcome, base: str
) -> HttpResponse:
    # After a conflict, the button names the version that the author has now seen.
    then, _, seen = request.POST["save"].partition(":")
    try:
        if then == "beside":
            theirs = lesson.steps.filter(key=key).first()
            step = saving.add_step(lesson, step_data(outcome.draft), after=theirs)
        else:
            step = saving.save_step(lesson, key, outcome.draft, seen if then == "over" else base)
    except saving.ChangedError as error:
        outcome.refusal = "Not saved: someone else changed this step. Your work is still here."
        return _editor(request, lesson, key, outcome, base, _conflict(error.step, outcome.draft))
    except EditError as error:
        outcome.refusal = f"Not saved. {error}"
        return _editor(request, lesson, key, outcome, base)
    if then in ("close", "beside"):
        messages.success(request, f"Saved “{step_name(step.data)}” in the draft.")
        return _leave(request, reverse("studio:lesson", args=[lesson.pk]))
    if then == "preview" and (faults := saving.lesson_faults(lesson)):
        outcome.refusal = f"A preview needs every step finished. {faults[0]}"
    elif then == "preview":
        preview = reverse("lessons:preview", args=[lesson.slug], query={"step": step.key})
        return _leave(request, preview)
    outcome.notes.append("Saved in the draft.")
    return _editor(request, lesson, key, outcome, saving.fingerprint(step.data))


def _leave(request: HttpRequest, url: str) -> HttpResponse:
    """The editor's script would follow a plain redirect, and use up the next page's message."""
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else redirect(url)


def _conflict(theirs: Step | None, mine: Draft) -> dict[str, Any]:
    if theirs is None:
        return {"deleted": True}
    lines = compare_steps(opened(theirs.data, mine.lesson_rules), mine)
    return {"base": saving.fingerprint(theirs.data), "lines": lines}


def _editor(
    request: HttpRequest,
    lesson: Lesson,
    key: str,
    outcome: Outcome,
    base: str,
    conflict: dict[str, Any] | None = None,
) -> HttpResponse:
    steps = list(lesson.steps.all())
    stored = next((step for step in steps if step.key == key), None)
    draft = outcome.draft
    untouched = not base and saving.fingerprint(step_data(draft)) == draft.desk.begun_as
    context = {
        "lesson": lesson,
        "key": key,
        "base": base,
        "place": steps.index(stored) + 1 if stored else len(steps) + 1,
        "kind": kind_name(step_data(draft)),
        "unsaved": bool(outcome.refused) or not (untouched or saving.is_saved(stored, draft)),
        "conflict": conflict,
        **screen(outcome),
    }
    return render(request, "studio/step.html", context)


@needs()
@require_POST
def order(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    with publishing.editing(lesson):
        step = get_object_or_404(lesson.steps, key=request.POST.get("step", "").replace("\0", ""))
        saving.move(list(lesson.steps.all()), step, number(request, "place"))
    messages.success(request, f"“{step_name(step.data)}” is now step {step.position}.")
    return redirect("studio:lesson", pk)


@needs()
@require_POST
def copy(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    lesson = find(pk)
    step = get_object_or_404(lesson.steps, key=key)
    try:
        saving.add_step(lesson, step.data, after=step)
    except EditError as error:
        messages.error(request, str(error))
    else:
        messages.success(request, f"Copied “{step_name(step.data)}”.")
    return redirect("studio:lesson", pk)


@needs()
@require_POST
def delete(request: HttpRequest, pk: int, key: str) -> HttpResponse:
    lesson = find(pk)
    step = get_object_or_404(lesson.steps, key=key)
    with publishing.editing(lesson, number(request, "edition")):
        step.delete()
    messages.success(request, f"Deleted “{step_name(step.data)}” from the draft.")
    return redirect("studio:lesson", pk)
