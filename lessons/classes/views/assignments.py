"""Setting work, and seeing how it went."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from engine.words import count
from lessons.classes import spreadsheet, work
from lessons.classes.forms import AssignForm, DueForm
from lessons.classes.models import Assignment, ClassError, Classroom, Pupil
from lessons.classes.views.access import for_pupil, for_teacher, require_active
from lessons.models import CourseQuestion, Revision
from lessons.playing import rehearse
from play.web.shortcuts import posted


def grid(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    assignments, pupils = list(work.assignments_of(classroom)), list(classroom.pupils.all())
    rows = work.grid(assignments, pupils)
    done = [sum(row[index].standing.done for row in rows) for index in range(len(assignments))]
    context = {
        "classroom": classroom,
        "tab": "work",
        "columns": list(zip(assignments, done, strict=True)),
        "rows": list(zip(pupils, rows, strict=True)),
    }
    return render(request, "classes/grid.html", context)


@for_teacher
def export(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    sheet = spreadsheet.grid_csv(list(work.assignments_of(classroom)), list(classroom.pupils.all()))
    filename = f"{slugify(classroom.name, allow_unicode=True) or 'class'}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(sheet, content_type="text/csv; charset=utf-8", headers=headers)


@for_teacher
def assign(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    require_active(classroom)
    form = AssignForm(classroom, posted(request), request.GET.get("deal", ""))
    if form.is_valid():
        try:
            new = form.save()
        except ClassError as error:
            form.add_error(None, str(error))
        else:
            news = f"Set {count(new, 'assignment')}." if new else "That was already assigned."
            messages.success(request, news)
            return redirect(classroom)
    return render(request, "classes/assign.html", {"classroom": classroom, "form": form})


@for_teacher
def assignment(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    found, pupils = _assignment(classroom, pk), list(classroom.pupils.all())
    form = DueForm(posted(request), initial={"due": found.due})
    if form.is_valid():
        found.due = form.cleaned_data["due"]
        found.save(update_fields=["due"])
        messages.success(request, "The date is saved.")
        return redirect(found)
    kind = work.KINDS[found.kind]
    context = {
        "classroom": classroom,
        "assignment": found,
        "offered": kind.offered(found),
        "questions": kind.questions(found, pupils),
        "unfinished": [
            cell.pupil for (cell,) in work.grid([found], pupils) if not cell.standing.done
        ],
        "form": form,
    }
    return render(request, "classes/assignment.html", context)


@for_teacher
def question(request: HttpRequest, classroom: Classroom, pk: int, step: str) -> HttpResponse:
    found = _assignment(classroom, pk)
    questions = work.KINDS[found.kind].questions(found, list(classroom.pupils.all()))
    asked = next((each for each in questions if each.key == step), None)
    if asked is None:
        raise Http404
    answers = sorted(asked.answers, key=lambda answer: answer.pupil.folded_name)
    context = {"assignment": found, "question": asked, "answers": answers}
    return render(request, "classes/question.html", {"classroom": classroom, **context})


@for_teacher
def projector(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    """The lesson from one step on, to play in front of the class. Nothing is recorded."""
    found = _assignment(classroom, pk)
    revision = found.lesson.live if found.lesson else _tested_revision(request, found)
    if revision is None:
        raise Http404
    return rehearse(request, revision.spec, {"assignment": found}, "classes/projector.html")


def _tested_revision(request: HttpRequest, found: Assignment) -> Revision | None:
    """The lesson that a test's question came from, as it was when the question was asked."""
    number = request.GET.get("revision", "")
    if found.course is None or not (number.isascii() and number.isdigit() and len(number) < 10):
        return None
    asked = CourseQuestion.objects.filter(test__course=found.course, revision=int(number)).first()
    return asked.revision if asked else None


@for_teacher
def remove(request: HttpRequest, classroom: Classroom, pk: int) -> HttpResponse:
    found = _assignment(classroom, pk)
    if request.method != "POST":
        context = {"classroom": classroom, "assignment": found}
        return render(request, "classes/unassign.html", context)
    messages.success(request, f"“{found}” is no longer assigned.")
    found.delete()
    return redirect(classroom)


@require_POST
@for_pupil
def start(request: HttpRequest, pupil: Pupil, pk: int) -> HttpResponse:
    found = work.assignments_of(pupil.classroom).filter(pk=pk).first()
    if found is None or not work.KINDS[found.kind].offered(found):
        raise ClassError("That is no longer assigned.")
    require_active(pupil.classroom)
    return redirect(work.KINDS[found.kind].start(found, pupil))


def _assignment(classroom: Classroom, pk: int) -> Assignment:
    return get_object_or_404(work.assignments_of(classroom), pk=pk)
