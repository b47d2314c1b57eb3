"""The teacher's roster."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from engine.text import split_lines
from engine.words import count
from lessons.classes import membership, names, rosters, work
from lessons.classes.models import LONGEST_NAME, ClassError, Classroom, Pupil
from lessons.classes.views.access import for_teacher, require_active


@for_teacher
def roster(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    pupils = classroom.pupils.select_related("player")
    context = {"classroom": classroom, "pupils": pupils, "tab": "pupils"}
    return render(request, "classes/roster.html", context)


@for_teacher
def add(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """A plain list is added at once. Names picked out of anything else are shown first."""
    require_active(classroom)
    text, upload = request.POST.get("names", ""), request.FILES.get("file")
    found, checking, fault = [], "checked" in request.POST, ""
    try:
        if request.method == "POST":
            lines = [line for line in map(names.tidy, split_lines(text)) if line]
            source = upload.read(rosters.LARGEST_LIST + 1) if upload else text
            found = lines if checking else rosters.read_names(source)
            if found == lines:
                return _add(request, classroom, found)
            text, checking = "\n".join(found), True
    except ClassError as error:
        fault = str(error)
    context = {
        "classroom": classroom,
        "text": text,
        "found": len(found),
        "checking": checking,
        "error": fault,
    }
    return render(request, "classes/add_pupils.html", context)


def _add(request: HttpRequest, classroom: Classroom, wanted: list[str]) -> HttpResponse:
    added = len(membership.add(classroom, wanted))
    news = f"Added {count(added, 'pupil')}."
    if skipped := len(wanted) - added:
        news += f" Skipped {count(skipped, 'name')} already in the class."
    messages.success(request, news)
    return redirect("classes:pupils", classroom.key)


@for_teacher
def slips(request: HttpRequest, classroom: Classroom, pk: int | None = None) -> HttpResponse:
    """Personal codes to print and cut up: everyone's, or one pupil's."""
    pupils = [_pupil(classroom, pk)] if pk else classroom.pupils.filter(player__user=None)
    return render(request, "classes/slips.html", {"classroom": classroom, "pupils": pupils})


@for_teacher
def pupil(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    found, fault = _pupil(classroom, pk), ""
    name = request.POST.get("name", found.name)
    if request.method == "POST":
        try:
            membership.rename(found, name)
        except ClassError as error:
            fault = str(error)
        else:
            return redirect(found)
    context = {
        "classroom": classroom,
        "pupil": found,
        "work": work.answers_of(found),
        "name": name,
        "longest": LONGEST_NAME,
        "error": fault,
    }
    return render(request, "classes/pupil.html", context)


@require_POST
@for_teacher
def reset(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    found = _pupil(classroom, pk)
    membership.reset_code(found)
    messages.success(request, f"{found}’s code is now {found.printed_code}. The old one is void.")
    return redirect(found)


@for_teacher
def remove(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    found = _pupil(classroom, pk)
    if request.method != "POST":
        return render(request, "classes/remove.html", {"classroom": classroom, "pupil": found})
    membership.remove(found)
    messages.success(request, f"{found} is no longer in this class.")
    return redirect("classes:pupils", classroom.key)


def _pupil(classroom: Classroom, pk: int) -> Pupil:
    return get_object_or_404(classroom.pupils.prefetch_related("tables"), pk=pk)
