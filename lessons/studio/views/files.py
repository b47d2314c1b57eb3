"""Importing and exporting lesson files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from lessons import transfer
from lessons.core import files
from lessons.core.errors import LessonError
from lessons.core.schema import MOST_STEPS
from lessons.studio.views.access import author, find, needs


@needs("add_lesson", "add_course")
def upload(request: HttpRequest) -> HttpResponse:
    problems: list[str] = []
    if request.method == "POST":
        try:
            done = transfer.import_files(_uploaded(request), author(request))
        except LessonError as error:
            problems = [str(problem) for problem in error.problems]
        else:
            for lesson, outcome in done:
                messages.success(request, f"“{lesson}”: {outcome}.")
            only = done[0][0].pk if len(done) == 1 else None
            return redirect("studio:lesson", only) if only else redirect("studio:index")
    limits = {
        "files": min(transfer.MOST_FILES, settings.DATA_UPLOAD_MAX_NUMBER_FILES or 0),
        "size": files.LARGEST_FILE // 1024,
        "steps": MOST_STEPS,
        "depth": files.DEEPEST,
        "aliases": files.MOST_ALIASES,
    }
    context = {"problems": problems, "limits": limits}
    return render(request, "studio/import.html", context, status=422 if problems else 200)


def _uploaded(request: HttpRequest) -> list[tuple[str, bytes]]:
    given = request.FILES.getlist("files")
    found = [(file.name or "", file.read(files.LARGEST_FILE + 1)) for file in given]
    if not found:
        raise LessonError("Choose at least one lesson file.")
    for name, content in found:
        if content.startswith(b"PK\x03\x04"):
            raise LessonError("This is a zip file. Open it, and import the lessons inside.", name)
    return found


@needs()
@require_safe
def download(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = find(pk)
    try:
        text = transfer.export_text(lesson, draft="draft" in request.GET)
    except LessonError:
        messages.error(request, "Finish every step first. An unfinished lesson can't be exported.")
        return redirect("studio:lesson", pk)
    return _attachment(text.encode(), f"{lesson.slug}.yaml", "application/yaml")


@needs()
@require_safe
def download_all(request: HttpRequest) -> HttpResponse:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, lesson in transfer.exported().items():
            archive.writestr(name, transfer.export_text(lesson))
    return _attachment(packed.getvalue(), "lessons.zip", "application/zip")


def _attachment(content: bytes, name: str, content_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)
