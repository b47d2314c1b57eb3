"""One lesson: its steps at a glance, publishing it, and how learners get on."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from lessons import publishing, shipping
from lessons.core.errors import LessonError
from lessons.models import Lesson
from lessons.statistics import StepStatistics, most_left, step_statistics
from lessons.studio import wording
from lessons.studio.describing import kind_name, step_name
from lessons.studio.editor.actions import opened
from lessons.studio.editor.faults import faults
from lessons.studio.editor.opinion import all_doubts
from lessons.studio.editor.starters import STARTERS
from lessons.studio.saving import lesson_faults
from lessons.studio.views.access import author, find, lesson_page, needs, number

COMMONEST = 3


def _overview(request: HttpRequest, lesson: Lesson, status: int = 200) -> HttpResponse:
    steps = [
        {
            "key": step.key,
            "name": step_name(step.data),
            "kind": kind_name(step.data),
            "faults": faults(opened(step.data, lesson.rules)),
        }
        for step in lesson.steps.all()
    ]
    context = {
        "steps": steps,
        "starters": STARTERS,
        "playable": steps and not any(step["faults"] for step in steps),
        "offered": shipping.offer_for(lesson) is not None,
        "note": request.POST.get("note", ""),
    }
    return lesson_page(request, lesson, "steps", context, status)


@needs()
@require_safe
def overview(request: HttpRequest, pk: int) -> HttpResponse:
    return _overview(request, find(pk))


@needs()
@require_safe
def second_opinion(request: HttpRequest, pk: int) -> HttpResponse:
    """A fragment, since the coach may need a few seconds."""
    lesson = find(pk)
    doubts = [
        (place, step.key, doubt)
        for place, step in enumerate(lesson.steps.all(), 1)
        for doubt in all_doubts(opened(step.data, lesson.rules))
    ]
    return render(request, "studio/parts/opinion.html", {"lesson": lesson, "doubts": doubts})


@needs()
@require_POST
def publish(request: HttpRequest, pk: int) -> HttpResponse:
    lesson, note = find(pk), " ".join(request.POST.get("note", "").replace("\0", "").split())
    try:
        revision = publishing.publish(lesson, author(request), note, number(request, "edition"))
    except publishing.EditConflictError as error:
        messages.warning(request, f"Not published. {error} Look it over, then publish again.")
        return _overview(request, find(pk), 409)
    except LessonError as error:
        for cause in lesson_faults(lesson) or map(wording.problem_text, error.problems):
            messages.error(request, f"Not published. {cause}")
        return _overview(request, lesson, 422)
    seen = "It stays hidden while archived." if lesson.archived else "Learners see it now."
    messages.success(request, f"Published as version {revision.number}. {seen}")
    return redirect("studio:lesson", pk)


@needs()
@require_POST
def archive(request: HttpRequest, pk: int) -> HttpResponse:
    hidden = bool(number(request, "archived"))
    publishing.archive(find(pk), hidden)
    done = "Archived. Learners who have begun it can finish." if hidden else "Out of the archive."
    messages.success(request, done)
    return redirect("studio:lesson", pk)


@needs("add_lesson")
@require_POST
def duplicate(request: HttpRequest, pk: int) -> HttpResponse:
    copy = publishing.duplicate(find(pk))
    messages.success(request, "This is the copy. Learners won't see it until you publish it.")
    return redirect("studio:lesson", copy.pk)


@needs("delete_lesson")
@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    seen = number(request, "edition") if "edition" in request.POST else None
    with publishing.editing(lesson, seen):
        if lesson.live_id is None:
            lesson.delete()
            messages.success(request, f"Deleted “{lesson}”.")
            return redirect("studio:index")
    messages.error(request, "A published lesson holds learners' progress. Archive it instead.")
    return redirect("studio:lesson", pk)


def _figures(counts: StepStatistics, judged: bool) -> dict[str, object]:
    share = f"{counts.first_try / counts.judged:.0%}" if judged and counts.judged else "–"
    return {
        "Reached": counts.learners,
        "Attempts": counts.tries if judged else "–",
        "Right first time": share,
        "Left here": counts.left,
    }


@needs()
@require_safe
def statistics(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    found = step_statistics(lesson)
    rows = [
        {
            "key": step["key"],
            "name": step_name(step),
            "kind": kind_name(step),
            "counts": found[step["key"]],
            "figures": _figures(found[step["key"]], judged=step["kind"] != "explain"),
            "wrong": found[step["key"]].wrong.most_common(COMMONEST),
        }
        for step in (lesson.live.content["steps"] if lesson.live else ())
    ]
    context = {
        "rows": rows,
        "begun": lesson.attempts.count(),
        "finished": lesson.completions.count(),
        "most_left": most_left(found, [row["key"] for row in rows]),
        "editable": set(lesson.steps.values_list("key", flat=True)),
    }
    return lesson_page(request, lesson, "statistics", context)
